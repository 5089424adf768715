// One of lil-gui's sliders, with keys, and with a scale that gives a huge range room round its usual values.

/**
 * @typedef {{min: number, max: number, usual?: number, whole?: boolean, even?: boolean, step?: number}} Range
 * @typedef {{move(value: number): void, finish(): void}} Hand
 */

/** How many hundredths of the track each key moves. */
const KEYS = new Map(
  Object.entries({
    ArrowLeft: -1,
    ArrowDown: -1,
    ArrowRight: 1,
    ArrowUp: 1,
    PageDown: -10,
    PageUp: 10,
    Home: -100,
    End: 100,
  }),
);

/**
 * Between a value and its share of the track. A huge range is even near zero and logarithmic beyond.
 * @param {Range} range
 */
function scaleFor({ min, max, usual = 0, whole, even, step }) {
  const span = max - min;
  const knee = even || span <= Math.max(30, 8 * Math.abs(usual)) ? 0 : Math.abs(usual) / 2 || Math.min(span / 50, 10);
  const bend = (/** @type {number} */ value) => (knee ? Math.asinh(value / knee) : value);
  const [low, width] = [bend(min), bend(max) - bend(min)];
  const exact = (/** @type {number} */ share) => (knee ? Math.sinh(low + share * width) * knee : min + share * span);
  return {
    shareOf: (/** @type {number} */ value) => (bend(value) - low) / width,
    // Rounded to about what a pixel can tell apart, so that files get 0.35 and not 0.3481.
    valueAt(/** @type {number} */ share) {
      if (share <= 0 || share >= 1) return share <= 0 ? min : max;
      const grain = step ?? Math.max(10 ** Math.floor(Math.log10(exact(share + 0.0101) - exact(share))), whole ? 1 : 0);
      return Math.min(Math.max(Number((Math.round(exact(share) / grain) * grain).toPrecision(7)), min), max);
    },
  };
}

/**
 * @param {import('lil-gui').GUI} gui
 * @param {string} label
 * @param {Range} range
 * @param {Hand} hand
 */
export function slider(gui, label, range, hand) {
  const scale = scaleFor(range);
  const state = { share: 0, value: 0 };
  const controller = gui.add(state, 'share', 0, 1);
  controller.destroy(); // That only takes it off the GUI's list; the row that it goes into owns it.
  const element = /** @type {HTMLElement} */ (controller.domElement.querySelector('.lil-slider'));
  Object.assign(element, {
    tabIndex: 0,
    role: 'slider',
    ariaLabel: label,
    ariaValueMin: range.min,
    ariaValueMax: range.max,
  });

  /** @param {number} value */
  function show(value) {
    Object.assign(state, { value, share: scale.shareOf(value) });
    element.ariaValueNow = String(value);
    controller.updateDisplay();
  }

  /** @param {number} value */
  function move(value) {
    const moved = value !== state.value;
    show(value);
    if (moved) hand.move(value);
  }

  controller.onChange(() => move(scale.valueAt(state.share))).onFinishChange(hand.finish);
  element.addEventListener('keydown', event => {
    const stride = (KEYS.get(event.key) ?? 0) / (event.shiftKey ? 10 : 100);
    if (!stride) return;
    event.preventDefault();
    // Among few whole numbers, the next is further off than one stride.
    let share = state.share + stride;
    while (share > 0 && share < 1 && (scale.valueAt(share) - state.value) * stride <= 0) share += stride;
    move(scale.valueAt(share));
  });
  for (const ending of ['keyup', 'blur']) element.addEventListener(ending, hand.finish);
  // The wheel scrolls the list, whatever it is over.
  element.addEventListener('wheel', event => event.stopImmediatePropagation(), { capture: true, passive: true });
  return { element, show };
}
