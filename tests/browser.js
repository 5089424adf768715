// Real Chromium on Mesa, and a static host as awkward as real ones.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

export { launch } from '../scripts/chromium.js';

/** Serves a folder under /a/b/, knowing the types of pages and scripts only. */
export async function host(folder) {
  const types = { '.html': 'text/html', '.js': 'text/javascript' };
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://127.0.0.1').pathname.match(/^\/a\/b\/([\w.-]*)$/)?.[1];
    const body =
      name === undefined ? undefined : await readFile(path.join(folder, name || 'index.html')).catch(() => {});
    const type = types[path.extname(name || 'index.html')] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });
  await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/a/b/`;
}

/** Opens a page that closes with the test. `faults` gathers its errors and any request to another host. */
export async function visit(t, browser, url, options = {}, prepare) {
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
  t.after(() => context.close());
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', error => faults.push(String(error)));
  page.on('console', message => {
    if (message.type() === 'error' || /GL_INVALID|WebGL: INVALID/.test(message.text())) faults.push(message.text());
  });
  page.on(
    'request',
    request => /^(data:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
  );
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  return { page, faults };
}

/** Waits for the page's first world, which it then knows as `world`. */
export function ready(page) {
  return page.evaluate(async () => {
    await customElements.whenDefined('holm-world');
    window.world = document.querySelector('holm-world');
    await window.world.ready;
  });
}

export function frames(page, count) {
  return page.evaluate(async count => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}
