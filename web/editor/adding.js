// Adding a part: choosing its kind, and then clicking where it goes.
import { placesAround } from '../panel/controls.js';
import { button, make, spoken } from '../panel/dom.js';
import { lookThrough, rounded } from '../panel/lens.js';

/** @typedef {import('../panel/tables.js').Kind} Kind */

/** @param {Kind} kind The dial that says where it is, if it has one. */
function placingDial(kind) {
  const dials = kind.dials.filter(dial => dial.type.startsWith('place'));
  return dials.find(dial => dial.name === 'at') ?? dials.find(dial => ['points', 'area'].includes(dial.name));
}

export class Adding {
  /** @type {{kind: Kind, name: string, places: number[][]} | undefined} A path has its name once it has begun. */
  #job;
  #bar = make('div', { class: 'line bar placing', hidden: '' });

  /**
   * @param {import('../panel/panel.js').Panel} panel
   * @param {import('./selection.js').Selection} selection
   * @param {import('./file.js').WorldFile} file
   */
  constructor(panel, selection, file) {
    this.file = file;
    this.panel = panel;
    this.selection = selection;
    this.draft = panel.editing.draft;
    panel.over.prepend(this.#bar);
    addEventListener('keydown', event => event.key === 'Escape' && this.#stop());
  }

  ask() {
    this.#stop();
    const options = [...this.draft.kinds.values()]
      .filter(kind => !kind.always)
      .map(kind =>
        button('option', () => this.#start(kind), spoken(kind.name), make('span', { class: 'help' }, kind.doc)),
      );
    this.panel.ask('Add a part', ...options);
  }

  /**
   * Takes a click on the ground, if it is waiting for one.
   * @param {number[]} clicked
   */
  take(clicked) {
    const job = this.#job;
    const dial = job && placingDial(job.kind);
    if (!job || !dial) return false;
    const place = rounded(clicked);
    if (dial.name !== 'points') {
      const value = dial.type === 'place' ? place : placesAround(place, dial.fewest);
      if (this.#add(job.kind, [[dial.name, dial.name === 'at' && dial.type === 'places' ? [place] : value]]))
        this.#stop();
    } else if (this.draft.kindOf(job.name)) {
      const key = `${job.name}.points`;
      this.panel.editing.change([[key, [.../** @type {number[][]} */ (this.draft.get(key)), place]]]);
    } else {
      job.places.push(place);
      if (job.places.length >= Math.max(dial.fewest, 2))
        job.name = this.#add(job.kind, [['points', job.places.splice(0)]]);
      this.#prompt(job.name ? 'Click to carry it on' : 'Now click where it leads', job.name ? 'Done' : 'Cancel');
    }
    return true;
  }

  /** @param {Kind} kind */
  #start(kind) {
    const dial = placingDial(kind);
    this.panel.dismiss();
    if (!dial) return void this.#add(kind, []);
    this.#job = { kind, name: '', places: [] };
    this.selection.select('');
    this.panel.makeWay();
    this.#prompt(
      dial.name === 'points'
        ? `Click where the ${spoken(kind.name)} starts`
        : `Click the ground to place the ${spoken(kind.name)}`,
      'Cancel',
    );
  }

  /**
   * @param {string} text
   * @param {string} ending
   */
  #prompt(text, ending) {
    // With no pointer, a part goes where the camera looks, and its pin takes the arrow keys from there.
    const here = button('chip keyed', () => this.#takeMiddle(), 'Put it in the middle');
    const hadKeys = this.panel.root.activeElement?.matches(':focus-visible');
    this.#bar.replaceChildren(
      make('span', {}, text),
      here,
      button('chip', () => this.#stop(), ending),
    );
    this.#bar.hidden = false;
    this.panel.editing.workings.stage.canvas.style.cursor = 'crosshair';
    if (hadKeys) here.focus();
  }

  #takeMiddle() {
    const [x, z] = lookThrough(this.panel.editing.workings.stage).middle();
    this.take([x, z - 6 * (this.#job?.places.length ?? 0)]);
    if (this.#job?.places.length) this.#takeMiddle();
    else this.#stop();
  }

  #stop() {
    this.#job = undefined;
    this.#bar.hidden = true;
    this.panel.editing.workings.stage.canvas.style.cursor = '';
  }

  /**
   * @param {Kind} kind
   * @param {[string, unknown][]} dials
   * @returns {string} Its name, or nothing if it was refused.
   */
  #add(kind, dials) {
    // The name of a part that has been removed here, or hidden by --set, is still in use in the file.
    let name = kind.name;
    for (let number = 2; this.draft.get(name) ?? this.draft.loaded(name) ?? this.file.written(name); number++)
      name = `${kind.name}_${number}`;
    /** @type {[string, unknown][]} */
    const entries = dials.map(([dial, value]) => [`${name}.${dial}`, value]);
    if (this.panel.editing.change([[name, kind.name], ...entries])) return '';
    this.selection.select(name);
    return name;
  }
}
