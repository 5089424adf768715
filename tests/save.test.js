// Saving into a world file, through the real server.
import assert from 'node:assert/strict';
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { test } from 'node:test';
import { post, serve } from './editing.js';
import { COMMENT, layOut, randomFrom } from './layouts.js';
import { ok, until } from './support.js';

const BASE = 'gate: { kind: lantern, at: [1, 2], reach: 4 }\ncues: [{ at: 3, set: { gate.reach: 9 } }]\n';
const VIEW = { eye: [1, 2, 3], target: [0, 1, 0], fov: 40 };

// Each is a file, the changes to it, and the file that they must give.
// prettier-ignore
const CASES = {
  'a value among comments': ['# top\nlook:   # a\n  haze:   1.0 # b\n\n# end\n', { 'look.haze': 0.3 }, '# top\nlook:   # a\n  haze:   0.3 # b\n\n# end\n'],
  'a new dial in a block': ['look:\n    haze: 1 # b\n# end', { 'look.mist': 2 }, 'look:\n    haze: 1 # b\n    mist: 2\n# end'],
  'a new part, above the views': ['title: é😀\nviews: {}\n', { 'look.mist': 2 }, 'title: é😀\nlook: { mist: 2 }\nviews: {}\n'],
  'an empty file': ['# nothing', { seed: 4 }, '# nothing\nseed: 4\n'],
  'an empty document': ['---\n...\n', { 'look.mist': 2 }, '---\nlook: { mist: 2 }\n...\n'],
  'parts with no dials': ['lantern: # c\nhill: on\nwind: {}\n', { 'lantern.reach': 2, 'hill.height': 2, 'wind.gusts': 0 }, 'lantern: { reach: 2 } # c\nhill: { height: 2 }\nwind: { gusts: 0 }\n'],
  'a key with no colon': ['{lantern, hill: }', { 'lantern.reach': 2, 'hill.height': 2 }, '{lantern: { reach: 2 }, hill: { height: 2 } }'],
  'dotted keys': ['clock: { hour: 5 }\nclock.hour: 6\nlook.haze: 1\nseed: 2\n', { 'clock.hour': 7, 'look.mist': 2 }, 'clock: { hour: 5 }\nclock.hour: 7\nlook.haze: 1\nlook.mist: 2\nseed: 2\n'],
  'quotes and words': ["sky: { top: '#102030' }\ncamera: { hints: yes }\npage: { quality: \"auto\" }\n", { 'sky.top': '#405060', 'camera.hints': false, 'page.quality': 'high' }, "sky: { top: '#405060' }\ncamera: { hints: no }\npage: { quality: \"high\" }\n"],
  'a block for a colour': ['sky:\n  top: # c\n  - 0.1\n  - 0.2\n  - 0.3\n  stars: 1\n', { 'sky.top': '#405060' }, 'sky:\n  top: "#405060" # c\n  stars: 1\n'],
  'one place fewer': ['path:\n  points:\n    - [0, 0] # a\n    - [1, 5]\n    - [2, 9.0] # c\n', { 'path.points': [[0, 0], [2, 9]] }, 'path:\n  points:\n    - [0, 0] # a\n    - [2, 9.0] # c\n'],
  'the one place left': ['rocks:\n  at:\n    - [0, 0] # a\n    - [1, 5] # b\n', { 'rocks.at': [[1, 5]] }, 'rocks:\n  at:\n    - [1, 5] # b\n'],
  'one place more': ['path:\n  points:\n  - [0, 0] # a\n  - [1, 5] # b\n', { 'path.points': [[0, 0], [1, 5], [3, 9]] }, 'path:\n  points:\n  - [0, 0] # a\n  - [1, 5] # b\n  - [3, 9]\n'],
  'an alias of a part': ['a: &x { kind: hill }\nb: *x\n', { 'b.height': 2 }, 'a: &x { kind: hill }\nb: { <<: *x, height: 2 }\n'],
  'a part that others share': ['a: &x { kind: hill, height: 1 }\nb: { <<: *x }\n', { 'a.height': 2 }, 'a: &x { kind: hill, height: 1 }\na.height: 2\nb: { <<: *x }\n'],
  'a shared value': ['hill: { at: &p [1, 2] }\nlantern: { at: *p }\n', { 'hill.at': [5, 2] }, 'hill: { at: &p [1, 2] }\nhill.at: [5, 2]\nlantern: { at: *p }\n'],
  'an anchor that nothing uses': ['look: { haze: &h 1 }\n', { 'look.haze': 2 }, 'look: { haze: &h 2 }\n'],
  'removing what others share': ['a: &x\n  kind: hill\n  height: &h 2\nlook: { mist: *h }\nb: *x\nc: *x\n', { a: null }, 'look: { mist: &h 2 }\nb: &x { kind: hill, height: 2 }\nc: *x\n'],
  'removing a part and its cues': ['hill: {}\nhill.height: 2\ncues:\n  - { at: 1, set: { hill.height: 3 } }\n  - at: 2\n    set: { look.haze: 0, hill: { radius: 3 } } # c\n', { hill: null }, 'cues:\n  - at: 2\n    set: { look.haze: 0 } # c\n'],
  'removing an inherited part': ['from: base.yaml\ngate: { reach: 2 } # c\n', { gate: null }, 'from: base.yaml\ngate: off # c\n'],
  'turning it on again': ['from: base.yaml\ngate: off\n', { gate: 'lantern', 'gate.at': [1, 2], 'gate.reach': 5 }, 'from: base.yaml\ngate: { reach: 5 }\n'],
  'a first view': ['title: A # c\n', { 'views.top': VIEW }, 'title: A # c\nviews:\n  top: { eye: [1, 2, 3], target: [0, 1, 0], fov: 40 }\n'],
  'a view kept again': ['views:\n  top:\n    eye: [9, 2, 3] # c\n    target: [0, 1, 0]\n', { 'views.top': VIEW }, 'views:\n  top:\n    eye: [1, 2, 3] # c\n    target: [0, 1, 0]\n    fov: 40\n'],
  'the last view taken out': ['seed: 1\nviews:\n  top: { eye: [1, 2, 3], target: [0, 1, 0] }\n', { 'views.top': null }, 'seed: 1\n'],
  'JSON with an emoji': ['{"title":"\\ud83d\\ude00","look":{"haze":1}}', { 'look.haze': 2, hill: 'hill' }, '{"title":"\\ud83d\\ude00","look":{"haze":2}, "hill": {}}'],
};

