// When a world is heard. Nothing is fetched or played before a gesture on its element, and whenever it is muted, paused
// or out of sight its context is suspended.
import { fetchOrExplain } from './engine.js';

const STORED = 'holm-muted';
const FADE_MS = 300;
// Each message is a little garbage on the audio thread. Events keep their spacing however they are batched.
const SEND_EVERY_MS = 30;
// A browser does not count all of these as gestures, and a visitor who is only passing through has not asked for sound.
const PASSING_KEYS = /^(Tab|Escape|Shift|Control|Alt|Meta)$/;

// Storage throws where it is blocked, and the choice then lasts for the visit.
function wasMuted() {
  try {
    return localStorage.getItem(STORED) === '1';
  } catch {
    return false;
  }
}

/** @param {boolean} muted */
function remember(muted) {
  try {
    localStorage.setItem(STORED, muted ? '1' : '0');
  } catch {
    // As above.
  }
}

export class Sound {
  muted = wasMuted();
  /** @type {import('./stage.js').Stage | undefined} */
  #stage;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;
  #isOn = false;
  #sentAt = 0;
  #timer = 0;
  // A view of the engine's memory would take all of it along.
  #packet = new Uint8Array();
  /** @type {Uint8Array} */
  #view = new Uint8Array();

  /**
   * @param {HTMLElement} element
   * @param {HTMLButtonElement} button
   */
  constructor(element, button) {
    this.element = element;
    this.button = button;
    button.addEventListener('click', () => this.#toggle());
  }

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {AbortSignal} signal Takes it all down.
   */
  open(stage, signal) {
    // Worklets exist only on https and localhost.
    if (!window.AudioWorkletNode) return;
    this.#stage = stage;
    this.button.classList.add('offered');
    const match = () => this.match();
    for (const name of ['pointerdown', 'pointerup', 'click', 'keydown']) {
      this.element.addEventListener(name, event => this.#notice(event), { signal, capture: true });
      document.addEventListener(name, () => this.#resume(), { signal, capture: true });
    }
    document.addEventListener('visibilitychange', match, { signal });
    for (const name of ['focus', 'pageshow']) window.addEventListener(name, () => this.#resume(), { signal });
    signal.addEventListener('abort', () => {
      this.#close();
      this.#stage = undefined;
      this.button.classList.remove('offered');
    });
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.muted = muted;
    this.match();
  }

  /** Call it when anything that decides whether the world is heard may have changed. */
  match() {
    const context = this.#context;
    const label = context && !this.muted ? 'Mute' : 'Unmute';
    if (this.button.ariaLabel !== label) this.button.ariaLabel = label;
    const isOn = Boolean(context && !this.muted && this.#stage?.isLive && !this.#stage.host.isScenery());
    if (isOn === this.#isOn) return;
    this.#isOn = isOn;
    clearTimeout(this.#timer);
    this.#post();
    if (isOn) this.#resume();
    else this.#timer = window.setTimeout(() => this.#context?.suspend().catch(() => {}), FADE_MS);
  }

  /** For each frame. */
  send() {
    if (this.#isOn && performance.now() - this.#sentAt >= SEND_EVERY_MS) this.#post();
  }

  #post() {
    if (!this.#port || !this.#stage) return;
    const { wasm } = this.#stage.engine;
    const at = wasm._take_heard(Number(!this.#isOn));
    // A view is emptied when the engine's memory grows.
    if (!this.#view.length) this.#view = wasm.HEAPU8.subarray(at, at + wasm._heard_size());
    if (!this.#packet.length) this.#packet = this.#view.slice();
    this.#packet.set(this.#view);
    this.#port.postMessage(this.#packet);
    this.#sentAt = performance.now();
  }

  // A call, an alarm or another app may have interrupted it.
  #resume() {
    if (this.#isOn) this.#context?.resume().catch(() => {});
  }

  /** @param {Event} event */
  #notice(event) {
    const { key, pointerType, repeat, ctrlKey, metaKey, altKey } = /** @type {KeyboardEvent & PointerEvent} */ (event);
    const [target] = event.composedPath();
    if (!event.isTrusted || this.#stage?.host.isScenery()) return;
    if (/^m$/i.test(key) && (target === this.#stage?.canvas || target === this.button)) {
      if (!repeat && !ctrlKey && !metaKey && !altKey) this.#toggle();
      return;
    }
    // A finger counts only as it lifts.
    const isEarly = event.type === 'pointerdown' && pointerType !== 'mouse';
    if (target !== this.button && !isEarly && !PASSING_KEYS.test(key)) this.#start();
  }

  // The button shows what can be heard, so before any gesture it turns sound on.
  #toggle() {
    remember((this.muted = Boolean(this.#context) && !this.muted));
    this.#start();
    this.match();
  }

  async #start() {
    if (this.#context || this.muted) return;
    let context;
    try {
      context = this.#context = new AudioContext();
      this.#isOn = true; // A new context runs, until it is matched.
      this.match();
      const [bytes] = await Promise.all([
        fetchOrExplain(new URL('holm-sound.wasm', import.meta.url)).then(response => response.arrayBuffer()),
        context.audioWorklet.addModule(new URL('holm-worklet.js', import.meta.url)),
      ]);
      if (context !== this.#context) return;
      const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { bytes } };
      const node = new AudioWorkletNode(context, 'holm', options);
      node.onprocessorerror = () => this.#fail('the synthesiser stopped');
      node.connect(context.destination);
      this.#port = node.port;
      this.#resume();
    } catch (error) {
      if (context === this.#context) this.#fail(/** @type {Error} */ (error).message);
    }
  }

  // It stays muted, so that only the button tries again.
  /** @param {string} cause */
  #fail(cause) {
    this.muted = true;
    this.#close();
    this.#stage?.host.onError(new Error(`there is no sound: ${cause}`));
  }

  #close() {
    this.#context?.close().catch(() => {});
    this.#context = this.#port = undefined;
    this.#view = new Uint8Array();
    this.match();
  }
}
