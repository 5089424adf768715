// World files: what they mean, how their problems are told, and their limits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { folder, holm, ok } from './support.js';

function dials(at, ...words) {
  return Object.fromEntries(JSON.parse(ok(at, 'dials', ...words, '--json')).map(dial => [dial.path, dial.value]));
}

function problems(text, others = {}) {
  const { status, stdout, stderr } = holm(folder({ 'w.yaml': text, ...others }), 'check', 'w.yaml');
  assert.equal(status, 1, stderr);
  assert.equal(stdout, '');
  return stderr.trimEnd().split('\n');
}

test('parts merge over `from` dial by dial, lists replace, and `off` removes', () => {
  const at = folder({
    'site/w.yaml': 'from: ../base/a.yaml\ngrass: { density: 50 }\nlane: { points: [[1, 2], [3, 4]] }\nlantern: off',
    'base/a.yaml': 'from: b.yaml\ngrass: { height: 0.4 }\nlantern:\ngate: { kind: hill, height: 2 }',
    'base/b.yaml':
      'lane: { kind: path, width: 3, points: [[0, 0], [5, 5], [9, 9]] }\ngate: { kind: lantern, at: [4, 4] }',
  });
  const values = dials(at, 'site/w.yaml');
  assert.deepEqual([values['grass.height'], values['grass.density'], values['lane.width']], [0.4, 50, 3]);
  assert.deepEqual(values['lane.points'].flat(), [1, 2, 3, 4]);
  assert.equal(values['lantern.at'], undefined);
  assert.deepEqual(values['gate.at'], [0, 0], 'another kind starts afresh');
});

test('without `from`, a world is bare ground under a sky', () => {
  const parts = new Set(Object.keys(dials(folder({ w: '# nothing yet\n' }), 'w')).map(path => path.split('.')[0]));
  assert.deepEqual([...parts].sort(), [
    'camera',
    'clock',
    'ground',
    'headset',
    'look',
    'page',
    'sky',
    'sound',
    'weather',
    'wind',
  ]);
});

test('--set, --seed and --quality go over the file', () => {
  const sets = ['lantern=off', 'gate.kind=lantern', 'gate.at=1,2', 'sky.top=#102030'].flatMap(set => ['--set', set]);
  const values = dials(folder(), 'meadow', ...sets, '--quality', 'low');
  assert.deepEqual([values['lantern.at'], values['gate.at'], values['sky.top']], [undefined, [1, 2], '#102030']);
  assert.equal(values['page.quality'], 'low');
});

