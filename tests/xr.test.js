// VR on a published site, in real Chromium with an emulated Quest 3.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { enter, headset } from './headset.js';
import { difference, folder, ok, pixels, until } from './support.js';

// Nothing in it moves by itself. The visitor stands at the origin facing north, so their room is the world.
const at = folder({
  'w.yaml': `clock: { hour: 15, day_length: 0 }
wind: { strength: 0 }
page: { quality: low }
ground: { radius: 30, roll: 0, far_roll: 0 }
camera: { eye: [0, 3, 9], target: [0, 2, 0], stand: [0, 0], hints: off }
lantern: { at: [3, 0] }
gate: { kind: lantern, at: [-0.5, -1.3] }
rocks: { at: [1.2, -2.5], scale: 0.5 }
trees: { at: [-6, -12] }
`,
});
ok(at, 'web', 'w.yaml', '-o', 'site');
writeFileSync(
  at('site/backdrop.html'),
  '<!doctype html><link rel=icon href=data:,><script type=module src=holm.js></script><holm-world src=world.json backdrop>',
);
const [site, browser] = await Promise.all([host(at('site')), launch()]);
after(() => browser.close());

const SCREEN = { viewport: { width: 640, height: 240 }, reducedMotion: 'reduce' };
const TOP = ['-crop', '640x150+0+0'];
const get = (page, path) => page.evaluate(path => window.world.get(path), path);
const button = page => page.getByRole('button', { name: 'Enter VR' });
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value} is not ${wanted}`);
const hasLeft = page => page.waitForFunction(() => window.world.get('headset.worn') === 0);
const fetchedVr = page => page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('holm-xr')));

async function open(t, script, url = site) {
  const visited = await visit(t, browser, url, SCREEN, script);
  await ready(visited.page);
  return visited;
}

// Runs in the page.
function countGl() {
  window.counts = { linkProgram: 0, texImage2D: 0 };
  for (const name of Object.keys(window.counts)) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      window.counts[name]++;
      return real.apply(this, values);
    };
  }
}

for (const opaque of [false, true]) {
  const layer = opaque ? 'an opaque framebuffer' : 'no framebuffer';

  test(`with ${layer}, each eye is the single view from its own pose`, async t => {
    const quality = opaque ? 'medium' : 'low';
    const { page, faults } = await open(t, headset({ opaque }), `${site}?page.quality=${opaque ? 'auto' : 'low'}`);
    await enter(page);
    await page.evaluate(async () => {
      for (const hand of Object.values(window.device.controllers)) hand.connected = false;
      await window.settle();
    });
    const [shot, y] = [await page.screenshot(), await get(page, 'camera.y')];
    near(y - (await get(page, 'headset.floor')), 1.6, 1e-3);
    const seen = [0, 320].map(x => pixels(shot, '-crop', `320x240+${x}+0`));
    const alone = [-0.0315, 0.0315].map(x => {
      // A view, as the camera's own dials would move what is arranged round the opening.
      const view = `from: w.yaml\nviews: { eye: { eye: [${x}, ${y}, 0], target: [${x}, ${y}, -9], fov: 90 } }`;
      writeFileSync(at('eye.yaml'), view);
      ok(at, 'render', 'eye.yaml', '-o', 'eye.png', '--size', '320x240', '--view', 'eye', '--quality', quality);
      return pixels(at('eye.png'));
    });
    for (const side of [0, 1]) {
      const [own, other] = [alone[side], alone[1 - side]].map(picture => difference(seen[side], picture));
      assert.ok(own < 0.5 && other > 5 * own, `${own} from its own view, ${other} from the other eye's`);
    }
    assert.deepEqual(faults, []);
  });

  test(`with ${layer}, a visitor touches, slides, teleports and turns, and leaves the page as it was`, async t => {
    const { page, faults } = await open(t, headset({ opaque }, countGl));
    await button(page).waitFor();
    const before = pixels(await page.screenshot(), ...TOP);
    const linked = await page.evaluate(() => window.counts.linkProgram);
    await enter(page);

    const row = await page.evaluate(async () => {
      const { device, place, settle, world } = window;
      place(device.controllers.left, [0.135, 1.3, -0.45], 90);
      await settle(15);
      // Up the board, until the ray is on the top slider.
      for (let y = 1.5; y < 1.8 && world.get('headset.slider') !== 1; y += 0.015) {
        place(device.controllers.right, [0.08, y, -0.2]);
        await settle(2);
      }
      return world.get('headset.slider');
    });
    assert.equal(row, 1);
    const uploads = await page.evaluate(() => window.counts.texImage2D);
    const byDay = await page.screenshot();
    await frames(page, 3);
    assert.equal(await page.evaluate(() => window.counts.texImage2D), uploads, 'a steady sheet is not sent again');
    const [red, green, blue] = pixels(byDay, '-crop', '12x20+140+115', '-scale', '1x1!');
    assert.ok(red > 190 && green > 180 && red > blue, `the sheet is paper, not ${[red, green, blue]}`);
    await page.evaluate(async () => {
      window.device.controllers.right.updateButtonValue('trigger', 1);
      await window.settle();
      window.device.controllers.right.updateButtonValue('trigger', 0);
      await window.settle();
    });
    near(await get(page, 'clock.hour'), 23, 1);
    assert.ok(difference(pixels(byDay), pixels(await page.screenshot())) > 30);

    const picked = await page.evaluate(async () => {
      const { device, place, settle, world } = window;
      const picks = [];
      world.addEventListener('holm-pick', event => picks.push(event.detail.part));
      world.set('clock.hour', 15);
      place(device.controllers.right, [0.3, 1.4, 0], 90);
      device.controllers.right.updateButtonValue('trigger', 1);
      await settle();
      return picks;
    });
    assert.deepEqual(picked, ['lantern']);
    await page.waitForFunction(() => Math.abs(window.world.get('lantern.swing')) > 2);
    await page.evaluate(() => window.place(window.device.controllers.right, [0, 1.3, 0], 180));
    await page.evaluate(() => window.flick(window.device.controllers.right, 0, -1));
    near(await get(page, 'camera.z'), 6.4, 0.5);
    await page.evaluate(() => window.flick(window.device.controllers.left, 1, 0));
    near(await get(page, 'headset.facing'), 30, 0.01);
    near(await get(page, 'camera.x'), 0, 0.01);

    await page.evaluate(() => window.device.activeSession.end());
    await hasLeft(page);
    await until('the page', async () => difference(before, pixels(await page.screenshot(), ...TOP)) < 0.3);
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(() => window.world.get('camera.x') > 1);
    await enter(page);
    near(await get(page, 'camera.z'), 0, 0.01);
    assert.equal(await page.evaluate(() => window.counts.linkProgram), linked);
    assert.deepEqual(faults, []);
  });
}

