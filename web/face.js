// What the element shows besides the world: a hint, a message, and buttons to pause and mute. A panel sets
// `--beside`, `--below` and `--unseen` to say how much of the element it takes.

const SPEAKER = 'M1 7.5h4L10.5 3v16L5 14.5H1z';
const STYLE = `
:host { --beside: 0px; --below: 0px; --unseen: 0px;
  display: block; position: relative; overflow: hidden; aspect-ratio: 16 / 9; width: 100%; }
:host([hidden]) { display: none; }
.layer { position: absolute; inset: 0; width: 100%; height: 100%; }
canvas.layer { height: calc(100% - var(--unseen)); }
canvas { opacity: 0; transition: opacity .4s; outline: none; touch-action: pan-y pinch-zoom; cursor: default;
  -webkit-tap-highlight-color: transparent; user-select: none; }
canvas.drawn { opacity: 1; }
canvas:active { cursor: grabbing; }
canvas.touchable { cursor: pointer; }
canvas:focus, :host([page]) canvas { touch-action: none; }
:host(:not([page])) canvas:focus-visible { outline: 3px solid #fffaf0; outline-offset: -3px; }
:host([backdrop]) canvas { pointer-events: none; }
:host([backdrop]) :is(.hint, .switches, button), :is(.pause, .mute):not(.offered) { display: none; }
slot { display: block; position: relative; height: 100%; pointer-events: none; }
::slotted(*) { pointer-events: auto; }
.hint, .message, button { position: absolute; box-sizing: border-box; margin: 0; background: #fffaf0eb; color: #33291f;
  box-shadow: 0 2px 10px #14284633; font: 600 15px/1.35 ui-rounded, Quicksand, system-ui, sans-serif; }
.hint, .message { inset: auto var(--beside) 24px 0; margin: 0 auto var(--below); width: fit-content; }
.hint { max-width: calc(100% - 132px - var(--beside)); padding: 9px 18px; border-radius: 20px; text-align: center; opacity: 0;
  transition: opacity .4s; pointer-events: none; }
.hint.shown { opacity: 1; }
.message { max-width: min(900px, 100% - 132px - var(--beside)); max-height: 50%; overflow: auto; padding: 14px 18px; border-radius: 14px;
  background: #fffaf0f7; color: #8f291a; font: 14px/1.45 ui-monospace, monospace; white-space: pre-wrap;
  overflow-wrap: anywhere; }
.message:empty, .message:not(:empty) ~ .hint { display: none; }
button { right: 16px; bottom: 22px; margin: 0 var(--beside) var(--below) 0;
  width: 42px; height: 42px; padding: 12px; border: 0; border-radius: 50%;
  cursor: pointer; opacity: .75; }
button:hover, button:focus-visible { opacity: 1; }
button:focus-visible { outline: 3px solid #33291f; }
button::before { content: ''; display: block; height: 100%; background: currentColor;
  clip-path: path('M3 1h4v16H3zM11 1h4v16h-4z'); }
button[aria-label=Play]::before { clip-path: path('M4 1l13 8-13 8z'); }
.mute { bottom: 72px; padding: 10px; }
.mute::before { clip-path: path('${SPEAKER}M13.6 7.2a5 5 0 010 7.6l-1.2-1.4a3.1 3.1 0 000-4.8zM16.4 4a9.2 9.2 0 010 14l-1.2-1.4a7.3 7.3 0 000-11.2z'); }
.mute[aria-label=Unmute]::before { clip-path: path('${SPEAKER}M14.4 7l2.6 2.6L19.6 7 21 8.4 18.4 11l2.6 2.6-1.4 1.4-2.6-2.6-2.6 2.6-1.4-1.4 2.6-2.6L13 8.4z'); }
.switches { position: absolute; inset: 14px var(--beside) auto 0; display: flex; flex-wrap: wrap; gap: 8px; justify-content: center;
  pointer-events: none; container-type: inline-size; font: 600 14px/1 ui-rounded, Quicksand, system-ui, sans-serif; user-select: none; }
.switches div { display: flex; padding: 3px; border-radius: 22px; background: #fffaf0e0; color: #5c4d3e; pointer-events: auto;
  box-shadow: 0 2px 10px #14284633; }
.switches label { position: relative; display: flex; gap: 5px; align-items: center; height: 34px; padding: 0 8px; border-radius: 17px; }
.switches input { appearance: none; position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; border-radius: 17px; cursor: pointer; }
.switches input:focus-visible { outline: 3px solid #e8963c; }
.switches label:hover { background: #33291f1a; }
.switches label:has(:checked) { background: #33291f; color: #fffaf0; }
.switches svg { width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.switches span { padding-right: 4px; }
.switches :not(:checked) + svg + span { display: none; }
.stick { position: absolute; left: 20px; bottom: calc(92px + var(--below)); width: 92px; height: 92px; border-radius: 50%;
  background: radial-gradient(#fffaf014 45%, #fffaf059); box-shadow: inset 0 0 0 2px #fffaf0d0, 0 2px 10px #14284633;
  touch-action: none; user-select: none; -webkit-user-select: none; }
.stick::before, .stick::after { content: ''; position: absolute; inset: 0; background: #fffaf0; }
.stick::before { clip-path: path('M46 7l6 7H40zM46 85l6-7H40zM7 46l7 6V40zM85 46l-7 6V40z'); }
.stick::after { inset: 25px; border-radius: 50%; translate: var(--tilt); transition: translate .12s;
  background: radial-gradient(#f5286b 22%, #fffaf0 25%); box-shadow: 0 2px 6px #14284666; }
.stick.held::after { transition: none; }
@container (max-width: 560px) { .switches svg + span { display: none; } }
@media (prefers-reduced-motion: reduce) { * { transition: none !important; } }`;

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 */
export function make(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Waits until what has been drawn is on the screen. */
export function afterFirstFrame() {
  return new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
}

export class Face {
  message = make('p', { class: 'message', part: 'message', role: 'alert' });
  hint = make('p', { class: 'hint', part: 'hint', role: 'status' });
  switches = make('div', { class: 'switches', part: 'switches' });
  pause = make('button', { class: 'pause', part: 'pause', type: 'button', 'aria-label': 'Pause' });
  mute = make('button', { class: 'mute', part: 'mute', type: 'button', 'aria-label': 'Unmute' });

  /** @param {HTMLElement} host */
  constructor(host) {
    const style = make('style', {});
    style.textContent = STYLE;
    this.root = host.attachShadow({ mode: 'open' });
    this.root.append(style, make('slot', {}), this.switches, this.message, this.hint, this.pause, this.mute);
  }

  // A canvas keeps its first context for life, so each engine gets a new one.
  addCanvas() {
    const canvas = make('canvas', { class: 'layer' });
    this.root.prepend(canvas);
    return canvas;
  }

  /** @param {string} text Empty to fade out. */
  showHint(text) {
    if (text) this.hint.textContent = text;
    this.hint.classList.toggle('shown', text !== '');
  }

  /** @param {boolean} paused */
  showPaused(paused) {
    this.pause.ariaLabel = paused ? 'Play' : 'Pause';
  }
}
