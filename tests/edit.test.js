// `holm edit`'s gallery and server, with real Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, launch, ready, visit } from './browser.js';
import { ask, serve } from './editing.js';
import { difference, firstLine, folder, holm, HOLM, ok, pixels, ROOT, start, STILL_WORLD, until } from './support.js';

const browser = await launch();
after(() => browser.close());

const top = async page => pixels(await page.screenshot(), '-crop', '480x50+0+0');

test('scripts/run opens a browser on the gallery, which leads to the meadow, and it moves', async t => {
  const at = folder({ 'xdg-open': '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"' });
  chmodSync(at('xdg-open'), 0o755);
  const run = start(t, `${ROOT}/scripts/run`, [], { env: { ...process.env, PATH: `${at()}:${process.env.PATH}` } });
  const url = await firstLine(run.stdout);
  await until('the browser', () => existsSync(at('opened')) && readFileSync(at('opened'), 'utf8') === `${url}\n`);

  const { page, faults } = await visit(t, browser, url);
  const names = readdirSync(`${ROOT}/worlds`).map(name => name.replace('.yaml', ''));
  assert.equal(await page.getByRole('link').count(), names.length);
  const card = page.locator('a[href="meadow/"]');
  ok(at, 'render', 'meadow', '-o', 'a.png', '--size', '320x180', '--quality', 'low');
  const small = picture => pixels(picture, '-resize', '16x9!');
  assert.ok(difference(small(await card.locator('.picture').screenshot()), small(at('a.png'))) < 10);
  for (const name of names) assert.equal((await ask(url, `/${name}.webp`)).status, 200);

  await card.click();
  await page.getByText('meadow · built in').waitFor();
  await ready(page);
  await page.evaluate(() => window.world.set('clock.day_length', 0));
  for (let tap = 0; tap < 2; tap++) await page.mouse.click(60, 120, { delay: 300 }); // Blows the dandelion, and skips.
  await page.waitForFunction(() => getComputedStyle(window.world.shadowRoot.querySelector('canvas')).opacity === '1');
  const grass = async () => pixels(await page.screenshot(), '-crop', '120x60+0+150');
  const before = await grass();
  await frames(page, 20);
  assert.ok(difference(before, await grass()) > 2);
  assert.deepEqual(faults, []);
});

test('with no way to draw its pictures, the gallery still leads to the editor', async t => {
  const env = { ...process.env, __EGL_VENDOR_LIBRARY_FILENAMES: '/dev/null' };
  const { url, edit } = await serve(t, {}, [], { env });
  assert.equal((await ask(url, '/meadow.webp')).status, 404);
  await until('the reason', () => edit.printed.includes('the gallery has no picture of meadow'));
  assert.match((await ask(url, '/')).text, /href="meadow\/"/);
  assert.equal(JSON.parse((await ask(url, '/meadow/world.json')).text).title, 'A meadow');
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
  await page
    .getByRole('alert')
    .getByText(`w.yaml:${STILL_WORLD.split('\n').length}:1: \`<img src=x>\` cannot be a name`)
    .waitFor();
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

test("the server gives only the world's files, and takes only its own page's changes", async t => {
  const { at, url, text } = await serve(t, { 'w.yaml': '{}', 'diary.txt': 'private' });
  const { hostname, port, origin } = new URL(url);
  const status = async (path, options) => (await ask(url, path, options)).status;
  assert.equal(hostname, '127.0.0.1');
  assert.equal(await status('/world.json'), 200);
  for (const path of ['/diary.txt', '/w.yaml', '/../diary.txt']) assert.equal(await status(path), 404);
  assert.equal(await status('/world.json', { headers: { Host: 'elsewhere.example' } }), 403);
  assert.equal(await status('/world.json', { headers: { Origin: 'http://elsewhere.example' } }), 403);

  const body = JSON.stringify({ changes: [{ key: 'seed', was: 1, value: 2 }] });
  const json = { 'Content-Type': 'application/json' };
  const headers = { ...json, Origin: origin };
  for (const [expected, options] of [
    [403, { body, headers: json }],
    [403, { body, headers: { ...json, Origin: 'null' } }],
    [403, { body, headers: { ...json, Origin: 'http://127.0.0.1' } }],
    [403, { body, headers: { ...json, Origin: 'http://elsewhere.example', Host: 'elsewhere.example' } }],
    [415, { body, headers: { ...headers, 'Content-Type': 'text/plain' } }],
    [405, { body, headers, method: 'PUT' }],
    [413, { body: body.padEnd(3e6), headers }],
    [400, { body: body.slice(1), headers }],
  ])
    assert.equal(await status('/save', options), expected, JSON.stringify(options.headers));
  assert.equal(text(), '{}');
  assert.equal(await status('/save', { body, headers }), 200);
  assert.equal(text(), '{ seed: 2 }');

  const second = holm(at, 'edit', 'w.yaml', '--no-open', '--port', port);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /cannot listen on port \d+ \(Address already in use\)/);
});

test(
  'another user of the machine gets no answer',
  { skip: process.getuid() !== 0 && 'it takes root to be another' },
  async t => {
    const { url } = await serve(t, { 'w.yaml': '{}' });
    const script = `process.setuid(65534);
    require('http').get(process.argv[1], answer => console.log(answer.resume().statusCode));`;
    assert.equal(String(execFileSync(process.execPath, ['-e', script, `${url}world.json`])), '403\n');
  },
);
