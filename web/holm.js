// The <holm-world> element.
import { asText, download, Engine } from './engine.js';
import { afterFirstFrame, Face } from './face.js';
import { listen } from './input.js';
import { Portfolio } from './portfolio.js';
import { applyDescription, kindsIn } from './recipe.js';
import { Sound } from './sound.js';
import { Stage } from './stage.js';
import { Switches } from './switches.js';

/**
 * @typedef {import('./recipe.js').Description} Description
 * @typedef {object} Workings What holm's own panel and editor are lent. It may change with any version.
 * @property {HolmWorld} element
 * @property {Stage} stage
 * @property {Engine} [tables] One with the dials' help, if the stage's may lack it.
 * @property {ShadowRoot} root
 * @property {Description} description
 * @property {URLSearchParams} query
 * @property {(description: Description) => void} grow Changes the world at once, whatever the query says; or throws.
 */

// The longest that a switch takes to glide.
const FLIP_SECONDS = 3;

const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class HolmWorld extends HTMLElement {
  static observedAttributes = ['src', 'view', 'backdrop'];

  /** The seed that this visit grew from, once it is ready. */
  seed = 0;

  #face = new Face(this);
  #sound = new Sound(this, this.#face.mute);
  /** @type {Description} */
  #description = {};
  #chance = 1 + Math.floor(Math.random() * 999999);
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Portfolio | undefined} */
  #portfolio;
  /** @type {AbortController | undefined} Ends the present load, and the world that it made. */
  #life;
  /** @type {AbortController | undefined} Takes the panel down. */
  #panel;
  /** @type {boolean | undefined} Undefined until someone has chosen. */
  #paused;
  /** @type {(() => void)[]} Calls to `set` that came before the world. */
  #waiting = [];
  /** @type {{resolve(): void, reject(error: Error): void} | undefined} */
  #settle;
  #ready = this.#promise();

  constructor() {
    super();
    this.#face.pause.addEventListener('click', () => this.#togglePause());
  }

  /** Resolves once the world has grown, and is drawn if it has a size. Rejects if it cannot. */
  get ready() {
    return this.#ready;
  }

  get paused() {
    return this.#paused ?? (this.hasAttribute('backdrop') && prefersStillness());
  }

  /** It starts as the visitor last left it. Setting it is not remembered, and starts no sound without a gesture. */
  get muted() {
    return this.#sound.muted;
  }

  set muted(muted) {
    this.#sound.setMuted(Boolean(muted));
  }

  /**
   * Sets a dial, and throws if it cannot be. Before `ready` it waits, and a failure fires `holm-error`.
   * @param {string} path
   * @param {import('./engine.js').Value} value
   * @param {{over?: number}} [options] Seconds to glide for.
   */
  set(path, value, { over = 0 } = {}) {
    if (!this.#stage) {
      this.#waiting.push(() => this.set(path, value, { over }));
      return;
    }
    this.#stage.engine.call('set', String(path), asText(value), Number(over));
    this.#stage.wake(over);
    if (path === 'page.panel') this.#matchPanel();
  }

  /** @param {string} path A dial or a gauge. Before `ready` the answer is undefined. */
  get(path) {
    return this.#stage?.engine.get(String(path));
  }

  /**
   * The part and the point under a place on the element, in CSS pixels; or null.
   * @param {number} x
   * @param {number} y
   */
  pick(x, y) {
    const engine = this.#stage?.engine;
    return engine ? engine.hit(engine.wasm._pick(x - (this.#stage?.canvas.offsetLeft ?? 0), y)) : null;
  }

  /**
   * Opens a project or a sketch by what follows the # in its address, or the owner as `about`. False if there is none.
   * @param {string} [slug] Left out, it closes what is open.
   */
  open(slug) {
    return this.#portfolio?.open(slug) ?? false;
  }

  pause() {
    this.#setPaused(true);
  }

  play() {
    this.#setPaused(false);
  }

  /**
   * Turns the running world into that of another world.json. If it throws, the world is as it was.
   * @param {Description} description
   */
  async apply(description) {
    await this.ready;
    const running = this.#stage?.engine;
    const engine = await running?.orWhole(kindsIn(description), false);
    if (!engine || !this.#stage) return;
    if (engine !== running) {
      // Trying it first leaves the running world alone if it cannot grow.
      applyDescription(engine, description, this.#visit(this.#query()));
      return this.#load(description);
    }
    this.#grow(engine, description);
    this.#stage.wake();
    this.#dropPanel();
    this.#matchPanel();
  }

  /** @returns {Workings} Only once it is ready. */
  workings() {
    const stage = /** @type {Stage} */ (this.#stage);
    const grow = (/** @type {Description} */ description) => {
      this.seed = applyDescription(stage.engine, description, this.#visit(new URLSearchParams())).seed;
      this.#portfolio?.take(description);
      stage.wake();
    };
    return { element: this, stage, root: this.#face.root, description: this.#description, query: this.#query(), grow };
  }

  /** @param {string} text Shown over the world until it is replaced; empty for none. */
  showMessage(text) {
    this.#face.message.textContent = text.trim();
  }

  connectedCallback() {
    if (!this.#life) this.#load();
  }

  // Moving an element removes it and puts it back at once, which need not cost it its world.
  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#end());
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (before === value || !this.#life) return;
    if (name === 'src') this.#load();
    else if (name === 'backdrop') this.#matchRole();
    else if (value) this.#attempt(() => this.#useView(value));
  }

  #promise() {
    /** @type {Promise<void>} */
    const promise = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    promise.catch(() => {}); // A page may listen for `holm-error` instead.
    return promise;
  }

  #end() {
    this.#life?.abort();
    this.#dropPanel();
    this.#life = this.#stage = this.#portfolio = undefined;
    this.#face.showHint('');
    this.#face.switches.replaceChildren();
    if (!this.#settle) this.#ready = this.#promise();
  }

  /** @param {Description} [given] In place of the one at `src`. */
  async #load(given) {
    this.#end();
    const { signal } = (this.#life = new AbortController());
    const source = this.getAttribute('src');
    if (source === null) return;
    let bytes = 0;
    const count = (/** @type {number} */ more) => this.#fire('holm-progress', { bytes: (bytes += more) });
    try {
      const [lean, description] = await Promise.all([
        Engine.create('holm.wasm', count),
        given ?? download(source, count).then(r => r.json()),
      ]);
      const engine = await lean.orWhole(kindsIn(description), false);
      if (signal.aborted) return;
      this.#grow(engine, description);
      this.#open(engine, signal, !given);
      this.#settle?.resolve();
      this.#settle = undefined;
      this.#fire('holm-ready', { seed: this.seed });
    } catch (error) {
      if (signal.aborted) return;
      this.#settle?.reject(/** @type {Error} */ (error));
      this.#settle = undefined;
      this.#fail(/** @type {Error} */ (error));
    }
  }

  // Only holm's own page takes dials from its address. An embedding page's query is that page's business.
  #query() {
    return new URLSearchParams(this.hasAttribute('page') ? location.search : '');
  }

  /** @param {URLSearchParams} query */
  #visit(query) {
    return { chance: this.#chance, query, stillCamera: prefersStillness() };
  }

  /**
   * @param {Engine} engine
   * @param {Description} description
   */
  #grow(engine, description) {
    const { seed, problems } = applyDescription(engine, description, this.#visit(this.#query()));
    this.seed = seed;
    this.#description = description;
    this.#portfolio?.take(description);
    this.showMessage('');
    if (problems.length) this.#fail(new Error(problems.join('\n')));
  }

  /**
   * @param {Engine} engine
   * @param {AbortSignal} signal
   * @param {boolean} isArrival False when a running world is only changing its engine.
   */
  #open(engine, signal, isArrival) {
    const canvas = this.#face.addCanvas();
    signal.addEventListener('abort', () => canvas.remove());
    const switches = new Switches(engine.wasm, this.#face.switches, () => stage.wake(FLIP_SECONDS));
    const host = {
      onHint: (/** @type {string} */ text) => this.#face.showHint(text),
      onClick: (/** @type {object} */ hit) => this.#fire('holm-pick', hit),
      onError: (/** @type {Error} */ error) => this.#fail(error),
      onInput: () => stage.wake(),
      onWake: () => {
        this.#sound.match();
        this.#portfolio?.match();
      },
      onFrame: () => {
        switches.follow();
        followInput();
        this.#portfolio?.follow();
        this.#sound.send();
      },
      onLetter: (/** @type {string} */ letter) => switches.press(letter),
      onSpace: () => this.#togglePause(),
      isScenery: () => this.hasAttribute('backdrop'),
      isEntered: () => this.hasAttribute('page') || this.#face.root.activeElement === canvas,
    };
    const stage = (this.#stage = new Stage(engine, canvas, host, signal));
    const followInput = listen(canvas, engine.wasm, host, signal);
    this.#sound.open(stage, signal);
    this.#portfolio = new Portfolio(this, stage, signal);
    this.#portfolio.take(this.#description);
    this.#matchRole();
    this.#face.pause.classList.add('offered');
    stage.setPaused(this.paused);
    const view = this.#query().get('view') ?? this.getAttribute('view');
    if (view) this.#attempt(() => this.#useView(view));
    for (const call of this.#waiting.splice(0)) this.#attempt(call);
    if (this.hasAttribute('page')) canvas.focus();
    this.#portfolio.followAddress();
    // It ends at once if the address has opened something.
    const isPlaced = view || [...this.#query().keys()].some(key => key.startsWith('camera.'));
    if (isArrival && !isPlaced && !host.isScenery()) engine.wasm._play_opening(1);
    stage.draw();
  }

  // The editor brings a panel of its own.
  async #matchPanel() {
    const isWanted = this.get('page.panel') && !this.hasAttribute('backdrop') && !this.hasAttribute('editor');
    if (!isWanted) this.#dropPanel();
    if (!isWanted || this.#panel) return;
    const { signal } = (this.#panel = new AbortController());
    await afterFirstFrame();
    const [bundle, tables] = await Promise.all([
      import('./holm-panel.js').catch(() => undefined),
      this.#stage?.engine.orWhole([], true),
    ]);
    if (signal.aborted) return;
    if (bundle) bundle.showPanel({ ...this.workings(), tables }, signal);
    else this.#fail(new Error('cannot load holm-panel.js; serve the whole folder that `holm web` wrote'));
  }

  #dropPanel() {
    this.#panel?.abort();
    this.#panel = undefined;
  }

  #matchRole() {
    const canvas = this.#stage?.canvas;
    if (!canvas) return;
    this.#matchPanel();
    this.#sound.match();
    canvas.inert = this.hasAttribute('backdrop');
    if (canvas.inert) this.#stage?.engine.wasm._play_opening(0);
    canvas.tabIndex = 0;
    canvas.role = 'application';
    const keys = this.#stage?.engine.wasm._can_walk() ? 'walk, Q and E look around' : 'look around, W and S zoom';
    canvas.ariaLabel = `${this.#description.title ?? ''}. Arrow keys ${keys}, Space pauses, M mutes, Escape leaves.`;
  }

  /** @param {string} name */
  #useView(name) {
    this.#stage?.engine.call('use_view', name);
    this.#stage?.wake();
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#face.showPaused(paused);
    this.#stage?.setPaused(paused);
  }

  #togglePause() {
    this.#setPaused(!this.paused);
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #fail(error) {
    if (!this.hasAttribute('backdrop')) this.showMessage(error.message);
    this.#fire('holm-error', { message: error.message });
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #fire(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

if (!customElements.get('holm-world')) customElements.define('holm-world', HolmWorld);
