// Sound through each host: a WAV file, the window with SDL's `disk` driver, and Chromium.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { frames, host, launch, ready, visit } from './browser.js';
import { creamShare, display, folder, holm, HOLM, ok, start, until } from './support.js';

const WORLD = 'seed: 5\ntrees: {}\npage: { quality: low }';
const FOOT = ['-crop', '640x60+0+285', '+repage'];

const peakOf = samples => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const dataOf = wav => wav.subarray(44, 44 + wav.readUInt32LE(40));

function record(at, name, ...words) {
  ok(at, 'render', 'island', '-o', name, ...words);
  return readFileSync(at(name));
}

test('render writes a WAV of the length asked for', () => {
  const wav = record(folder(), 'a.WAV', '--for', '2.5');
  assert.equal(wav.toString('latin1', 0, 4) + wav.toString('latin1', 8, 16), 'RIFFWAVEfmt ');
  assert.equal(wav.readUInt32LE(4), wav.length - 8);
  assert.deepEqual([wav.readUInt16LE(22), wav.readUInt32LE(24), wav.readUInt16LE(34)], [2, 48000, 16]);
  assert.equal(dataOf(wav).length, 2.5 * 48000 * 4);
  assert.ok(peakOf(new Int16Array(Uint8Array.from(dataOf(wav)).buffer)) > 1000);
});

test('stretches join sample for sample, cues and all', () => {
  const at = folder();
  const part = (from, seconds) => dataOf(record(at, 'a.wav', '--at', from, '--for', seconds, '--cue', '1:sound.key=G'));
  assert.ok(part('0', '5').equals(Buffer.concat([part('0', '1.237'), part('1.237', '2'), part('3.237', '1.763')])));
});

test('render replaces only a WAV that is as it wrote it', () => {
  const at = folder({ 'mine.wav': 'a recording' });
  const edited = record(at, 'edited.wav', '--for', '1');
  edited[9000] ^= 1;
  writeFileSync(at('edited.wav'), edited);
  for (const name of ['mine.wav', 'edited.wav']) {
    const before = readFileSync(at(name));
    const { status, stderr } = holm(at, 'render', 'island', '-o', name);
    assert.equal(status, 1);
    assert.match(stderr, /not as holm wrote it/);
    assert.ok(before.equals(readFileSync(at(name))));
  }
  assert.match(holm(at, 'render', 'island', '-o', 'none/a.wav').stderr, /make its folder first/);
  for (const words of ['a.wav --for 0', 'a.wav --for 1e5', 'a.wav --size 9x9', 'a.png --for 2'])
    assert.equal(holm(at, 'render', 'island', '-o', ...words.split(' ')).status, 2);
  assert.deepEqual(readdirSync(at()).sort(), ['edited.wav', 'mine.wav']);
});

test('bench reports the share of a core', () => {
  assert.ok(
    JSON.parse(ok(folder(), 'bench', 'toon', '--json', '--size', '32x32', '--frames', '1')).sound_core_percent > 0,
  );
});

async function openWindow(t, audio) {
  const at = folder({ 'w.yaml': WORLD });
  const screen = await display(t, '640x360');
  const env = { ...screen.env, SDL_DISKAUDIOFILE: at('heard'), SDL_AUDIODRIVER: audio };
  const run = start(t, HOLM, ['run', 'w.yaml', '--size', '640x360'], { cwd: at(), env });
  await until('the hint', () => creamShare(screen.grab(...FOOT)) > 0.05);
  screen.xdotool('mousemove', 300, 100);
  const latestPeak = () => {
    const bytes = existsSync(at('heard')) ? readFileSync(at('heard')) : Buffer.alloc(0);
    const end = bytes.length - (bytes.length % 8);
    return end < 80_000 ? NaN : peakOf(new Float32Array(Uint8Array.from(bytes.subarray(end - 80_000, end)).buffer));
  };
  return { ...screen, run, latestPeak };
}

test('the window plays, and M and Space each silence it', async t => {
  const { xdotool, latestPeak, run } = await openWindow(t, 'disk');
  for (const key of ['m', 'space']) {
    await until('sound', () => latestPeak() > 0.01);
    xdotool('key', key);
    await until(`silence after ${key}`, () => latestPeak() === 0);
    xdotool('key', key);
  }
  await until('sound', () => latestPeak() > 0.01);
  xdotool('key', 'Escape');
  assert.deepEqual(await run.ended, [0, null]);
});

test('with no sound device the window says so, and runs', async t => {
  const { xdotool, run } = await openWindow(t, 'none');
  await until('the message', () => /there is no sound device .*, so the window is silent/.test(run.printed));
  xdotool('key', 'Escape');
  assert.deepEqual(await run.ended, [0, null]);
});