const lookUp = (world, key) => key.split('.').reduce((node, name) => node?.[name], world) ?? null;
const changesOf = (world, edits) =>
  Object.entries(edits).map(([key, value]) => ({ key, value, was: lookUp(world, key) }));

/** Puts a file in place. An empty save reads it at once, and tells what it means. */
async function put({ at, url }, bytes) {
  writeFileSync(at('draft'), bytes);
  renameSync(at('draft'), at('w.yaml'));
  return save({ url }, {}, {});
}

async function save({ url }, world, edits) {
  const { status, text } = await post(url, changesOf(world, edits));
  assert.equal(status, 200, text);
  return JSON.parse(text).written;
}

test('each layout gets exactly the edit that it should', async t => {
  const server = await serve(t, { 'w.yaml': '', 'base.yaml': BASE });
  for (const [name, [before, edits, after]] of Object.entries(CASES)) {
    await t.test(name, async () => {
      await save(server, await put(server, before), edits);
      assert.equal(server.text(), after);
    });
  }
});

test('over many layouts, a save changes what it was asked to and no other byte', async t => {
  const server = await serve(t, { 'w.yaml': '' });
  for (let seed = 1; seed <= Number(process.env.LAYOUTS ?? 30); seed++) {
    const random = randomFrom(seed);
    const number = () => random.below(190) / 100 + 0.1;
    const model = (a, b, color) => ({
      title: 'Één 😀',
      ground: { radius: 10 },
      look: { haze: a, shade: [0.5, b, 0.7] },
      sky: { top: color },
      gate: { kind: 'lantern', at: [a, 3], reach: 4 },
      lane: {
        kind: 'path',
        points: [
          [0, 0],
          [b, 8],
        ],
      },
      cues: [
        { at: 5, set: { 'gate.reach': 2, 'look.mist': 1 } },
        { at: 9, set: { 'gate.reach': 3 } },
      ],
    });
    const [a, b] = [number(), number()].map(value => Number(value.toFixed(2)));
    const first = layOut(model(2, 0, '#102030'), seed);
    const second = layOut(model(a, b, '#a0b0c0'), seed);
    const read = () => second.decode(readFileSync(server.at('w.yaml')));
    const about = `layout ${seed}:\n${second.text}`;

    const moved = { 'look.haze': a, 'look.shade': [0.5, b, 0.7], 'sky.top': '#a0b0c0', 'gate.at': [a, 3] };
    const world = await save(server, await put(server, first.bytes), {
      ...moved,
      'lane.points': [
        [0, 0],
        [b, 8],
      ],
    });
    assert.deepEqual(readFileSync(server.at('w.yaml')), second.bytes, `${about}\nbecame\n${read()}`);

    const added = await save(server, world, { mound: 'hill', 'mound.at': [4, b], 'views.top': VIEW });
    assert.deepEqual(added, { ...world, mound: { kind: 'hill', at: [4, b] }, views: { top: VIEW } }, about);
    if (second.isJson) JSON.parse(read());
    await save(server, added, { mound: null, 'views.top': null });
    assert.deepEqual(readFileSync(server.at('w.yaml')), second.bytes, `${about}\nbecame\n${read()}`);

    const { cues, ...rest } = world;
    delete rest.gate;
    const last = await save(server, world, { gate: null, 'look.mist': 3, seed });
    assert.deepEqual(last, { ...rest, seed, look: { ...world.look, mist: 3 }, cues: [cues[1]] }, about);
    if (second.isJson) JSON.parse(read());
    assert.doesNotMatch(read().replaceAll(second.newline, ''), /[\r\n]/, about);
    for (const [comment] of second.text.matchAll(COMMENT))
      assert.ok(/gate|cues/.test(comment) || read().includes(comment), `${comment} is lost from ${about}`);
  }
});

