// The commands that end by themselves.
import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { difference, folder, holm, HOLM, ok, pixels } from './support.js';

const SMALL = ['--size', '192x108', '--quality', 'low'];

function refuses(at, status, pattern, ...words) {
  const result = holm(at, ...words);
  assert.equal(result.status, status, words.join(' '));
  assert.match(result.stderr, pattern);
  assert.equal(result.stdout, '');
}

test('bad usage is status 2 and bad input status 1', () => {
  const at = folder();
  refuses(at, 2, /holm render/);
  refuses(at, 2, /did you mean `render`/, 'rendr');
  refuses(at, 2, /needs -o/, 'render', 'meadow');
  refuses(at, 2, /--wide/, 'check', 'meadow', '--wide');
  refuses(at, 2, /like 1280x720/, 'render', 'meadow', '-o', 'a.png', '--size', '12');
  refuses(at, 2, /low, medium or high/, 'check', 'meadow', '--quality', 'best');
  refuses(at, 1, /cannot read `nowhere.yaml`/, 'check', 'nowhere.yaml');
  refuses(at, 1, /^--set wind.strength=9: /, 'check', 'meadow', '--set', 'wind.strength=9');
  refuses(at, 1, /no view `sea`/, 'render', 'meadow', '-o', 'a.png', '--view', 'sea');
  refuses(at, 1, /1 to 16384 pixels/, 'render', 'meadow', '-o', 'a.png', '--size', '16385x9');
  refuses(at, 1, /\.png, \.jpg or \.webp/, 'render', 'meadow', '-o', 'a.bmp');
  refuses(at, 1, /make its folder/, 'render', 'meadow', '-o', 'no/a.png');
  assert.deepEqual(readdirSync(at()), []);
});

