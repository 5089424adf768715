// What the tests of portfolios share.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { folder } from './support.js';

// Nothing converted by another run may stand in for a conversion.
process.env.XDG_CACHE_HOME = folder()('cache');

/** Quick to grow and to draw. */
export const BARE = { page: { quality: 'low' }, ground: { radius: 20, ridges: 0 }, camera: { hints: false } };

/** A world file, as JSON with a line for each value. */
export const worldOf = content => JSON.stringify({ ...BARE, ...content }, null, 1);

export const run = (at, program, ...words) =>
  execFileSync(program, words.map(String), { cwd: at(), encoding: 'utf8', stdio: 'pipe' });

/** Red, green, blue and white quarters, in the order of reading. */
export function drawQuarters(at, name, size = '120x80') {
  const row = (left, right) => ['(', `xc:${left}`, `xc:${right}`, '+append', ')'];
  run(at, 'convert', ...row('red', 'lime'), ...row('blue', 'white'), '-append', '-scale', `${size}!`, name);
}

export function filmClip(at, name, ...options) {
  run(at, 'ffmpeg', '-v', 'error', '-f', 'lavfi', '-i', 'testsrc=s=161x90:d=1:r=10', ...options, `file:${name}`);
}

/** What a site's world.json says of each work's picture. */
export function published(at, site = 'site') {
  return JSON.parse(readFileSync(at(`${site}/world.json`))).prepared.pictures.filter(picture => picture.slug);
}
