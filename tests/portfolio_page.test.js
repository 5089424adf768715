// A published portfolio, and one being edited, in Chromium.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { LIGHT_WORLD, openPanel, serve } from './editing.js';
import { drawQuarters, filmClip, published, worldOf } from './portfolio.js';
import { folder, ok, pixels, until } from './support.js';

const HOSTILE = '</script><img src=x onerror="window.ran=1"> {{title}} & \'';
const at = folder({
  few: worldOf({
    owner: {
      name: HOSTILE,
      about: HOSTILE,
      site: 'https://example.org/me',
      links: [{ title: HOSTILE, link: 'a"b.html' }],
    },
    projects: [
      { title: 'Tide tables', text: 'A year of tides.', picture: 'a.png', link: 'https://example.org/tides' },
      { title: HOSTILE, text: HOSTILE, picture: 'a.webm' },
    ],
    sketches: [{ title: '地図' }],
  }),
  none: worldOf({ owner: { name: 'Ada' } }),
  one: worldOf({ projects: [{ title: 'Only' }] }),
  fifty: worldOf({ projects: Array.from({ length: 50 }, () => ({ title: 'Same', picture: 'a.png' })) }),
});
drawQuarters(at, 'a.png', '300x600');
filmClip(at, 'a.webm');
const urls = {};
for (const name of ['few', 'none', 'one', 'fifty']) {
  ok(at, 'web', name, '-o', `${name}-site`);
  urls[name] = await host(at(`${name}-site`));
}
const browser = await launch();
after(() => browser.close());

function noteOpenings() {
  window.opened = [];
  addEventListener('holm-open', ({ detail }) => window.opened.push(detail.slug));
}

async function enter(t, url, viewport = { width: 640, height: 360 }) {
  const { page, faults } = await visit(t, browser, url, { viewport }, noteOpenings);
  await ready(page);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(' '),
    );
  const button = name => page.getByRole('button', { name, exact: true });
  return { page, faults, fetched, button, drawer: page.getByRole('dialog') };
}

test('nothing of the portfolio loads until it is wanted, and keys alone reach all of it', async t => {
  const { page, faults, fetched, drawer } = await enter(t, urls.few);
  await frames(page, 3);
  assert.doesNotMatch(await fetched(), /holm-portfolio|picture-|caption-|clip-/);
  const press = async (keys, heading) => {
    for (const key of keys) await page.keyboard.press(key);
    await drawer.getByRole('heading', { name: heading }).waitFor();
  };
  await press(['Tab', 'Enter'], 'Projects');
  assert.doesNotMatch(await fetched(), new RegExp(published(at, 'few-site')[0].full));
  await press(['Tab', 'Tab', 'Tab', 'Enter'], /^Tide tables/);
  assert.equal(new URL(page.url()).hash, '#tide-tables');
  assert.equal(
    await drawer.getByRole('link', { name: 'example.org' }).getAttribute('href'),
    'https://example.org/tides',
  );
  await press(['ArrowLeft'], '地図');
  await press(['ArrowLeft'], HOSTILE);
  await until('the clip', () => drawer.locator('video').evaluate(video => video.currentTime > 0));
  assert.equal(await drawer.locator('p').textContent(), HOSTILE);
  await page.keyboard.press('Escape');
  await drawer.waitFor({ state: 'hidden' });
  const state = await page.evaluate(() => [location.hash, window.ran, window.world.shadowRoot.activeElement.tagName]);
  assert.deepEqual(state, ['', undefined, 'CANVAS']);
  assert.deepEqual((await page.evaluate(() => window.opened)).slice(0, 2), ['tide-tables', '地図']);
  assert.deepEqual(faults, []);
});

test("a project's address shows its picture whole and untinted, beside or below the world", async t => {
  for (const viewport of [
    { width: 900, height: 500 },
    { width: 390, height: 844 },
  ]) {
    const { page, drawer } = await enter(t, `${urls.few}#tide-tables`, viewport);
    const picture = drawer.getByRole('img', { name: 'Tide tables' });
    await picture.evaluate(image => image.decode());
    const seen = pixels(await picture.screenshot(), '-sample', '2x2!');
    [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255].forEach((value, i) => assert.ok(Math.abs(seen[i] - value) < 6));
    const [shown, card, world] = await Promise.all(
      [picture, drawer, page.locator('canvas')].map(one => one.boundingBox()),
    );
    assert.ok(Math.abs(shown.width / shown.height - 0.5) < 0.01 && shown.y + shown.height <= viewport.height);
    assert.ok(card.width * card.height < 0.65 * viewport.width * viewport.height);
    assert.ok(world.x > card.width - 30 || world.height < card.y + 30, 'the world makes way');
    await page.close();
  }
});