test('bare hands get about by pinching, even in a paused world', async t => {
  const { page, faults } = await open(t, headset());
  await page.evaluate(() => window.world.pause());
  await enter(page);
  await page.evaluate(async () => {
    const { device, place, settle } = window;
    device.primaryInputMode = 'hand';
    place(device.hands.right, [0, 1.3, 0], -90);
    for (const pinch of [0, 1, 0]) {
      device.hands.right.updatePinchValue(pinch);
      await settle();
    }
  });
  near(await get(page, 'camera.x'), -6.4, 0.5);
  assert.deepEqual(faults, []);
});

test('a lost context or a removed element ends the session, and VR can be entered again', async t => {
  const { page, faults } = await open(t, headset({ opaque: true }));
  await page.evaluate(() => {
    window.canvas = window.world.shadowRoot.querySelector('canvas');
    window.loser = window.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  });
  await enter(page);
  await page.evaluate(() => window.loser.loseContext());
  await hasLeft(page);
  await page.waitForFunction(() => !window.device.activeSession && window.world.shadowRoot.contains(window.canvas));
  await page.evaluate(
    () =>
      new Promise(restored => {
        window.canvas.addEventListener('webglcontextrestored', () => restored());
        window.loser.restoreContext();
      }),
  );
  await enter(page);
  await page.evaluate(() => window.world.remove());
  await page.waitForFunction(() => !window.device.activeSession && !window.canvas.isConnected);
  await page.evaluate(() => document.body.append(window.world));
  await ready(page);
  await enter(page);
  assert.equal(await page.getByRole('button', { name: /VR/ }).count(), 1);
  // iwer reads the clear colour of the lost context, if a frame comes before the news does.
  assert.deepEqual(
    faults.filter(fault => !fault.includes("null (reading '0')")),
    [],
  );
});

test('a refusal says why, and leaves the way open', async t => {
  const refuseOnce = () => {
    navigator.xr.requestSession = async () => {
      delete navigator.xr.requestSession;
      throw new DOMException('No.', 'NotAllowedError');
    };
  };
  const { page } = await open(t, headset({}, refuseOnce));
  await button(page).click();
  await page.getByRole('alert').getByText('cannot enter VR: permission was refused; allow VR').waitFor();
  await enter(page);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('there is no button, and nothing is fetched, without a headset or for a backdrop', async t => {
  for (const [script, url] of [
    [undefined, site],
    [headset(), `${site}backdrop.html`],
  ]) {
    const { page, faults } = await open(t, script, url);
    await frames(page, 10);
    assert.deepEqual([await page.locator('button.vr').count(), await fetchedVr(page), faults], [0, false, []]);
    if (!script) continue;
    await page.evaluate(() => window.world.removeAttribute('backdrop'));
    await button(page).waitFor();
    assert.ok(await fetchedVr(page));
  }
});
