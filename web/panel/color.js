// A colour: a swatch that opens three sliders, and its text. One whose range passes 1 multiplies other colours, so it
// has red, green and blue; any other has hue, saturation and brightness.
import { button, field, make } from './dom.js';
import { slider } from './slider.js';
import { hexOf, rgbOf } from './tables.js';

/** @param {number[]} hsb */
function fromHsb([hue, saturation, brightness]) {
  const channel = (/** @type {number} */ k) => brightness * (1 - saturation * Math.max(Math.min(k, 4 - k, 1), 0));
  return [5, 3, 1].map(turn => channel((turn + hue * 6) % 6));
}

/** @param {number[]} rgb */
function toHsb([r, g, b]) {
  const most = Math.max(r, g, b);
  const range = most - Math.min(r, g, b);
  const sixths = !range ? 0 : most === r ? (g - b) / range + 6 : most === g ? (b - r) / range + 2 : (r - g) / range + 4;
  return [(sixths % 6) / 6, most && range / most, most];
}

/** @param {import('./controls.js').Binding} binding */
export function colorControl({ gui, dial, key, set, drag, finish }) {
  const multiplies = dial.max > 1 || dial.min < 0;
  const range = multiplies ? { min: dial.min, max: dial.max } : { min: 0, max: 1, step: 0.002 };
  const toRgb = (/** @type {number[]} */ numbers) => (multiplies ? numbers : fromHsb(numbers));
  // A multiplier is shown as what it makes of white. One that brightens is scaled down, so that it keeps its hue.
  const paint = (/** @type {number[]} */ numbers) =>
    hexOf(toRgb(numbers).map((n, _, rgb) => Math.max(n, 0) / Math.max(1, ...rgb)));
  const valueOf = (/** @type {number[]} */ numbers) => (multiplies ? numbers : hexOf(fromHsb(numbers)));
  let channels = [0, 0, 0];
  /** @type {ReturnType<typeof slider>[]} */
  let tracks = [];
  const withChannel = (/** @type {number} */ index, /** @type {number} */ value) =>
    channels.map((old, i) => (i === index ? value : old));

  const box = field(key, set);
  const mixer = make('div', { class: 'mixer' });
  const swatch = Object.assign(button('swatch', toggle), { ariaLabel: `Mix ${key}`, ariaExpanded: 'false' });

  /** @param {unknown} value */
  function refresh(value) {
    box.value =
      multiplies || typeof value !== 'string'
        ? rgbOf(value)
            .map(n => Number(n.toFixed(3)))
            .join(', ')
        : value;
    box.parentElement?.classList.toggle('wide', box.value[0] !== '#');
    swatch.style.background = paint(channels);
    tracks.forEach((track, index) => {
      const stops = [0, 1, 2, 3, 4, 5, 6].map(i => range.min + ((range.max - range.min) * i) / 6);
      const colors = stops.map(stop => paint(index || multiplies ? withChannel(index, stop) : [stop, 0.7, 0.95]));
      track.element.style.setProperty('--track', `linear-gradient(90deg, ${colors})`);
      track.show(channels[index]);
    });
  }

  function toggle() {
    const names = tracks.length ? [] : multiplies ? ['red', 'green', 'blue'] : ['hue', 'saturation', 'brightness'];
    tracks = names.map((name, index) => {
      const move = (/** @type {number} */ value) => {
        channels = withChannel(index, value);
        refresh(valueOf(channels));
        drag(valueOf(channels));
      };
      return slider(gui, `${key} ${name}`, range, { move, finish });
    });
    mixer.replaceChildren(...tracks.flatMap(({ element }, i) => [make('span', { class: 'axis' }, names[i]), element]));
    swatch.ariaExpanded = String(tracks.length > 0);
    refresh(shown);
  }

  /** @type {unknown} */
  let shown;
  return {
    beside: [make('div', { class: 'box color' }, swatch, box)],
    below: [mixer],
    show(/** @type {unknown} */ value) {
      // Black and grey have no hue of their own, so the sliders keep theirs while they still give this colour.
      if (multiplies) channels = rgbOf(value);
      else if (hexOf(rgbOf(value)) !== valueOf(channels)) channels = toHsb(rgbOf(value));
      refresh((shown = value));
    },
  };
}