test('a television plays the project in WebGL, and goes dark when it is unplugged', async t => {
  const projects = [{ title: 'Tides', picture: 'a.png' }];
  writeFileSync(at('sets'), worldOf({ projects, televisions: {}, lantern: { at: [4, 0] } }));
  ok(at, 'web', 'sets', '-o', 'sets-site');
  const { page, faults } = await enter(t, `${await host(at('sets-site'))}#tides`);
  // Nothing else in the world is as blue as the picture's lower left quarter.
  const blueShare = async () => {
    const seen = pixels(await page.locator('canvas').screenshot(), '-sample', '80x80!');
    return seen.filter((blue, i) => i % 3 === 2 && blue > 240 && seen[i - 1] < 20 && seen[i - 2] < 20).length / 6400;
  };
  await until('the picture', async () => (await blueShare()) > 0.01);
  await page.evaluate(() => window.world.set('televisions.plugged', false));
  await until('the dark', async () => (await blueShare()) === 0);
  assert.deepEqual(faults, []);
});

test('the card follows the engine and the Back button, and the engine follows the card', async t => {
  const { page, drawer, button } = await enter(t, urls.few);
  await page.evaluate(() => (window.wasm = window.world.workings().stage.engine.wasm) && window.world.open('地図'));
  await drawer.waitFor();
  await page.goBack();
  await drawer.waitFor({ state: 'hidden' });
  await page.evaluate(() => window.wasm._open_content(2));
  await drawer.getByText('A year of tides.').waitFor();
  await button('Next').click();
  assert.equal(await page.evaluate(() => window.wasm._opened()), 6);
});

test('it works with no projects, one and fifty', async t => {
  for (const [name, links] of Object.entries({ none: 1, one: 1, fifty: 50 })) {
    const { page, faults, drawer, button } = await enter(t, urls[name]);
    await button('Menu').click();
    await drawer.waitFor();
    const addresses = await drawer.getByRole('link').evaluateAll(all => all.map(link => link.hash));
    assert.equal(new Set(addresses).size, links);
    await drawer.getByRole('link').last().click();
    await drawer.locator('article').waitFor();
    assert.equal(await button('Next').count(), Number(name === 'fifty'));
    assert.deepEqual(faults, []);
    await page.close();
  }
});

test('without JavaScript or WebGL, the words, pictures, links and tags remain', async t => {
  const noWebGL = () => (HTMLCanvasElement.prototype.getContext = () => null);
  for (const [options, prepare] of [[{ javaScriptEnabled: false }], [{}, noWebGL]]) {
    const { page } = await visit(t, browser, urls.few, options, prepare);
    await until('the plain page', async () => (await page.locator('main').boundingBox()).height > 500);
    assert.deepEqual([await page.title(), await page.locator('h1').textContent()], [HOSTILE, HOSTILE]);
    assert.equal(await page.locator('main img:visible').count(), 2);
    assert.equal(await page.locator('#tide-tables .link').getAttribute('href'), 'https://example.org/tides');
    assert.equal(await page.locator('#about .link').getAttribute('href'), 'a"b.html');
    const tag = name => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    assert.deepEqual([await tag('description'), await tag('image')], [HOSTILE, 'https://example.org/me/poster.webp']);
  }
});

test('the editor serves and follows pictures and words, and Save leaves them as written', async t => {
  const content = title => `projects:\n  - { title: ${title},   picture: a.png }   # mine\n`;
  const files = { 'w.yaml': LIGHT_WORLD + content('First'), 'a.png': readFileSync(at('a.png')) };
  const served = await serve(t, files);
  const { page, faults, search, type, save, button } = await openPanel(t, browser, served.url);
  await button('Menu').click();
  const tile = page.getByRole('dialog').locator('li');
  const width = () => tile.locator('img').evaluate(image => image.naturalWidth);
  await until('the picture', async () => (await width()) === 300);
  drawQuarters(served.at, 'a.png', '70x40');
  await until('the new picture', async () => (await width()) === 70);
  writeFileSync(served.at('w.yaml'), LIGHT_WORLD + content('Second'));
  await tile.getByText('Second').waitFor();
  await button('Close').first().click();
  await search('look.haze');
  await type('look.haze', '0.8');
  await save();
  assert.equal(served.text(), LIGHT_WORLD.replace('0.50', '0.8') + content('Second'));
  assert.deepEqual(faults, []);
});
