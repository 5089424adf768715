// The drawer's look, and the room that the element makes for it.

const WIDTH = 'clamp(280px, 44%, 720px)';
const HEIGHT = '62%';
const CORNER = '26px';

// The editor's pins are placed from the element's corner, so its picture stays put.
export const BESIDE = `
:host(:not([editor])) canvas.layer { left: calc(${WIDTH} - ${CORNER}); width: calc(100% - ${WIDTH} + ${CORNER}); }
.switches, .hint, .message { left: ${WIDTH}; }
.menu, .hint, .stick { display: none; }`;

export const BELOW = `
:host(:not([editor])) canvas.layer { height: calc(100% - ${HEIGHT} + ${CORNER}); }
.pause, .mute { translate: 0 10px; bottom: ${HEIGHT}; margin-bottom: 22px; }
.mute { right: 66px; }
.menu, .hint, .stick { display: none; }`;

export const STYLE = `
:host { all: initial; }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
[role=dialog] { --cream: #fffaf0; --sand: #f3e9d6; --brown: #33291f; --soft: #4d4033; --clay: #b5482a; --pad: 28px;
  position: absolute; z-index: 2; display: flex; flex-direction: column; overflow: hidden; background: var(--cream);
  color: var(--brown); box-shadow: 0 0 30px #14284645; animation: arrive .28s ease-out;
  font: 500 17px/1.5 ui-rounded, system-ui, sans-serif; overflow-wrap: anywhere; }
.beside { inset: 0 auto 0 0; width: ${WIDTH}; border-radius: 0 ${CORNER} ${CORNER} 0; --from: -24px 0; }
[role=dialog].below { inset: auto 0 0; height: ${HEIGHT}; border-radius: ${CORNER} ${CORNER} 0 0; --from: 0 24px; --pad: 18px; font-size: 16px; }
@keyframes arrive { from { opacity: 0; translate: var(--from); } }
@media (prefers-reduced-motion: reduce) { [role=dialog] { animation: none; } }

header { display: grid; grid-template: 'menu steps close' / 44px 1fr 44px; padding: 14px var(--pad) 12px; }
[role=dialog].menu header { position: absolute; z-index: 1; right: 0; grid-template-columns: 0 0 44px; }
button { display: grid; place-items: center; width: 44px; height: 44px; padding: 0; border: 0; border-radius: 50%;
  background: var(--sand); color: inherit; cursor: pointer; }
button:hover { background: var(--brown); color: var(--cream); }
button.close { grid-area: close; }
.steps { grid-area: steps; justify-self: center; display: flex; align-items: center; border-radius: 22px; background: var(--sand); }
.count { min-width: 76px; text-align: center; font-size: 15px; font-weight: 700; }
svg { flex: none; width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round; }
:focus-visible { outline: 3px solid #e8963c; outline-offset: 2px; }

.body { flex: 1; display: flex; flex-direction: column; padding: 0 var(--pad); overflow: hidden auto; outline: none; container-type: size;
  overscroll-behavior: contain; scrollbar-width: thin; scrollbar-color: #d9c9ac transparent;
  mask: linear-gradient(0deg, transparent, #000 20px); }
nav { padding: 16px 0 var(--pad); }
article { padding: 4px 0 var(--pad); }
.beside article, article:not(:has(.media)) { margin: auto 0; padding-bottom: 9cqh; }
.media { display: block; width: min(100%, 64cqh * var(--aspect)); aspect-ratio: var(--aspect); margin: 0 auto 18px; border-radius: 6px;
  overflow: hidden; background: var(--sand); box-shadow: 0 3px 14px #33291f33; }
a.media { cursor: zoom-in; }
.media > * { display: block; width: 100%; height: 100%; object-fit: contain; }
h2 { margin: 0 0 6px; font-size: 1.75em; font-weight: 700; line-height: 1.2; }
h2, h3, .link, .count, li { font-family: ui-rounded, Quicksand, system-ui, sans-serif; }
h2.plate { display: grid; place-items: center; min-height: 42cqh; margin-bottom: 18px; padding: var(--pad); border-radius: 16px;
  color: var(--cream); font-size: 2.2em; text-align: center; }
svg.name { display: block; max-width: 100%; height: auto; overflow: visible; fill: currentColor; stroke: none; }
article:has(.name) h2 { font-size: 2.6em; }
h2.long { font-size: 1.2em; }
nav h2 { min-height: 40px; padding-right: 52px; }
h3 { margin: 22px 0 10px; color: var(--clay); font-size: 13px; font-weight: 700; letter-spacing: .1em; text-transform: uppercase; }
p { margin: 0; color: var(--soft); white-space: pre-line; }
.brief p, li span { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 4; }
a { color: inherit; text-decoration: none; }
a[data-slug]:hover { color: var(--clay); }
.links { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 14px; }
.links:empty { display: none; }
.link { display: flex; gap: 4px; align-items: center; min-height: 44px; padding: 6px 13px 6px 18px; border-radius: 22px;
  background: var(--clay); color: var(--cream); font-size: 15px; font-weight: 700; }
.link:hover { background: var(--brown); }
.link svg { width: 18px; }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); gap: 14px; margin: 0; padding: 0; list-style: none; }
li a { display: block; border-radius: 12px; font-size: 15px; font-weight: 700; line-height: 1.3; }
li img { display: block; width: 100%; aspect-ratio: 4 / 3; margin-bottom: 6px; border-radius: 12px; background: var(--sand); object-fit: contain; }
li img.fills { object-fit: cover; }
li span { -webkit-line-clamp: 2; }`;
