// The editor's sliders and saving, in real Chromium and through the real server.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launch, ready } from './browser.js';
import { LIGHT_WORLD, openPanel, serve } from './editing.js';
import { difference, ok, until } from './support.js';

const browser = await launch();
after(() => browser.close());

test('a slider changes the picture, and a save changes that one value in the file', async t => {
  const { url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD }, ['w.yaml', '--set', 'look.mist=3', '--seed', '5']);
  const { page, faults, button, slider, drag, get, marked, picture, save } = await openPanel(
    t,
    browser,
    `${url}?sky.stars=0`,
  );
  assert.equal(await page.locator('.group').first().getAttribute('data-part'), 'look');
  const before = await picture();
  await drag(slider('look.threshold'), 130);
  const threshold = await get('look.threshold');
  assert.ok(threshold > 0.7 && difference(before, await picture()) > 5);
  assert.deepEqual(await marked(), ['look.threshold']);
  assert.equal(await page.locator('.title.changed').textContent(), 'look');

  await button('Undo').click();
  assert.ok(await button('Undo').isDisabled(), 'a drag is one step');
  assert.ok(difference(before, await picture()) < 0.1);
  await page.keyboard.press('Control+Shift+Z');
  assert.equal(await get('look.threshold'), threshold);
  await button('Reset look.threshold').click();
  assert.deepEqual(await marked(), []);

  await drag(slider('look.haze'), 60);
  await save();
  assert.equal(text(), LIGHT_WORLD.replace('0.50', await get('look.haze')));
  assert.notEqual(text(), LIGHT_WORLD);
  assert.deepEqual([await marked(), await get('look.mist')], [[], 3]);
  assert.deepEqual(faults, []);
});

test('every dial has a row, each type can be set, and a refusal changes nothing', async t => {
  const { at, url } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const { page, faults, button, box, slider, get, search, type, marked, save } = await openPanel(t, browser, url);
  const dials = () => JSON.parse(ok(at, 'dials', 'w.yaml', '--json')).filter(dial => !dial.gauge);
  const rows = () =>
    page
      .locator('.row')
      .evaluateAll(rows => rows.map(row => [row.dataset.dial, row.querySelector('.help').textContent]));
  const toggleAll = () =>
    page.locator('.group:not([data-part=look]) .title').evaluateAll(titles => titles.forEach(title => title.click()));
  assert.ok(
    (await rows()).every(([path]) => path.startsWith('look.')),
    'a closed group has no rows',
  );
  await toggleAll();
  assert.deepEqual(Object.fromEntries(await rows()), Object.fromEntries(dials().map(({ path, doc }) => [path, doc])));
  await toggleAll();
  await search('flame wavers');
  assert.deepEqual(
    (await rows()).map(([path]) => path),
    ['gate.flicker'],
  );

  await type('gate.flicker', '7');
  await page.getByRole('alert').getByText('7 is out of range for `gate.flicker`').waitFor();
  assert.deepEqual(
    [await get('gate.flicker'), await box('gate.flicker').inputValue(), await marked()],
    [0.3, '0.3', []],
  );

  const uses = [
    ['look.bands', () => page.getByRole('group', { name: 'look.bands' }).getByText('3').click(), 3],
    ['clock.day_length', () => slider('clock.day_length').press('ArrowRight'), value => value > 0 && value < 20],
    ['clock.elapsed', () => slider('clock.elapsed').press('End'), 1e9],
    [
      'look.shade',
      () =>
        button('Mix look.shade')
          .click()
          .then(() => slider('look.shade blue').press('End')),
      value => value[2] === 2,
    ],
    [
      'sky.top',
      () =>
        button('Mix sky.top')
          .click()
          .then(() => slider('sky.top brightness').press('Home')),
      '#000000',
    ],
    ['sky.glow', () => type('sky.glow', '#FC0'), '#ffcc00'],
    ['page.panel', () => page.getByRole('switch', { name: 'page.panel' }).click(), true],
    [
      'page.quality',
      () =>
        button('auto')
          .click()
          .then(() => button('low').click()),
      'auto',
    ],
    ['gate.at', () => type('gate.at z', '3.5'), [-6, 3.5]],
    ['camera.target', () => type('camera.target y', '1'), [0, 1, 0]],
    ['stones.at', () => type('stones.at 2', '1, 2').then(() => button('Remove stones.at 1').click()), [[1, 2]]],
    ['stones.area', () => button('Add to stones.area').click(), value => value.length === 4],
  ];
  for (const [path, use] of uses) {
    await search(path);
    await use();
  }
  await save();
  const saved = new Map(dials().map(({ path, value }) => [path, value]));
  for (const [path, , wanted] of uses)
    assert.ok(
      wanted.call ? wanted(saved.get(path)) : String(wanted) === String(saved.get(path)),
      `${path}: ${saved.get(path)}`,
    );
  assert.deepEqual(faults, []);
});

test('movements that come faster than the land can grow are skipped, but never the last', async t => {
  const { url } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const { slider, search, get } = await openPanel(t, browser, url);
  await search('ground.roll');
  const growths = await slider('ground.roll').evaluate(track => {
    const { engine } = window.world.workings().stage;
    const real = engine.call;
    let count = 0;
    engine.call = (name, ...values) => ((count += name === 'set'), real.call(engine, name, ...values));
    const { left, width } = track.getBoundingClientRect();
    track.dispatchEvent(new MouseEvent('mousedown', { clientX: left }));
    for (let i = 1; i <= 50; i++) dispatchEvent(new MouseEvent('mousemove', { clientX: left + 1 + (width * i) / 50 }));
    dispatchEvent(new MouseEvent('mouseup'));
    return count;
  });
  assert.deepEqual([growths, await get('ground.roll')], [1, 15]);
});

