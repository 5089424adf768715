// The drawer that holds the menu or a card: beside the world, or on a phone below it. The world's picture makes way
// for it, so what the camera settles on stays in the middle of what is left.
import { BELOW, BESIDE, STYLE } from './style.js';
import { cardView, icon, make, menuView } from './views.js';

export class Drawer {
  /** @type {'menu' | 'card' | undefined} */
  #showing;
  #room = make('style', {});
  #body = make('div', { class: 'body', tabindex: '-1' });
  #count = make('span', { class: 'count', role: 'status' });
  #menu = this.#button('menu', 'Menu', () => this.showMenu());
  #steps = make(
    'div',
    { class: 'steps' },
    this.#button('previous', 'Previous', () => this.#step(-1)),
    this.#count,
    this.#button('next', 'Next', () => this.#step(1)),
  );
  #close = this.#button('close', 'Close', () => this.#leave());
  #dialog = make(
    'div',
    { role: 'dialog', hidden: '' },
    make('header', {}, this.#menu, this.#steps, this.#close),
    this.#body,
  );
  #holder = make('div', { part: 'drawer' });

  /** @param {import('../portfolio.js').Portfolio} portfolio */
  constructor(portfolio) {
    const { element, signal } = (this.portfolio = portfolio);
    this.#holder.attachShadow({ mode: 'open' }).append(make('style', {}, STYLE), this.#dialog);
    // It follows the canvas for the Tab key, and the rules that make room follow every other.
    portfolio.stage.canvas.after(this.#holder);
    element.shadowRoot?.append(this.#room);
    const sizes = new ResizeObserver(() => this.#makeRoom());
    sizes.observe(element);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      this.#holder.remove();
      this.#room.remove();
    });
    element.addEventListener('keydown', event => this.#takeKey(event), { signal, capture: true });
    this.#body.addEventListener('click', event => {
      const slug = /** @type {Element} */ (event.target).closest('a')?.dataset.slug;
      if (!slug || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      portfolio.open(slug);
    });
  }

  showMenu() {
    this.#fill('menu', menuView(this.portfolio), 'Menu');
    this.#body.focus({ preventScroll: true });
  }

  /** @param {boolean} takesFocus Not when the visitor has walked up to it, and may walk on. */
  showOpened(takesFocus) {
    const entry = this.portfolio.opened;
    const focused = this.#holder.shadowRoot?.activeElement;
    if (!entry) {
      this.#fill(undefined, '', '');
      if (focused) this.portfolio.stage.canvas.focus({ preventScroll: true });
      return;
    }
    const works = this.#works();
    this.#count.textContent = `${works.indexOf(entry) + 1} of ${works.length}`;
    this.#fill('card', cardView(this.portfolio, entry), entry.title);
    this.#steps.hidden = works.length < 2 || !works.includes(entry);
    if ((takesFocus || focused) && !this.#steps.contains(focused ?? null)) this.#body.focus({ preventScroll: true });
  }

  /** After the content has changed. */
  refresh() {
    if (this.#showing === 'menu') this.#fill('menu', menuView(this.portfolio), 'Menu');
    if (this.#showing === 'card') this.showOpened(false);
  }

  /** @param {'menu' | 'card' | undefined} showing @param {Node | string} view @param {string} label */
  #fill(showing, view, label) {
    this.#showing = showing;
    this.#body.replaceChildren(view);
    this.#body.scrollTop = 0;
    this.#dialog.ariaLabel = label;
    this.#dialog.hidden = !showing;
    this.#menu.hidden = this.#steps.hidden = showing !== 'card';
    this.#makeRoom();
  }

  #makeRoom() {
    const { clientWidth, clientHeight } = this.portfolio.element;
    const isBelow = clientWidth < clientHeight * 1.05;
    this.#dialog.className = `${isBelow ? 'below' : 'beside'} ${this.#showing}`;
    this.#room.textContent = !this.#showing ? '' : isBelow ? BELOW : BESIDE;
  }

  #works() {
    return this.portfolio.entries.filter(entry => entry.topic !== 'owner');
  }

  /** @param {number} by */
  #step(by) {
    const works = this.#works();
    const at = works.findIndex(entry => entry === this.portfolio.opened);
    if (works.length) this.portfolio.open(works.at((at < 0 ? Math.min(by, 0) : at + by) % works.length)?.slug);
  }

  #leave() {
    this.portfolio.open(undefined);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!this.#showing || event.ctrlKey || event.metaKey || event.altKey) return;
    const path = event.composedPath();
    const steps = this.#showing === 'card' && path.includes(this.#dialog) && !(path[0] instanceof HTMLVideoElement);
    if (event.key === 'Escape') this.#leave();
    else if (steps && event.key === 'ArrowLeft') this.#step(-1);
    else if (steps && event.key === 'ArrowRight') this.#step(1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} action */
  #button(name, label, action) {
    const button = make('button', { type: 'button', class: name, 'aria-label': label, title: label }, icon(name));
    button.addEventListener('click', action);
    return button;
  }
}
