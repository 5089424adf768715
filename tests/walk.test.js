// Walking, by keys, touch and gamepad in Chromium, and by keys in the window.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { difference, display, folder, HOLM, ok, start, until } from './support.js';

const [WIDTH, HEIGHT] = [320, 240];
const at = folder({
  'w.yaml': `ground: { roll: 0, far_roll: 0, ridges: 0, radius: 40 }
page: { quality: low }
clock: { hour: 12, day_length: 0 }
wind: { strength: 0 }
camera: { eye: [0, 4, 9], target: [0, 0, 0], hints: false }
walker: { at: [0, 0], coat_color: '#f0f' }`,
});
ok(at, 'web', 'w.yaml', '-o', 'site');
const [site, browser] = await Promise.all([host(at('site')), launch()]);
after(() => browser.close());

async function open(t, options, prepare) {
  const { page, faults } = await visit(
    t,
    browser,
    site,
    { viewport: { width: WIDTH, height: HEIGHT }, ...options },
    prepare,
  );
  await ready(page);
  await frames(page, 2);
  const get = path => page.evaluate(path => window.world.get(path), path);
  const reach = (path, holds) => until(path, async () => holds(await get(path)));
  return { page, faults, get, reach };
}

test('keys walk by their position, losing focus lets go, and V and the switch change the view', async t => {
  const { page, faults, reach } = await open(t);
  assert.equal(await page.locator('.stick').isVisible(), false);
  // The key that is W on QWERTY is Z on AZERTY.
  await page.locator('canvas').dispatchEvent('keydown', { code: 'KeyW', key: 'z' });
  await reach('walker.z', z => z < -1);
  await page.locator('canvas').blur();
  await reach('walker.pace', pace => pace < 0.01);
  await page.locator('canvas').focus();
  await page.keyboard.down('Shift');
  await page.keyboard.down('ArrowRight');
  await reach('walker.pace', pace => pace > 3);
  await reach('walker.x', x => x > 1);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.up('Shift');

  await page.keyboard.press('v');
  await reach('camera.y', y => y < 1.2);
  await page.getByRole('radio', { name: 'third person' }).click();
  await reach('camera.y', y => y > 2.5);
  assert.deepEqual(faults, []);
});

test('a finger walks by the stick and by a tap', async t => {
  const { page, faults, get, reach } = await open(t, { hasTouch: true, isMobile: true });
  const { at: goal } = await page.evaluate(() => window.world.pick(230, 150));
  await page.touchscreen.tap(230, 150);
  await until(
    'the walk',
    async () => Math.hypot((await get('walker.x')) - goal[0], (await get('walker.z')) - goal[2]) < 0.2,
  );

  const box = await page.locator('.stick').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x, y: y - 70 });
  await reach('walker.z', z => z < goal[2] - 2);
  await touch('touchEnd');
  await reach('walker.pace', pace => pace < 0.01);

  await page.evaluate(() => window.world.set('camera.mode', 'orbit'));
  await page.locator('.stick').waitFor({ state: 'hidden' });
  assert.deepEqual(faults, []);
});

test('a gamepad is polled only once it has connected, and then walks and switches', async t => {
  const { page, faults, reach } = await open(t, {}, () => {
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [window.pad ?? null]);
  });
  const polls = await page.evaluate(() => window.polls);
  await frames(page, 5);
  assert.equal(await page.evaluate(() => window.polls), polls);
  await page.evaluate(() => {
    window.pad = { index: 0, axes: [-0.7, 0, 0, 0], buttons: [{}, {}, {}, { pressed: true }] };
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: window.pad }));
  });
  await reach('walker.x', x => x < -1);
  await reach('camera.mode', mode => mode === 'first');
  await page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  await reach('walker.pace', pace => pace < 0.01);
  assert.deepEqual(faults, []);
});

test('under reduced motion the switch cuts', async t => {
  const { page, get } = await open(t, { reducedMotion: 'reduce' });
  await page.evaluate(() => window.world.pause());
  const heights = await page.evaluate(() => {
    const before = window.world.get('camera.y');
    window.world.set('camera.mode', 'first');
    return [before, window.world.get('camera.y')];
  });
  assert.ok(heights[0] > 3.9 && heights[1] < 1.2, String(heights));
  assert.equal(await get('walker.z'), 0);
});

test('in the window, a key walks and V goes to its eyes', async t => {
  const { env, grab, xdotool } = await display(t, `${WIDTH}x${HEIGHT}`);
  start(t, HOLM, ['run', 'w.yaml', '--size', `${WIDTH}x${HEIGHT}`], { cwd: at(), env });
  const coat = () => {
    const bytes = grab();
    let count = 0;
    for (let i = 0; i < bytes.length; i += 3) count += bytes[i + 1] < 50 && bytes[i + 2] > 130;
    return count;
  };
  const far = await until('the walker', coat);
  const sky = () => grab('-crop', `${WIDTH}x20+0+0`, '+repage');
  const opening = sky();
  xdotool('mousemove', 10, 10, 'keydown', 'Down');
  await until('the camera to come in behind it', () => coat() > far * 2 && difference(opening, sky()) > 20);
  xdotool('keyup', 'Down', 'key', 'v');
  await until('first person', () => coat() === 0);
});
