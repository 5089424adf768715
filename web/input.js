// Passes the browser's input to the engine. The wheel, vertical swipes and keys stay with the page until the visitor
// enters the world, which is giving its canvas the focus; Escape and Tab leave it.
import { addTouchStick, watchGamepads } from './sticks.js';

// As HolmInputType and HolmKey.
const [PRESS, MOVE, RELEASE, WHEEL, KEY_DOWN, KEY_UP, LET_GO, STICK] = [0, 1, 2, 3, 4, 5, 6, 7];
const KEYS = [
  ['ArrowLeft', 'KeyA'],
  ['ArrowRight', 'KeyD'],
  ['ArrowUp'],
  ['ArrowDown'],
  ['Equal'],
  ['Minus'],
  ['Home'],
  ['KeyW'],
  ['KeyS'],
  ['ShiftLeft', 'ShiftRight'],
  ['KeyQ'],
  ['KeyE'],
];

// Any other key blows an opening's dandelion.
const NOT_TAPS = /^(Tab|Escape|Shift|F\d+|m)$/i;

// By deltaMode: pixels, lines and pages.
const NOTCHES_PER_UNIT = [1 / 100, 1 / 3, 1];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('holm-wasm').Wasm} wasm
 * @param {{isScenery(): boolean, isEntered(): boolean, onInput(): void, onSpace(): void,
 *   onLetter(letter: string): void}} host
 * @param {AbortSignal} signal Removes every listener.
 * @returns {() => void} To be called each frame.
 */
export function listen(canvas, wasm, host, signal) {
  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {K} name
   * @param {(event: HTMLElementEventMap[K]) => void} handle
   */
  function on(name, handle) {
    canvas.addEventListener(
      name,
      event => {
        if (host.isScenery()) return;
        handle(event);
        host.onInput();
      },
      { signal, passive: false },
    );
  }

  /**
   * @param {number} type
   * @param {PointerEvent} event
   */
  function point(type, event) {
    const secondary = event.button > 0 || event.shiftKey;
    const touch = event.pointerType === 'touch';
    wasm._input(type, event.pointerId, event.offsetX, event.offsetY, Number(secondary), Number(touch), 0, 0);
  }

  /**
   * @param {number} type
   * @param {KeyboardEvent} event
   */
  function press(type, event) {
    const key = KEYS.findIndex(codes => codes.includes(event.code));
    if (key < 0) return;
    event.preventDefault();
    wasm._input(type, 0, 0, 0, 0, 0, 0, key);
  }

  const letGo = () => wasm._input(LET_GO, 0, 0, 0, 0, 0, 0, 0);

  on('pointerdown', event => {
    canvas.setPointerCapture(event.pointerId);
    point(PRESS, event);
  });
  on('pointermove', event => point(MOVE, event));
  on('pointerup', event => point(RELEASE, event));
  on('pointercancel', letGo);
  on('blur', letGo);
  on('contextmenu', event => event.preventDefault());
  on('wheel', event => {
    if (!host.isEntered()) return;
    event.preventDefault();
    // A pinch on a trackpad arrives as a very small wheel with Ctrl held.
    const notches = event.deltaY * NOTCHES_PER_UNIT[event.deltaMode];
    wasm._input(WHEEL, 0, 0, 0, 0, 0, event.ctrlKey && Math.abs(notches) < 0.5 ? notches * 8 : notches, 0);
  });
  on('keydown', event => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'Escape') canvas.blur();
    if (!event.repeat && !NOT_TAPS.test(event.key) && wasm._tap_opening()) return event.preventDefault();
    if (event.code === 'Space') {
      event.preventDefault();
      if (!event.repeat) host.onSpace();
    }
    if (!event.repeat) host.onLetter(event.key);
    press(KEY_DOWN, event);
  });
  on('keyup', event => press(KEY_UP, event));

  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  const keepStill = () => wasm._keep_still(Number(stillness.matches));
  stillness.addEventListener('change', keepStill, { signal });
  keepStill();

  /** @type {import('./sticks.js').Tilt} */
  const tilt = (x, y, looks, touch) => {
    wasm._input(STICK, 0, x, y, Number(looks), Number(touch), 0, 0);
    host.onInput();
  };
  const showStick = addTouchStick(canvas, tilt, signal);
  const pollGamepad = watchGamepads(tilt, () => wasm._tap_opening() || host.onLetter('V'), signal);
  return () => {
    const isLive = !host.isScenery();
    showStick(isLive && wasm._can_walk() !== 0);
    pollGamepad(isLive && host.isEntered());
  };
}
