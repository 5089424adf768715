// A world as it was loaded, and the edits on top of it. Both are flat, with the keys that a save takes: `part.dial`
// has a dial's value, `part` its kind, `views.NAME` a view, and `seed` the seed. Undefined is something absent.
import { OWN_KEYS } from '../recipe.js';
import { same } from './tables.js';

/**
 * @typedef {import('../recipe.js').Description} Description
 * @typedef {[key: string, value: unknown]} Entry
 */

/** @param {string} key */
export const partOf = key => key.split('.')[0];

/** @param {string} key */
export const isDial = key => key.includes('.') && !key.startsWith('views.');

/** @param {string} key */
export const isPart = key => !key.includes('.') && key !== 'seed';

/** @param {Description} description */
function flatten(description) {
  /** @type {Map<string, unknown>} */
  const flat = new Map([['seed', description.seed ?? 1]]);
  for (const [name, view] of Object.entries(description.views ?? {})) flat.set(`views.${name}`, view);
  for (const [name, part] of Object.entries(description)) {
    if (OWN_KEYS.includes(name)) continue;
    const { kind = name, ...dials } = Object(part);
    flat.set(name, kind);
    for (const [dial, value] of Object.entries(dials)) flat.set(`${name}.${dial}`, value);
  }
  return flat;
}

export class Draft {
  /** @type {Map<string, unknown>} Only what differs from the loaded world. */
  edits = new Map();
  /** @type {Map<string, unknown>} */
  #loaded = new Map();

  /**
   * @param {Map<string, import('./tables.js').Kind>} kinds
   * @param {Description} description
   * @param {Map<string, unknown>} linked What the page's link sets. It counts as loaded, so it is never saved.
   */
  constructor(kinds, description, linked) {
    this.kinds = kinds;
    this.description = description;
    this.linked = linked;
    this.rebase(description);
  }

  /**
   * Puts another reading of the world under the edits.
   * @param {Description} description
   */
  rebase(description) {
    const fresh = flatten(description);
    for (const [key, value] of this.linked) if (fresh.has(partOf(key))) fresh.set(key, value);
    // An edited part that has gone from the file stays, as one that was added here.
    const edited = new Set([...this.edits.keys()].filter(isDial).map(partOf));
    const lost = [...edited].filter(name => this.get(name) !== fresh.get(name)).flatMap(name => this.entriesOf(name));
    const entries = [...lost, ...this.edits];
    this.description = description;
    this.#loaded = fresh;
    this.edits = new Map();
    this.put(entries);
  }

  /** @param {string} name A part's. */
  kindOf(name) {
    return this.kinds.get(/** @type {string} */ (this.get(name)));
  }

  /**
   * What a key would be without its edit.
   * @param {string} key
   * @returns {unknown}
   */
  loaded(key) {
    if (!isDial(key)) return this.#loaded.get(key);
    const [part, name] = key.split('.');
    const set = this.edits.has(part) ? undefined : this.#loaded.get(key);
    return set ?? this.kindOf(part)?.dials.find(dial => dial.name === name)?.usual;
  }

  /** @param {string} key */
  get(key) {
    return this.edits.has(key) ? this.edits.get(key) : this.loaded(key);
  }

  /** @param {Entry[]} entries */
  put(entries) {
    for (const [key, value] of entries) if (!isDial(key)) this.#putOne(key, value);
    for (const [key, value] of entries) if (isDial(key)) this.#putOne(key, value ?? this.loaded(key));
    for (const key of this.edits.keys()) if (isDial(key) && this.loaded(key) === undefined) this.edits.delete(key);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  #putOne(key, value) {
    if (same(value, this.loaded(key))) this.edits.delete(key);
    else this.edits.set(key, value);
  }

  /** @param {(key: string) => boolean} wanted */
  keys(wanted) {
    const all = new Set([...this.#loaded.keys(), ...this.edits.keys()]);
    return [...all].filter(key => wanted(key) && this.get(key) !== undefined);
  }

  /**
   * A part's kind and all its dials.
   * @param {string} name
   * @returns {Entry[]}
   */
  entriesOf(name) {
    const dials = this.kindOf(name)?.dials.map(dial => `${name}.${dial.name}`) ?? [];
    return [name, ...dials].map(key => [key, this.get(key)]);
  }

  /** @returns {Description} */
  describe() {
    const parts = new Map(this.keys(isPart).map(name => [name, new Map([['kind', this.get(name)]])]));
    for (const key of this.keys(isDial)) parts.get(partOf(key))?.set(key.split('.')[1], this.get(key));
    const views = this.keys(key => key.startsWith('views.')).map(key => [key.split('.')[1], this.get(key)]);
    const cues = (this.description.cues ?? []).map(cue => {
      const set = Object.entries(cue.set).filter(([path]) => !this.edits.has(partOf(path)));
      return { ...cue, set: Object.fromEntries(set) };
    });
    const { title, owner, projects, sketches, prepared } = this.description;
    return {
      ...Object.fromEntries([...parts].map(([name, dials]) => [name, Object.fromEntries(dials)])),
      ...{ title, owner, projects, sketches, prepared },
      seed: /** @type {number} */ (this.get('seed')),
      views: Object.fromEntries(views),
      cues,
    };
  }
}
