// What a WebGL 2 page costs to load and to draw, in headless Chromium. It measures in three phases:
//   1. Every GL call is counted, and each frame ends by reading a pixel, so its time includes the drawing.
//   2. Draws are sent with no vertices, so the page does the same work while the rasteriser idles: the main thread.
//   3. As 2, under the sampling heap profiler: the garbage.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { launch } from '../scripts/chromium.js';
import { instrument } from './instrument.js';

const WARM_UP = 8;
const QUIET_FRAMES = 120;
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** @typedef {import('./instrument.js').Frame} Frame */
/** @typedef {{callFrame: {url: string}, selfSize: number, children: HeapNode[]}} HeapNode */

/**
 * @param {string} folder
 * @param {Map<string, Buffer>} served Gathers what was sent.
 */
async function serve(folder, served) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const body = await readFile(path.join(folder, pathname)).catch(() => undefined);
    if (!body) return response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    served.set(pathname, body);
    response.writeHead(200, {
      'content-type': TYPES[path.extname(pathname)] ?? 'application/octet-stream',
      // Isolation sharpens performance.now() from 100 to 5 microseconds.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'credentialless',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/**
 * @param {Frame[]} frames
 * @param {keyof Frame} key
 */
function spread(frames, key) {
  const sorted = frames.map(frame => frame[key]).sort((a, b) => a - b);
  const rank = (/** @type {number} */ share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: rank(0.5), p99: rank(0.99) };
}

/**
 * Bytes that the page's scripts allocated. A built-in has no URL, and counts toward its caller.
 * @param {HeapNode} node
 * @returns {number}
 */
function allocated({ callFrame: { url }, selfSize, children }, inPage = false) {
  const counts = url ? url !== 'instrument' : inPage;
  return children.reduce((sum, child) => sum + allocated(child, counts), counts ? selfSize : 0);
}

/**
 * @param {import('playwright-core').Page} page
 * @param {number} count
 */
async function measure(page, count) {
  /** @returns {Promise<any>} */
  const ask = (/** @type {string} */ code) => page.evaluate(`instruments.${code}`);
  await ask(`run(${WARM_UP})`);
  await ask('fixClock()');
  const early = await ask('linked()');
  /** @type {Frame[]} */
  const steady = await ask(`run(${count})`);
  const triangles = spread(steady, 'triangles').median;
  const firstFullFrameMs = Number(await ask(`frames.find(frame => frame.triangles >= ${0.8 * triangles}).at`));

  await ask('quieten()');
  await ask('run(60)'); // Lets the JIT settle.
  const mainMs = spread(await ask(`run(${QUIET_FRAMES})`), 'mainMs');

  const tools = await page.context().newCDPSession(page);
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  const [, from] = await Promise.all([
    tools.send('HeapProfiler.startSampling', { samplingInterval: 512, ...collected }),
    ask('frames.length'),
  ]);
  await ask('run(60)');
  const [to, { profile }] = await Promise.all([ask('frames.length'), tools.send('HeapProfiler.stopSampling')]);
  const programs = Number(await ask('linked()'));
  return {
    renderer: String(await ask('renderer()')),
    firstFullFrameMs,
    frameMs: spread(steady, 'wallMs'),
    mainMs,
    triangles,
    draws: spread(steady, 'draws').median,
    uploadBytes: spread(steady, 'uploadBytes').median,
    programs,
    latePrograms: programs - early,
    garbageBytes: allocated(profile.head) / (to - from),
  };
}

/**
 * @param {string} folder
 * @param {string} address Within it.
 * @param {number} count Frames to time.
 */
export async function probe(folder, address, count) {
  /** @type {Map<string, Buffer>} */
  const served = new Map();
  const [server, browser] = await Promise.all([serve(folder, served), launch()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    /** @type {string[]} */
    const errors = [];
    page.on('console', message => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', error => errors.push(String(error)));
    await page.addInitScript(`globalThis.instruments = (${instrument})()\n//# sourceURL=instrument`);
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    await page.goto(`http://127.0.0.1:${port}/${address}`, { waitUntil: 'domcontentloaded' });
    const cost = await measure(page, count);
    const bytes = (/** @type {boolean} */ ofPictures) =>
      [...served]
        .filter(([name]) => /\.(png|jpe?g|webp|avif)$/.test(name) === ofPictures)
        .reduce((sum, [, body]) => sum + gzipSync(body, { level: 9 }).length, 0);
    return { ...cost, errors, codeBytes: bytes(false), pictureBytes: bytes(true) };
  } finally {
    await browser.close();
    server.close();
  }
}
