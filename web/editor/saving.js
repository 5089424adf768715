// The Save button, the name of a new file, and the choice between an edit and the file's own.
import { button, field, make, nameForm } from '../panel/dom.js';
import { isDial, isPart, partOf } from '../panel/draft.js';

/** @param {unknown} value */
function inWords(value) {
  return Array.isArray(value) ? JSON.stringify(value).replaceAll(',', ', ') : String(value);
}

/**
 * What each side has made of a key.
 * @param {import('../panel/draft.js').Draft} draft
 * @param {import('./file.js').WorldFile} file
 * @param {string} key
 */
function sidesOf(draft, file, key) {
  if (isDial(key) || key === 'seed') return [draft.get(key), file.written(key) ?? draft.loaded(key)].map(inWords);
  return [draft.get(key), file.written(key)].map(value => (value ? 'changed' : 'removed'));
}

/**
 * @param {import('../panel/panel.js').Panel} panel
 * @param {import('./file.js').WorldFile} file
 */
export function offerSaving(panel, file) {
  const { editing } = panel;
  const { draft } = editing;
  const status = panel.heading.appendChild(make('p', { class: 'help status' }));
  const saveButton = button('strong save', start, 'Save');
  panel.header.lastChild?.before(saveButton);
  let conflictsTold = '';

  function refresh() {
    // A new part is one change, however many dials it has.
    const count = [...draft.edits.keys()].filter(
      key => isPart(key) || !isDial(key) || !draft.edits.has(partOf(key)),
    ).length;
    const conflicts = file.conflicts();
    const changes = count ? `${count} unsaved` : file.state?.builtIn ? 'built in' : 'saved';
    const words = file.state ? [file.state.name, ` · ${conflicts.length ? 'in conflict' : changes}`] : [];
    status.replaceChildren(...words.map(text => make('span', {}, text)));
    status.classList.toggle('warning', conflicts.length > 0);
    saveButton.disabled = !file.state || Boolean(file.saving) || !(count || file.state.builtIn);
    if (conflicts.length && !conflictsTold)
      panel.say(`${conflicts[0]} was changed in the file too. Save will ask which to keep.`, true);
    conflictsTold = conflicts.join();
  }

  /** @param {string} [name] */
  async function save(name) {
    const refusal = await file.save(name);
    if (file.conflicts().length) askWhich();
    else if (!refusal) panel.say(`Saved ${file.state?.name}`);
    else if (name === undefined) panel.say(refusal, true);
    if (!refusal && name !== undefined) panel.dismiss();
    return refusal;
  }

  function askForName() {
    const box = Object.assign(field('File name'), { value: `my-${file.state?.name}.yaml` });
    const help =
      'A built-in world stays as it is. Your changes go into a new short file, in the folder where you started holm.';
    panel.ask('Save as your own', make('p', { class: 'help' }, help), nameForm(box, 'Create', save));
  }

  function askWhich() {
    const rows = file.conflicts().map(key => {
      const [mine, theirs] = sidesOf(draft, file, key);
      const choose = (/** @type {boolean} */ keepsMine) => {
        file.settle(key, keepsMine);
        if (file.conflicts().length) return askWhich();
        panel.dismiss();
        if (draft.edits.size) save();
      };
      const sides = [
        button('option', () => choose(true), 'Keep mine', make('span', { class: 'help' }, mine)),
        button('option', () => choose(false), "Take the file's", make('span', { class: 'help' }, theirs)),
      ];
      return make(
        'div',
        { role: 'group', 'aria-label': key },
        make('p', { class: 'name' }, key),
        make('div', { class: 'sides' }, ...sides),
      );
    });
    const help = `${file.state?.name} was changed while you were editing. Nothing is saved until you have chosen.`;
    panel.ask('Changed on both sides', make('p', { class: 'help' }, help), ...rows);
  }

  function start() {
    if (file.state?.builtIn) askForName();
    else if (file.conflicts().length) askWhich();
    else save();
  }

  editing.watchers.push(refresh);
  file.onNews = refresh;
  refresh();
  addEventListener('beforeunload', event => draft.edits.size && event.preventDefault());
  addEventListener('keydown', event => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== 's') return;
    event.preventDefault();
    // What is being typed counts once its box is left.
    if (panel.root.activeElement instanceof HTMLInputElement) panel.root.activeElement.blur();
    editing.finish();
    saveButton.click();
  });
}
