// The owner's name in the letters that the world has it in, so that the page needs no font of its own.

// More than this would be too small on one line. Sizes are in the engine's units, 250 to the em.
const MOST_LETTERS = 18;
const [EM, ABOVE, HEIGHT, MARGIN] = [250, 240, 320, 24];

/**
 * @param {import('../recipe.js').Prepared | undefined} prepared
 * @param {string} name
 * @returns {Node | string} Plain text, if it is long.
 */
export function letteredName(prepared, name) {
  const letters = prepared?.letters.map(letter => letter.split(' ').map(Number)) ?? [];
  if (!letters.length || letters.length > MOST_LETTERS) return name;
  const [lastMiddle, lastWidth] = letters[letters.length - 1];
  const length = lastMiddle + lastWidth / 2;
  const triangles = letters.flatMap(([middle, , , count, ...numbers]) => {
    const x = prepared?.rightToLeft ? length - middle : middle;
    const corners = numbers.slice(2 * count).map(corner => corner & ~1);
    return corners.map((at, i) => `${i % 3 ? 'L' : 'M'}${x + numbers[at]} ${-numbers[at + 1]}`);
  });
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const traits = {
    class: 'name',
    role: 'img',
    'aria-label': name,
    viewBox: `0 ${-ABOVE} ${length + MARGIN} ${HEIGHT}`,
    style: `width: ${(1.35 * (length + MARGIN)) / EM}em`,
  };
  for (const [trait, value] of Object.entries(traits)) svg.setAttribute(trait, value);
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', triangles.join(''));
  return svg;
}
