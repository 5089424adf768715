// The tools that every panel has: the hour, the seed, a picture, and a link.
import { asText } from '../engine.js';
import { button, field, icon, make } from './dom.js';
import { isDial, isPart, partOf } from './draft.js';
import { slider } from './slider.js';

/** @typedef {import('./panel.js').Panel} Panel */

// The longer side of a picture, in pixels, unless the display is finer. Any GPU can draw the most.
const [PICTURE_SIDE, MOST_PICTURE_SIDE] = [1920, 4096];

/** @param {Panel} panel */
export function hourTool({ gui, editing, ticks }) {
  const time = make('span', { class: 'time' });
  function showTime(/** @type {number} */ hour) {
    const minutes = Math.round(hour * 60);
    const text = [Math.floor(minutes / 60), minutes % 60].map(n => String(n).padStart(2, '0')).join(':');
    if (time.textContent !== text) time.textContent = track.element.ariaValueText = text;
  }
  let held = false;
  const track = slider(
    gui,
    'Hour',
    { min: 0, max: 24, step: 0.05 },
    {
      move(hour) {
        held = true;
        showTime(hour);
        editing.drag('clock.hour', hour);
      },
      finish() {
        held = false;
        editing.finish();
      },
    },
  );
  function follow() {
    if (held) return;
    const hour = Number(editing.workings.stage.engine.get('clock.now'));
    showTime(hour);
    track.show(Number(hour.toFixed(2)));
  }
  ticks.push(follow);
  editing.watchers.push(follow);
  follow();
  return make('div', { class: 'line hour' }, time, track.element);
}

/** @param {Panel} panel */
export function seedTool(panel) {
  const { editing } = panel;
  const box = field('Seed', text => {
    if (text === 'random' || (/^\d+$/.test(text) && Number(text) < 2 ** 32))
      editing.change([['seed', text === 'random' ? text : Number(text)]]);
    else panel.say(`the seed cannot be \`${text}\`; write \`random\`, or a whole number up to ${2 ** 32 - 1}`, true);
    show();
  });
  const roll = () =>
    editing.change([['seed', 1 + ((editing.workings.element.seed + Math.floor(Math.random() * 9998)) % 9999)]]);
  const label = make('label', { class: 'box' }, make('span', { class: 'name' }, 'seed'), box);
  const element = make('div', { class: 'line seed' }, label, button('chip', roll, icon('dice'), 'Try another'));
  function show() {
    box.value = String(editing.draft.get('seed'));
    element.classList.toggle('changed', editing.draft.edits.has('seed'));
  }
  editing.watchers.push(keys => keys || show());
  show();
  return element;
}

/** @param {Panel} panel */
export function takePicture(panel) {
  const { stage } = panel.editing.workings;
  const { canvas, gl } = stage;
  const side = Math.max(canvas.clientWidth, canvas.clientHeight);
  const scale = Math.min(Math.max(side * devicePixelRatio, PICTURE_SIDE), MOST_PICTURE_SIDE) / side;
  [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map(length => Math.round(length * scale));
  stage.engine.wasm._draw_still(gl.drawingBufferWidth, gl.drawingBufferHeight);
  canvas.toBlob(blob => {
    if (!blob || gl.isContextLost())
      return panel.say('the browser could not make the picture; try a smaller window', true);
    const name = `${panel.editing.draft.description.title?.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'holm'}.png`;
    const link = make('a', { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    panel.say(`Downloaded ${name}`);
  });
  stage.draw();
}

/** @param {Panel} panel */
export async function copyLink(panel) {
  const { draft, workings } = panel.editing;
  const query = new URLSearchParams();
  for (const [key, value] of [...draft.linked, ...draft.edits])
    if (isDial(key) && !draft.edits.has(partOf(key))) query.set(key, asText(value).replace('#', ''));
  if (draft.edits.has('seed') || draft.linked.has('seed') || draft.get('seed') === 'random')
    query.set('seed', String(workings.element.seed));
  if (workings.query.has('view')) query.set('view', String(workings.query.get('view')));
  // An embedding page ignores its query, so the link is to the site's own page, beside its world.json.
  const url = new URL(
    workings.element.hasAttribute('page') ? location.pathname : '.',
    new URL(workings.element.getAttribute('src') ?? '', document.baseURI),
  );
  url.search = String(query).replaceAll('%2C', ',');
  const caveat = [...draft.edits.keys()].some(isPart)
    ? ' Save first for it to show the parts that you added or removed.'
    : '';
  try {
    await navigator.clipboard.writeText(url.href);
    panel.say(`Copied a link to this look.${caveat}`);
  } catch {
    const box = Object.assign(field('Link'), { value: url.href, readOnly: true });
    panel.ask(
      'A link to this look',
      make('p', { class: 'help' }, `This browser does not let holm copy it for you.${caveat}`),
      box,
    );
  }
}
