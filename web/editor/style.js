// How the editor's own pieces look. The rest is the panel's.

export const STYLE = `
.save { margin: 0 2px 0 4px; }
.status { display: flex; white-space: pre; }
.status :first-child { overflow: hidden; text-overflow: ellipsis; }
.status :last-child { flex: none; }
.status.warning { color: var(--ember); font-weight: 700; }
.option { display: grid; gap: 1px; padding: 9px 14px 10px; border-radius: 14px; background: var(--sand); font-size: 15px;
  text-align: left; overflow-wrap: anywhere; align-content: start; }
.option .help { font-weight: 500; }
@media (hover: hover) { .option:hover { background: var(--edge); } }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 6px; margin-top: 6px; }
.over .bar { gap: 10px; padding: 6px 6px 6px 18px; pointer-events: auto; }
.bar .round { margin-left: -6px; }
.placing:not([hidden]) ~ .bar { display: none; }
.keyed:not(:focus) { position: absolute; width: 1px; padding: 0; clip-path: inset(50%); }

.pins { position: absolute; inset: 0; overflow: clip; isolation: isolate; }
.pins svg { width: 100%; height: 100%; stroke: var(--ember); stroke-width: 3; stroke-dasharray: 1 7; }
.pin { position: absolute; top: -38px; left: -18px; width: 36px; height: 44px; cursor: grab; pointer-events: auto;
  touch-action: none; }
.pin:active { cursor: grabbing; }
.pin::before { content: ''; position: absolute; top: 10px; left: 6px; box-sizing: border-box; width: 24px; height: 24px;
  border: 2px solid var(--brown); border-radius: 50% 50% 50% 3px; rotate: -45deg; box-shadow: -1px 2px 5px #14284659;
  background: radial-gradient(var(--brown) 3px, var(--cream) 3.7px); }
.pin.chosen::before { border-color: var(--cream); background: radial-gradient(var(--cream) 3px, var(--ember) 3.7px); }
.pin.corner { top: -14px; left: -14px; width: 28px; height: 28px; }
.pin.corner::before { top: 7px; left: 7px; width: 14px; height: 14px; border-radius: 50%; background: var(--cream); }
.pin.corner.chosen::before { background: var(--ember); }
.pin[aria-pressed=true]::before { scale: 1.2; }
.pin:focus-visible { outline: none; }
.pin:focus-visible::before { outline: 2px solid var(--brown); }
.pin span { display: none; position: absolute; bottom: 100%; left: 50%; translate: -50%; padding: 2px 9px; border-radius: 11px;
  background: var(--brown); color: var(--cream); font-size: 12px; white-space: nowrap; pointer-events: none; }
.pin:is(:hover, :focus-visible) span { display: block; }`;
