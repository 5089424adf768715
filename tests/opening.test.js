// The opening, on the command line and in Chromium.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { frames, host, launch, ready, visit } from './browser.js';
import { folder, ok, until } from './support.js';

const at = folder({
  'w.yaml': `ground: { ridges: 0, radius: 40 }
page: { quality: low }
camera: { eye: [0, 4, 9], target: [0, 0, 0] }
views: { side: { eye: [9, 4, 0], target: [0, 0, 0] } }
owner: { name: Ada }
projects: [{ title: Engine }]
opening: {}`,
});
ok(at, 'web', 'w.yaml', '-o', 'site');
writeFileSync(
  at('site/backdrop.html'),
  '<script type="module" src="holm.js"></script><holm-world src="world.json" backdrop></holm-world>',
);
const [site, browser] = await Promise.all([host(at('site')), launch()]);
after(() => browser.close());
const viewport = { width: 240, height: 180 };

// The world's time moves only by `pass`, so a slow machine cannot run past a stage.
function instrument() {
  const { AudioContext, requestAnimationFrame } = window;
  window.now = 0;
  window.requestAnimationFrame = callback => requestAnimationFrame(() => callback(window.now));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

async function open(t, address = '', options = {}) {
  const { page, faults } = await visit(t, browser, site + address, { viewport, ...options }, instrument);
  await ready(page);
  await frames(page, 2);
  const get = path => page.evaluate(path => window.world.get(path), path);
  async function pass(seconds) {
    for (let i = 0; i < seconds * 4; i++) {
      await page.evaluate(() => (window.now += 250));
      await frames(page, 1);
    }
  }
  return { page, faults, get, pass, stage: () => get('opening.stage') };
}

test('commands begin after it, unless given --opening', () => {
  const stages = (...words) =>
    ok(at, 'trace', 'w.yaml', '--for', '13', '--every', '3.2', '--watch', 'opening.stage', ...words).match(
      /(?<=\d,)\w+/g,
    );
  assert.deepEqual(stages(), Array(5).fill('over'));
  assert.deepEqual(stages('--opening'), ['waiting', 'flying', 'reading', 'diving', 'over']);
});

test('a site without one has no dandelion in its page', () => {
  ok(at, 'web', 'w.yaml', '--set', 'opening=off', '-o', 'plain');
  assert.doesNotMatch(readFileSync(at('plain/index.html'), 'utf8'), /holm-progress/);
});

test('the head fills as the engine arrives', async t => {
  const engine = gzipSync(readFileSync(at('site/holm.wasm')));
  let held;
  const server = createServer((request, response) => {
    const name = request.url.slice(1) || 'index.html';
    const type = name.endsWith('.js') ? 'text/javascript' : name.endsWith('.html') ? 'text/html' : 'application/wasm';
    if (name === 'holm.wasm') held = response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
    else response.writeHead(200, { 'content-type': type }).end(readFileSync(at(`site/${name}`)));
  });
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const { page, faults } = await visit(t, browser, 'data:,', { viewport });
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'domcontentloaded' });
  const head = page.locator('holm-world > svg');
  const filled = async () => (await head.locator('[opacity="1"]').count()) / (await head.locator('[opacity]').count());
  await until('the request', () => held);
  assert.ok((await head.isVisible()) && (await filled()) < 0.05);

  const third = Math.floor(engine.length / 3);
  held.write(engine.subarray(0, third));
  await until('some seeds', async () => (await filled()) > 0.15);
  assert.ok((await filled()) < 0.5);
  held.write(engine.subarray(third, 2 * third));
  await until('more seeds', async () => (await filled()) > 0.5);
  assert.ok((await filled()) < 0.9);
  held.end(engine.subarray(2 * third));
  await head.waitFor({ state: 'detached' });
  assert.deepEqual(faults, []);
});

test('it waits; a tap blows it and starts the sound; a second skips it', async t => {
  const { page, faults, get, pass, stage } = await open(t, '', { hasTouch: true });
  await pass(3);
  assert.equal(await stage(), 'waiting');
  assert.match(await page.locator('.hint.shown').textContent(), /dandelion/);
  assert.equal(await page.evaluate(() => window.audio), undefined);

  await page.touchscreen.tap(120, 40);
  await pass(1);
  assert.equal(await stage(), 'flying');
  assert.ok((await get('opening.progress')) > 0.05);
  await until('the sound', () => page.evaluate(() => window.audio?.state === 'running'));
  await page.touchscreen.tap(120, 40);
  assert.equal(await stage(), 'over');
  assert.deepEqual(faults, []);
});

test('any key blows it, holding it does not skip, and a change does not replay it', async t => {
  const { page, stage } = await open(t);
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  assert.equal(await stage(), 'flying');
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.world.apply({ ...window.world.workings().description, rocks: {} }));
  assert.equal(await stage(), 'over');
});

for (const address of ['backdrop.html', '?view=side', '#engine']) {
  test(`${address} has no opening`, async t => {
    const { stage } = await open(t, address);
    assert.equal(await stage(), 'over');
  });
}

test('under reduced motion the tap cuts', async t => {
  const { page, stage } = await open(t, '', { reducedMotion: 'reduce' });
  assert.equal(await stage(), 'waiting');
  await page.mouse.click(120, 40);
  assert.equal(await stage(), 'over');
});
