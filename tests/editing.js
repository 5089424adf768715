// What the tests of the editor share.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { frames, ready, visit } from './browser.js';
import { firstLine, folder, HOLM, pixels, start } from './support.js';

/** Quick to grow and to draw, the same in every frame, and seen from above so that clicks land on the ground. */
export const LIGHT_WORLD = `# Ada's yard
title: Yard
clock: { hour: 11, day_length: 0 }   # held
wind: { strength: 0 }
camera: { eye: [0, 12, 16], target: [0, 0, 0], hints: off }
ground: { radius: 20, ridges: 0 }
look:
  haze: 0.50       # a little
  ambient: '0.2'

gate: { kind: lantern, at: [-6, 2] }
stones: { kind: rocks, at: [[-9, -3], [-3, -5]] }
`;

/** Starts `holm edit` in a folder of these files. */
export async function serve(t, files, words = ['w.yaml'], options = {}) {
  const at = folder(files);
  const edit = start(t, HOLM, ['edit', ...words, '--no-open', '--quality', 'low'], { cwd: at(), ...options });
  return { at, edit, url: await firstLine(edit.stdout), text: (name = 'w.yaml') => readFileSync(at(name), 'utf8') };
}

/** One request to the server that a test has started. */
export function ask(url, path, { body, headers, method = body === undefined ? 'GET' : 'POST' } = {}) {
  const { hostname: host, port } = new URL(url);
  return new Promise((resolve, reject) => {
    const sent = request({ host, port, path, method, headers, agent: false }, async response => {
      resolve({ status: response.statusCode, text: String(Buffer.concat(await response.toArray())) });
    });
    sent.on('error', reject).end(body);
  });
}

/** Saves as the editor's page does. */
export function post(url, changes, as) {
  const headers = { Origin: new URL(url).origin, 'Content-Type': 'application/json' };
  return ask(url, '/save', { headers, body: JSON.stringify({ changes, as }) });
}

/** Opens a page with a panel, and gives the means to use it. */
export async function openPanel(t, browser, url, options = {}, prepare) {
  const calm = { viewport: { width: 800, height: 420 }, reducedMotion: 'reduce', ...options };
  const { page, faults } = await visit(t, browser, url, calm, prepare);
  await ready(page);
  const named = role => name => page.getByRole(role, { name, exact: true });
  const [button, box, slider] = ['button', 'textbox', 'slider'].map(named);
  await button('Sliders').waitFor();
  const hands = {
    page,
    faults,
    button,
    box,
    slider,
    get: path => page.evaluate(path => window.world.get(path), path),
    search: text => box('Search the dials').fill(text),
    marked: () => page.locator('.row.changed').evaluateAll(rows => rows.map(row => row.dataset.dial)),
    async type(name, text) {
      await box(name).fill(text);
      await page.keyboard.press('Enter');
    },
    async picture() {
      await frames(page, 2);
      return pixels(await page.screenshot({ clip: { x: 0, y: 70, width: 340, height: 270 } }));
    },
    /** From the middle of something, by some pixels. */
    async drag(locator, dx, dy = 0) {
      await locator.hover();
      const { x, y, width, height } = await locator.boundingBox();
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
      await page.mouse.up();
    },
    async save() {
      await button('Save').click();
      await page.getByText('· saved').waitFor();
    },
  };
  return hands;
}
