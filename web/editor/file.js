// The world's file, as the server tells of it: following it, finding where it and the edits disagree, and saving.
import { messageOf } from '../panel/dom.js';
import { isDial, partOf } from '../panel/draft.js';
import { same } from '../panel/tables.js';

/**
 * @typedef {import('../recipe.js').Description} Description
 * @typedef {{revision: string, name: string, builtIn: boolean, problems: string, world: Description,
 *   written: Description}} State `written` is the world without the command's options.
 */

const RETRY_MS = 1000;
const STOPPED = 'holm edit has stopped; start it again on this port to carry on';

/**
 * @param {unknown} world
 * @param {string} key
 * @returns {unknown} Null if the world does not set it.
 */
function lookUp(world, key) {
  return key.split('.').reduce((node, name) => (Object.hasOwn(Object(node), name) ? Object(node)[name] : null), world);
}

export class WorldFile {
  /** @type {State | undefined} */
  state;
  /** Called when the state has changed. */
  onNews = () => {};
  /** @type {Map<string, unknown>} For edits older than the present reading: what the file had when they were made. */
  #was = new Map();
  /** @type {Promise<unknown> | undefined} */
  saving;

  /** @param {import('../panel/editing.js').Editing} editing */
  constructor(editing) {
    this.editing = editing;
    editing.watchers.push(() => {
      for (const key of this.#was.keys()) if (!editing.draft.edits.has(key)) this.#was.delete(key);
    });
  }

  async follow() {
    for (let since = ''; ;) {
      const state = await this.#ask(since);
      // News that crosses a save is asked for again, or the save would look like someone else's edit.
      if (this.saving) await this.saving;
      else if (state && (!since || state.revision !== this.state?.revision)) this.#accept(state);
      since = state ? (this.state?.revision ?? '') : '';
      if (state) continue;
      this.editing.workings.element.showMessage(STOPPED);
      await new Promise(resolve => setTimeout(resolve, RETRY_MS));
    }
  }

  /** @param {string} key What the file has there now. */
  written(key) {
    return lookUp(this.state?.written, key);
  }

  /** The edited keys that the file has changed too. */
  conflicts() {
    const { edits } = this.editing.draft;
    return [...this.#was.keys()].filter(
      key => !same(this.#was.get(key), this.written(key)) && !(isDial(key) && edits.has(partOf(key))),
    );
  }

  /**
   * @param {string} key
   * @param {boolean} keepsMine
   */
  settle(key, keepsMine) {
    const { draft } = this.editing;
    const keys = [key, ...[...draft.edits.keys()].filter(other => other !== key && partOf(other) === key)];
    for (const settled of keys) this.#was.delete(settled);
    if (!keepsMine) this.editing.change(keys.map(taken => [taken, taken === key ? draft.loaded(key) : undefined]));
    this.onNews();
  }

  /**
   * @param {string} [name] Of the new file, for a built-in world.
   * @returns {Promise<string>} What went wrong, or nothing.
   */
  async save(name) {
    this.editing.finish();
    const outcome = this.#send(this.#changes(), name);
    this.saving = outcome;
    this.onNews();
    await outcome;
    this.saving = undefined;
    this.onNews();
    return outcome;
  }

  #changes() {
    const { draft } = this.editing;
    const edits = new Map(draft.edits);
    // A part that only --set brought in has to be written before a dial of it can be.
    for (const part of [...edits.keys()].filter(isDial).map(partOf))
      if (this.written(`${part}.kind`) !== draft.get(part)) edits.set(part, draft.get(part));
    return [...edits].map(([key, value]) => ({
      key,
      was: this.#was.has(key) ? this.#was.get(key) : this.written(key),
      value: value ?? null,
    }));
  }

  /**
   * @param {{key: string}[]} changes
   * @param {string} [name]
   */
  async #send(changes, name) {
    const request = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
    const response = await fetch('save', { ...request, body: JSON.stringify({ changes, as: name }) }).catch(() => {});
    const text = await response?.text().catch(() => {});
    if (!response || !text) return STOPPED;
    if (!response.ok) {
      const state = response.status === 409 && (await this.#ask(''));
      if (state) this.#accept(state);
      return text.trim();
    }
    const saved = changes.map(({ key }) => key);
    // The link would hide what has just been saved over it.
    const url = new URL(location.href);
    for (const key of saved) if (this.editing.draft.linked.delete(key)) url.searchParams.delete(key);
    history.replaceState(null, '', url);
    this.#accept(JSON.parse(text), saved);
    return '';
  }

  /**
   * @param {string} since A revision, to wait for a newer one.
   * @returns {Promise<State | undefined>}
   */
  #ask(since) {
    return fetch(`state?since=${since}`)
      .then(response => response.json())
      .catch(() => undefined);
  }

  /**
   * @param {State} state
   * @param {string[]} [saved] The keys whose change in it is our own.
   */
  #accept(state, saved = []) {
    const { editing } = this;
    const before = this.state?.written ?? state.written;
    let { problems } = state;
    this.state = state;
    document.title = state.world.title ?? '';
    try {
      editing.rebase(state.world);
    } catch (error) {
      problems += messageOf(error);
    }
    for (const key of editing.draft.edits.keys()) if (!this.#was.has(key)) this.#was.set(key, lookUp(before, key));
    for (const key of saved) this.#was.delete(key);
    // A message about the link stays until the file first changes.
    if (problems || before !== state.written) editing.workings.element.showMessage(problems);
    this.onNews();
  }
}
