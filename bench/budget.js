// Prints worlds' costs beside the targets. Times are in yardsticks: multiples of the frame time of yardstick.html,
// probed in the same run, so that they hold still when the machine does not.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { probe } from './probe.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const FRAME_TARGETS = { low: 0.58, medium: 2.4 };

// Options, such as --seed or --set, go to every world.
const firstOption = process.argv.findIndex(word => word.startsWith('--'));
const words = firstOption < 0 ? [] : process.argv.slice(firstOption);
const named = process.argv.slice(2, process.argv.length - words.length);

/** @typedef {[name: string, value: number, target?: number]} Row */

/** @param {string[]} words */
const holm = (...words) => execFileSync(path.join(HERE, '../build/holm'), words, { encoding: 'utf8', stdio: 'pipe' });

/**
 * @param {string} heading
 * @param {Row[]} rows
 */
function print(heading, rows) {
  console.log(`\n${heading}`);
  for (const [name, value, target] of rows) {
    const verdict = target === undefined ? '' : `${String(target).padStart(9)}  ${value > target ? 'OVER' : 'ok'}`;
    console.log(`  ${name.padEnd(38)}${String(Number(value.toPrecision(3))).padStart(9)}${verdict}`);
    if (value > (target ?? Infinity)) process.exitCode = 1;
  }
}

/** @param {string} world */
function measureNatively(world) {
  const report = JSON.parse(holm('bench', world, '--json', '--quality', 'low', ...words));
  const sum = (/** @type {Record<string, number>} */ parts) => Object.values(parts).reduce((a, b) => a + b);
  print(`${world}, natively`, [
    ['growing, ms', sum(report.grow), 100],
    ['a step, ms', sum(report.step), 0.1],
    ['memory, MB', report.memory_bytes / 1e6, 64],
  ]);
}

/**
 * @param {string} world
 * @param {string} site
 */
async function measureInBrowser(world, site) {
  // The opening would hide the world that is to be timed.
  const hasOpening = holm('dials', world).includes('opening.stage');
  holm('web', world, '-o', site, ...words, ...(hasOpening ? ['--set', 'opening=off'] : []));
  for (const [tier, frameTarget] of Object.entries(FRAME_TARGETS)) {
    const page = `index.html?page.quality=${tier}`;
    await probe(site, page, 1); // Warms the shader cache.
    const yardstick = (await probe(HERE, 'yardstick.html', 20)).frameMs.median;
    const cost = await probe(site, page, 100);
    print(`${world}, ${tier}; yardstick ${yardstick.toFixed(0)} ms on ${cost.renderer}`, [
      ['download without pictures, KB', cost.codeBytes / 1000, 260],
      ['pictures, KB', cost.pictureBytes / 1000, 50],
      ['first full frame, yardsticks', cost.firstFullFrameMs / yardstick, 11],
      ['frame, yardsticks', cost.frameMs.median / yardstick, frameTarget],
      ['  its 99th percentile', cost.frameMs.p99 / yardstick],
      ['main thread, yardsticks', cost.mainMs.median / yardstick, 0.0055],
      ['triangles', cost.triangles],
      ['draw calls', cost.draws, 60],
      ['shader programs', cost.programs, 16],
      ['programs linked late', cost.latePrograms, 0],
      ['garbage per frame, KB', cost.garbageBytes / 1000, 1],
      ['uploads per frame, KB', cost.uploadBytes / 1000, 32],
      ['errors', cost.errors.length, 0],
    ]);
    for (const error of cost.errors) console.error(error);
  }
}

const builtIn = readdirSync(path.join(HERE, '../worlds')).map(file => path.parse(file).name);
for (const world of named.length ? named : builtIn) {
  const site = mkdtempSync(path.join(tmpdir(), 'holm-bench-'));
  try {
    measureNatively(world);
    await measureInBrowser(world, site);
  } finally {
    rmSync(site, { recursive: true });
  }
}
