// What the docs show must work.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { folder, ok, pixels, ROOT } from './support.js';

const pages = ['README.md', ...readdirSync(`${ROOT}/docs`).map(name => `docs/${name}`)]
  .filter(name => name.endsWith('.md'))
  .map(name => ({ name, text: readFileSync(path.join(ROOT, name), 'utf8') }));

test('every world file in the docs passes `holm check`', () => {
  const samples = pages.flatMap(({ text }) => [...text.matchAll(/```yaml\n(.*?)```/gs)].map(match => match[1]));
  assert.ok(samples.length >= 2);
  for (const sample of samples) ok(folder({ 'w.yaml': sample }), 'check', 'w.yaml');
});

test('every link in the docs leads to a file', () => {
  for (const { name, text } of pages) {
    for (const [, link] of text.matchAll(/\]\(([^)#]+)/g))
      assert.ok(existsSync(path.join(ROOT, path.dirname(name), link)), `${name}: ${link}`);
  }
});

test('the reference of kinds is as the tables have it', () => {
  assert.equal(readFileSync(`${ROOT}/docs/kinds.md`, 'utf8'), ok(folder(), 'dials', '--reference'));
});

test('the examples run', () => {
  const examples = process.env.EXAMPLES ?? `${ROOT}/build/tests/tests`;
  assert.match(String(execFileSync(`${examples}/heights`)), /swung -?\d+ degrees.\nThe knoll stands [3-9]\.\d m high/);
  const at = folder();
  execFileSync(`${examples}/own_kind`, [at('toadstool.png')]);
  const [red, green] = pixels(at('toadstool.png'), '-crop', '30x8+140+120', '-scale', '1x1!');
  assert.ok(red > green, "the toadstool's cap is in the picture");
});
