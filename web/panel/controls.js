// A control for each type of dial.
import { colorControl } from './color.js';
import { button, field, iconButton, make, spoken } from './dom.js';
import { slider } from './slider.js';

/**
 * @typedef {object} Binding What a control has of its dial.
 * @property {import('lil-gui').GUI} gui
 * @property {import('./tables.js').Dial} dial
 * @property {string} key
 * @property {() => any} get
 * @property {(value: unknown) => void} set
 * @property {(value: unknown) => void} drag
 * @property {() => void} finish
 * @property {() => number[]} middle The place on the ground that the camera looks at.
 *
 * @typedef {object} Control
 * @property {(Node | string)[]} beside What goes beside the dial's name,
 * @property {Node[]} below and under it.
 * @property {(value: any) => void} show
 */

/** @param {Binding} binding */
function numberControl({ gui, dial, key, set, drag, finish }) {
  const box = field(key, set);
  // Angles are even however many there are.
  const range = { ...dial, usual: Number(dial.usual), whole: dial.type === 'integer', even: dial.unit === '°' };
  const move = (/** @type {number} */ value) => {
    box.value = String(value);
    drag(value);
  };
  const track = slider(gui, key, range, { move, finish });
  return {
    beside: [make('label', { class: 'box' }, box, make('span', {}, dial.unit))],
    below: [track.element],
    show(/** @type {number} */ value) {
      box.value = String(value);
      track.show(value);
    },
  };
}

/** @param {Binding} binding */
function toggleControl({ key, get, set }) {
  const toggle = Object.assign(
    button('switch', () => set(!get())),
    { role: 'switch', ariaLabel: key },
  );
  return { beside: [toggle], below: [], show: (/** @type {boolean} */ on) => (toggle.ariaChecked = String(on)) };
}

/**
 * @param {Binding} binding
 * @param {(string | number)[]} values
 */
function chipsControl({ key, set }, values) {
  const chips = values.map(value => button('chip', () => set(value), spoken(String(value))));
  return {
    beside: [],
    below: [make('div', { class: 'chips', role: 'group', 'aria-label': key }, ...chips)],
    show: (/** @type {string | number} */ value) =>
      chips.forEach((chip, i) => (chip.ariaPressed = String(values[i] === value))),
  };
}

/** @param {Binding} binding */
function integerControl(binding) {
  const { min, max } = binding.dial;
  return max - min === 1 ? chipsControl(binding, [min, max]) : numberControl(binding);
}

/** @param {Binding} binding */
function positionControl(binding) {
  const axes = (binding.dial.type === 'place' ? ['x', 'z'] : ['x', 'y', 'z']).map((name, axis) => {
    const withAxis = (/** @type {unknown} */ value) =>
      binding.get().map((/** @type {number} */ old, /** @type {number} */ i) => (i === axis ? value : old));
    const { beside, below, show } = numberControl({
      ...binding,
      dial: { ...binding.dial, usual: 0 },
      key: `${binding.key} ${name}`,
      set: text => binding.set(withAxis(text).join()),
      drag: value => binding.drag(withAxis(value)),
    });
    return { line: make('div', { class: 'line' }, make('span', { class: 'axis' }, name), ...below, ...beside), show };
  });
  return {
    beside: [],
    below: axes.map(({ line }) => line),
    show: (/** @type {number[]} */ value) => axes.forEach(({ show }, axis) => show(value[axis])),
  };
}

/**
 * The fewest places that will do, round a spot.
 * @param {number[]} middle
 * @param {number} fewest
 */
export function placesAround([x, z], fewest) {
  const count = fewest === 3 ? 4 : Math.max(fewest, 1);
  const radius = count > 1 ? 6 : 0;
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + 0.5)) / count;
    return [x + radius * Math.cos(angle), z + radius * Math.sin(angle)].map(number => Number(number.toFixed(1)));
  });
}

/** @param {Binding} binding */
function placesControl({ dial, key, get, set, middle }) {
  /** @returns {number[][]} */
  const places = () => get();
  function addOne() {
    const last = places().at(-1);
    set(last ? [...places(), [Number((last[0] + 2).toFixed(2)), last[1]]] : placesAround(middle(), dial.fewest));
  }
  /** @param {number} index */
  function lineFor(index) {
    const box = field(`${key} ${index + 1}`, text =>
      set(
        places()
          .map((old, i) => (i === index ? text : old))
          .join(),
      ),
    );
    const remove = iconButton('close', `Remove ${key} ${index + 1}`, () => set(places().filter((_, i) => i !== index)));
    return make('div', { class: 'box' }, box, remove);
  }
  const list = make('div', { class: 'places' });
  const clear = button('chip', () => set([]), 'Clear');
  const add = Object.assign(button('chip', addOne, 'Add'), { ariaLabel: `Add to ${key}` });
  return {
    beside: [clear, add],
    below: [list],
    show(/** @type {number[][]} */ value) {
      while (list.children.length > value.length) list.lastChild?.remove();
      while (list.children.length < value.length) list.append(lineFor(list.children.length));
      list.querySelectorAll('input').forEach((box, i) => (box.value = value[i].join(', ')));
      clear.hidden = !value.length;
    },
  };
}

/** @type {Record<string, (binding: Binding) => Control>} By the type of dial. */
export const CONTROLS = {
  number: numberControl,
  integer: integerControl,
  toggle: toggleControl,
  choice: binding => chipsControl(binding, binding.dial.choices),
  color: colorControl,
  place: positionControl,
  point: positionControl,
  places: placesControl,
};
