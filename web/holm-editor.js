// `holm edit`'s page: the panel, with the tools that change what a world is made of, and saving. No site has this.
import { Adding } from './editor/adding.js';
import { WorldFile } from './editor/file.js';
import { Pins } from './editor/pins.js';
import { offerSaving } from './editor/saving.js';
import { Selection } from './editor/selection.js';
import { STYLE } from './editor/style.js';
import { askForView } from './editor/views.js';
import { afterFirstFrame } from './face.js';
import { make } from './panel/dom.js';
import { Panel } from './panel/panel.js';

await customElements.whenDefined('holm-world');
const world = /** @type {import('./holm.js').HolmWorld} */ (document.querySelector('holm-world'));
await world.ready;
await afterFirstFrame();

const panel = new Panel(world.workings(), new AbortController().signal);
panel.root.append(make('style', {}, STYLE));
const file = new WorldFile(panel.editing);
const selection = new Selection(panel);
const pins = new Pins(panel, selection);
const adding = new Adding(panel, selection, file);
const move = panel.addTool('move', 'Move', () => {
  pins.showAll(!pins.showsAll);
  move.ariaPressed = String(pins.showsAll);
  if (pins.showsAll) panel.makeWay();
});
move.ariaPressed = 'false';
panel.tools.prepend(
  panel.addTool('add', 'Add', () => adding.ask()),
  move,
  panel.addTool('eye', 'Views', () => askForView(panel)),
);
world.addEventListener('holm-pick', event => {
  const { part, at } = /** @type {CustomEvent<{part: string, at: number[]}>} */ (event).detail;
  if (!adding.take([at[0], at[2]])) selection.pick(part, at);
});

offerSaving(panel, file);
file.follow();
