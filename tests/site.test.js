// A published site and the <holm-world> element, in real Chromium.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { frames, host, launch, ready, visit } from './browser.js';
import { difference, folder, ok, pixels, STILL_WORLD, until } from './support.js';

const TITLE = '</title><script>window.hacked = 1</script> & "{{live}}"';
const at = folder({
  'still.yaml': STILL_WORLD,
  'small.yaml': JSON.stringify({
    title: TITLE,
    seed: 'random',
    page: { quality: 'low' },
    ground: { radius: 20 },
    lantern: {},
    views: { side: { eye: [9, 3, 0], target: [0, 2, 0] } },
    cues: [{ at: 0, set: { 'camera.fov': 50, 'look.haze': 0.5 } }],
  }),
});
ok(at, 'web', 'still.yaml', '-o', 'still');
ok(at, 'web', 'small.yaml', '-o', 'small');
const [still, small, browser] = await Promise.all([host(at('still')), host(at('small')), launch()]);
after(() => browser.close());

const CALM = { reducedMotion: 'reduce' }; // The canvas does not fade in.
const TOP = ['-crop', '410x200+0+0']; // Clear of the hint and the buttons.
const top = async page => pixels(await page.screenshot(), ...TOP);
const get = (page, path) => page.evaluate(path => window.world.get(path), path);

function embed(name, body) {
  writeFileSync(
    at(`small/${name}.html`),
    `<!doctype html><link rel=icon href=data:,><script type=module src=holm.js></script>${body}`,
  );
  return `${small}${name}.html`;
}

// Runs in the page, before its own scripts.
function countGl() {
  window.counts = { drawElementsInstanced: 0, linkProgram: 0 };
  for (const name of Object.keys(window.counts)) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      window.counts[name]++;
      return real.apply(this, values);
    };
  }
}

async function isDrawing(page) {
  const draws = () => page.evaluate(() => window.counts.drawElementsInstanced);
  const before = await draws();
  await frames(page, 4);
  return (await draws()) > before;
}

test('from a sub-path of a plain host, the site shows the place that render does', async t => {
  for (const quality of ['low', 'medium']) {
    ok(at, 'render', 'still.yaml', '-o', 'a.png', '--size', '480x270', '--quality', quality);
    const { page, faults } = await visit(t, browser, `${still}?page.quality=${quality}`, CALM);
    await ready(page);
    assert.ok(difference(await top(page), pixels(at('a.png'), ...TOP)) < 1, quality);
    assert.deepEqual(faults, []);
    await page.close();
  }
});

test('each built-in world runs on an engine of its own kinds, and its download does not grow', async t => {
  for (const world of ['forest', 'island', 'meadow', 'toon']) {
    ok(at, 'web', world, '-o', world, '--quality', 'low');
    const { page, faults } = await visit(t, browser, await host(at(world)));
    await ready(page);
    await frames(page, 3);
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    await page.close();
    const size = name => gzipSync(readFileSync(at(`${world}/${name}`)), { level: 9 }).length;
    const names = ['index.html', ...urls.map(url => url.split('/').pop()).filter(name => !name.endsWith('.webp'))];
    const bytes = names.reduce((sum, name) => sum + size(name), 0);
    assert.ok(
      names.includes('holm.wasm') && bytes < (world === 'meadow' ? 285_000 : 260_000),
      `${world}: ${bytes} in ${names}`,
    );
    assert.ok(size('poster.webp') < 50_000);
    assert.deepEqual(faults, []);
  }
});

test("a kind or the panel's help that a site's engine lacks comes from the whole one", async t => {
  writeFileSync(at('small/other.json'), JSON.stringify({ page: { quality: 'low' }, ground: { radius: 20 }, crab: {} }));
  const other = await visit(t, browser, embed('other', '<holm-world src=other.json></holm-world>'));
  await ready(other.page);
  assert.equal(await get(other.page, 'crab.feet_down'), 6);
  await other.page.close();

  const { page, faults } = await visit(t, browser, small);
  await ready(page);
  await page.evaluate(() => window.world.set('page.panel', true));
  await page.locator('[data-part=clock] .title').dispatchEvent('click');
  await page.getByText('The time of day.').waitFor({ state: 'attached' });
  await page.evaluate(() => window.world.apply({ page: { quality: 'low' }, ground: { radius: 20 }, pond: {} }));
  assert.equal(await get(page, 'pond.radius'), 4);
  assert.deepEqual(faults, []);
});

test('switches answer to a click and to keys, and show what is chosen', async t => {
  const { page, faults } = await visit(t, browser, `${small}?clock.switch=on&clock.day_length=0&weather.switch=on`);
  await ready(page);
  const radio = name => page.getByRole('radio', { name });
  await radio('dusk').click();
  await page.waitForFunction(() => window.world.get('clock.now') === 17.8);
  await page.keyboard.press('r');
  await page.waitForFunction(() => window.world.get('weather.rain') > 0.1);
  assert.ok(await radio('rain').isChecked());
  await radio('dusk').press('ArrowRight');
  await page.waitForFunction(() => window.world.get('clock.now') > 19);
  assert.ok(await radio('night').isChecked());
  assert.deepEqual(faults, []);
});

