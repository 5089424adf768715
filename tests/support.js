// What the tests of the program share.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const HOLM = path.join(ROOT, 'build/holm');

/** A folder holding these files, which goes when the process ends. Returns a function that makes paths in it. */
export function folder(files = {}) {
  const root = mkdtempSync(path.join(tmpdir(), 'holm-'));
  process.setMaxListeners(0).on('exit', () => rmSync(root, { recursive: true, force: true }));
  const at = (name = '') => path.join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
  return at;
}

export function holm(at, ...words) {
  return spawnSync(HOLM, words, { cwd: at(), encoding: 'utf8', timeout: 120_000, maxBuffer: 1e8 });
}

/** Runs holm, which must succeed, and returns its output. */
export function ok(at, ...words) {
  const { status, stdout, stderr } = holm(at, ...words);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** Starts a program that is stopped with the test. */
export function start(t, program, words, options) {
  const child = spawn(program, words, options);
  child.printed = '';
  child.stderr.on('data', text => (child.printed += text));
  child.ended = once(child, 'exit');
  t.after(() => {
    child.kill();
    return child.ended;
  });
  return child;
}

export async function firstLine(stream) {
  return String((await once(stream, 'data'))[0]).split('\n')[0];
}

/** Asks until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** A picture, from a path or its bytes, as RGB bytes; `steps` are ImageMagick's. */
export function pixels(picture, ...steps) {
  const input = Buffer.isBuffer(picture) ? picture : undefined;
  return execFileSync('convert', [input ? '-' : picture, ...steps, '-depth', '8', 'rgb:-'], { input, maxBuffer: 1e8 });
}

/** The mean difference between two pictures' bytes, from 0 to 255. */
export function difference(a, b) {
  assert.equal(a.length, b.length);
  return a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
}

/** The share of a picture that is the cream of hints and messages. */
export function creamShare(bytes) {
  let count = 0;
  for (let i = 0; i < bytes.length; i += 3) count += bytes[i] > 232 && bytes[i + 1] > 232 && bytes[i + 2] > 215;
  return (count * 3) / bytes.length;
}

/** Starts a display of its own for a test, and gives the means to use and watch it. */
export async function display(t, size) {
  const server = start(t, 'Xvfb', ['-displayfd', '1', '-screen', '0', `${size}x24`, '-nolisten', 'tcp']);
  const env = {
    ...process.env,
    DISPLAY: `:${await firstLine(server.stdout)}`,
    SDL_VIDEODRIVER: 'x11',
    SDL_AUDIODRIVER: 'dummy',
  };
  delete env.MESA_GLES_VERSION_OVERRIDE;
  return {
    env,
    grab: (...steps) =>
      execFileSync('convert', ['xwd:-', ...steps, '-depth', '8', 'rgb:-'], {
        input: execFileSync('xwd', ['-root', '-silent'], { env, maxBuffer: 1e8 }),
        maxBuffer: 1e8,
      }),
    xdotool: (...words) => execFileSync('xdotool', words.map(String), { env, encoding: 'utf8' }).trim(),
  };
}

/** A world that nothing has been tuned to. With no wind and the hour held, every frame of it is the same. */
export const STILL_WORLD = `from: meadow
title: Ada's meadow
seed: 4021
clock: { hour: 15.5, day_length: 0 }
wind: { strength: 0 }
weather: { switch: false }
pond: { rises: 0, breeze: 0 }
owner: off
opening: off
walker: off
birds: off
campfire: off
kite: off
grass: { height: 0.5 }
gate: { kind: lantern, at: [-3, 2] }
mound: { kind: hill, at: [-20, -14], radius: 12, height: 4 }
lane: { kind: path, points: [[0, 0], [-8, -3], [-20, -14]], width: 1.2 }
orchard: { kind: trees, species: blossom, area: [[6, -5], [30, -5], [30, -25], [6, -25]] }
`;
