// The editor's tools, in real Chromium and through the real server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, launch, ready, visit } from './browser.js';
import { LIGHT_WORLD, openPanel, serve } from './editing.js';
import { difference, ok, pixels, until } from './support.js';

const browser = await launch();
after(() => browser.close());

const groundAt = (page, x, y) =>
  page.evaluate(([x, y]) => window.world.pick(x, y).at.filter((_, axis) => axis !== 1), [x, y]);
const isNear = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 0.15;
const eyeOf = get => Promise.all(['x', 'y', 'z'].map(axis => get(`camera.${axis}`)));

async function choose({ page, button }, kind) {
  await button('Add').click();
  await page.locator('.option', { hasText: new RegExp(`^${kind.replaceAll('_', ' ')}[A-Z]`) }).click();
}

test('a part is added by a click, dragged, removed and undone, and the camera stays', async t => {
  const { url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const hands = await openPanel(t, browser, url);
  const { page, faults, button, drag, get, picture, save } = hands;
  const [empty, eye, first, second] = [
    await picture(),
    await eyeOf(get),
    await groundAt(page, 100, 300),
    await groundAt(page, 180, 320),
  ];
  await choose(hands, 'lantern');
  await page.mouse.click(100, 300);
  await button('Move lantern.at 1').waitFor();
  assert.ok(isNear(await get('lantern.at'), first));
  await drag(button('Move lantern.at 1'), 80, 20);
  const moved = await get('lantern.at');
  assert.ok(isNear(moved, second), `${moved} and ${second}`);
  await save();
  assert.equal(text(), `${LIGHT_WORLD}lantern: { at: [${moved.join(', ')}] }\n`);

  await button('Deselect').click();
  assert.ok(difference(empty, await picture()) > 0.2);
  await page.mouse.click(180, 310);
  await button('Remove').click();
  await assert.rejects(get('lantern.at'), /no part/);
  await save();
  assert.equal(text(), LIGHT_WORLD);
  await button('Undo').click();
  assert.deepEqual(await get('lantern.at'), moved);
  await button('Undo').click();
  assert.ok(isNear(await get('lantern.at'), first));
  await button('Undo').click();
  await assert.rejects(get('lantern.at'), /no part/);
  assert.deepEqual(await eyeOf(get), eye);
  assert.ok(await button('Save').isDisabled());

  await button('Move').click();
  await drag(button('Move stones.at 2'), -40, 30);
  const [kept, dragged] = await get('stones.at');
  assert.ok(String(kept) === '-9,-3' && dragged[0] < -3.5 && dragged[1] > -4.5);
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await get('stones.at'), [kept, [Number((dragged[0] + 0.25).toFixed(2)), dragged[1]]]);
  await page.keyboard.press('Delete');
  assert.deepEqual(await get('stones.at'), [kept]);
  assert.deepEqual(faults, []);
});

