// `holm edit`, with real Chromium.
import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { after, test } from 'node:test';
import { frames, launch, ready, visit } from './browser.js';
import { difference, firstLine, folder, holm, HOLM, pixels, ROOT, start, STILL_WORLD, until } from './support.js';

const browser = await launch();
after(() => browser.close());

const top = async page => pixels(await page.screenshot(), '-crop', '480x100+0+0');

test('scripts/run opens a browser on the meadow, and it moves', async t => {
  const at = folder({ 'xdg-open': '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"' });
  chmodSync(at('xdg-open'), 0o755);
  const run = start(t, `${ROOT}/scripts/run`, [], { env: { ...process.env, PATH: `${at()}:${process.env.PATH}` } });
  const url = await firstLine(run.stdout);
  await until('the browser', () => existsSync(at('opened')) && readFileSync(at('opened'), 'utf8') === `${url}\n`);

  const { page, faults } = await visit(t, browser, `${url}?page.quality=low&clock.day_length=0`);
  await ready(page);
  await page.waitForFunction(() => getComputedStyle(window.world.shadowRoot.querySelector('canvas')).opacity === '1');
  const grass = async () => pixels(await page.screenshot(), '-crop', '140x90+0+180');
  const before = await grass();
  await frames(page, 20);
  assert.ok(difference(before, await grass()) > 2);
  assert.deepEqual(faults, []);
});

test('the page follows the file, and a bad save keeps the last good world with the message', async t => {
  const at = folder({ 'w.yaml': STILL_WORLD });
  const edit = start(t, HOLM, ['edit', 'w.yaml', '--no-open', '--quality', 'low'], { cwd: at() });
  const { page } = await visit(t, browser, await firstLine(edit.stdout), { reducedMotion: 'reduce' });
  await ready(page);
  await page.keyboard.down('ArrowLeft');
  await frames(page, 5);
  await page.keyboard.up('ArrowLeft');
  let good = await top(page);
  await until('the camera to rest', async () => difference(good, (good = await top(page))) === 0);
  const x = await page.evaluate(() => window.world.get('camera.x'));

  writeFileSync(at('w.yaml'), `${STILL_WORLD}"<img src=x>": { kind: hill }\n`);
  await page.getByRole('alert').getByText('w.yaml:11:1: `<img src=x>` cannot be a name').waitFor();
  assert.ok(difference(good, await top(page)) < 0.5);

  // As many editors save: beside the file, and then over it.
  writeFileSync(at('draft'), STILL_WORLD.replace('15.5', '23').replace("Ada's", 'Night'));
  renameSync(at('draft'), at('w.yaml'));
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  await until('night', async () => difference(good, await top(page)) > 40);
  assert.equal(await page.title(), 'Night meadow');
  assert.ok(Math.abs((await page.evaluate(() => window.world.get('camera.x'))) - x) < 0.01, 'the camera stays');

  edit.kill('SIGINT');
  assert.deepEqual(await edit.ended, [0, null]);
  await page.getByRole('alert').getByText('holm edit has stopped').waitFor();
});

test("the server gives only the world's files, to its own page", async t => {
  const at = folder({ 'w.yaml': '{}', 'diary.txt': 'private' });
  const edit = start(t, HOLM, ['edit', 'w.yaml', '--no-open'], { cwd: at() });
  const url = new URL(await firstLine(edit.stdout));
  const status = (path, headers = {}) =>
    new Promise(resolve =>
      get({ host: url.hostname, port: url.port, path, headers, agent: false }, r => resolve(r.resume().statusCode)),
    );
  assert.equal(url.hostname, '127.0.0.1');
  assert.equal(await status('/world.json'), 200);
  for (const path of ['/diary.txt', '/w.yaml', '/../diary.txt']) assert.equal(await status(path), 404);
  assert.equal(await status('/world.json', { Host: 'elsewhere.example' }), 403);
  assert.equal(await status('/world.json', { Origin: 'http://elsewhere.example' }), 403);

  const second = holm(at, 'edit', 'w.yaml', '--no-open', '--port', url.port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /cannot listen on port \d+ \(Address already in use\)/);
});