test('a link and a mode survive, no draft is left, and a read-only file is refused', async t => {
  const server = await serve(t, { 'w.yaml': '', 'real/it.yaml': 'seed: 1\n' });
  const { at, url, text } = server;
  symlinkSync('real/it.yaml', at('link'));
  renameSync(at('link'), at('w.yaml'));
  chmodSync(at('real/it.yaml'), 0o640);
  const inode = statSync(at('w.yaml')).ino;
  await save(server, { seed: 1 }, { seed: 2 });
  assert.ok(lstatSync(at('w.yaml')).isSymbolicLink());
  assert.deepEqual([text('real/it.yaml'), statSync(at('w.yaml')).mode & 0o777], ['seed: 2\n', 0o640]);
  assert.notEqual(statSync(at('w.yaml')).ino, inode, 'it is replaced whole, not written into');
  chmodSync(at('real/it.yaml'), 0o440);
  assert.match((await post(url, changesOf({ seed: 2 }, { seed: 3 }))).text, /read-only/);
  assert.deepEqual([text(), readdirSync(at('real'))], ['seed: 2\n', ['it.yaml']]);
});

test('what cannot be saved exactly is refused, and the file is left alone', async t => {
  const { at, url, text } = await serve(t, { 'w.yaml': '' });
  for (const [file, edits, status, message] of [
    ['look: { haze: 2 }\n', { 'look.mist': 1, 'look.haze': 0 }, 409, /`look.haze` has been changed in the file too/],
    ['seed: 1\n', { 'gate.reach': 1 }, 409, /`gate.reach`/],
    ['hill: { height: 9 }\n', { hill: null }, 409, /`hill`/],
    ['look: {\n', { 'look.mist': 1 }, 400, /has a problem.*w\.yaml:2:1/],
    ['seed: 1\n', { 'look.haze': 7 }, 400, /out of range/],
    ['seed: 1\n', { from: 'meadow' }, 400, /not changes to a world/],
    // A `look` of the file's own would hide the merged one, and its haze.
    ['<<: { look: { haze: 2 } }\n', { 'look.mist': 1 }, 400, /`look.haze` would come out wrong/],
  ]) {
    writeFileSync(at('w.yaml'), file);
    const answer = await post(url, changesOf({}, edits));
    assert.deepEqual([answer.status, text()], [status, file]);
    assert.match(answer.text, message);
  }
});

test('a built-in world is saved only as a new file in the working folder', async t => {
  const { at, url, text, edit } = await serve(t, { 'taken.yaml': 'mine', 'sub/keep': '' }, ['meadow']);
  const changes = changesOf({}, { 'look.mist': 2 });
  for (const name of [undefined, 'taken', 'sub/new', '../new', at('new'), '.hidden', ''])
    assert.equal((await post(url, changes, name)).status, 400, name);
  assert.deepEqual([readdirSync(at()), text('taken.yaml')], [['sub', 'taken.yaml'], 'mine']);
  assert.equal((await post(url, changes, 'notes.txt')).status, 200);
  ok(at, 'check', 'notes.txt.yaml');
  await until('word of it', () => edit.printed.includes('Saved notes.txt.yaml'));
  assert.equal((await post(url, [], 'again')).status, 400);
});
