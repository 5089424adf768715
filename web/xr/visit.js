// One stay in a headset. It borrows the stage's canvas and frames, and gives them back however it ends.
import { Sheet } from './sheet.js';
import { Tracking } from './tracking.js';

// Near enough for a wrist held up to read, and far enough for the ridges.
const DEPTHS = { depthNear: 0.07, depthFar: 4000 };

export class Visit {
  #life = new AbortController();
  #isOver = false;
  /** @type {{layer: XRWebGLLayer, framebuffer: number, tracking: Tracking, sheet: Sheet} | undefined} */
  #kit;
  // The emulator that developers use moves the canvas, and can put it back only into an element, not a shadow root.
  #holder = document.createElement('div');

  /**
   * @param {import('../stage.js').Stage} stage
   * @param {XRSession} session
   * @param {AbortSignal} stageSignal Whether the stage itself has gone.
   * @param {() => void} onLeft
   */
  constructor(stage, session, stageSignal, onLeft) {
    this.stage = stage;
    this.session = session;
    this.stageSignal = stageSignal;
    this.onLeft = onLeft;
    session.addEventListener('end', () => this.#giveBack(), { signal: this.#life.signal });
  }

  async begin() {
    const { stage, session } = this;
    const { canvas, engine, gl } = stage;
    const { signal } = this.#life;
    // This may lose the context and restore it, on the GPU that the headset is plugged into.
    await gl.makeXRCompatible();
    const space = await session.requestReferenceSpace('local-floor');
    if (this.#isOver) return;
    if (!stage.canDraw || gl.isContextLost()) throw new Error('the browser has taken the graphics away; try again');
    canvas.addEventListener('webglcontextlost', () => this.end(), { signal });

    const layer = new XRWebGLLayer(session, gl, { antialias: true, depth: true, alpha: false });
    if (typeof layer.fixedFoveation === 'number') layer.fixedFoveation = 0.5;
    session.updateRenderState({ baseLayer: layer, ...DEPTHS });
    engine.call('xr_enter');
    const { GL } = engine.wasm;
    this.#kit = {
      layer,
      framebuffer: GL.getNewId(GL.framebuffers),
      tracking: new Tracking(engine.wasm, session, space, signal),
      sheet: new Sheet(engine.wasm, gl),
    };
    stage.lend(true);
    canvas.replaceWith(this.#holder);
    this.#holder.append(canvas);
    session.requestAnimationFrame(this.#frame);
  }

  end() {
    if (this.#isOver) return;
    this.session.end().catch(() => {}); // The system may have ended it first.
    this.#giveBack();
  }

  /** @type {XRFrameRequestCallback} */
  #frame = (now, frame) => {
    if (!this.#kit) return;
    const { stage } = this;
    const { wasm } = stage.engine;
    const { layer, framebuffer, tracking, sheet } = this.#kit;
    this.session.requestAnimationFrame(this.#frame);
    if (!wasm._advance(now)) stage.host.onError(stage.engine.error());
    if (!stage.canDraw || !tracking.read(frame, layer)) return;
    sheet.refresh(tracking.hasSticks);
    wasm.GL.framebuffers[framebuffer] = layer.framebuffer;
    wasm._xr_draw(framebuffer, layer.framebufferWidth, layer.framebufferHeight, sheet.id);
    stage.tell();
  };

  #giveBack() {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#life.abort();
    const { stage } = this;
    const { wasm } = stage.engine;
    if (this.#kit) {
      wasm.GL.framebuffers[this.#kit.framebuffer] = null;
      this.#kit.sheet.release();
      this.#kit = undefined;
      if (this.stageSignal.aborted) return this.#holder.remove();
      wasm._xr_leave();
      this.#holder.replaceWith(stage.canvas);
      stage.lend(false);
    }
    this.onLeft();
  }
}
