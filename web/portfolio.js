// The part of a portfolio that every visitor downloads: the menu's button, the address, and a watch on the engine. The
// menu, the card and the pictures are a bundle that is loaded when one of them is first wanted.
import { make } from './face.js';

/**
 * @typedef {import('./recipe.js').Description} Description
 * @typedef {import('./recipe.js').Work & Partial<import('./recipe.js').Picture> &
 *   {code: number, topic: string, index: number}} Entry The owner or a work. `code` is as the bridge has it.
 */

const STYLE = `
.menu { position: absolute; inset: 0 0 var(--below); container-type: inline-size; pointer-events: none; }
.menu button { inset: auto auto 22px 16px; display: flex; gap: 9px; align-items: center; margin: 0; opacity: 1; pointer-events: auto; }
.menu button::before { flex: none; width: 18px; height: 18px; clip-path: path('M0 2h18v3H0zM0 8h18v3H0zM0 14h12v3H0z'); }
.menu span { display: none; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-weight: 700; }
@container (min-width: 900px) {
  .menu button { inset: 14px auto auto 16px; width: auto; max-width: 22%; height: 40px; padding: 0 18px 0 14px; border-radius: 20px; }
  .menu span { display: block; } }`;

/** @param {Description} description @returns {Entry[]} */
function entriesOf({ owner, projects = [], sketches = [], prepared }) {
  const pictures = prepared?.pictures.filter(picture => picture.slug) ?? [];
  const works = [projects, sketches].flatMap((list, i) =>
    list.map((work, index) => ({ ...work, topic: i ? 'sketch' : 'project', index, code: index * 4 + 2 + i })),
  );
  const about = owner
    ? [{ title: owner.name, text: owner.about, slug: 'about', topic: 'owner', index: 0, code: 1 }]
    : [];
  return [...about, ...works.map((work, i) => ({ ...work, ...pictures[i] }))];
}

export class Portfolio {
  /** @type {Description} */
  description = {};
  /** @type {Entry[]} */
  entries = [];
  button = make('button', { part: 'menu', type: 'button', 'aria-label': 'Menu', 'aria-haspopup': 'dialog' });
  holder = make('div', { class: 'menu' });
  #content = '';
  #code = 0;
  /** @type {import('./holm-portfolio.js').Shown | undefined} */
  #shown;
  /** @type {Promise<void> | undefined} */
  #loading;

  /**
   * @param {import('./holm.js').HolmWorld} element
   * @param {import('./stage.js').Stage} stage
   * @param {AbortSignal} signal Takes it all down.
   */
  constructor(element, stage, signal) {
    this.element = element;
    this.stage = stage;
    this.signal = signal;
    this.base = new URL(element.getAttribute('src') ?? '', document.baseURI);
    this.isPage = element.hasAttribute('page');
    this.holder.append(make('style', {}), this.button);
    this.holder.children[0].textContent = STYLE;
    this.button.append(make('span', { dir: 'auto' }));
    this.button.addEventListener('click', () => this.#withBundle(() => this.#shown?.drawer.showMenu()));
    if (this.isPage) addEventListener('hashchange', () => this.followAddress(), { signal });
    signal.addEventListener('abort', () => this.holder.remove());
  }

  /** @param {Description} description That of the world as it now is. */
  take(description) {
    const { owner, projects, sketches, prepared } = description;
    const content = JSON.stringify([owner, projects, sketches, prepared?.pictures]);
    if (content === this.#content) return;
    this.#content = content;
    this.description = description;
    this.entries = entriesOf(description);
    this.button.children[0].textContent = owner?.name ?? 'Menu';
    if (this.entries.length) this.element.shadowRoot?.querySelector('.switches')?.before(this.holder);
    else this.holder.remove();
    this.#shown?.refresh();
  }

  get opened() {
    return this.entries.find(entry => entry.code === this.#code);
  }

  /**
   * Opens something as the visitor asked, and so gives its card the focus. False if there is nothing of that name.
   * @param {string | undefined} slug Nothing, to close.
   */
  open(slug) {
    const entry = this.entries.find(entry => entry.slug === slug);
    this.stage.engine.wasm._open_content(entry?.code ?? 0);
    this.stage.wake(3);
    this.#note(entry?.code ?? 0, true);
    return Boolean(entry);
  }

  followAddress() {
    const slug = new URLSearchParams(`slug=${location.hash.slice(1)}`).get('slug') ?? '';
    if (this.isPage && (this.#code || this.entries.some(entry => entry.slug === slug))) this.open(slug);
  }

  /** Each frame. It makes nothing until something changes. */
  follow() {
    const { wasm } = this.stage.engine;
    if (wasm._opened() !== this.#code) this.#note(wasm._opened(), false);
    if (this.#shown) this.#shown.pictures.follow();
    else if (!this.#loading && wasm._wanted_picture(0) >= 0) this.#withBundle(this.#wake);
  }

  /** When the world may have stopped or started. */
  match() {
    this.#shown?.pictures.rest();
  }

  #wake = () => this.stage.wake();

  /** @param {number} code @param {boolean} wasAsked */
  #note(code, wasAsked) {
    const before = this.#code;
    this.#code = code;
    const entry = this.opened;
    const url = Object.assign(new URL(location.href), { hash: entry?.slug ?? '' });
    // Back should close a card, but not retrace every step between cards.
    if (this.isPage && url.href !== location.href)
      history[wasAsked && !before ? 'pushState' : 'replaceState'](null, '', url);
    if (entry && entry.topic !== 'owner' && code !== before) {
      const { topic, index, slug, title, text, link } = entry;
      this.#fire('holm-open', { topic, index, slug, title, text, link });
    }
    if (!this.element.hasAttribute('backdrop') && (entry || this.#loading))
      this.#withBundle(() => this.#shown?.drawer.showOpened(wasAsked));
  }

  /** @param {() => void} action */
  #withBundle(action) {
    this.#loading ??= import('./holm-portfolio.js').then(
      bundle => void (this.signal.aborted || (this.#shown = bundle.show(this))),
      () => this.fail('holm-portfolio.js'),
    );
    this.#loading.then(action);
  }

  /** @param {string} file */
  fail(file) {
    this.#fire('holm-error', { message: `cannot load ${file}; serve the whole folder that \`holm web\` wrote` });
  }

  /** @param {string} name @param {object} detail */
  #fire(name, detail) {
    this.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}
