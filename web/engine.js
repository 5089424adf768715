// One instance of the engine, and the passing of text and values to and from it.
import start from 'holm-wasm';

/** @typedef {number | string | boolean | number[] | number[][]} Value */

/** @type {Map<string, Promise<WebAssembly.Module>>} Compiled once for every element on the page. */
const compiled = new Map();

/** @param {string | URL} url */
export async function fetchOrExplain(url) {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response;
  const cause = response ? `status ${response.status}` : 'no answer';
  throw new Error(`cannot load ${url} (${cause}); serve the whole folder that \`holm web\` wrote`);
}

/**
 * @param {string | URL} url
 * @param {(bytes: number) => void} [onBytes] Hears of each piece as it arrives.
 */
export async function download(url, onBytes) {
  const response = await fetchOrExplain(url);
  const counter = new TransformStream({
    transform(piece, stream) {
      onBytes?.(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter));
}

// Not compileStreaming, which fails on the many hosts that do not know the type of a .wasm file.
/** @param {string} file @param {(bytes: number) => void} [onBytes] */
async function compile(file, onBytes) {
  const response = await download(new URL(file, import.meta.url), onBytes);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {unknown} value */
export function asText(value) {
  return [value].flat(2).join(',');
}

export class Engine {
  /** @param {import('holm-wasm').Wasm} wasm */
  constructor(wasm) {
    this.wasm = wasm;
  }

  /**
   * A site's own engine has only the kinds that its world uses; `holm-whole.wasm` has them all.
   * @param {(bytes: number) => void} [onBytes]
   */
  static async create(file = 'holm.wasm', onBytes = undefined) {
    const compiling = compiled.get(file) ?? compile(file, onBytes);
    compiled.set(file, compiling);
    const module = await compiling.catch(error => {
      compiled.delete(file);
      throw error;
    });
    /** @type {Promise<import('holm-wasm').Wasm>} */
    const started = new Promise((resolve, reject) => {
      start({
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(module, imports).then(done, reject);
          return {};
        },
      }).then(resolve, reject);
    });
    const engine = new Engine(await started);
    engine.call('begin_recipe', 1);
    return engine;
  }

  /**
   * This engine if it has all these kinds, and help for the panel if that is wanted; or else a whole one.
   * @param {string[]} kinds
   * @param {boolean} wantsHelp
   */
  async orWhole(kinds, wantsHelp) {
    const { wasm } = this;
    const known = new Set();
    while (wasm._choose_kind(known.size)) known.add(wasm.UTF8ToString(wasm._kind_text(0)));
    const suits = kinds.every(kind => known.has(kind)) && (!wantsHelp || wasm.UTF8ToString(wasm._kind_text(1)));
    // Without that file, growing says which kind is missing.
    return suits ? this : Engine.create('holm-whole.wasm').catch(() => this);
  }

  /**
   * Calls a function of bridge.c that can fail, and throws its message if it does.
   * @param {string} name
   * @param {...(string | number)} values
   */
  call(name, ...values) {
    const { wasm } = this;
    const passed = values.map(value => {
      if (typeof value === 'number') return value;
      const size = value.length * 3 + 1;
      const pointer = wasm._malloc(size);
      if (!pointer) throw new Error('memory ran out; make the world smaller');
      wasm.stringToUTF8(value, pointer, size);
      return pointer;
    });
    const done = wasm[`_${name}`](...passed);
    values.forEach((value, i) => typeof value === 'string' && wasm._free(passed[i]));
    if (!done) throw this.error();
  }

  error() {
    return new Error(this.wasm.UTF8ToString(this.wasm._message()));
  }

  /** @param {string} path */
  get(path) {
    this.call('get', path);
    return this.#got();
  }

  /**
   * What a text would mean for a dial, without setting it.
   * @param {string} path
   * @param {string} text
   */
  read(path, text) {
    this.call('read_text', path, text);
    return this.#got();
  }

  /** @returns {Value} */
  #got() {
    const { wasm } = this;
    const type = wasm.UTF8ToString(wasm._got_type());
    if (type === 'choice') return wasm.UTF8ToString(wasm._got_choice());
    // Seven digits are all that a float has, so 0.6 comes back as 0.6.
    const numbers = Array.from({ length: wasm._got_count() }, (_, i) => Number(wasm._got_number(i).toPrecision(7)));
    if (type === 'toggle') return numbers[0] !== 0;
    if (type === 'places') return numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
    return numbers.length === 1 ? numbers[0] : numbers;
  }

  /** @param {number} name What `pick` or `take_click` returned. */
  hit(name) {
    if (!name) return null;
    return { part: this.wasm.UTF8ToString(name), at: [0, 1, 2].map(axis => this.wasm._hit_at(axis)) };
  }
}