test('edits on disk merge with unsaved ones, and the same value on both sides is a conflict', async t => {
  const { at, url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const { page, button, get, search, type, save } = await openPanel(t, browser, url);
  const which = (key, side) => page.getByRole('group', { name: key }).getByRole('button', { name: side }).click();
  await type('look.haze', '1.5');
  await type('look.ambient', '0.9');
  await type('look.mist', '4');
  await search('gate reach');
  await type('gate.reach', '3');
  const theirs = LIGHT_WORLD.replace('0.50', '0.7')
    .replace("'0.2'", '0.4')
    .replace('strength: 0', 'strength: 0.5')
    .replace(/gate.*\n/, '');
  writeFileSync(at('w.yaml'), theirs);
  await page.getByText('in conflict').waitFor();
  assert.deepEqual([await get('wind.strength'), await get('look.mist'), await get('gate.reach')], [0.5, 4, 3]);

  const warned = new Promise(resolve =>
    page.once('dialog', dialog => dialog.dismiss().then(() => resolve(dialog.type()))),
  );
  await page.close({ runBeforeUnload: true });
  assert.equal(await warned, 'beforeunload');

  await button('Save').click();
  await which('look.haze', 'Keep mine 1.5');
  await which('gate', "Take the file's removed");
  assert.equal(text(), theirs);
  await which('look.ambient', "Take the file's 0.4");
  await page.getByText('· saved').waitFor();
  assert.equal(text(), theirs.replace('0.7', '1.5').replace('0.4\n', '0.4\n  mist: 4\n'));

  // Undo reaches back past a save.
  await button('Undo').click();
  await save();
  assert.match(text(), /ambient: 0\.9\n/);
});

test('a dial saved over --set is no longer hidden by it', async t => {
  const words = ['w.yaml', '--set', 'look.haze=2', '--set', 'hill.height=1'];
  const { url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD }, words);
  const { page, get, search, type, save } = await openPanel(t, browser, url);
  await type('look.haze', '0.25');
  await search('hill radius');
  await type('hill.radius', '5');
  await save();
  assert.equal(text(), `${LIGHT_WORLD.replace('0.50', '0.25')}hill: { radius: 5 }\n`);
  await page.reload();
  await ready(page);
  assert.deepEqual([await get('look.haze'), await get('hill.height')], [0.25, 1]);
});

test('a built-in world is saved as a short new file, which the editor then follows', async t => {
  const { at, url, text } = await serve(t, { 'taken.yaml': 'mine' }, ['meadow']);
  const { page, button, get, type } = await openPanel(t, browser, url, { viewport: { width: 700, height: 240 } });
  await page.evaluate(() => window.world.pause());
  await type('look.haze', '0.25');
  await button('Save').click();
  await type('File name', 'taken');
  await page.getByRole('alert').getByText('choose another name').waitFor();
  await type('File name', 'home');
  await page.getByText('home.yaml · saved').waitFor();
  assert.deepEqual([readdirSync(at()), text('taken.yaml')], [['home.yaml', 'taken.yaml'], 'mine']);
  assert.match(text('home.yaml'), /^#.*\nholm: 1\nfrom: meadow\nlook: \{ haze: 0.25 \}\n$/);

  await page.locator('[data-part=lantern] .title').click();
  await button('Remove lantern').click();
  await page.keyboard.press('Control+s');
  await until('the save', () => text('home.yaml').endsWith('\nlantern: off\n'));
  writeFileSync(at('home.yaml'), 'from: meadow\nlook.haze: 2\n');
  await until('the file', async () => (await get('look.haze')) === 2);
});

test('on a phone it is a sheet that a finger opens, scrolls and slides', async t => {
  const { url, text } = await serve(t, { 'w.yaml': LIGHT_WORLD });
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const { page, button, slider, get, marked } = await openPanel(t, browser, url, phone);
  await page.evaluate(() => window.world.pause());
  const screen = await page.context().newCDPSession(page);
  async function swipe(locator, dx, dy) {
    const { x, y, width, height } = await locator.boundingBox();
    const point = share => [{ x: x + width / 2 + dx * share, y: y + height / 2 + dy * share }];
    const moves = [0.3, 0.6, 1, 1].map(share => ['touchMove', point(share)]);
    for (const [type, touchPoints] of [['touchStart', point(0)], ...moves, ['touchEnd', []]])
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  const sheet = () => page.getByRole('complementary').boundingBox();
  assert.ok((await sheet()).y > 770, 'it starts closed');
  await swipe(page.locator('.heading'), 0, -80);
  await slider('Hour').waitFor();
  const [{ x, y, width, height }, canvas] = [await sheet(), await page.locator('canvas').boundingBox()];
  assert.deepEqual([x, width, Math.round(y + height)], [0, 390, 844]);
  assert.ok(y > 300 && Math.abs(canvas.height - y) < 30, 'the world is drawn in what is left');
  assert.ok((await button('Play').boundingBox()).y < y - 42);

  await slider('look.haze').scrollIntoViewIfNeeded();
  await swipe(slider('look.haze'), 120, 0);
  await until('the slider', async () => (await get('look.haze')) > 1.5);
  const [haze, scrolled] = [await get('look.haze'), (await slider('look.haze').boundingBox()).y];
  await swipe(slider('look.haze'), 0, 90);
  await until('the list to scroll', async () => (await slider('look.haze').boundingBox()).y > scrolled + 20);
  assert.deepEqual([await marked(), await get('look.haze')], [['look.haze'], haze]);
  // A tap that comes while the list is still gliding only stops it.
  await until('the save', async () => text() !== LIGHT_WORLD || button('Save').tap({ force: true }));
  assert.equal(text(), LIGHT_WORLD.replace('0.50', haze));
});