test('new writes a starter whose every line works, and never overwrites', () => {
  const at = folder({ 'lib/base.yaml': 'from: meadow\ngrass: { density: 33 }', 'site/keep': '' });
  ok(at, 'new', 'my "place": 1.yaml');
  const starter = readFileSync(at('my "place": 1.yaml'), 'utf8');
  writeFileSync(at('all.yaml'), starter.replace(/^# (\w+: )/gm, '$1'));
  ok(at, 'check', 'all.yaml');
  refuses(at, 1, /File exists/, 'new', 'site/keep');
  assert.deepEqual([readdirSync(at('site')), readFileSync(at('site/keep'), 'utf8')], [['keep'], '']);
  ok(at, 'new', 'site/w.yaml', '--from', 'lib/base.yaml');
  assert.match(ok(at, 'dials', 'site/w.yaml'), /grass\.density +33 /);
});

test('render writes each format, the same every time, and follows --at, --view and --seed', () => {
  const at = folder();
  const render = (name, ...words) => (ok(at, 'render', 'meadow', '-o', name, ...SMALL, ...words), pixels(at(name)));
  const first = render('a.png');
  assert.equal(difference(first, render('again.png')), 0);
  for (const name of ['a.jpg', 'a.webp']) assert.ok(difference(first, render(name)) < 11, name);
  const identified = execFileSync(
    'identify',
    ['-regard-warnings', '-format', '%m %wx%h,', 'a.png', 'a.jpg', 'a.webp'],
    { cwd: at() },
  );
  assert.equal(String(identified), 'PNG 192x108,JPEG 192x108,WEBP 192x108,');
  for (const words of [
    ['--at', '70'],
    ['--view', 'knoll'],
    ['--seed', '9'],
  ]) {
    assert.ok(difference(first, render('b.png', ...words)) > 8, words[0]);
  }
});

test('a picture too large for one tile has no seams', () => {
  const at = folder();
  ok(at, 'render', 'meadow', '-o', 'small.png', '--size', '1050x300', '--quality', 'low');
  ok(at, 'render', 'meadow', '-o', 'large.png', '--size', '4200x1200', '--quality', 'low');
  assert.ok(difference(pixels(at('small.png'), '-scale', '210x60'), pixels(at('large.png'), '-scale', '210x60')) < 2);
});

test('render says which seed `random` drew', () => {
  const at = folder({ w: 'seed: random\ntrees: {}' });
  const seed = holm(at, 'render', 'w', '-o', 'a.png', ...SMALL).stderr.match(/--seed (\d+)/)[1];
  ok(at, 'render', 'w', '-o', 'b.png', ...SMALL, '--seed', seed);
  assert.equal(difference(pixels(at('a.png')), pixels(at('b.png'))), 0);
});

test('render replaces its own pictures and no others', () => {
  for (const name of ['a.png', 'a.jpg', 'a.webp']) {
    const at = folder({ w: '{}' });
    for (const hour of [9, 23]) ok(at, 'render', 'w', '-o', name, ...SMALL, '--set', `clock.hour=${hour}`);
    execFileSync('mogrify', ['-negate', at(name)]);
    const retouched = readFileSync(at(name));
    refuses(at, 1, /left alone/, 'render', 'w', '-o', name, ...SMALL);
    assert.deepEqual(readFileSync(at(name)), retouched);
  }
});

test('a write that fails part way leaves nothing new, and the old output whole', () => {
  const at = folder();
  const cramped = (...words) =>
    spawnSync('prlimit', ['--fsize=20000', HOLM, ...words], {
      cwd: at(),
      encoding: 'utf8',
      env: { ...process.env, MESA_SHADER_CACHE_DISABLE: 'true' },
    });
  ok(at, 'web', 'meadow', '-o', 'old');
  const before = readdirSync(at('old')).map(name => [name, readFileSync(at(`old/${name}`))]);
  for (const words of [
    ['render', '-o', 'a.png', ...SMALL],
    ['web', '-o', 'new'],
    ['web', '-o', 'old'],
  ]) {
    const { status, stderr } = cramped(...words, 'meadow', '--seed', '2');
    assert.equal(status, 1);
    assert.match(stderr, /cannot write/);
  }
  assert.deepEqual(readdirSync(at()), ['old']);
  assert.deepEqual(
    readdirSync(at('old')).map(name => [name, readFileSync(at(`old/${name}`))]),
    before,
  );
});

test("web publishes again beside the user's files, and stops at one that is not its own", () => {
  const at = folder({ w: '{}', 'site/CNAME': 'mine', 'theirs/index.html': 'mine' });
  ok(at, 'web', 'w', '-o', 'site');
  ok(at, 'web', 'w', '-o', 'site', '--seed', '5');
  assert.equal(JSON.parse(readFileSync(at('site/world.json'))).seed, 5);
  assert.equal(readFileSync(at('site/CNAME'), 'utf8'), 'mine');
  assert.match(readFileSync(at('site/NOTICES.txt'), 'utf8'), /cglm[^]*Permission is hereby granted/);

  appendFileSync(at('site/index.html'), '<!-- mine -->');
  refuses(at, 1, /index.html` is not as holm wrote it/, 'web', 'w', '-o', 'site');
  assert.equal(JSON.parse(readFileSync(at('site/world.json'))).seed, 5);
  refuses(at, 1, /not as holm wrote it/, 'web', 'w', '-o', 'theirs');
  assert.deepEqual(readdirSync(at('theirs')), ['index.html']);
  refuses(at, 1, /out of range/, 'web', 'w', '-o', 'none', '--set', 'clock.hour=99');
  assert.ok(!existsSync(at('none')));
});

test('trace prints CSV, with cues', () => {
  const words = ['--for', '1', '--every', '0.5', '--watch', 'clock.now,wind.strength,camera.eye'];
  const at = folder({ w: 'clock: { hour: 1, day_length: 12 }\ncamera: { eye: [1, 2, 3] }' });
  const wanted = 'time,clock.now,wind.strength,camera.eye\n0,1,1,"1,2,3"\n0.5,2,2,"1,2,3"\n1,3,2,"1,2,3"\n';
  for (const fps of ['60', '7'])
    assert.equal(ok(at, 'trace', 'w', ...words, '--cue', '0.5:wind.strength=2', '--fps', fps), wanted);
  refuses(at, 1, /did you mean `now`/, 'trace', 'w', ...words, '--watch', 'clock.nw');
});

test('dials describes every dial and gauge of every kind', () => {
  const dials = JSON.parse(ok(folder(), 'dials', '--json'));
  for (const dial of dials) {
    assert.deepEqual(Object.keys(dial).slice(0, 8), ['path', 'type', 'value', 'min', 'max', 'unit', 'doc', 'gauge']);
    assert.match(dial.doc, /^[A-Z0-9].*\.$/, dial.path);
    for (const number of [dial.value].flat(2).filter(value => typeof value === 'number')) {
      assert.ok(number >= dial.min && number <= dial.max, dial.path);
    }
  }
  assert.equal(dials.find(dial => dial.path === 'lantern.swing').gauge, true);
});

test('the schema takes the meadow and refuses what holm refuses', () => {
  const at = folder();
  const validate = new Ajv({ strict: false }).compile(JSON.parse(ok(at, 'dials', '--schema')));
  ok(at, 'web', 'meadow', '-o', '.');
  assert.ok(validate(JSON.parse(readFileSync(at('world.json')))), JSON.stringify(validate.errors));
  for (const world of [{ clock: { hour: 25 } }, { gate: { kind: 'lantern', raech: 1 } }, { seed: 'x' }]) {
    assert.equal(validate(world), false, JSON.stringify(world));
  }
});

test('bench reports by part and by pass', () => {
  const report = JSON.parse(ok(folder(), 'bench', 'meadow', '--json', '--frames', '2', ...SMALL));
  assert.ok(report.grow.trees > 0 && report.step.lantern > 0 && report.draw.grass > 0 && report.draw.shadows > 0);
  assert.ok(report.draws > 10 && report.triangles > 10_000 && report.memory_bytes > 1e6);
});

test('the check of layers finds an include that runs upward or across', () => {
  const at = folder({
    'src/world/a.c': '#include "draw/painter.h"',
    'src/parts/props/a.c': '#include "parts/land/ground.h"',
  });
  const { status, stderr } = spawnSync('node', [new URL('../scripts/layers.js', import.meta.url).pathname, at()]);
  assert.equal(status, 1);
  assert.match(String(stderr), /a layer that is not below it\n.*another part/);
});
