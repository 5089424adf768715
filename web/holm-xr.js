// The way into VR and out again: a button, and what to say when the browser refuses. Loaded only where VR is offered.
import { Visit } from './xr/visit.js';

const GOGGLES =
  'M5 2h14a5 5 0 0 1 5 5v5a5 5 0 0 1-5 5h-2.4c-2 0-2.5-3-4.6-3s-2.6 3-4.6 3H5a5 5 0 0 1-5-5V7a5 5 0 0 1 5-5z' +
  'M7 6.5a2.5 2.5 0 0 0 0 5a2.5 2.5 0 0 0 0-5zM17 6.5a2.5 2.5 0 0 0 0 5a2.5 2.5 0 0 0 0-5z';

// Beside the pause button. Hints and messages move up, out of its way.
const STYLE = `
button.vr { position: absolute; inset: auto 68px 22px auto; display: flex; align-items: center; gap: 9px; width: auto;
  height: 42px; padding: 0 18px 0 15px; border: 0; border-radius: 21px; background: #fffaf0eb; color: #33291f;
  box-shadow: 0 2px 10px #14284633; font: 700 15px/1 ui-rounded, Quicksand, system-ui, sans-serif; white-space: nowrap;
  cursor: pointer; opacity: 1; }
button.vr:hover { background: #fff; }
button.vr[aria-busy=true] { cursor: progress; opacity: .6; }
button.vr::before { content: ''; width: 24px; height: 19px; background: currentColor; clip-path: path('${GOGGLES}'); }
.message, :host(:not([page])) .hint { bottom: 76px; }
@media (max-width: 900px) { .hint { bottom: 76px; } }`;

/** @type {Record<string, string>} By the name of the browser's error. */
const ADVICE = {
  NotSupportedError: 'the headset was not found, or cannot find its floor; connect it, set it up, and try again',
  NotAllowedError: 'permission was refused; allow VR for this site, and try again',
  SecurityError: 'permission was refused; allow VR for this site, and try again',
  InvalidStateError: 'the headset is busy; leave whatever else is using it, and try again',
};

export class Doorway {
  #button = document.createElement('button');
  #style = document.createElement('style');
  /** @type {Visit | undefined} */
  #visit;
  #hasComplained = false;

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {ShadowRoot} root
   * @param {AbortSignal} signal Ends any visit, and takes the button away.
   */
  constructor(stage, root, signal) {
    this.stage = stage;
    this.root = root;
    this.signal = signal;
    this.#style.textContent = STYLE;
    Object.assign(this.#button, { type: 'button', className: 'vr', part: 'vr', textContent: 'Enter VR' });
    this.#button.addEventListener('click', () => (this.#visit ? this.#visit.end() : this.#enter()));
    signal.addEventListener('abort', () => this.offer(false));
  }

  /** @param {boolean} isOffered */
  offer(isOffered) {
    if (isOffered === this.root.contains(this.#button)) return;
    if (isOffered) return this.root.append(this.#style, this.#button);
    this.#visit?.end();
    this.#button.remove();
    this.#style.remove();
  }

  async #enter() {
    const button = this.#button;
    if (button.ariaBusy === 'true') return;
    button.ariaBusy = 'true';
    try {
      // Asked at once, while the click still counts. With `hand-tracking`, bare hands can point and pinch.
      const session = await /** @type {XRSystem} */ (navigator.xr).requestSession('immersive-vr', {
        requiredFeatures: ['local-floor'],
        optionalFeatures: ['hand-tracking'],
      });
      this.#visit = new Visit(this.stage, session, this.signal, () => this.#left());
      button.textContent = 'Leave VR';
      if (!this.root.contains(button)) return this.#visit.end();
      await this.#visit.begin();
      if (this.#hasComplained) /** @type {import('./holm.js').HolmWorld} */ (this.root.host).showMessage('');
      this.#hasComplained = false;
    } catch (error) {
      this.#visit?.end();
      if (this.signal.aborted) return;
      const { name, message } = /** @type {Error} */ (error);
      this.#hasComplained = true;
      this.stage.host.onError(new Error(`cannot enter VR: ${ADVICE[name] ?? message}`));
    } finally {
      button.ariaBusy = 'false';
    }
  }

  #left() {
    this.#visit = undefined;
    this.#button.textContent = 'Enter VR';
    // A page that is all world has its keys again. An embed leaves them with its page, as it found them.
    if (this.root.host.hasAttribute('page')) this.stage.canvas.focus();
  }
}
