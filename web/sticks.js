// The two kinds of stick: one drawn on a touch screen, and a gamepad's.
import { make } from './face.js';

/** @typedef {(x: number, y: number, looks: boolean, touch: boolean) => void} Tilt Each from -1 to 1. */

// CSS pixels from the middle: the thumb's travel to a run, and the knob's.
const THUMB_REACH = 52;
const KNOB_REACH = 30;
// In the standard layout.
const TOP_BUTTON = 3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tilt} tilt
 * @param {AbortSignal} signal
 * @returns {(canWalk: boolean) => void} Shows it if there is a walker and the visitor uses touch.
 */
export function addTouchStick(canvas, tilt, signal) {
  const stick = make('div', { class: 'stick', part: 'stick', 'aria-hidden': 'true', hidden: '' });
  canvas.after(stick);
  signal.addEventListener('abort', () => stick.remove());
  let usesTouch = matchMedia('(pointer: coarse)').matches;
  let isShown = false;
  canvas.addEventListener('pointerdown', event => (usesTouch = event.pointerType === 'touch'), { signal });

  /** @param {number} x @param {number} y */
  function push(x, y) {
    const knob = Math.min(1, KNOB_REACH / Math.hypot(x, y));
    const reach = Math.max(THUMB_REACH, Math.hypot(x, y));
    stick.style.setProperty('--tilt', `${x * knob}px ${y * knob}px`);
    tilt(x / reach, y / reach, false, true);
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!stick.hasPointerCapture(event.pointerId)) return;
    push(event.offsetX - stick.clientWidth / 2, event.offsetY - stick.clientHeight / 2);
  }

  stick.addEventListener('pointerdown', event => {
    stick.setPointerCapture(event.pointerId);
    stick.classList.add('held');
    follow(event);
  });
  stick.addEventListener('pointermove', follow);
  stick.addEventListener('lostpointercapture', () => {
    stick.classList.remove('held');
    push(0, 0);
  });

  return canWalk => {
    if (isShown === (canWalk && usesTouch)) return;
    isShown = !isShown;
    stick.hidden = !isShown;
    // This also tells the world to word its hints for touch.
    tilt(0, 0, false, isShown);
  };
}

/**
 * @param {Tilt} tilt
 * @param {() => void} onViewButton
 * @param {AbortSignal} signal
 * @returns {(isEntered: boolean) => void} Polls. That makes garbage, so it waits until a gamepad has connected.
 */
export function watchGamepads(tilt, onViewButton, signal) {
  let index = -1;
  let wasPressed = false;
  const axes = new Float64Array(4);
  try {
    index = navigator.getGamepads().findIndex(Boolean);
  } catch {
    // An insecure page, or a frame that is denied gamepads, has none.
  }
  addEventListener('gamepadconnected', event => (index = event.gamepad.index), { signal });
  addEventListener('gamepaddisconnected', () => (index = navigator.getGamepads().findIndex(Boolean)), { signal });

  return isEntered => {
    const pad = index >= 0 && isEntered ? navigator.getGamepads()[index] : null;
    for (let i = 0; i < axes.length; i += 2) {
      const x = pad?.axes[i] ?? 0;
      const y = pad?.axes[i + 1] ?? 0;
      if (x !== axes[i] || y !== axes[i + 1]) tilt((axes[i] = x), (axes[i + 1] = y), i > 0, false);
    }
    const isPressed = pad?.buttons[TOP_BUTTON]?.pressed ?? false;
    if (isPressed && !wasPressed) onViewButton();
    wasPressed = isPressed;
  };
}