test('the title stays text, and a link sets dials, the seed and the view', async t => {
  const { page } = await visit(
    t,
    browser,
    `${small}?seed=3&wind.strength=0.25&sky.top=102030&view=side&utm_source=x&look.haez=1`,
  );
  await ready(page);
  assert.equal(await page.title(), TITLE);
  assert.deepEqual(await page.evaluate(() => [window.hacked, window.world.seed]), [undefined, 3]);
  assert.equal(await get(page, 'wind.strength'), 0.25);
  assert.equal(Math.round((await get(page, 'sky.top'))[2] * 255), 0x30);
  assert.equal(Math.round(await get(page, 'camera.x')), 9);
  assert.match(await page.getByRole('alert').textContent(), /no dial `haez`; did you mean `haze`/);
});

test('a page can set, get, pause and play, and no shader is linked after the first frame', async t => {
  const { page, faults } = await visit(t, browser, small, {}, countGl);
  await ready(page);
  const linked = await page.evaluate(() => window.counts.linkProgram);
  await page.evaluate(() => window.world.set('wind.strength', 2, { over: 0.5 }));
  await page.waitForFunction(() => window.world.get('wind.strength') === 2);
  for (const [path, value] of [
    ['clock.hour', 23],
    ['lantern.at', [2, 3]],
    ['page.quality', 'medium'],
    ['camera.hints', false],
  ]) {
    await page.evaluate(([path, value]) => window.world.set(path, value), [path, value]);
    await frames(page, 2);
    assert.deepEqual(await get(page, path), value);
  }
  await assert.rejects(
    page.evaluate(() => window.world.set('wind.strength', 9)),
    /out of range/,
  );

  await page.getByRole('button', { name: 'Pause' }).click();
  const hour = await get(page, 'clock.now');
  await until('it to stop drawing', async () => !(await isDrawing(page)));
  assert.equal(await get(page, 'clock.now'), hour);
  await page.evaluate(() => window.world.play());
  await page.waitForFunction(hour => window.world.get('clock.now') !== hour, hour);
  assert.equal(await page.evaluate(() => window.counts.linkProgram), linked);
  assert.deepEqual(faults, []);
});

test('the mouse orbits and picks, and the hints follow', async t => {
  const { page } = await visit(t, browser, `${small}?seed=1`);
  await ready(page);
  await page.getByRole('status').getByText('Drag to look around').waitFor();
  await page.evaluate(() => window.world.addEventListener('holm-pick', event => (window.picked = event.detail.part)));
  await page.mouse.click(240, 140);
  await page.waitForFunction(() => window.picked === 'lantern');
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(220, 100, { steps: 3 });
  await page.mouse.up();
  await page.waitForFunction(() => window.world.get('camera.x') < -8);
  await page.getByRole('status').getByText('Scroll to zoom').waitFor();
});

test('on a dense phone it is sharp, fingers orbit and pinch, and a tap lands where it should', async t => {
  const phone = { viewport: { width: 130, height: 280 }, deviceScaleFactor: 3, hasTouch: true };
  const { page } = await visit(t, browser, `${small}?seed=1&camera.hints=off`, phone);
  await ready(page);
  const size = () => page.locator('canvas').evaluate(canvas => `${canvas.width}x${canvas.height}`);
  assert.equal(await size(), '390x840');
  await page.evaluate(() => window.world.addEventListener('holm-pick', event => (window.picked = event.detail)));
  const wanted = await page.evaluate(() => window.world.pick(20, 200));
  await page.touchscreen.tap(20, 200);
  assert.deepEqual(await (await page.waitForFunction(() => window.picked)).jsonValue(), wanted);

  const screen = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    for (const [type, xs] of [
      ['touchStart', from],
      ['touchMove', to],
      ['touchEnd', []],
    ]) {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 100, id })) });
    }
  }
  await swipe([50, 80], [15, 115]);
  await page.waitForFunction(() => window.world.get('camera.z') < 5);
  await swipe([10], [120]);
  await page.waitForFunction(() => window.world.get('camera.x') < -2);
  await page.setViewportSize({ width: 280, height: 130 });
  await until('the new size', async () => (await size()) === '840x390');
});

