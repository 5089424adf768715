// Lists the stretches of holm.wasm that only certain kinds need, so that `holm web` can blank those of the kinds that a
// world lacks. Blank code traps if it is ever run, and gzip makes nothing of it. Each line is an offset, a length,
// `body` or `help`, and the kinds.
//   node pieces.js holm.wasm holm.mjs OUTPUT
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [wasmPath, gluePath, output] = process.argv.slice(2);
const bytes = readFileSync(wasmPath);
const [EXPORTS, ELEMENTS, CODE, DATA] = [7, 9, 10, 11];

// ---- The file's layout, as in https://webassembly.github.io/spec/core/binary/modules.html

let at = 8;

function number() {
  let value = 0;
  for (let scale = 1, more = true; more; scale *= 128, at++) {
    value += (bytes[at] & 127) * scale;
    more = bytes[at] > 127;
  }
  return value;
}

/** Steps over a length and that many bytes. */
function stretch() {
  const length = number();
  return { start: (at += length) - length, length };
}

/** An active segment's flag, and its `i32.const N end`. */
function segmentAddress() {
  if (number() !== 0 || bytes[at++] !== 0x41) throw new Error(`an unexpected segment at byte ${at}`);
  const address = number();
  at++;
  return address;
}

const sections = new Map();
while (at < bytes.length) sections.set(bytes[at++], stretch().start);

/**
 * @template T
 * @param {number} id
 * @param {() => T} read
 */
function section(id, read) {
  at = sections.get(id);
  return Array.from({ length: number() }, read);
}

const module = new WebAssembly.Module(bytes);
const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function').length;
const exported = section(EXPORTS, () => (stretch(), [number(), number() - imported])).flatMap(([type, index]) =>
  type ? [] : [index],
);
const [table] = section(ELEMENTS, () => ({
  first: segmentAddress(),
  functions: Array.from({ length: number() }, () => number() - imported),
}));
const bodies = section(CODE, stretch);
const segments = section(DATA, () => ({ address: segmentAddress(), ...stretch() }));

// ---- What each kind reaches

/** @type {number[][]} */
const callees = bodies.map(() => []);
const graph = execFileSync('wasm-opt', ['-all', '--print-call-graph', wasmPath, '-o', '/dev/null'], {
  encoding: 'utf8',
  maxBuffer: 1e8,
});
for (const [, from, to] of graph.matchAll(/"(\d+)" -> "(\d+)"/g)) callees[Number(from)].push(Number(to));

/** @param {number[]} roots */
function reach(roots) {
  const reached = new Set(roots.filter(index => index >= 0));
  for (const index of reached) for (const callee of callees[index]) reached.add(callee);
  return reached;
}

const { default: start } = await import(pathToFileURL(gluePath).href);
const wasm = await start({
  instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
    WebAssembly.instantiate(module, imports).then(instance => done(instance)),
});

/** @type {string[]} What each byte of the file is, and the kinds that need it. */
const owners = new Array(bytes.length).fill('');

/** @param {number} start @param {number} length @param {string} sort @param {string} kind */
function own(start, length, sort, kind) {
  for (let i = start; i < start + length; i++)
    if (!owners[i].endsWith(` ${kind}`)) owners[i] = `${owners[i] || sort} ${kind}`;
}

/** @param {number} address @param {number} length @param {string} sort @param {string} kind */
function ownMemory(address, length, sort, kind) {
  for (const segment of segments) {
    const from = Math.max(address, segment.address);
    own(
      segment.start + from - segment.address,
      Math.min(address + length, segment.address + segment.length) - from,
      sort,
      kind,
    );
  }
}

const entries = new Map();
wasm._begin_recipe(1);
while (wasm._choose_kind(entries.size)) {
  const name = wasm.UTF8ToString(wasm._kind_text(0));
  const [address, size, firstFunction, dials, dialsSize] = [0, 1, 2, 3, 4].map(field => wasm._kind_layout(field));
  const slots = [...wasm.HEAPU32.subarray((address + firstFunction) / 4, (address + size) / 4)];
  entries.set(
    name,
    slots.filter(Boolean).map(slot => table.functions[slot - table.first]),
  );
  ownMemory(address, size, 'body', name);
  ownMemory(dials, dialsSize, 'body', name);
  const helps = [wasm._kind_text(1)];
  while (wasm._choose_dial(helps.length - 1)) helps.push(wasm._dial_text(1));
  for (const help of helps) ownMemory(help, wasm.HEAPU8.indexOf(0, help) - help, 'help', name);
}

const ofKinds = new Set([...entries.values()].flat());
const common = reach([...exported, ...table.functions.filter(index => !ofKinds.has(index))]);
for (const [name, functions] of entries) {
  // A body keeps its last byte, which ends it.
  for (const index of reach(functions))
    if (!common.has(index)) own(bodies[index].start, bodies[index].length - 1, 'body', name);
}

let lines = '';
for (let start = 0, end = 0; start < owners.length; start = end) {
  while (owners[end] === owners[start]) end++;
  if (owners[start]) lines += `${start} ${end - start} ${owners[start]}\n`;
}
writeFileSync(output, lines);
