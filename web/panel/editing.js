// Making edits in the running world and in the draft together, with undo. What the engine refuses changes neither.
import { asText } from '../engine.js';
import { messageOf } from './dom.js';
import { Draft, isDial } from './draft.js';
import { readKinds, same } from './tables.js';

/**
 * @typedef {import('./draft.js').Entry} Entry
 * @typedef {{before: Entry[], after: Entry[]}} Step
 */

// After a change that regrows the world, the page is left free for this many times as long as that took.
const REST = 1.5;

/** @param {import('../holm.js').Workings} workings */
function readLink({ element, query, stage: { engine } }) {
  /** @type {Map<string, unknown>} */
  const linked = new Map(query.has('seed') ? [['seed', element.seed]] : []);
  for (const [path, text] of query) {
    try {
      if (isDial(path) && same(engine.read(path, text), engine.get(path))) linked.set(path, engine.get(path));
    } catch {
      // The element has shown what is wrong with it.
    }
  }
  return linked;
}

export class Editing {
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];
  /** @type {((keys: string[] | undefined) => void)[]} Told of each change. No keys means that any may have changed. */
  watchers = [];
  /** @type {(key: string, message: string) => void} */
  onRefusal = () => {};
  /** @type {Step | undefined} The step of the drag that is going on. */
  #open;
  /** @type {Entry | undefined} */
  #waiting;
  #timer = 0;
  #restUntil = 0;

  /** @param {import('../holm.js').Workings} workings */
  constructor(workings) {
    this.workings = workings;
    this.draft = new Draft(
      readKinds((workings.tables ?? workings.stage.engine).wasm),
      workings.description,
      readLink(workings),
    );
  }

  /**
   * Makes a change that can be undone, or says why not.
   * @param {Entry[]} entries
   * @param {boolean} [quietly] The caller will show the refusal.
   * @returns {string} The refusal, or nothing.
   */
  change(entries, quietly = false) {
    this.finish();
    const refusal = this.#extend(entries, quietly);
    this.finish();
    return refusal;
  }

  /**
   * One movement of a drag. Those that come faster than the world can follow are skipped, and all are one step.
   * @param {string} key
   * @param {unknown} value
   */
  drag(key, value) {
    if ((this.#waiting ?? this.#open?.after[0] ?? [key])[0] !== key) this.finish();
    this.#waiting = [key, value];
    this.#timer ||= window.setTimeout(() => this.#catchUp(), this.#restUntil - performance.now());
  }

  finish() {
    this.#catchUp();
    const step = this.#open;
    this.#open = undefined;
    if (!step || same(step.before, step.after)) return;
    this.done.push(step);
    this.undone = [];
    this.#tell([]);
  }

  undo() {
    this.#retrace(this.done, this.undone, 'before');
  }

  redo() {
    this.#retrace(this.undone, this.done, 'after');
  }

  /**
   * Takes in another reading of the file. Throws if that cannot be grown with the edits, which are kept.
   * @param {import('../recipe.js').Description} description
   */
  rebase(description) {
    const differs = !same(description, this.draft.description);
    this.draft.rebase(description);
    try {
      if (differs) this.workings.grow(this.draft.describe());
    } finally {
      this.#tell(undefined);
    }
  }

  /** Whether a slider is ahead of the world, and should not be moved back to it. */
  get isBehind() {
    return this.#waiting !== undefined;
  }

  #catchUp() {
    clearTimeout(this.#timer);
    const entry = this.#waiting;
    this.#timer = 0;
    this.#waiting = undefined;
    if (!entry) return;
    const start = performance.now();
    this.#extend([entry], false);
    this.#restUntil = performance.now() + (performance.now() - start) * REST;
  }

  /**
   * @param {Entry[]} entries
   * @param {boolean} quietly
   */
  #extend(entries, quietly) {
    /** @type {Entry[]} */
    const before = this.#open?.before ?? entries.map(([key]) => [key, this.draft.get(key)]);
    const refusal = this.#make(entries);
    /** @type {Entry[]} */
    const after = entries.map(([key]) => [key, this.draft.get(key)]);
    if (!refusal) this.#open = { before, after };
    else if (!quietly) this.onRefusal(entries[0][0], refusal);
    return refusal;
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   * @param {'before' | 'after'} side
   */
  #retrace(from, to, side) {
    this.finish();
    const step = from.pop();
    if (!step) return;
    // The file may have lost its part since. Such a step is dropped, so that it does not bar those before it.
    const refusal = this.#make(step[side]);
    if (refusal) this.onRefusal('', refusal);
    else to.push(step);
    this.#tell([]);
  }

  /** @param {Entry[]} entries */
  #make(entries) {
    const { draft, workings } = this;
    const edits = new Map(draft.edits);
    const [[key, value]] = entries;
    const isOneDial = entries.length === 1 && isDial(key);
    try {
      if (isOneDial) workings.stage.engine.call('set', key, asText(value), 0);
      // Typed text is kept as the engine has read it, but for a colour in the form that a file has.
      const isTyped = isOneDial && typeof value === 'string' && !/^#[\da-f]{6}$/.test(value);
      draft.put(isTyped ? [[key, workings.stage.engine.get(key)]] : entries);
      if (!isOneDial) workings.grow(draft.describe());
      workings.stage.wake();
      return '';
    } catch (error) {
      draft.edits = edits;
      return messageOf(error);
    } finally {
      this.#tell(isOneDial ? [key] : undefined);
    }
  }

  /** @param {string[] | undefined} keys */
  #tell(keys) {
    for (const watch of this.watchers) watch(keys);
  }
}
