// The world's switches, as a row of radio groups at the top of the element.
import { make } from './face.js';

/** @type {Record<string, string>} Strokes in a square of 24, by the choice's name. */
const ICONS = {
  dawn: 'M3 18h18M7.5 18a4.5 4.5 0 0 1 9 0M12 9V4M9.5 6.5L12 4l2.5 2.5M4.5 12l1.5 1M19.5 12L18 13',
  day: 'M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4',
  dusk: 'M3 15h18M7.5 15a4.5 4.5 0 0 1 9 0M7 19h10M12 4v2.5M5 8l1.6 1.6M19 8l-1.6 1.6',
  night: 'M19.5 14.5A8 8 0 1 1 9.5 4.5a7.5 7.5 0 0 0 10 10z',
  sunny:
    'M9.5 20h8a3.2 3.2 0 0 0 .3-6.4a4.5 4.5 0 0 0-8.6.8a2.8 2.8 0 0 0 .3 5.6M6.3 12a3.3 3.3 0 1 1 5.5-3.4M8.5 3v.5M2.5 9.5H3M4 5l.4.4M13 4.5l-.4.4',
  rain: 'M7 14h10a3.5 3.5 0 0 0 .3-7a5.2 5.2 0 0 0-10 .8A3.1 3.1 0 0 0 7 14M8.5 17.5l-1 3M12.5 17.5l-1 3M16.5 17.5l-1 3',
  'third person': 'M10 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M12 9.5V15l-3 6M12 15l3 6M7.5 13L12 9.5l4.5 3.5',
  'first person': 'M2.5 12c4-8 15-8 19 0c-4 8-15 8-19 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
};

/** @param {string} strokes */
function icon(strokes) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', strokes);
  return svg;
}

export class Switches {
  #state = 0;
  #names = '';

  /**
   * @param {import('holm-wasm').Wasm} wasm
   * @param {HTMLElement} row
   * @param {() => void} onFlip
   */
  constructor(wasm, row, onFlip) {
    this.wasm = wasm;
    this.row = row;
    this.onFlip = onFlip;
  }

  /** Each frame. It does nothing until the world's switches change. */
  follow() {
    const state = this.wasm._switches_state();
    if (state !== this.#state) this.#show(state);
  }

  /** @param {string} letter Moves the switch that has this key, if any, on to its next choice. */
  press(letter) {
    for (let i = 0; this.#name(i, -1); i++)
      if (this.#key(i) === letter.toUpperCase()) this.#flip(i, this.wasm._switch_chosen(i) + 1);
  }

  /** @param {number} index @param {number} choice */
  #name(index, choice) {
    return this.wasm.UTF8ToString(this.wasm._switch_name(index, choice));
  }

  /** @param {number} index */
  #key(index) {
    return String.fromCharCode(this.wasm._switch_key(index));
  }

  /** @param {number} index @param {number} choice */
  #flip(index, choice) {
    this.wasm._flip(index, choice);
    this.onFlip();
  }

  /** @param {number} state */
  #show(state) {
    this.#state = state;
    /** @type {string[]} */
    const names = [];
    while (this.#name(names.length, -1)) names.push(this.#name(names.length, -1));
    // Building them again would lose the keyboard's focus.
    if (names.join() !== this.#names) this.row.replaceChildren(...names.map((name, i) => this.#build(name, i)));
    this.#names = names.join();
    names.forEach(
      (_, i) => (this.row.children[i].querySelectorAll('input')[this.wasm._switch_chosen(i)].checked = true),
    );
  }

  /** @param {string} name @param {number} index */
  #build(name, index) {
    const group = make('div', { role: 'radiogroup', 'aria-label': name, 'aria-keyshortcuts': this.#key(index) });
    for (let choice = 0, word; (word = this.#name(index, choice)); choice++) {
      const input = make('input', { type: 'radio', name, 'aria-label': word });
      input.addEventListener('change', () => this.#flip(index, choice));
      // A click should leave the keys with the world; arrow keys click too, but with no count.
      input.addEventListener('click', event => event.detail && this.row.parentNode?.querySelector('canvas')?.focus());
      const label = group.appendChild(make('label', { title: `${word} (${this.#key(index)})` }));
      label.append(input, ...(ICONS[word] ? [icon(ICONS[word])] : []));
      label.appendChild(make('span', {})).textContent = word;
    }
    return group;
  }
}
