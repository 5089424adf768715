// One world written in many ways. A layout depends on its seed and the world's shape, and not on the values.

/** Each comment names the key at the top that it is within. */
export const COMMENT = /# note \d+ \w+/g;

export function randomFrom(seed) {
  const below = count => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 12) % count;
  for (let i = 0; i < 4; i++) below(1);
  return { below, among: (...options) => options[below(options.length)] };
}

function yamlWriter({ below, among }) {
  let notes = 0;
  let owner = 'top';
  const note = () => (below(3) ? '' : `${among(' ', '   ')}# note ${++notes} ${owner}`);
  const step = among('  ', '    ', ' ');

  function scalar(value) {
    const quote = among('', '"', "'");
    const mark = typeof value === 'number' ? '' : quote || (/^\w+$/.test(value) ? '' : '"');
    return `${mark}${value}${mark}`;
  }

  function flow(value, indent) {
    if (typeof value !== 'object') return scalar(value);
    const [open, close] = Array.isArray(value) ? '[]' : '{}';
    const items = Object.entries(value).map(
      ([key, item]) => `${open === '{' ? `${key}: ` : ''}${flow(item, indent + step)}`,
    );
    const [pad, last] = [among('', ' '), among('', ',')];
    if (below(4)) return `${open}${pad}${items.join(among(', ', ',  '))}${pad}${close}`;
    const lines = items.map((item, i) => `\n${indent}${step}${item}${i + 1 < items.length ? ',' : last}${note()}`);
    return `${open}${lines.join('')}\n${indent} ${close}`;
  }

  // What follows a key's colon or an item's dash.
  function block(value, indent, underKey) {
    if (typeof value !== 'object' || below(2)) return `${among(' ', '  ')}${flow(value, indent)}${note()}`;
    const inner = indent + (Array.isArray(value) && underKey ? among('', step) : step);
    const anchor = below(5) ? '' : ` &a${++notes}`;
    const lines = Object.entries(value).map(([key, item]) =>
      Array.isArray(value) ? `\n${inner}-${block(item, inner, false)}` : `\n${inner}${key}:${block(item, inner, true)}`,
    );
    return `${anchor}${note()}${lines.join('')}`;
  }

  return world => {
    if (!below(8)) return `# note 0 top\n${flow(world, '').replaceAll(COMMENT, '# gate or another')}`;
    const entries = Object.entries(world).map(([key, value]) => {
      const above = among('', '', '\n', `# note ${++notes} top\n`);
      owner = key;
      if (typeof value !== 'object' || Array.isArray(value) || below(4))
        return `${above}${key}:${block(value, '', true)}`;
      return (
        above +
        Object.entries(value)
          .map(([dial, item]) => `${key}.${dial}:${block(item, '', true)}`)
          .join('\n')
      );
    });
    return among('', '---\n') + entries.join('\n') + among('', '\n# note 0 top', '\n...');
  };
}

export function layOut(world, seed) {
  const random = randomFrom(seed);
  const isJson = random.below(5) === 0;
  const newline = random.among('\n', '\n', '\r\n');
  const body = isJson ? JSON.stringify(world, null, random.among(0, 2, '\t')) : yamlWriter(random)(world);
  const text = (body + random.among('', '\n', '\n')).replaceAll('\n', newline);
  const [mark, encoding, swapped] = random.among(
    ['', 'utf8'],
    ['', 'utf8'],
    ['\ufeff', 'utf8'],
    ['\ufeff', 'utf16le'],
    ['\ufeff', 'utf16le', true],
  );
  const order = bytes => (swapped ? bytes.swap16() : bytes);
  const decode = bytes => order(bytes).toString(encoding).slice(mark.length);
  return { text, isJson, newline, decode, bytes: order(Buffer.from(mark + text, encoding)) };
}