const at = folder({ 'w.yaml': WORLD });
ok(at, 'web', 'w.yaml', '-o', 'site');
const embed = attributes =>
  `<link rel="icon" href="data:,"><script type="module" src="holm.js"></script>
   <p style="margin: 0; height: 40px">Text</p>
   <holm-world src="world.json" ${attributes} style="width: 320px"></holm-world><div style="height: 3000px"></div>`;
writeFileSync(at('site/embed.html'), embed(''));
writeFileSync(at('site/backdrop.html'), embed('backdrop'));
const url = await host(at('site'));
const browser = await launch();
after(() => browser.close());

// Runs in the page: notes each context, and taps whatever is connected to its speakers.
function eavesdrop() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.tap = this.createAnalyser();
      window.contexts.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, this.context.tap);
    return connect.call(this, target);
  };
  window.peak = () => {
    const samples = new Float32Array(2048);
    const context = window.contexts.at(-1);
    if (context?.state === 'running') context.tap.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
}

async function open(t, name = '', options = {}) {
  const visited = await visit(t, browser, url + name, options, eavesdrop);
  await ready(visited.page);
  return visited;
}

const heard = page => until('sound', () => page.evaluate(() => window.peak() > 0.01));
const stateIs = (page, state) => until(state, () => page.evaluate(state => window.contexts[0].state === state, state));
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function assertUntouched(page) {
  await frames(page, 10);
  assert.equal(await page.evaluate(() => window.contexts.length), 0);
  assert.ok(await page.evaluate(() => !performance.getEntries().some(({ name }) => /holm-(sound|worklet)/.test(name))));
}

test('a page is silent until a gesture, and then heard', async t => {
  const { page, faults } = await open(t);
  await page.mouse.move(200, 100);
  await page.keyboard.press('Tab');
  await page.evaluate(() => window.world.click());
  await assertUntouched(page);
  await page.mouse.click(200, 100);
  await heard(page);
  assert.equal(await button(page, 'Mute').count(), 1);
  assert.deepEqual(faults, []);
});

test('a tap starts it too, and any later gesture ends an interruption', async t => {
  const { page } = await open(t, 'embed.html', { hasTouch: true });
  await page.touchscreen.tap(400, 20);
  await assertUntouched(page);
  await page.touchscreen.tap(100, 100);
  await heard(page);
  await page.evaluate(() => window.contexts[0].suspend());
  await page.touchscreen.tap(400, 20);
  await heard(page);
});

test('mute works from the keyboard, and is remembered', async t => {
  const { page, faults } = await open(t);
  await page.keyboard.press('ArrowLeft');
  await heard(page);
  await button(page, 'Mute').press('Enter');
  await stateIs(page, 'suspended');
  await page.reload();
  await ready(page);
  await page.mouse.click(200, 100);
  await assertUntouched(page);
  assert.equal(await button(page, 'Unmute').count(), 1);
  await page.keyboard.press('m');
  await heard(page);
  assert.deepEqual(faults, []);
});

test('paused, off screen, hidden, as a backdrop or removed, it stops', async t => {
  const { page, faults } = await open(t, 'embed.html');
  await button(page, 'Unmute').click();
  const changes = [
    stops => (stops ? window.world.pause() : window.world.play()),
    stops => scrollTo(0, stops ? 2000 : 0),
    stops => window.world.toggleAttribute('backdrop', stops),
    stops => {
      Object.defineProperty(document, 'hidden', { value: stops, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ];
  for (const change of changes) {
    await heard(page);
    await page.evaluate(change, true);
    await stateIs(page, 'suspended');
    await page.evaluate(change, false);
  }
  await heard(page);
  await page.evaluate(() => window.world.remove());
  await stateIs(page, 'closed');
  assert.deepEqual(faults, []);
});

test('a backdrop has no sound and no button', async t => {
  const { page } = await open(t, 'backdrop.html');
  await page.mouse.click(100, 100);
  await page.keyboard.press('m');
  await assertUntouched(page);
  assert.equal(await page.getByRole('button').count(), 0);
});

test('without its synthesiser a page says so, and goes on', async t => {
  const { page } = await open(t);
  renameSync(at('site/holm-sound.wasm'), at('aside'));
  await page.mouse.click(200, 100);
  await page.getByText(/there is no sound: cannot load .*holm-sound\.wasm/).waitFor();
  renameSync(at('aside'), at('site/holm-sound.wasm'));
  await button(page, 'Unmute').click();
  await heard(page);
});
