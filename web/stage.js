// A running world on a canvas: its GL context, its size, and its frames. It costs nothing while out of sight.
import { watchForHeadset } from './xr/offer.js';

// How long a paused world goes on drawing after input, for the camera to come to rest.
const SETTLING_MS = 1500;

export class Stage {
  paused = false;
  #width = 0;
  #height = 0;
  #onScreen = true;
  #hasPainter = false;
  #request = 0;
  #awakeUntil = 0;
  #hint = 0;
  #touchable = 0;
  #hasDrawn = false;
  #isLent = false;

  /**
   * @param {import('./engine.js').Engine} engine It has grown its world.
   * @param {HTMLCanvasElement} canvas
   * @param {{onHint(text: string): void, onClick(hit: object): void, onError(error: Error): void,
   *   onWake(): void, onFrame(): void, isScenery(): boolean}} host
   * @param {AbortSignal} signal Takes it all down.
   */
  constructor(engine, canvas, host, signal) {
    this.engine = engine;
    this.canvas = canvas;
    this.host = host;
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: true });
    if (!gl) throw new Error('this browser has no WebGL 2, so the world cannot come to life here');
    this.gl = gl;
    const { GL } = engine.wasm;
    GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: false }));

    canvas.addEventListener('webglcontextlost', event => this.#lose(event), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.#restore(), { signal });
    const sizes = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width, contentRect.height));
    const sight = new IntersectionObserver(entries => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.wake();
    });
    sizes.observe(canvas);
    sight.observe(canvas);
    signal.addEventListener('abort', () => {
      sizes.disconnect();
      sight.disconnect();
      cancelAnimationFrame(this.#request);
      this.#hasPainter = false;
      // Browsers allow a page only a few contexts, and collect them slowly.
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    });
    this.#makePainter();
    this.#resize(canvas.clientWidth, canvas.clientHeight);
    watchForHeadset(this, () => import('./holm-xr.js'), signal);
  }

  get canDraw() {
    return this.#hasPainter;
  }

  /** Whether the world is moving, and can be seen. */
  get isLive() {
    const isSeen = this.#isLent || (this.#onScreen && this.#width > 0 && this.#height > 0 && !document.hidden);
    return isSeen && this.#hasPainter && !this.paused;
  }

  /** @param {boolean} isLent Whether a headset runs the frames, so that the page must leave the canvas alone. */
  lend(isLent) {
    this.#isLent = isLent;
    this.wake();
  }

  #makePainter() {
    if (this.gl.isContextLost()) return;
    this.#hasPainter = this.engine.wasm._make_painter() !== 0;
    // A context lost part way through will come back, and this will run again.
    if (!this.#hasPainter && !this.gl.isContextLost()) throw this.engine.error();
  }

  /** @param {Event} event */
  #lose(event) {
    event.preventDefault();
    this.#hasPainter = false;
    this.engine.wasm._drop_painter();
    this.host.onWake();
  }

  #restore() {
    try {
      this.#makePainter();
      this.wake();
    } catch (error) {
      this.host.onError(/** @type {Error} */ (error));
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #resize(width, height) {
    this.#width = width;
    this.#height = height;
    this.engine.wasm._resize(width, height);
    this.wake();
  }

  /** @param {number} [seconds] How long something will go on changing, even if the world is paused. */
  wake(seconds = 0) {
    this.#awakeUntil = Math.max(this.#awakeUntil, performance.now() + SETTLING_MS + seconds * 1000);
    this.#request ||= requestAnimationFrame(this.#frame);
    this.host.onWake();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.paused = paused;
    this.engine.wasm._set_paused(Number(paused));
    this.wake();
  }

  /** @param {number} now */
  #frame = now => {
    this.#request = 0;
    if (this.#isLent || !this.#hasPainter || !this.#onScreen || !this.#width || !this.#height) return;
    if (!this.paused || now < this.#awakeUntil) this.#request = requestAnimationFrame(this.#frame);
    if (!this.engine.wasm._advance(now)) this.host.onError(this.engine.error());
    this.draw();
    this.tell();
  };

  draw() {
    if (this.#isLent || !this.#hasPainter || !this.#width || !this.#height) return;
    const { canvas, gl } = this;
    const { wasm } = this.engine;
    const scale = (devicePixelRatio * wasm._scale_percent()) / 100;
    const width = Math.max(Math.round(this.#width * scale), 1);
    const height = Math.max(Math.round(this.#height * scale), 1);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    wasm._draw(gl.drawingBufferWidth, gl.drawingBufferHeight);
    if (!this.#hasDrawn) canvas.classList.add('drawn');
    this.#hasDrawn = true;
  }

  // Only a change makes a string or an object, so a steady frame leaves no garbage.
  tell() {
    const { wasm } = this.engine;
    this.host.onFrame();
    const hint = wasm._hint();
    if (hint !== this.#hint) this.host.onHint(wasm.UTF8ToString((this.#hint = hint)));
    const touchable = wasm._can_touch();
    if (touchable !== this.#touchable) this.canvas.classList.toggle('touchable', (this.#touchable = touchable) !== 0);
    const click = this.engine.hit(wasm._take_click());
    if (click) this.host.onClick(click);
  }
}
