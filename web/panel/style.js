// How the panel looks. lil-gui's own sheet is not used.

export const STYLE = `
:host { all: initial; position: absolute; inset: 0; pointer-events: none; }
* { box-sizing: border-box; margin: 0; min-width: 0; -webkit-tap-highlight-color: transparent; }
[hidden] { display: none !important; }
.frame { --cream: #fffaf0; --brown: #33291f; --soft: #5f4f3c; --sand: #f2e9d6; --edge: #e4d7bd; --leaf: #7fae45;
  --ember: #c2531a; --reach: 28px; --shadow: 0 1px 3px #14284626, 0 8px 28px #14284633;
  position: absolute; inset: 0; color: var(--brown); font: 500 14px/1.35 ui-rounded, Quicksand, system-ui, sans-serif;
  user-select: none; -webkit-user-select: none; }
svg { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round;
  stroke-linejoin: round; }
button, input { padding: 0; border: 0; background: none; color: inherit; font: inherit; outline: none; }
button { cursor: pointer; touch-action: manipulation; font-weight: 700; }
button:disabled { cursor: default; }
button:focus-visible, .box:has(input:focus), .card input:focus { outline: 2px solid var(--brown); outline-offset: -1px; }
.line { display: flex; align-items: center; gap: 6px; min-height: var(--reach); }
.help { color: var(--soft); font-size: 13px; }
.row .help { margin-top: 2px; }
::selection { background: #f3c79b; }
.name { font-weight: 700; overflow-wrap: anywhere; }
.changed .name::after { content: ''; display: inline-block; width: 8px; height: 8px; margin-left: 6px; border-radius: 50%;
  background: var(--ember); }
.refusal { margin-top: 6px; padding: 7px 10px; border-radius: 10px; background: #fbe3d8; color: #8f291a; font-size: 13px;
  font-weight: 600; overflow-wrap: anywhere; }
.refusal:empty, .notice:empty, .mixer:empty, .places:empty { display: none; }

aside { position: absolute; top: 12px; right: 12px; width: 352px; display: flex; flex-direction: column; overflow: hidden;
  border-radius: 22px; background: var(--cream); box-shadow: var(--shadow); pointer-events: auto; }
.open aside { bottom: 12px; }
.frame:not(.open) aside > :not(header), .card:not([hidden]) + * { display: none; }
header { flex: none; display: flex; align-items: center; gap: 2px; height: 58px; padding-right: 10px; }
.heading { flex: 1; align-self: stretch; display: grid; align-content: center; padding-left: 18px; cursor: pointer;
  touch-action: none; }
.heading > * { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
h2, h3 { font-size: 17px; font-weight: 700; line-height: 1.25; }
.lil-children, .card { flex: 1; overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin;
  scrollbar-color: var(--edge) transparent; }
.card { display: grid; align-content: start; gap: 10px; padding: 10px 16px 16px; border-top: 1px solid var(--edge); }
.card input { flex: 1; height: 38px; padding: 0 12px; border-radius: 12px; background: var(--sand); font-weight: 600; }
.top { display: grid; gap: 8px; padding: 0 16px; background: var(--cream); }
.stuck { position: sticky; top: 0; z-index: 1; padding: 10px 16px; border-bottom: 1px solid var(--edge); background: var(--cream); }
.tall .top { position: sticky; top: 0; z-index: 1; height: 128px; }
.tall .stuck { top: 128px; }
.groups * { scroll-margin-top: 64px; }
.tall .groups * { scroll-margin-top: 192px; }

.round { flex: none; display: grid; place-items: center; width: 34px; height: 34px; border-radius: 50%; }
.round:disabled { opacity: .28; }
.fold svg, .title svg { transition: rotate .15s; }
.frame:not(.narrow).open .fold svg, .narrow:not(.open) .fold svg, .title[aria-expanded=true] svg { rotate: 180deg; }
.tools { display: flex; gap: 6px; }
.tool { flex: 1; display: grid; place-content: center; justify-items: center; gap: 2px; height: 54px; border-radius: 14px;
  background: var(--sand); font-size: 11.5px; white-space: nowrap; }
.chips { display: flex; flex-wrap: wrap; gap: 5px; margin: 2px 0 6px; }
.chip, .strong { flex: none; display: inline-flex; align-items: center; gap: 5px; height: var(--reach); padding: 0 12px;
  border-radius: 20px; background: var(--sand); font-size: 13px; }
.chip svg { width: 17px; height: 17px; }
.strong { height: 36px; padding: 0 16px; background: var(--ember); color: var(--cream); font-size: 14px; }
.strong:disabled { background: var(--sand); color: var(--soft); }
@media (hover: hover) {
  :is(.round, .tool, .chip):enabled:hover { background: var(--edge); }
  .title:hover { background: #f8f1e1; }
  .strong:enabled:hover { background: #a84513; }
}
.frame :is(.chip, .tool)[aria-pressed=true]:enabled { background: var(--brown); color: var(--cream); }

.box { flex: none; display: flex; align-items: center; gap: 3px; width: 86px; height: var(--reach); padding: 0 9px;
  border-radius: 9px; background: var(--sand); cursor: text; }
.box input { flex: 1; width: 0; height: 100%; text-align: right; font-weight: 600; font-variant-numeric: tabular-nums; }
.box span:last-child { flex: none; color: var(--soft); font-size: 12px; }
.box span:empty { display: none; }
.finder { width: auto; height: 36px; gap: 6px; border-radius: 18px; color: var(--soft); }
.finder input { text-align: left; color: var(--brown); }
::placeholder { color: var(--soft); font-weight: 500; }
.seed .box { flex: 1; }
.time { flex: none; width: 46px; font-size: 15px; font-weight: 700; font-variant-numeric: tabular-nums; }
.hour .lil-slider { --track: linear-gradient(90deg, #1a2c66 15%, #b7a6d4 21%, #ffd9b0 25%, #8fcdf5 35%, #5eb0f2 50%,
  #9fd2f0 66%, #ffc070 75%, #c77fa8 80%, #1a2c66 88%); }

.group { border-bottom: 1px solid var(--edge); }
.title { display: flex; align-items: center; gap: 8px; width: 100%; min-height: 44px; padding: 0 16px 0 18px; font-size: 15px;
  text-align: left; }
.title small { flex: 1; color: var(--soft); font-size: 12.5px; font-weight: 500; }
.title svg { width: 16px; color: var(--soft); }
.about { padding: 0 16px 4px 18px; }
.about .help { flex: 1; }
.nothing { padding: 24px; text-align: center; }
.row { padding: 7px 16px 9px 18px; }
.row.changed { --sand: var(--cream); background: #fbecd3; }
.row .name { flex: 1; }
.row .round { width: var(--reach); height: var(--reach); color: var(--soft); }
.row .round svg { width: 16px; }
.row .reset:disabled { visibility: hidden; }
.row:not(.changed, :hover, :focus-within) .reset { opacity: .35; }
.changed .reset { color: var(--ember); }
.axis { flex: none; min-width: 12px; color: var(--soft); font-size: 12.5px; font-weight: 700; }
.line:has(.axis) { margin-bottom: 3px; }

.lil-slider { position: relative; flex: 1; height: calc(var(--reach) - 4px); margin: 0 9px; outline: none; cursor: ew-resize;
  touch-action: pan-y; }
.lil-slider::before, .lil-fill::before { content: ''; position: absolute; inset: calc(50% - 3px) -9px; border-radius: 6px;
  background: var(--track, var(--edge)); }
.lil-fill { position: relative; height: 100%; }
.lil-fill::before { right: 0; background: var(--leaf); }
.lil-fill::after { content: ''; position: absolute; top: calc(50% - 9px); right: -9px; box-sizing: border-box; width: 18px;
  height: 18px; border: 2.5px solid var(--brown); border-radius: 50%; background: var(--cream); }
:is(.lil-active, .lil-slider:focus-visible) .lil-fill::after { box-shadow: 0 0 0 4px #33291f38; }
:is(.hour, .mixer) .lil-slider::before { inset-block: calc(50% - 6px); }
:is(.hour, .mixer) .lil-fill::before { display: none; }

.box.color { width: 122px; padding-left: 0; }
.box.color.wide { width: 164px; }
.swatch { flex: none; width: 42px; height: 100%; border-radius: 9px; box-shadow: inset 0 0 0 1px #33291f30; }
.mixer { display: grid; grid-template-columns: 76px 1fr; align-items: center; margin: 4px 0; }
.places { display: grid; grid-template-columns: 1fr 1fr; gap: 5px; margin: 4px 0; }
.places .box { width: auto; padding-right: 0; }
.places input { text-align: left; }
.switch { flex: none; width: 44px; height: 26px; padding: 3px; border-radius: 13px; background: #cdbf9f; }
.switch::before { content: ''; display: block; width: 20px; height: 20px; border-radius: 50%; background: var(--cream);
  transition: translate .15s; }
.switch[aria-checked=true] { background: var(--leaf); }
.switch[aria-checked=true]::before { translate: 18px; }

.over { position: absolute; inset: 14px 376px auto 12px; display: grid; justify-items: center; gap: 8px; }
.over > * { max-width: min(100%, 560px); padding: 9px 18px; border-radius: 22px; background: var(--cream);
  box-shadow: var(--shadow); font-weight: 700; overflow-wrap: anywhere; }
.notice.problem { color: #8f291a; }

.narrow { --reach: 34px; }
.narrow aside { inset: auto 0 0; width: auto; border-radius: 22px 22px 0 0; }
.narrow.open aside { height: 56%; }
.narrow header::before { content: ''; position: absolute; top: 5px; left: calc(50% - 18px); width: 36px; height: 4px;
  border-radius: 2px; background: var(--edge); }
.narrow header .round { width: 40px; height: 40px; }
.narrow .over { right: 12px; }
.narrow input { font-size: 16px; } /* Any smaller, and iOS zooms in on it. */
.narrow .box.color.wide { width: 184px; }
.narrow .top { gap: 4px; }
.narrow .tool { height: 48px; gap: 0; }
.narrow .stuck { padding-block: 7px; }
@media (prefers-reduced-motion: reduce) { *, ::before { transition: none !important; } }`;
