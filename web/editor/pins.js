// Pins over the view, for the places of parts. They are the page's own buttons, so dragging one never turns the camera.
import { make, spoken } from '../panel/dom.js';
import { isPart } from '../panel/draft.js';
import { lookThrough } from '../panel/lens.js';
import { mover, shifted, threadThrough } from './ground.js';
import { spotsOf } from './selection.js';

/**
 * @typedef {import('./selection.js').Spot} Spot
 * @typedef {import('../panel/lens.js').Lens} Lens
 */

const MOST_PINS = 300; // The nearest are shown.
const SLOP = 4; // A press that moves fewer pixels is a click.
const RESTING_FRAMES = 4;
const NUDGES = new Map(Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }));

export class Pins {
  showsAll = false;
  #layer = make('div', { class: 'pins' });
  #thread = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  /** @type {Map<string, HTMLElement>} */
  #pins = new Map();
  #request = 0;
  #still = 0;
  #camera = '';

  /**
   * @param {import('../panel/panel.js').Panel} panel
   * @param {import('./selection.js').Selection} selection
   */
  constructor(panel, selection) {
    this.editing = panel.editing;
    this.selection = selection;
    this.#layer.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg')).append(this.#thread);
    panel.frame.prepend(this.#layer);
    const wake = () => this.#wake();
    selection.onChange = wake;
    panel.layouts.push(wake);
    // A cue can move the camera too.
    setInterval(() => this.#pins.size && wake(), 1000);
    for (const name of ['pointermove', 'pointerup', 'wheel', 'keydown', 'click'])
      this.editing.workings.element.addEventListener(name, wake, { passive: true });
  }

  /** @param {boolean} showsAll Not only the selected part's. */
  showAll(showsAll) {
    this.showsAll = showsAll;
    this.#wake();
  }

  // Pins follow the camera only until it has come to rest.
  #wake() {
    this.#still = 0;
    this.#camera = '';
    const hasWork = this.showsAll || this.selection.part || this.#pins.size;
    if (hasWork && !this.#request) this.#request = requestAnimationFrame(this.#frame);
  }

  #frame = () => {
    const lens = lookThrough(this.editing.workings.stage);
    const camera = [...lens.eye, ...lens.target, lens.focal, lens.width].map(number => number.toFixed(3)).join();
    this.#still = camera === this.#camera ? this.#still + 1 : 0;
    this.#camera = camera;
    this.#request = this.#still < RESTING_FRAMES ? requestAnimationFrame(this.#frame) : 0;
    if (!this.#still) this.#place(lens);
  };

  /** @param {Lens} lens */
  #place(lens) {
    const { draft } = this.editing;
    const isChosen = (/** @type {Spot} */ spot) => spot.part === this.selection.part;
    const inSight = (this.showsAll ? draft.keys(isPart) : [this.selection.part])
      .flatMap(part => spotsOf(draft, part))
      .map(spot => ({ spot, id: `${spot.key} ${spot.index + 1}`, ...lens.project(lens.onGround(spot.place)) }))
      .filter(
        ({ spot, x, y, depth }) =>
          depth > 0 && (isChosen(spot) || (x > 0 && x < lens.width && y > 0 && y < lens.height)),
      )
      .sort((a, b) => Number(isChosen(b.spot)) - Number(isChosen(a.spot)) || a.depth - b.depth)
      .slice(0, MOST_PINS);
    this.#thread.setAttribute('d', threadThrough(lens, spotsOf(draft, this.selection.part)));
    const stale = new Map(this.#pins);
    inSight.forEach(({ spot, id, x, y }, rank) => {
      const pin = this.#pins.get(id) ?? this.#add(id, spot);
      stale.delete(id);
      pin.style.translate = `${x}px ${y}px`;
      pin.style.zIndex = String(MOST_PINS - rank);
      pin.classList.toggle('chosen', isChosen(spot));
      pin.ariaPressed = String(this.selection.isOn(spot));
    });
    for (const [id, pin] of stale) {
      pin.remove();
      this.#pins.delete(id);
    }
  }

  /**
   * @param {string} id
   * @param {Spot} spot
   */
  #add(id, spot) {
    const { editing } = this;
    const { draft, workings } = editing;
    const style = spot.dial.name === 'at' ? 'pin' : 'pin corner';
    const pin = make(
      'button',
      { type: 'button', class: style, 'aria-label': `Move ${id}` },
      make('span', {}, spoken(spot.part)),
    );
    const places = () =>
      /** @type {number[][]} */ (spot.dial.type === 'place' ? [draft.get(spot.key)] : draft.get(spot.key));
    const moveTo = (/** @type {number[] | undefined} */ place) => {
      const all = places().map((old, index) => (index === spot.index ? place : old));
      if (place) editing.drag(spot.key, spot.dial.type === 'place' ? place : all);
    };
    pin.addEventListener('focus', () => this.selection.select(spot.part, spot));
    pin.addEventListener('pointerdown', press => {
      const move = mover(
        lookThrough(workings.stage),
        places()[spot.index],
        Boolean(draft.kindOf(spot.part)?.shapesLand),
      );
      let hasMoved = false;
      this.selection.select(spot.part, spot);
      pin.setPointerCapture(press.pointerId);
      pin.onpointermove = event => {
        const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
        if ((hasMoved ||= Math.hypot(dx, dy) > SLOP)) moveTo(move(dx, dy));
      };
    });
    pin.addEventListener('keydown', event => {
      const by = NUDGES.get(event.key)?.map(metres => metres * (event.shiftKey ? 2 : 0.25));
      if (by) moveTo(shifted(lookThrough(workings.stage), places()[spot.index], by));
    });
    pin.addEventListener('lostpointercapture', () => (pin.onpointermove = null));
    for (const ending of ['lostpointercapture', 'keyup']) pin.addEventListener(ending, () => editing.finish());
    this.#pins.set(id, pin);
    return this.#layer.appendChild(pin);
  }
}