test('every kind can be added, under a name of its own', async t => {
  const { at, url, text } = await serve(t, { 'w.yaml': `${LIGHT_WORLD}hill: { at: [30, 30], radius: 1 }\n` });
  const hands = await openPanel(t, browser, url);
  const { page, button, drag, get, save } = hands;
  await page.evaluate(() => window.world.pause());
  const reference = ok(at, 'dials', '--reference');
  const kinds = [...reference.matchAll(/^## (\w+)\n\n(.*)/gm)].filter(
    match => !match[2].includes('Every world has one'),
  );
  assert.ok(kinds.length >= 8);
  for (const [, kind] of kinds) {
    await choose(hands, kind);
    const name = kind === 'hill' ? 'hill_2' : kind;
    const bar = page.locator('.placing');
    for (let x = 120; (await bar.isVisible()) && x < 400; x += 100) {
      await page.mouse.click(x, 330);
      await frames(page, 3);
    }
    if (await bar.isVisible()) await button('Done').click();
    if (kind === 'hill') {
      const [x, z] = await get('hill_2.at');
      await drag(button('Move hill_2.at 1'), 60);
      const [newX, newZ] = await get('hill_2.at');
      assert.ok(newX > x + 1 && Math.abs(newZ - z) < 0.1, 'a hill does not climb itself');
    }
    if (kind === 'path') assert.equal((await get('path.points')).length, 3);
    await save();
    assert.match(text(), new RegExp(`^${name}: \\{`, 'm'));
    await button(`Remove ${name}`).click();
  }
});

test('keys alone add a part, and it does not take the name of one that --set hides', async t => {
  const file = `${LIGHT_WORLD}hill: { height: 9 }\n`;
  const { url, text } = await serve(t, { 'w.yaml': file }, ['w.yaml', '--set', 'hill=off']);
  const { page, button } = await openPanel(t, browser, url);
  await page.getByText('· saved').waitFor();
  await button('Add').press('Enter');
  for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
  await button('Move hill_2.at 1').press('Shift+ArrowUp');
  await page.keyboard.press('Control+s');
  await until('the save', () => text() !== file);
  assert.equal(text(), `${file}hill_2: { kind: hill, at: [0, -2] }\n`);
});

test('the hour, the seed, a view, a picture and a link', async t => {
  const { at, url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, button, slider, drag, get, picture, type, save } = await openPanel(t, browser, url, { permissions });
  const noon = await picture();
  await drag(slider('Hour'), 120);
  assert.ok((await get('clock.now')) > 22 && difference(noon, await picture()) > 30);
  await button('Undo').click();
  await button('Try another').click();
  const seed = await page.evaluate(() => window.world.seed);
  assert.ok(seed !== 1 && difference(noon, await picture()) > 1);

  await type('look.shade', '0.8, 0.3, 0.3');
  await button('Copy link').click();
  await page.getByText('Copied a link').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${url}?look.shade=0.8,0.3,0.3&seed=${seed}`);
  const other = await visit(t, browser, link);
  await ready(other.page);
  assert.deepEqual(await other.page.evaluate(() => [window.world.seed, window.world.get('look.shade')]), [
    seed,
    [0.8, 0.3, 0.3],
  ]);
  await other.page.close();

  await drag(page.locator('canvas'), -150);
  await until('the camera to rest', async () => {
    const x = await get('camera.x');
    await frames(page, 3);
    return x > 5 && Math.abs(x - (await get('camera.x'))) < 1e-3;
  });
  await button('Views').click();
  await type('Name of the view', 'a=b');
  await page.getByRole('alert').getByText('cannot be a name').waitFor();
  await type('Name of the view', 'from the side');
  await save();
  assert.match(text(), new RegExp(`^title: Yard\nseed: ${seed}\n[^]*\nviews:\n  from_the_side: \\{ eye: `, 'm'));

  const [download] = await Promise.all([page.waitForEvent('download'), button('Picture').click()]);
  const png = readFileSync(await download.path());
  assert.deepEqual([download.suggestedFilename(), png.readUInt32BE(16)], ['Yard.png', 1920]);
  ok(at, 'render', 'w.yaml', '-o', 'a.png', '--view', 'from_the_side', '--size', '800x420', '--quality', 'low');
  assert.ok(difference(pixels(png, '-resize', '80x42!'), pixels(at('a.png'), '-resize', '80x42!')) < 2);
});

test('an edit plays no cue again, so the camera and the clock carry on', async t => {
  const cues = 'cues: [{ at: 0, set: { clock.hour: 3, camera.eye: [9, 9, 9], gate.reach: 2 } }]\n';
  const { url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD.replace('day_length: 0', 'day_length: 600') + cues });
  const { page, button, drag, get, save } = await openPanel(t, browser, url, { reducedMotion: 'no-preference' });
  await drag(page.locator('canvas'), 150);
  await page.evaluate(() => window.world.pause());
  await until('the camera to turn', async () => (await get('camera.x')) < -1);
  const hour = await get('clock.now');
  assert.ok(hour > 3 && hour < 11);
  await button('Try another').click();
  await page.locator('[data-part=gate] .title').click();
  await button('Remove gate').click();
  await save();
  assert.ok((await get('camera.x')) < -1);
  assert.equal(await get('clock.now'), hour);
  assert.ok(text().endsWith(cues.replace(', gate.reach: 2', '')));
});