test('a file reads the same however it was saved', () => {
  const world = { title: 'Zoë 🌳', clock: { hour: 17.5 }, café: { kind: 'lantern', at: [4, -2], color: '#ffcc88' } };
  const yaml = 'title: Zoë 🌳\nclock: { hour: 17.5 }\ncafé:\n  kind: lantern\n  at: [4, -2]\n  color: "#ffcc88"\n';
  const escaped = JSON.stringify(world).replace(/[^ -~]/g, c => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const files = {
    plain: yaml,
    bom: `\ufeff${yaml}`,
    crlf: yaml.replaceAll('\n', '\r\n'),
    utf16le: Buffer.from(`\ufeff${yaml.replaceAll('\n', '\r\n')}`, 'utf16le'),
    utf16be: Buffer.from(`\ufeff${yaml}`, 'utf16le').swap16(),
    json: JSON.stringify(world),
    tabbed: JSON.stringify(world, null, '\t'),
    escaped,
    escaped16: Buffer.from(`\ufeff${escaped}`, 'utf16le'),
    marked: `---\n${yaml}...\n`,
    dotted: 'clock.hour: 17.5\ncafé: { <<: &l { kind: lantern, at: [0, 0] }, at: [4, -2], color: "#fc8" }',
  };
  const at = folder(files);
  const wanted = dials(at, 'plain');
  assert.deepEqual([wanted['clock.hour'], wanted['café.at']], [17.5, [4, -2]]);
  for (const name of Object.keys(files)) assert.deepEqual(dials(at, name), wanted, name);
});

const MISTAKES = [
  ['grass: { hieght: 1 }', '1:10: `grass` has no dial `hieght`; did you mean `height`?'],
  ['\ngras: {}', '2:1: there is no part or kind `gras`; did you mean `grass`?'],
  ['gate: { kind: lanturn }', '1:15: there is no kind `lanturn`; did you mean `lantern`?'],
  ['titel: Home', '1:1: there is no key, part or kind `titel`; did you mean `title`?'],
  ['clock:\n  hour: 25', '2:9: 25 is out of range for `clock.hour`; use 0 to 24 h'],
  ['clock: { hour: 5pm }', '1:16: `clock.hour` cannot be `5pm`; write the hour as a plain number, such as 17.5'],
  ['wind: { direction: west }', '1:20: `wind.direction` cannot be `west`; write degrees as a plain number, such as 90'],
  ['grass: { height: 1m }', '1:18: `grass.height` cannot be `1m`; write a plain number, with no unit'],
  ['clock:\nhour: 18', '2:1: `hour` is a dial of `clock`; indent this line under it'],
  ['seed: 2\nsky: { top: #ff0000 }\n', '2:13: an unquoted #rrggbb is a YAML comment; put the colour in quotes'],
  ['seed:\u00a02\ngrass: {}', '1:6: there is a no-break space here, as pasted text has; retype the spaces'],
  ['clock: { now: 5 }', '1:10: `clock.now` is a gauge, which can only be read; set a dial instead'],
  ['clock: off', '1:1: every world needs its `clock`; change its dials instead'],
  [
    'sky:\n  top: #ff0000',
    '2:7: `sky.top` has no value, as an unquoted #rrggbb is a YAML comment; put the colour in quotes',
  ],
  ['sky: { top: #ff0000 }\nseed: 2\n', '1:13: an unquoted #rrggbb is a YAML comment; put the colour in quotes'],
  ['grass: {height:0.6}', '1:9: `height:0.6` reads as one word; put a space after the colon'],
  ['grass:\n\theight: 1', '2:1: this line is indented with a tab; use spaces'],
  ['grass: { height: 0,6 }', '1:20: `6` stands alone after a comma; write decimals with a point, and lists in [ ]'],
  ['grass: {}\ngrass: {}', '2:1: `grass` is already written on line 1; put the two together'],
  ['lantern: { at: [1, 2, 3] }', '1:16: `lantern.at` has 3 numbers; write two numbers, [x, z]'],
  ['path: { points: [[0, 0], [1]] }', '1:26: each place in `path.points` is two numbers; write [[x, z], [x, z]]'],
  ['holm: 2\nnew: thing', '1:7: this holm reads format 1, not `2`; upgrade holm'],
  ['from: medow', '1:7: cannot read `medow` (No such file or directory); did you mean `meadow`?'],
  ['from: w.yaml', '1:7: `w.yaml` ends up coming from itself; break the circle'],
  ['views: { a: { eye: [1, 2, 3] } }', '1:13: `target` is missing here; add it'],
  ['cues: [{ at: 1, set: { wind.strenth: 1 } }]', '1:24: `wind` has no dial `strenth`; did you mean `strength`?'],
  ['seed: 1\n---\nseed: 2', '3:1: a second document starts here; remove the `---` above it'],
];

for (const [text, wanted] of MISTAKES) {
  test(`says where and why: ${JSON.stringify(text).replace('#', 'hash ')}`, () => {
    assert.deepEqual(problems(text), [`w.yaml:${wanted}`]);
  });
}

test('columns count characters, in any encoding', () => {
  const text = '\ufeff{ title: "Zoë 🌳", seed: x }';
  for (const bytes of [text, Buffer.from(text, 'utf16le')]) assert.match(problems(bytes)[0], /^w\.yaml:1:25: the seed/);
  assert.match(problems(Buffer.from('seed: 1\ntitle: Zo\xeb\n', 'latin1'))[0], /^w\.yaml:2:1[01]: this is not UTF-8/);
});

test('every problem is reported, each in its own file', () => {
  const lines = problems('from: base.yaml\nwind: { strength: 9, foo: 1 }', { 'base.yaml': '\nclock: { hour: x }' });
  assert.deepEqual(
    lines.map(line => line.split(': ')[0]),
    ['base.yaml:2:16', 'w.yaml:2:19', 'w.yaml:2:22'],
  );
});

test('a part that cannot grow is told at its line', () => {
  assert.match(
    problems('seed: 1\ntrees: { spacing: 0.3, reach: 800 }')[0],
    /^w\.yaml:2:1: `trees` cannot grow: .*`spacing`/,
  );
});

test("a file's text cannot steer the terminal", () => {
  assert.ok(!problems('clock: { hour: "\\e[2J\\nx" }').join('').includes('\x1b'));
});

test('each limit holds at its value and refuses past it', () => {
  const hills = count => Array.from({ length: count - 10 }, (_, i) => `h${i}: { kind: hill, radius: 1 }`).join('\n');
  const chain = Object.fromEntries(Array.from({ length: 9 }, (_, i) => [`f${i}`, i ? `from: f${i - 1}` : '{}']));
  const at = folder({ ...chain, big: `#${'x'.repeat(2 ** 20 - 1)}`, parts: hills(2000) });
  for (const name of ['f8', 'big', 'parts']) ok(at, 'check', name);

  const levels = Array.from({ length: 9 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i}, `.repeat(9)}]`);
  assert.match(problems(`#${'x'.repeat(2 ** 20)}`)[0], /larger than 1 MB/);
  assert.match(problems(`a: ${'['.repeat(500_000)}`)[0], /^w\.yaml:1:35: .*more than 32 levels/);
  assert.match(problems('from: f8', chain)[0], /more than 8 files deep/);
  assert.match(problems(['a0: &a0 x', ...levels].join('\n'))[0], /more than 100000 nodes/);
  assert.deepEqual(
    problems(hills(9000)).map(line => /at most 2000 parts/.test(line)),
    [true],
  );
  assert.match(holm(at, 'check', '/dev/zero').stderr, /larger than 1 MB/);
});
