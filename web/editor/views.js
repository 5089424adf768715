// Named views: going to one, and keeping the camera as one.
import { button, field, make, nameForm, spoken } from '../panel/dom.js';
import { lookThrough, rounded } from '../panel/lens.js';

const LONGEST_NAME = 63; // In bytes.

/** @param {import('../panel/panel.js').Panel} panel */
export function askForView(panel) {
  const { draft, workings } = panel.editing;
  const names = draft.keys(key => key.startsWith('views.')).map(key => key.slice('views.'.length));

  /** @param {string} name */
  function goTo(name) {
    workings.stage.engine.call('use_view', name);
    workings.stage.wake();
  }

  /** @param {string} typed */
  function keep(typed) {
    const name = typed.replace(/\s+/g, '_');
    if (!name || name.includes('.') || new TextEncoder().encode(name).length > LONGEST_NAME)
      return `a view needs a short name with no dot; try \`${box.placeholder}\``;
    const { eye, target, fov } = lookThrough(workings.stage);
    const view = { eye: rounded(eye), target: rounded(target), fov: rounded([fov])[0] };
    const refusal = panel.editing.change([[`views.${name}`, view]], true);
    if (refusal) return refusal;
    panel.dismiss();
    panel.say(`${names.includes(name) ? 'Replaced' : 'Kept'} the view ${spoken(name)}`);
    return '';
  }

  let number = 1;
  while (names.includes(`view_${number}`)) number++;
  const box = Object.assign(field('Name of the view'), { value: `view_${number}`, placeholder: `view_${number}` });
  const chips = names.map(name => button('chip', () => draft.get(`views.${name}`) && goTo(name), spoken(name)));
  panel.ask(
    'Views',
    make('p', { class: 'help' }, 'Keep the camera as it is now, to come back to it, link to it or render from it.'),
    nameForm(box, 'Keep', keep),
    ...(names.length ? [make('p', { class: 'name' }, 'Go to'), make('div', { class: 'chips' }, ...chips)] : []),
  );
}
