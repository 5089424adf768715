// `holm run`, in a real window under Xvfb.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { creamShare, difference, display, folder, HOLM, ok, pixels, start, STILL_WORLD, until } from './support.js';

const SIZE = '640x360';
const TOP = ['-crop', '640x270+0+0', '+repage'];
const FOOT = ['-crop', '640x60+0+285', '+repage'];

async function open(t, at, ...words) {
  const screen = await display(t, SIZE);
  const run = start(t, HOLM, ['run', 'w.yaml', '--size', SIZE, ...words], { cwd: at(), env: screen.env });
  await until('the hint', () => creamShare(screen.grab(...FOOT)) > 0.05);
  return { ...screen, run };
}

test('the window shows the place that render does', async t => {
  const at = folder({ 'w.yaml': STILL_WORLD });
  ok(at, 'render', 'w.yaml', '-o', 'a.png', '--size', SIZE, '--quality', 'medium');
  const { grab, xdotool } = await open(t, at, '--quality', 'medium');
  assert.ok(difference(grab(...TOP), pixels(at('a.png'), ...TOP)) < 1);
  assert.equal(xdotool('search', '--class', 'holm', 'getwindowname'), "Ada's meadow");
});

test('the world moves, a drag turns it, the hints end, and Escape closes it', async t => {
  const { grab, xdotool, run } = await open(
    t,
    folder({ 'w.yaml': 'grass: {}\ntrees: {}\nclock: { day_length: 0 }' }),
    '--quality',
    'low',
  );
  const first = grab(...TOP);
  await until('the wind', () => difference(first, grab(...TOP)) > 1);
  xdotool('mousemove', 200, 150, 'mousedown', 1, 'mousemove', 300, 150, 'mousemove', 420, 150, 'mouseup', 1);
  await until('the turn', () => difference(first, grab(...TOP)) > 12);
  xdotool('click', 5);
  await until('the hints to end', () => creamShare(grab(...FOOT)) < 0.01);
  xdotool('key', 'Escape');
  assert.deepEqual(await run.ended, [0, null]);
});

test('a bad save keeps the last good world, with the message, until a good one', async t => {
  const at = folder({ 'w.yaml': 'from: base.yaml', 'base.yaml': STILL_WORLD });
  const { grab, run } = await open(t, at, '--quality', 'low');
  const good = grab(...TOP);
  writeFileSync(at('w.yaml'), 'from: base.yaml\nclock: { hour: 99 }');
  await until('the message', () => creamShare(grab(...FOOT)) > 0.35);
  assert.match(run.printed, /^w\.yaml:2:16: 99 is out of range/m);
  assert.ok(difference(good, grab(...TOP)) < 0.1);

  writeFileSync(at('w.yaml'), 'from: base.yaml');
  await until('the message to go', () => creamShare(grab(...FOOT)) < 0.2);
  writeFileSync(at('base.yaml'), STILL_WORLD.replace('15.5', '23'));
  await until('night, from the file that it comes from', () => difference(good, grab(...TOP)) > 40);
});

test('with no display it says so', () => {
  const { status, stderr } = spawnSync(HOLM, ['run', 'meadow'], { env: { PATH: process.env.PATH }, timeout: 30_000 });
  assert.equal(status, 1);
  assert.match(String(stderr), /there is no display/);
});

test("Tab opens a project's card with its picture, and Escape closes the card first", async t => {
  const at = folder({ 'w.yaml': 'projects: [{ title: Red, picture: red.png }, { title: Blue, picture: blue.png }]' });
  for (const color of ['red', 'blue']) spawnSync('convert', ['-size', '90x90', `xc:${color}`, at(`${color}.png`)]);
  const { grab, xdotool } = await open(t, at, '--quality', 'low');
  const shows = (...color) => difference(grab('-crop', '1x1+500+110'), color) < 4;
  xdotool('mousemove', 200, 150, 'key', 'Tab');
  await until('the first', () => shows(255, 0, 0));
  xdotool('key', 'Tab');
  await until('the second', () => shows(0, 0, 255));
  xdotool('key', 'Escape', 'key', 'Tab');
  await until('the first again', () => shows(255, 0, 0));
});