test('after ten losses of its context, one while loading, the picture is as it was', async t => {
  const loseAtOnce = () => {
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...values) {
      const gl = real.apply(this, values);
      window.loser = gl.getExtension('WEBGL_lose_context');
      window.losses = 0;
      this.addEventListener('webglcontextlost', () => setTimeout(() => window.loser.restoreContext()));
      this.addEventListener(
        'webglcontextrestored',
        () => ++window.losses < 10 && setTimeout(() => window.loser.loseContext()),
      );
      window.loser.loseContext();
      return gl;
    };
  };
  ok(at, 'render', 'still.yaml', '-o', 'a.png', '--size', '480x270', '--quality', 'low');
  const { page } = await visit(t, browser, `${still}?page.quality=low`, CALM, loseAtOnce);
  await ready(page);
  await page.waitForFunction(() => window.losses === 10);
  await frames(page, 3);
  assert.ok(difference(await top(page), pixels(at('a.png'), ...TOP)) < 1);
});

test('an embed leaves scrolling alone until it is entered, and sleeps off screen', async t => {
  const url = embed('scroll', '<holm-world src=world.json style=height:200px></holm-world><p style=height:3000px>');
  const { page } = await visit(t, browser, `${url}?wind.strength=0`, {}, countGl);
  await ready(page);
  assert.equal(await get(page, 'wind.strength'), 1, "an embedding page's query is not holm's");
  await page.mouse.move(60, 60);
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => scrollY === 20);
  await page.mouse.click(60, 60);
  const scrolled = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 300);
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => window.world.get('camera.z') > 15);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await page.keyboard.press('Escape');
  assert.ok(await isDrawing(page));
  await page.mouse.wheel(0, 900);
  await until('it to sleep', async () => !(await isDrawing(page)));
  await page.evaluate(() => scrollTo(0, 0));
  await until('it to wake', () => isDrawing(page));
});

test('a page holds several: a backdrop under its children, and one that starts with no size', async t => {
  const url = embed(
    'two',
    `<holm-world src=world.json backdrop view=side style=height:100px><a href=#went>Go</a></holm-world>
     <div style=width:0><holm-world id=b src=world.json></holm-world></div>`,
  );
  const { page, faults } = await visit(t, browser, url);
  await ready(page);
  await page.evaluate(async () => {
    window.b.set('wind.strength', 0);
    await window.b.ready;
    window.b.parentNode.style.width = '160px';
  });
  await page.waitForFunction(() => window.b.shadowRoot.querySelector('canvas').width === 160);
  assert.deepEqual(await page.evaluate(() => [window.world, window.b].map(w => w.get('wind.strength'))), [1, 0]);
  assert.equal(Math.round(await get(page, 'camera.x')), 9);
  assert.equal(await page.getByRole('button').count(), 2);
  await page.getByText('Go').first().click();
  assert.match(page.url(), /#went$/);
  assert.deepEqual(faults, []);
});

test('elements that come and go give back their contexts', async t => {
  const { page, faults } = await visit(
    t,
    browser,
    embed('churn', '<holm-world src=world.json style=width:32px></holm-world>'),
  );
  await ready(page);
  const firstLives = await page.evaluate(async () => {
    let lost = false;
    window.world.shadowRoot.querySelector('canvas').addEventListener('webglcontextlost', () => (lost = true));
    // More than a browser allows at once: if any were kept, it would take away the oldest.
    for (let i = 0; i < 18; i++) {
      const another = document.body.appendChild(window.world.cloneNode());
      await another.ready;
      another.remove();
    }
    await new Promise(requestAnimationFrame);
    return !lost;
  });
  assert.ok(firstLives);
  assert.deepEqual(faults, []);
});

test('with reduced motion, cues leave the camera alone', async t => {
  for (const [reducedMotion, fov] of [
    ['reduce', 44],
    ['no-preference', 50],
  ]) {
    const { page } = await visit(t, browser, small, { reducedMotion });
    await ready(page);
    assert.deepEqual([await get(page, 'camera.fov'), await get(page, 'look.haze')], [fov, 0.5]);
  }
});

test('a missing world, no WebGL and a page opened from disk each say what is wrong', async t => {
  const listen = () => addEventListener('holm-error', event => (window.heard = event.detail.message));
  const missing = await visit(t, browser, embed('missing', '<holm-world src=gone.json></holm-world>'), {}, listen);
  await assert.rejects(ready(missing.page), /cannot load gone\.json \(status 404\)/);
  assert.match(await missing.page.evaluate(() => window.heard), /gone\.json/);

  const plain = await visit(t, browser, still, {}, () => (HTMLCanvasElement.prototype.getContext = () => null));
  await plain.page.getByRole('alert').getByText('no WebGL 2').waitFor();
  const poster = pixels(at('still/poster.webp'), '-resize', '480x270!', '-crop', '480x120+0+0');
  await until(
    'the poster',
    async () => difference(pixels(await plain.page.screenshot(), '-crop', '480x120+0+0'), poster) < 6,
  );

  const disk = await visit(t, browser, pathToFileURL(at('small/index.html')).href);
  await disk.page.getByText('straight from the disk').waitFor();
});
