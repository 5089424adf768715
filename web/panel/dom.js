// Making the panel's elements. Text only ever goes in as text.

/** Strokes on a square of 24. */
const ICONS = {
  add: 'M12 5v14M5 12h14',
  back: 'M14.5 6l-6 6 6 6',
  bin: 'M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7M10.5 11v5M13.5 11v5',
  close: 'M7 7l10 10M17 7L7 17',
  dice: 'M8 4h8a4 4 0 014 4v8a4 4 0 01-4 4H8a4 4 0 01-4-4V8a4 4 0 014-4M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  eye: 'M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  fold: 'M6 9.5l6 6 6-6',
  link: 'M10 14a4 4 0 005.7 0l3-3A4 4 0 0013 5.3l-1 1M14 10a4 4 0 00-5.7 0l-3 3a4 4 0 005.7 5.7l1-1',
  move: 'M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5',
  picture:
    'M5 8h2.5L9 5.5h6L16.5 8H19a2 2 0 012 2v7a2 2 0 01-2 2H5a2 2 0 01-2-2v-7a2 2 0 012-2M12 10a3 3 0 100 6 3 3 0 000-6',
  redo: 'M15 5l4 4-4 4M19 9h-9a5 5 0 000 10h3',
  reset: 'M5 5v5h5M5.5 10a7 7 0 11.2 5',
  search: 'M11 5a6 6 0 100 12 6 6 0 000-12M15.5 15.5L20 20',
  undo: 'M9 5L5 9l4 4M5 9h9a5 5 0 010 10h-3',
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {Icon} name */
export function icon(name) {
  const [svg, path] = ['svg', 'path'].map(tag => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.ariaHidden = 'true';
  path.setAttribute('d', ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * @param {string} style Its class.
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(style, action, ...children) {
  const element = make('button', { type: 'button', class: style }, ...children);
  element.addEventListener('click', action);
  return element;
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const element = button(`round ${name}`, action, icon(name));
  element.title = element.ariaLabel = label;
  return element;
}

/**
 * A box to type in. What is typed counts on Enter or on leaving it, so half a number is never tried.
 * @param {string} label
 * @param {(text: string) => unknown} [take]
 */
export function field(label, take) {
  const input = make('input', { type: 'text', 'aria-label': label, spellcheck: 'false', autocomplete: 'off' });
  input.addEventListener('input', () => input.toggleAttribute('data-typing', true));
  input.addEventListener('change', () => {
    input.toggleAttribute('data-typing', !take);
    take?.(input.value.trim());
  });
  return input;
}

/**
 * A box and its button, for a name.
 * @param {HTMLInputElement} input
 * @param {string} verb
 * @param {(text: string) => Promise<string> | string} take Gives what was wrong, if anything.
 */
export function nameForm(input, verb, take) {
  const refusal = make('p', { class: 'refusal', role: 'alert' });
  const form = make(
    'form',
    {},
    make('div', { class: 'line' }, input, make('button', { class: 'strong' }, verb)),
    refusal,
  );
  form.addEventListener('submit', async event => {
    event.preventDefault();
    refusal.textContent = await take(input.value.trim());
  });
  return form;
}

/** @param {string} name As `dusk_light`. */
export const spoken = name => name.replaceAll('_', ' ');

/** @param {unknown} error */
export const messageOf = error => /** @type {Error} */ (error).message;
