// A visitor's hands on the island, by mouse and by touch in Chromium, and by mouse in the window.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { display, folder, HOLM, ok, start, until } from './support.js';

const [WIDTH, HEIGHT] = [320, 180];
const at = folder({
  // Nothing moves the palms or the crab but the visitor.
  'island.yaml': `from: island
page: { quality: low }
wind: { strength: 0 }
palm: { hint: false }
crab: { roam: 0 }`,
  // The window has no gauges to read, so these two are told by their colours. The trunk is in the middle of the view.
  'beach.yaml': `ground: { radius: 24, island: 0.7, beach: 20, terraces: 0, arch: false, stacks: 0 }
sea: {}
camera: { eye: [0, 6, 15], target: [0, 2, 0], fov: 40, hints: false }
clock: { hour: 12, day_length: 0 }
wind: { strength: 0 }
palm: { at: [0, 0], height: 5, curve: 0, thickness: 2, trunk_color: '#f0f', ring_color: '#f0f', hint: false }
crab: { at: [-4, 3], scale: 1.5, roam: 0, color: '#f00', hint: false }`,
});
ok(at, 'web', 'island.yaml', '-o', 'site');
const [site, browser] = await Promise.all([host(at('site')), launch()]);
after(() => browser.close());

const get = (page, path) => page.evaluate(path => window.world.get(path), path);

async function open(t, options) {
  const visitor = await visit(t, browser, site, { viewport: { width: WIDTH, height: HEIGHT }, ...options });
  await ready(visitor.page);
  return visitor;
}

/** The pixel that shows a part nearest to a point, and what it shows. */
function find(page, part, point) {
  return page.evaluate(
    ([part, point]) => {
      let best = { off: Infinity };
      for (let y = 0; y < innerHeight; y += 3) {
        for (let x = 0; x < innerWidth; x += 3) {
          const hit = window.world.pick(x, y);
          if (hit?.part !== part) continue;
          const off = Math.hypot(...point.map((value, i) => hit.at[i] - value));
          if (off < best.off) best = { off, x, y, hit };
        }
      }
      return best;
    },
    [part, point],
  );
}

async function findCrown(page) {
  const [x, y, z] = await get(page, 'palm.crown');
  return find(page, 'palm', [x, y, z + 2]);
}

const findSand = page => find(page, 'ground', [7, 0, 5]);

const HANDS = {
  mouse: async ({ mouse }) => ({
    press: (x, y) => mouse.move(x, y).then(() => mouse.down()),
    move: (x, y) => mouse.move(x, y),
    lift: () => mouse.up(),
  }),
  touch: async page => {
    const screen = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    return {
      press: (x, y) => send('touchStart', { x, y }),
      move: (x, y) => send('touchMove', { x, y }),
      lift: () => send('touchEnd'),
    };
  },
};

for (const [name, handOf] of Object.entries(HANDS)) {
  test(`by ${name}, a drag bends a palm and not the view, and a click on the sand brings the crab`, async t => {
    const { page, faults } = await open(t, { hasTouch: name === 'touch' });
    const hand = await handOf(page);
    const [crown, sand] = [await findCrown(page), await findSand(page)];
    const [eye, home] = [await get(page, 'camera.x'), await get(page, 'crab.x')];
    assert.ok((await get(page, 'palm.lean')) < 0.1);
    assert.ok(sand.hit.at[0] - home > 3);

    await hand.press(crown.x, crown.y);
    // Partly downward, which a page would take for a scroll if the canvas let it.
    for (const by of [10, 20, 30]) await hand.move(crown.x + by, crown.y + by / 3);
    await page.waitForFunction(() => window.world.get('palm.lean') > 1.5);
    await hand.lift();
    await page.waitForFunction(() => window.world.get('palm.lean') < 0.3);
    assert.deepEqual([await get(page, 'camera.x'), await get(page, 'crab.x')], [eye, home]);

    await hand.press(sand.x, sand.y);
    await hand.lift();
    await page.waitForFunction(
      ([x, , z]) => Math.hypot(window.world.get('crab.x') - x, window.world.get('crab.z') - z) < 0.2,
      sand.hit.at,
    );
    assert.deepEqual(faults, []);
  });
}

test('the cursor is a hand over a palm and the crab, and an arrow elsewhere', async t => {
  const { page } = await open(t);
  const crab = await find(page, 'crab', [await get(page, 'crab.x'), 0.3, (await get(page, 'crab.z')) + 1]);
  for (const [{ x, y }, wanted] of [
    [await findCrown(page), 'pointer'],
    [await findSand(page), 'default'],
    [crab, 'pointer'],
    [{ x: WIDTH / 2, y: 5 }, 'default'],
  ]) {
    await page.mouse.move(x, y);
    await frames(page, 3);
    assert.equal(await page.locator('canvas').evaluate(canvas => getComputedStyle(canvas).cursor), wanted);
  }
});

/** The mean column of the pixels that pass a test; NaN if none does. */
function column(bytes, passes) {
  let [sum, count] = [0, 0];
  for (let i = 0; i < bytes.length; i += 3) {
    if (!passes(...bytes.subarray(i, i + 3))) continue;
    sum += (i / 3) % WIDTH;
    count++;
  }
  return sum / count;
}

test('in the window, a drag bends a palm and not the view, and a click on the sand brings the crab', async t => {
  const size = `${WIDTH}x${HEIGHT}`;
  const { env, grab, xdotool } = await display(t, size);
  start(t, HOLM, ['run', 'beach.yaml', '--size', size, '--quality', 'low'], { cwd: at(), env });
  const trunk = () => column(grab(), (red, green, blue) => Math.min(red, blue) > 2 * green + 40);
  const crab = () => column(grab(), (red, green, blue) => red > 3 * Math.max(green, blue) + 40);
  const [rest, home] = [await until('the palm', trunk), await until('the crab', crab)];
  assert.ok(home < 120);

  xdotool('mousemove', WIDTH / 2, 70, 'mousedown', 1, 'mousemove', 175, 70, 'mousemove', 190, 70);
  await until('the palm to bend', () => trunk() > rest + 8);
  xdotool('mouseup', 1);
  await until('the palm to spring back', () => Math.abs(trunk() - rest) < 2);
  assert.ok(Math.abs(crab() - home) < 6);

  xdotool('mousemove', 240, 145, 'click', 1);
  await until('the crab to come', () => Math.abs(crab() - 240) < 10);
});
