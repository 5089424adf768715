// One dial: its name, its control, its help, the mark of a change, and what was wrong with the last value tried.
import { CONTROLS } from './controls.js';
import { iconButton, make, spoken } from './dom.js';
import { lookThrough } from './lens.js';
import { same } from './tables.js';

/**
 * @param {import('lil-gui').GUI} gui
 * @param {import('./editing.js').Editing} editing
 * @param {string} key
 * @param {import('./tables.js').Dial} dial
 */
export function makeRow(gui, editing, key, dial) {
  const { draft } = editing;
  const set = (/** @type {unknown} */ value) => editing.change([[key, value]]);
  const control = CONTROLS[dial.type]({
    gui,
    dial,
    key,
    set,
    get: () => draft.get(key),
    drag: value => editing.drag(key, value),
    finish: () => editing.finish(),
    middle: () => lookThrough(editing.workings.stage).middle(),
  });
  // It goes back to what was loaded, and from there to the kind's default.
  const reset = iconButton('reset', `Reset ${key}`, () => set(draft.edits.has(key) ? draft.loaded(key) : dial.usual));
  const refusal = make('p', { class: 'refusal', role: 'alert' });
  const element = make(
    'div',
    { class: 'row', 'data-dial': key },
    make('div', { class: 'line' }, make('span', { class: 'name' }, spoken(dial.name)), reset, ...control.beside),
    ...control.below,
    make('p', { class: 'help' }, dial.doc),
    refusal,
  );

  function refresh() {
    const changed = draft.edits.has(key);
    if (!editing.isBehind) control.show(draft.get(key));
    element.classList.toggle('changed', changed);
    reset.disabled = !changed && same(draft.get(key), dial.usual);
    reset.title = changed ? 'Back to how it was' : 'Back to the default';
    refusal.textContent = '';
  }

  control.show(draft.get(key));
  refresh();
  return { element, refresh, refuse: (/** @type {string} */ message) => (refusal.textContent = message) };
}
