// The selected part: choosing it in the view or the list, and removing it or one of its places.
import { button, icon, iconButton, make, spoken } from '../panel/dom.js';
import { isPart } from '../panel/draft.js';
import { lookThrough } from '../panel/lens.js';

/** @typedef {{part: string, key: string, dial: import('../panel/tables.js').Dial, index: number, place: number[]}} Spot */

// How near a click must be, in CSS pixels, to a part that has nothing solid to click on.
const NEAR = 36;

/**
 * Every place that a part has been given.
 * @param {import('../panel/draft.js').Draft} draft
 * @param {string} part
 * @returns {Spot[]}
 */
export function spotsOf(draft, part) {
  return (draft.kindOf(part)?.dials ?? []).flatMap(dial => {
    // Any other single place, such as where a creature is sent, is not where the part stands.
    if (dial.type !== 'places' && !(dial.type === 'place' && dial.name === 'at')) return [];
    const key = `${part}.${dial.name}`;
    const places = /** @type {number[][]} */ (dial.type === 'place' ? [draft.get(key)] : draft.get(key));
    return places.map((place, index) => ({ part, key, dial, index, place }));
  });
}

export class Selection {
  part = '';
  /** @type {Spot | undefined} Which of its places. */
  spot;
  onChange = () => {};
  bar = make('div', { class: 'line bar', hidden: '' });

  /** @param {import('../panel/panel.js').Panel} panel */
  constructor(panel) {
    this.panel = panel;
    this.draft = panel.editing.draft;
    panel.over.prepend(this.bar);
    panel.groups.extras = (name, kind) =>
      kind.always ? [] : [iconButton('bin', `Remove ${name}`, () => this.#removePart(name))];
    panel.groups.onToggle = (name, isOpen) => {
      if (isOpen ? spotsOf(this.draft, name).length : name === this.part) this.#choose(isOpen ? name : '');
    };
    panel.editing.watchers.push(() => {
      const spots = spotsOf(this.draft, this.part);
      this.#choose(
        this.draft.kindOf(this.part) ? this.part : '',
        spots.find(spot => this.isOn(spot)),
      );
    });
    addEventListener('keydown', event => {
      const target = event.composedPath()[0];
      if (event.key === 'Escape') this.select('');
      const isInView = target instanceof HTMLElement && target.matches('canvas, .pin');
      if (isInView && ['Delete', 'Backspace'].includes(event.key)) this.#remove();
    });
  }

  /** @param {Spot} spot */
  isOn(spot) {
    return spot.key === this.spot?.key && spot.index === this.spot.index;
  }

  /**
   * @param {string} part Empty for none.
   * @param {Spot} [spot]
   */
  select(part, spot) {
    if (part && part !== this.part) this.panel.reveal(part);
    this.#choose(part, spot);
  }

  /**
   * Selects what a click in the view has landed on.
   * @param {string} part
   * @param {number[]} at
   */
  pick(part, at) {
    const lens = lookThrough(this.panel.editing.workings.stage);
    const click = lens.project(at);
    const isSolid = !this.draft.kindOf(part)?.always;
    let [nearest, least] = [/** @type {Spot | undefined} */ (undefined), isSolid ? Infinity : NEAR];
    for (const spot of (isSolid ? [part] : this.draft.keys(isPart)).flatMap(name => spotsOf(this.draft, name))) {
      const { x, y, depth } = lens.project(lens.onGround(spot.place));
      const distance = isSolid
        ? Math.hypot(spot.place[0] - at[0], spot.place[1] - at[2])
        : Math.hypot(x - click.x, y - click.y);
      if (depth > 0 && distance < least && spot.dial.name !== 'area') [nearest, least] = [spot, distance];
    }
    this.select(nearest?.part ?? (isSolid ? part : ''), nearest);
  }

  /**
   * @param {string} part
   * @param {Spot} [spot]
   */
  #choose(part, spot) {
    this.part = part;
    this.spot = spot;
    const remove = button('chip', () => this.#remove(), icon('bin'), this.#others() ? 'Remove this one' : 'Remove');
    remove.hidden = Boolean(this.draft.kindOf(part)?.always) && !this.#others();
    this.bar.replaceChildren(
      spoken(part),
      remove,
      iconButton('close', 'Deselect', () => this.select('')),
    );
    this.bar.hidden = !part;
    this.onChange();
  }

  /** The places that would be left without the selected one, if they would be enough. */
  #others() {
    const { spot } = this;
    if (spot?.dial.type !== 'places') return undefined;
    const others = /** @type {number[][]} */ (this.draft.get(spot.key)).filter((_, index) => index !== spot.index);
    return others.length >= Math.max(spot.dial.fewest, 1) ? others : undefined;
  }

  #remove() {
    const [others, key] = [this.#others(), this.spot?.key];
    this.spot = undefined;
    if (others && key) this.panel.editing.change([[key, others]]);
    else if (this.draft.kindOf(this.part)?.always === false) this.#removePart(this.part);
  }

  /** @param {string} name */
  #removePart(name) {
    const refusal = this.panel.editing.change(this.draft.entriesOf(name).map(([key]) => [key, undefined]));
    if (!refusal) this.panel.say(`Removed ${spoken(name)}. Undo brings it back.`);
  }
}
