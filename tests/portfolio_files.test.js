// Real pictures, clips and text, through the program.
import Ajv from 'ajv';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { drawQuarters, filmClip, published, run, worldOf } from './portfolio.js';
import { folder, holm, HOLM, ok, pixels } from './support.js';

function publish(at, pictures) {
  writeFileSync(at('w.yaml'), worldOf({ projects: pictures.map(picture => ({ title: picture, picture })) }));
  ok(at, 'web', 'w.yaml', '-o', 'site');
  return published(at);
}

function refuses(at, text, message) {
  writeFileSync(at('bad.yaml'), text);
  const { status, stderr } = holm(at, 'check', 'bad.yaml');
  assert.match(stderr, message);
  assert.equal(status, 1);
}

/** Which channels lead in each quarter. Inks cannot make the purest colours. */
function quartersOf(path) {
  const bytes = [...pixels(path, '-sample', '2x2!')];
  const strongest = i => Math.max(...bytes.slice(i - (i % 3), i - (i % 3) + 3));
  return bytes.map((value, i) => Number(value > 0.85 * strongest(i))).join('');
}
const UPRIGHT = '100010001111';

test('every format and all eight orientations come out upright, and carry no metadata', () => {
  const at = folder();
  drawQuarters(at, 'a.png');
  const undoings = ['', '-flop', '-rotate 180', '-flip', '-transpose', '-rotate 270', '-transverse', '-rotate 90'];
  const turned = undoings.map((undoing, i) => {
    run(at, 'convert', 'a.png', ...undoing.split(' ').filter(Boolean), `${i}.jpg`);
    run(at, 'exiftool', '-n', `-Orientation=${i + 1}`, '-GPSLatitude=51.5', '-Artist=Secret', `${i}.jpg`);
    return `${i}.jpg`;
  });
  for (const name of ['a.webp', 'a.heic', 'a.gif']) run(at, 'vips', 'copy', 'a.png', name);
  // Inks turn lime yellow.
  run(at, 'convert', 'a.png', '-fill', '#00a050', '-opaque', 'lime', 'PNG24:printable.png');
  run(at, 'vips', 'icc_transform', 'printable.png', 'profiled.jpg', 'cmyk', '--input-profile', 'srgb');
  run(at, 'convert', 'a.png', '-colorspace', 'CMYK', 'cmyk.jpg');
  run(at, 'convert', 'a.png', 'PNG48:deep.png');
  copyFileSync(at('a.png'), at('odd name [shrink=2].jpg'));
  const names = [
    ...turned,
    'a.webp',
    'a.heic',
    'a.gif',
    'profiled.jpg',
    'cmyk.jpg',
    'deep.png',
    'odd name [shrink=2].jpg',
  ];
  publish(at, names).forEach(({ aspect, file, full }, i) => {
    assert.equal(aspect, 1.5, names[i]);
    for (const name of [file, full]) {
      assert.equal(quartersOf(at(`site/${name}`)), UPRIGHT, names[i]);
      assert.doesNotMatch(readFileSync(at(`site/${name}`), 'latin1'), /Secret|ICCP|XMP /, names[i]);
    }
  });
  assert.match(run(at, 'exiftool', '0.jpg'), /GPS Latitude/);
  assert.doesNotMatch(run(at, 'exiftool', '-ext', 'webp', 'site'), /GPS|Artist/);
});

test('a huge picture is resized, and a clear one stays clear and has the colour of what shows', () => {
  const at = folder();
  run(at, 'vips', 'black', 'huge.jpg', 12000, 3000);
  run(at, 'convert', '-size', '40x40', 'xc:none', '-fill', 'red', '-draw', 'rectangle 0,0 19,39', 'clear.png');
  const [huge, clear] = publish(at, ['huge.jpg', 'clear.png']);
  const widthOf = name => Number(run(at, 'vipsheader', '-f', 'width', `site/${name}`));
  assert.deepEqual([widthOf(huge.file), widthOf(huge.full)], [1024, 2400]);
  assert.deepEqual(
    [...pixels(at(`site/${clear.full}`), '-alpha', 'extract', '-sample', '2x1!')],
    [255, 255, 255, 0, 0, 0],
  );
  assert.ok(clear.hex >> 16 > 235 && (clear.hex & 0xffff) < 0x1414, clear.hex.toString(16));
});

test('clips become MP4 with no metadata, upright, whatever they are called; and need ffmpeg', () => {
  const at = folder();
  const awkward = "-a $(b) 'c':d.webm";
  filmClip(at, awkward, '-metadata', 'title=Secret');
  filmClip(at, 'flat.mp4');
  const tags = ['-metadata:s:v', 'rotate=90', '-metadata', 'location=+51.5-000.1/', '-metadata', 'title=Secret'];
  run(at, 'ffmpeg', '-v', 'error', '-i', 'flat.mp4', '-c', 'copy', ...tags, 'phone.mp4');
  const [wide, tall] = publish(at, [awkward, 'phone.mp4']);
  assert.ok(wide.aspect > 1.7 && tall.aspect < 0.6, `${wide.aspect} ${tall.aspect}`);
  for (const name of [wide.clip, wide.loop, tall.clip, tall.loop]) {
    assert.match(run(at, 'ffprobe', '-show_streams', `site/${name}`), /codec_name=h264.*pix_fmt=yuv420p/s);
    assert.doesNotMatch(run(at, 'exiftool', `site/${name}`), /Secret|GPS|Location/);
  }
  const env = { ...process.env, PATH: at(), XDG_CACHE_HOME: at('empty') };
  const { stderr } = spawnSync(HOLM, ['check', 'w.yaml'], { cwd: at(), encoding: 'utf8', env });
  assert.match(stderr, /^w\.yaml:\d+:\d+: .*needs the `ffmpeg` program.*install ffmpeg/);
});

