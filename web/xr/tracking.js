// Passes a frame's poses and buttons to the engine, as they are. What they mean is the engine's business.

// As in bridge_xr.c. Each of the pairs is left, then right.
const [HEAD, RAYS, EYES, LENSES] = [0, 1, 3, 5];

// The `xr-standard` mapping keeps axes 0 and 1 for a touchpad, and has forward negative.
const [STICK_X, STICK_Y] = [2, 3];

/** One side's controller. A press and a release each last a frame at least, however quick they were. */
class Hand {
  /** @type {XRInputSource | undefined} */
  source;
  isDown = false;
  wasPressed = false;
  /** What the engine was last told. */
  isPressed = false;
  hasPose = false;
  /** Its source has gone, as a pointer that exists only during a pinch does. */
  isLeaving = false;
}

export class Tracking {
  hasSticks = false;
  #hands = [new Hand(), new Hand()];
  #isRecentred = false;

  /**
   * @param {import('holm-wasm').Wasm} wasm
   * @param {XRSession} session
   * @param {XRReferenceSpace} space
   * @param {AbortSignal} signal Removes every listener.
   */
  constructor(wasm, session, space, signal) {
    this.wasm = wasm;
    this.session = session;
    this.space = space;
    space.addEventListener('reset', () => (this.#isRecentred = true), { signal });
    session.addEventListener('inputsourceschange', () => this.#seat(), { signal });
    session.addEventListener('selectstart', event => this.#select(event.inputSource, true), { signal });
    session.addEventListener('selectend', event => this.#select(event.inputSource, false), { signal });
    this.#seat();
  }

  // Gives each side a source: the newest, so that a pinch's own pointer stands in for the hand that makes it.
  #seat() {
    const sources = Array.from(this.session.inputSources).reverse();
    this.#hands.forEach((hand, side) => {
      const source = sources.find(({ handedness }) => (handedness === 'left') === (side === 0));
      if (source === hand.source) return;
      // One that has just let go is still owed its release. Any other change calls off what it was doing.
      hand.isLeaving = !hand.isDown && (hand.isPressed || hand.wasPressed);
      hand.hasPose &&= hand.isLeaving;
      hand.wasPressed &&= hand.isLeaving;
      hand.isDown = false;
      hand.source = source;
    });
  }

  /**
   * @param {XRInputSource} source
   * @param {boolean} isDown
   */
  #select(source, isDown) {
    const hand = this.#hands.find(hand => hand.source === source);
    if (!hand) return;
    hand.isDown = isDown;
    hand.wasPressed ||= isDown;
  }

  /**
   * @param {number} slot
   * @param {Float32Array} m
   */
  #pass(slot, m) {
    for (let i = 0; i < 16; i += 4) this.wasm._xr_column(slot, i / 4, m[i], m[i + 1], m[i + 2], m[i + 3]);
  }

  /**
   * @param {XRFrame} frame
   * @param {number} side
   * @param {XRInputSource | undefined} source
   * @returns {boolean} Whether it has a pose.
   */
  #passPose(frame, side, source) {
    // Behind the system's menu, the controllers are the system's.
    const ray =
      source && this.session.visibilityState === 'visible' && frame.getPose(source.targetRaySpace, this.space);
    if (!ray) return false;
    this.#pass(RAYS + side, ray.transform.matrix);
    const grip = source.gripSpace && frame.getPose(source.gripSpace, this.space)?.transform.matrix;
    if (grip) this.wasm._xr_grip(side, 1, grip[12], grip[13], grip[14]);
    else this.wasm._xr_grip(side, 0, 0, 0, 0);
    const axes = source.gamepad?.mapping === 'xr-standard' ? source.gamepad.axes : undefined;
    if (axes && axes.length > STICK_Y) {
      this.wasm._xr_stick(side, 1, axes[STICK_X], -axes[STICK_Y]);
      this.hasSticks = true;
    } else {
      this.wasm._xr_stick(side, 0, 0, 0);
    }
    return true;
  }

  /**
   * @param {XRFrame} frame
   * @param {XRWebGLLayer} layer
   * @returns {boolean} False while the headset does not know where it is.
   */
  read(frame, layer) {
    const { wasm } = this;
    const pose = frame.getViewerPose(this.space);
    if (!pose) return false;
    this.#pass(HEAD, pose.transform.matrix);
    const { views } = pose;
    this.hasSticks = false;
    for (let side = 0; side < 2; side++) {
      // A device with one view has its second eye drawn nowhere.
      const view = views[side] ?? views[0];
      const viewport = side < views.length ? layer.getViewport(view) : undefined;
      this.#pass(EYES + side, view.transform.matrix);
      this.#pass(LENSES + side, view.projectionMatrix);
      wasm._xr_viewport(side, viewport?.x ?? 0, viewport?.y ?? 0, viewport?.width ?? 0, viewport?.height ?? 0);

      const hand = this.#hands[side];
      const isCutOff = hand.isPressed && !hand.hasPose;
      if (!hand.isLeaving) hand.hasPose = !isCutOff && this.#passPose(frame, side, hand.source);
      hand.isPressed = hand.isDown || hand.wasPressed;
      wasm._xr_hand(side, Number(hand.hasPose), Number(hand.isPressed));
      hand.isPressed &&= hand.hasPose;
      hand.isLeaving &&= hand.isPressed;
      hand.wasPressed = false;
    }
    wasm._xr_track(Number(this.#isRecentred));
    this.#isRecentred = false;
    return true;
  }
}
