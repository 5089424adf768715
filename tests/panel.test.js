// The panel on a published site, in real Chromium.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { LIGHT_WORLD, openPanel } from './editing.js';
import { difference, folder, ok } from './support.js';

const at = folder({
  'w.yaml': `${LIGHT_WORLD}page: { panel: true, quality: low }\n"<b>hi</b>": { kind: hill, at: [40, 0] }\n`,
});
ok(at, 'web', 'w.yaml', '-o', 'site');
const [site, browser] = await Promise.all([host(at('site')), launch()]);
after(() => browser.close());

test("visitors get the sliders after the first frame, and none of the editor's code", async t => {
  const noteFirstDraw = () => {
    const { prototype } = WebGL2RenderingContext;
    const real = prototype.drawElementsInstanced;
    prototype.drawElementsInstanced = function (...values) {
      window.firstDraw = performance.now();
      prototype.drawElementsInstanced = real;
      real.apply(this, values);
    };
  };
  const { page, faults, button, slider, drag, picture } = await openPanel(t, browser, site, {}, noteFirstDraw);
  assert.ok(
    await page.evaluate(
      () => performance.getEntriesByName(`${location}holm-panel.js`)[0].startTime >= window.firstDraw,
    ),
  );
  const before = await picture();
  await drag(slider('look.threshold'), 130);
  assert.ok(difference(before, await picture()) > 5);
  assert.deepEqual(
    [await button('Save').count(), await button('Add').count(), await button('<b>hi</b> hill').count()],
    [0, 0, 1],
  );
  for (const name of readdirSync(at('site')))
    assert.doesNotMatch(
      name + readFileSync(at(`site/${name}`), 'latin1'),
      /holm-editor|state\?since|beforeunload/,
      name,
    );
  assert.deepEqual(faults, []);
});

test('an open panel asks for no frames and makes no garbage to speak of', async t => {
  const countRequests = () => {
    const real = requestAnimationFrame;
    window.callers = new Set();
    window.requestAnimationFrame = callback => (window.callers.add(callback), real(callback));
  };
  const { page } = await openPanel(t, browser, site, { viewport: { width: 700, height: 200 } }, countRequests);
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => window.callers.clear());
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await frames(page, 120);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const bytesIn = (node, inside) => {
    inside ||= node.callFrame.url.endsWith('holm-panel.js');
    return node.children.reduce((sum, child) => sum + bytesIn(child, inside), inside ? node.selfSize : 0);
  };
  assert.ok(bytesIn(profile.head, false) / 120 < 300);
  assert.equal(await page.evaluate(() => window.callers.size), 120 + 1, "the test's own, and the world's");
});

test('it is closed on a phone, absent from a backdrop, and not loaded unless it is wanted', async t => {
  const phone = await openPanel(t, browser, site, { viewport: { width: 390, height: 300 } });
  assert.equal(await phone.button('Sliders').getAttribute('aria-expanded'), 'false');
  await phone.page.evaluate(() => window.world.set('page.panel', false));
  assert.equal(await phone.button('Sliders').count(), 0);
  await phone.page.close();

  writeFileSync(
    at('site/embed.html'),
    '<script type=module src=holm.js></script><holm-world src=world.json backdrop></holm-world>',
  );
  for (const url of [`${site}?page.panel=off`, `${site}embed.html`]) {
    const { page } = await visit(t, browser, url);
    await ready(page);
    await frames(page, 5);
    assert.ok(await page.evaluate(() => performance.getEntries().every(({ name }) => !name.includes('holm-panel'))));
    await page.evaluate(() => (window.world.removeAttribute('backdrop'), window.world.set('page.panel', true)));
    await page.getByRole('button', { name: 'Sliders' }).waitFor();
    await page.close();
  }
});

test('with 2,000 parts it builds only the rows that are on show', async t => {
  const world = JSON.parse(readFileSync(at('site/world.json'), 'utf8'));
  for (let i = 0; i < 1980; i++) world[`mound_${i}`] = { kind: 'hill', at: [400, 400], radius: 1 };
  const { page, search } = await openPanel(t, browser, site);
  await page.evaluate(world => window.world.apply(world), world);
  await page.locator('[data-part=mound_1979]').waitFor();
  await search('mound radius');
  assert.equal(await page.locator('.group:not([hidden])').count(), 1980);
  assert.ok((await page.locator('.row').count()) < 60);
});
