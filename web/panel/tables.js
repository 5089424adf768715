// The engine's dial tables, from which every control is built, and the values that dials take.

/**
 * @typedef {import('../engine.js').Value} Value
 * @typedef {{name: string, doc: string, unit: string, type: string, choices: string[], min: number, max: number,
 *   fewest: number, usual: Value}} Dial
 * @typedef {{name: string, doc: string, always: boolean, shapesLand: boolean, dials: Dial[]}} Kind
 */

/** @param {import('holm-wasm').Wasm} wasm It has chosen a dial. */
function readDial(wasm) {
  const [name, doc, unit, type] = [0, 1, 2, 3].map(field => wasm.UTF8ToString(wasm._dial_text(field)));
  const number = (/** @type {number} */ field) => Number(wasm._dial_number(field).toPrecision(7));
  /** @type {string[]} */
  const choices = [];
  for (let text; (text = wasm._dial_text(4 + choices.length));) choices.push(wasm.UTF8ToString(text));
  const numbers = Array.from({ length: number(4) }, (_, i) => number(5 + i));
  /** @type {Value} */
  let usual = numbers.length === 1 ? numbers[0] : numbers;
  if (type === 'choice') usual = choices[numbers[0]];
  if (type === 'toggle') usual = numbers[0] !== 0;
  if (type === 'color' && same(hexOf(numbers), numbers)) usual = hexOf(numbers);
  return { name, doc, unit, type, choices, min: number(0), max: number(1), fewest: number(2), usual };
}

/**
 * Every kind, by name, without its gauges.
 * @param {import('holm-wasm').Wasm} wasm
 */
export function readKinds(wasm) {
  /** @type {Map<string, Kind>} */
  const kinds = new Map();
  while (wasm._choose_kind(kinds.size)) {
    const dials = [];
    for (let i = 0; wasm._choose_dial(i); i++) if (!wasm._dial_number(3)) dials.push(readDial(wasm));
    const [name, doc] = [0, 1].map(field => wasm.UTF8ToString(wasm._kind_text(field)));
    kinds.set(name, { name, doc, dials, always: wasm._kind_flag(0) !== 0, shapesLand: wasm._kind_flag(1) !== 0 });
  }
  return kinds;
}

/** @param {unknown} value A colour, as "#rrggbb" or as numbers. */
export function rgbOf(value) {
  if (typeof value !== 'string') return /** @type {number[]} */ (value);
  return [1, 3, 5].map(at => parseInt(value.slice(at, at + 2), 16) / 255);
}

/** @param {number[]} rgb */
export function hexOf(rgb) {
  const bytes = rgb.map(share => Math.round(Math.min(share, 1) * 255));
  return `#${bytes.map(byte => byte.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * Whether two values are the same to the engine, which holds them as floats.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
export function same(a, b) {
  const [x, y] = [a, b].map(value => (typeof value === 'string' && value[0] === '#' ? rgbOf(value) : value));
  if (typeof x === 'number' && typeof y === 'number')
    return Number.isInteger(x) && Number.isInteger(y) ? x === y : Math.abs(x - y) <= 6e-7 * Math.abs(x);
  if (!x || !y || typeof x !== 'object' || typeof y !== 'object') return x === y;
  const others = new Map(Object.entries(y));
  return Object.keys(x).length === others.size && Object.entries(x).every(([key, item]) => same(item, others.get(key)));
}
