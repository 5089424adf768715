// The panel: a card beside the world, or on a phone a sheet below it. It does nothing from frame to frame.
import { GUI } from 'lil-gui';
import { button, field, icon, iconButton, make } from './dom.js';
import { Editing } from './editing.js';
import { Groups } from './groups.js';
import { STYLE } from './style.js';
import { copyLink, hourTool, seedTool, takePicture } from './tools.js';

const NARROWEST_BESIDE = 700; // CSS pixels of the element.
const SHEET_CORNER = 22; // The world shows round it.
const [TICK_MS, NOTICE_MS, SWIPE] = [1000, 4000, 24];

export class Panel {
  /** @type {(() => void)[]} Called once a second while it is open, for what changes by itself. */
  ticks = [];
  /** @type {(() => void)[]} Called when it opens, closes or changes its shape. */
  layouts = [];
  #isNarrow = false;
  #isOpen = false;
  #noticeTimer = 0;
  /** @type {Element | null} What had the focus before the card. */
  #asker = null;
  /** @type {HTMLElement | undefined} A group to scroll to, once the list can be seen. */
  #wanted;
  #room = make('style');
  #notice = make('p', { class: 'notice', role: 'status' });
  #card = make('div', { class: 'card', role: 'dialog', hidden: '' });
  #search = Object.assign(field('Search the dials'), { placeholder: 'Search the dials' });
  #fold = iconButton('fold', 'Sliders', () => this.open(!this.#isOpen));
  heading = make('div', { class: 'heading' });
  tools = make('div', { class: 'tools' });
  over = make('div', { class: 'over' }, this.#notice);
  header = make('header');

  /**
   * @param {import('../holm.js').Workings} workings
   * @param {AbortSignal} signal Takes it down.
   * @param {string[]} leftOut Dials not to offer.
   */
  constructor(workings, signal, leftOut = []) {
    const editing = (this.editing = new Editing(workings));
    this.gui = new GUI({ autoPlace: false, injectStyles: false });
    this.groups = new Groups(this.gui, editing, leftOut);
    editing.onRefusal = (key, message) => {
      const row = this.#isOpen ? this.groups.rows.get(key) : undefined;
      if (row) row.refuse(message);
      else this.say(message, true);
    };
    this.#fillHeader();
    this.addTool('picture', 'Picture', () => takePicture(this));
    this.addTool('link', 'Copy link', () => copyLink(this));
    const finder = make('label', { class: 'box finder' }, icon('search'), this.#search);
    this.#search.addEventListener('input', () => {
      this.groups.search(this.#search.value);
      this.#scrollTo(this.groups.element, false);
    });
    // lil-gui's own list is the one that scrolls, as it then lets a finger scroll from a slider.
    this.list = this.gui.$children;
    this.top = make('div', { class: 'top' }, this.tools, hourTool(this), seedTool(this));
    this.stuck = make('div', { class: 'stuck' }, finder);
    this.list.append(this.top, this.stuck, this.groups.element, this.groups.nothing);
    this.sheet = make('aside', { 'aria-label': 'Sliders' }, this.header, this.#card, this.list);
    this.frame = make('div', { class: 'frame' }, this.over, this.sheet);

    const holder = make('div', { part: 'panel' });
    this.root = holder.attachShadow({ mode: 'open' });
    this.root.append(make('style', {}, STYLE), this.frame);
    workings.root.append(this.#room, holder);
    const sizes = new ResizeObserver(() => this.#layOut());
    sizes.observe(workings.element);
    this.open(workings.element.clientWidth >= NARROWEST_BESIDE);
    const ticking = setInterval(() => this.#isOpen && !document.hidden && this.ticks.forEach(tick => tick()), TICK_MS);
    const keys = workings.element.hasAttribute('page') ? document.documentElement : workings.element;
    keys.addEventListener('keydown', event => this.#takeKey(event), { signal, capture: true });
    signal.addEventListener('abort', () => {
      clearInterval(ticking);
      sizes.disconnect();
      for (const element of [holder, this.#room]) element.remove();
    });
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    this.#isOpen = isOpen;
    this.#fold.ariaExpanded = String(isOpen);
    this.#layOut();
  }

  /** On a phone, gets out of the way of something to be done in the view. */
  makeWay() {
    if (this.#isNarrow) this.open(false);
  }

  /**
   * @param {import('./dom.js').Icon} name
   * @param {string} label
   * @param {() => unknown} action
   */
  addTool(name, label, action) {
    return this.tools.appendChild(button('tool', action, icon(name), label));
  }

  /**
   * Says something over the world, for long enough to read it.
   * @param {string} text
   * @param {boolean} [isProblem]
   */
  say(text, isProblem = false) {
    clearTimeout(this.#noticeTimer);
    this.#notice.textContent = text;
    this.#notice.classList.toggle('problem', isProblem);
    this.#noticeTimer = window.setTimeout(
      () => (this.#notice.textContent = ''),
      NOTICE_MS + text.length * (isProblem ? 80 : 30),
    );
  }

  /**
   * Shows a card in place of the dials.
   * @param {string} title
   * @param {...Node} content
   */
  ask(title, ...content) {
    this.#asker = this.root.activeElement;
    const back = iconButton('back', 'Back', () => this.dismiss());
    this.#card.replaceChildren(make('div', { class: 'line' }, back, make('h3', {}, title)), ...content);
    Object.assign(this.#card, { hidden: false, ariaLabel: title });
    this.open(true);
    (this.#card.querySelector('input') ?? back).focus();
    this.#card.querySelector('input')?.select();
  }

  dismiss() {
    if (this.#card.hidden) return;
    this.#card.hidden = true;
    if (this.#asker instanceof HTMLElement) this.#asker.focus({ preventScroll: true });
  }

  /** @param {string} name A part, whose dials are to be opened and brought into sight. */
  reveal(name) {
    if (this.#search.value) this.groups.search((this.#search.value = ''));
    this.#wanted = this.groups.reveal(name);
    this.#scrollToWanted();
  }

  #scrollToWanted() {
    if (!this.#wanted || !this.list.clientHeight) return;
    this.#scrollTo(this.#wanted, true);
    this.#wanted = undefined;
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} downToo
   */
  #scrollTo(element, downToo) {
    const covered = this.stuck.offsetHeight + parseFloat(getComputedStyle(this.stuck).top);
    const offset = element.getBoundingClientRect().top - this.list.getBoundingClientRect().top - covered;
    if (offset < 0 || downToo || this.#isNarrow) this.list.scrollTop += offset;
  }

  #fillHeader() {
    const { editing } = this;
    const title = make('h2');
    const undo = iconButton('undo', 'Undo', () => editing.undo());
    const redo = iconButton('redo', 'Redo', () => editing.redo());
    const refresh = () => {
      title.textContent = editing.draft.description.title ?? '';
      [undo.disabled, redo.disabled] = [!editing.done.length, !editing.undone.length];
    };
    editing.watchers.push(refresh);
    refresh();
    this.heading.append(title);
    this.header.append(this.heading, undo, redo, this.#fold);
    // The heading is the sheet's handle: a tap toggles it, and a swipe sends it that way.
    let pressedAt = 0;
    this.heading.addEventListener('pointerdown', event => (pressedAt = event.clientY));
    this.heading.addEventListener('pointerup', ({ clientY }) =>
      this.open(Math.abs(clientY - pressedAt) < SWIPE ? !this.#isOpen : clientY < pressedAt),
    );
  }

  #layOut() {
    const { clientWidth, clientHeight } = this.editing.workings.element;
    this.#isNarrow = clientWidth < NARROWEST_BESIDE;
    const states = { narrow: this.#isNarrow, open: this.#isOpen, tall: !this.#isNarrow && clientHeight >= 640 };
    for (const [name, holds] of Object.entries(states)) this.frame.classList.toggle(name, holds);
    // The element keeps its own buttons clear of the panel. Under an open sheet it draws only in what is left.
    const beside = this.#isOpen ? '--beside: 364px' : '';
    const sheet = this.sheet.offsetHeight;
    const below = `--below: ${sheet}px; --unseen: ${this.#isOpen ? sheet - SHEET_CORNER : 0}px`;
    this.#room.textContent = `:host { ${this.#isNarrow ? below : beside} }`;
    this.#scrollToWanted();
    for (const call of this.layouts) call();
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const key = event.key?.toLowerCase();
    if (key === 'escape') this.dismiss();
    const target = event.composedPath()[0];
    // A box has an undo of its own, for what is being typed.
    const isTyping = target instanceof HTMLInputElement && target.hasAttribute('data-typing');
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.editing.redo();
    else this.editing.undo();
  }
}
