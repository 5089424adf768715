// The list of parts. A world may have thousands, so a group has rows only while it is open.
import { button, icon, make, spoken } from './dom.js';
import { isPart, partOf } from './draft.js';
import { makeRow } from './row.js';

const FIRST = ['look', 'sky', 'clock', 'weather', 'wind', 'ground'];
const LAST = ['camera', 'sound', 'page'];
const ORDER = new Intl.Collator('en', { numeric: true });

// A dial's variants for other hours follow the rest, so that a group opens on what matters most.
const VARIANT = /^(dawn|dusk|night)_/;

// A search opens groups until it has shown this many dials.
const MOST_FOUND = 40;

/**
 * @typedef {import('./tables.js').Kind} Kind
 * @typedef {{name: string, kind: Kind, element: HTMLElement, title: HTMLElement, body: HTMLElement}} Group
 */

export class Groups {
  element = make('div', { class: 'groups' });
  nothing = make('p', { class: 'help nothing', hidden: '' }, 'No dial matches that.');
  /** @type {(name: string, isOpen: boolean) => void} When the user opens or closes one. */
  onToggle = () => {};
  /** @type {(name: string, kind: Kind) => Node[]} What goes above a part's dials. */
  extras = () => [];
  /** @type {Map<string, Group>} */
  #groups = new Map();
  /** @type {Map<string, ReturnType<typeof makeRow>>} */
  rows = new Map();
  /** The groups that are open when nothing is being looked for. */
  #opened = new Set(FIRST.slice(0, 1));
  /** @type {string[]} */
  #words = [];
  /** @type {Set<string>} */
  #marked = new Set();

  /**
   * @param {import('lil-gui').GUI} gui
   * @param {import('./editing.js').Editing} editing
   * @param {string[]} leftOut Keys that get no row.
   */
  constructor(gui, editing, leftOut) {
    this.gui = gui;
    this.editing = editing;
    this.leftOut = leftOut;
    editing.watchers.push(keys => this.#refresh(keys));
    this.#refresh(undefined);
  }

  /** @param {string} text Every word must be in a dial's name or help, or in its part's name or kind. */
  search(text) {
    this.#words = spoken(text)
      .toLowerCase()
      .split(/[\s.]+/)
      .filter(Boolean);
    let found = 0;
    for (const group of this.#arrange()) {
      const count = this.#dialsOf(group).length;
      group.element.hidden = this.#words.length > 0 && !count;
      this.#open(group, this.#words.length ? count > 0 && found < MOST_FOUND : this.#opened.has(group.name));
      found += count;
    }
    this.nothing.hidden = found > 0;
  }

  /** @param {string} name */
  reveal(name) {
    const group = this.#groups.get(name);
    if (!group) return undefined;
    if (group.title.ariaExpanded !== 'true') this.#open(group, true);
    return group.element;
  }

  /** @param {Group} group */
  #dialsOf({ name, kind }) {
    const words = this.#words.filter(word => !spoken(`${name} ${kind.name}`).toLowerCase().includes(word));
    const dials = kind.dials.filter(
      dial =>
        !this.leftOut.includes(`${name}.${dial.name}`) &&
        words.every(word => `${spoken(dial.name)} ${dial.doc}`.toLowerCase().includes(word)),
    );
    return dials.sort((a, b) => Number(VARIANT.test(a.name)) - Number(VARIANT.test(b.name)));
  }

  /**
   * @param {Group} group
   * @param {boolean} isOpen
   */
  #open(group, isOpen) {
    const { name, kind, title, body } = group;
    if (!isOpen && title.ariaExpanded === 'false') return;
    for (const dial of kind.dials) this.rows.delete(`${name}.${dial.name}`);
    title.ariaExpanded = String(isOpen);
    if (!this.#words.length) this.#opened[isOpen ? 'add' : 'delete'](name);
    body.replaceChildren();
    if (!isOpen) return;
    if (!this.#words.length)
      body.append(
        make('div', { class: 'line about' }, make('p', { class: 'help' }, kind.doc), ...this.extras(name, kind)),
      );
    for (const dial of this.#dialsOf(group)) {
      const row = makeRow(this.gui, this.editing, `${name}.${dial.name}`, dial);
      this.rows.set(`${name}.${dial.name}`, row);
      body.append(row.element);
    }
  }

  /**
   * @param {string} name
   * @param {Kind} kind
   */
  #add(name, kind) {
    const toggle = () => {
      this.#open(group, title.ariaExpanded !== 'true');
      this.onToggle(name, title.ariaExpanded === 'true');
    };
    const note = make('small', {}, name === kind.name ? '' : kind.name);
    const title = button('title', toggle, make('span', { class: 'name' }, spoken(name)), note, icon('fold'));
    const body = make('div');
    const element = make('section', { class: 'group', 'data-part': name }, title, body);
    const group = { name, kind, title, body, element };
    this.#groups.set(name, group);
    this.#open(group, this.#opened.has(name));
  }

  #matchParts() {
    const { draft } = this.editing;
    for (const group of this.#groups.values()) {
      if (draft.kindOf(group.name) === group.kind) continue;
      this.#open(group, false);
      group.element.remove();
      this.#groups.delete(group.name);
    }
    for (const name of draft.keys(isPart))
      if (!this.#groups.has(name)) this.#add(name, /** @type {Kind} */ (draft.kindOf(name)));
    this.#arrange();
  }

  // Parts that a search names come first. A group already in its place is not moved, so the focus in it survives.
  #arrange() {
    const rank = (/** @type {Group} */ { name }) =>
      (FIRST.includes(name) ? FIRST.indexOf(name) - FIRST.length : LAST.indexOf(name) + 1) -
      (this.#words.some(word => name.toLowerCase().includes(word)) ? 100 : 0);
    const groups = [...this.#groups.values()].sort((a, b) => rank(a) - rank(b) || ORDER.compare(a.name, b.name));
    let next = this.element.firstChild;
    for (const { element } of groups) {
      if (element === next) next = element.nextSibling;
      else this.element.insertBefore(element, next);
    }
    return groups;
  }

  /** @param {string[] | undefined} keys */
  #refresh(keys) {
    if (!keys) this.#matchParts();
    for (const key of keys ?? this.rows.keys()) this.rows.get(key)?.refresh();
    const marked = new Set([...this.editing.draft.edits.keys()].map(partOf));
    for (const name of [...this.#marked, ...marked])
      this.#groups.get(name)?.title.classList.toggle('changed', marked.has(name));
    this.#marked = marked;
  }
}