test('a picture that is missing, broken or too large is an error at its line', () => {
  const at = folder({ 'words.jpg': 'not a picture' });
  run(at, 'convert', '-size', '400x400', 'plasma:', 'whole.jpg');
  const whole = readFileSync(at('whole.jpg'));
  writeFileSync(at('cut.jpg'), whole.subarray(0, whole.length / 2));
  // Its frame header claims 15,000 pixels a side.
  const vast = Buffer.from(whole);
  vast.writeUInt32BE(15000 * 0x10001, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  writeFileSync(at('vast.jpg'), vast);
  for (const [picture, message] of [
    ['gone.jpg', 'cannot read the picture `gone.jpg`'],
    ['words.jpg', 'not a picture or clip'],
    ['cut.jpg', 'cannot be read'],
    ['vast.jpg', 'more than 200 megapixels'],
  ])
    refuses(at, `projects:\n  - title: A\n    picture: ${picture}`, new RegExp(`^bad.yaml:3:14: .*${message}.*\n$`));
  refuses(at, 'projects: [{ title: A, picture: { world: iland } }]', /did you mean `island`/);
  refuses(at, 'projects: [{ title: A, picture: { world: meadow, view: oka } }]', /no view `oka`/);
});

test('bad links, slips, missing glyphs and too many works are refused', () => {
  const at = folder();
  const linked = link => JSON.stringify({ projects: [{ title: 'A', link }] });
  for (const link of [
    'javascript:alert(1)',
    ' JavaScript:x',
    'java\tscript:x',
    'data:,x',
    '//example.org',
    '\\\\a',
    'https:x',
  ])
    refuses(at, linked(link), /^bad.yaml:1:\d+: .*cannot be a link/);
  refuses(at, linked('www.example.org'), /start it with https:/);
  for (const link of [
    'https://example.org/?a=b:c',
    'HTTP://example.org',
    'mailto:a@example.org',
    'tel:+1 555',
    '../a:b',
    '#x',
  ])
    ok(folder({ w: linked(link) }), 'check', 'w');
  refuses(at, 'owner:\n  name: "Ada \\U0010FFFD"', /^bad.yaml:2:9: no font here has .* \(U\+10FFFD\)/);
  refuses(at, 'owner: { name: A, abuot: B }', /did you mean `about`/);
  refuses(at, 'owner: { about: B }', /has no `name`/);
  refuses(at, 'owner: { name: A, font: bad.yaml }', /1:25: `bad.yaml` is not a font/);
  const works = count => Array.from({ length: count }, () => ({ title: 'A' }));
  ok(folder({ w: JSON.stringify({ projects: works(150), sketches: works(50) }) }), 'check', 'w');
  refuses(at, JSON.stringify({ projects: works(150), sketches: works(51) }), /at most 200 projects and sketches/);
});

test("an owner drops holm's own content; paths follow the file that names them; the font is the owner's", () => {
  const at = folder({
    'art/base.yaml': 'from: meadow\nowner: { name: Ada }\nsketches: [{ title: Flag, picture: a.png }]',
    'w.yaml': 'from: art/base.yaml\nground: { radius: 20 }\ngrass: off\ntrees: off',
    'own.yaml': worldOf({ owner: { name: 'Ada', font: 'own.ttf' } }),
  });
  drawQuarters(at, 'art/a.png');
  ok(at, 'web', 'w.yaml', '-o', 'site');
  const world = JSON.parse(readFileSync(at('site/world.json')));
  assert.deepEqual(
    [world.title, world.owner, world.projects, world.sketches.length],
    ['Ada', { name: 'Ada' }, undefined, 1],
  );
  assert.doesNotMatch(readFileSync(at('site/index.html'), 'utf8'), /island|hand-painted/);
  ok(at, 'check', 'site/world.json');
  const validate = new Ajv({ strict: false }).compile(JSON.parse(ok(at, 'dials', '--schema')));
  assert.ok(validate(world) && !validate({ projects: [{ title: 'A', pitcure: 'a' }] }));

  copyFileSync(run(at, 'fc-match', '-f', '%{file}', 'Noto Serif'), at('own.ttf'));
  ok(at, 'web', 'own.yaml', '-o', 'own');
  assert.notDeepEqual(JSON.parse(readFileSync(at('own/world.json'))).prepared.letters, world.prepared.letters);
});

test("publishing again drops a removed picture, keeps the user's files, and writes nothing after a fault", () => {
  const at = folder({ 'site/picture-mine.webp': 'mine' });
  drawQuarters(at, 'a.png');
  drawQuarters(at, 'b.png', '50x90');
  const [a, b] = publish(at, ['a.png', 'b.png']);
  publish(at, ['a.png']);
  const left = [a.full, b.full, b.file, 'picture-mine.webp'].map(name => existsSync(at(`site/${name}`)));
  assert.deepEqual(left, [true, false, false, true]);
  const before = readdirSync(at('site'));
  writeFileSync(at('a.png'), 'spoilt');
  assert.equal(holm(at, 'web', 'w.yaml', '-o', 'site').status, 1);
  assert.deepEqual(readdirSync(at('site')), before);
});
