// Builds the engine's recipe from world.json and from a link's query.
import { asText } from './engine.js';

/**
 * @typedef {{eye: number[], target: number[], fov?: number}} View
 * @typedef {{at: number, over?: number, set: Record<string, unknown>}} Cue
 * @typedef {{title: string, text?: string, alt?: string, link?: string}} Work
 * @typedef {{name: string, about?: string, links?: Work[]}} Owner
 * @typedef {{role: number, aspect: number, hex: number, file: string, slug?: string, full?: string, clip?: string,
 *   loop?: string}} Picture One that has a slug is a work's, and they come in the works' order.
 * @typedef {{rightToLeft: boolean, letters: string[], pictures: Picture[]}} Prepared
 * @typedef {{holm?: number, from?: string, title?: string, seed?: number | 'random', views?: Record<string, View>,
 *   cues?: Cue[], owner?: Owner, projects?: Work[], sketches?: Work[], prepared?: Prepared}} Description Every other key is a part.
 */

export const OWN_KEYS = ['holm', 'title', 'seed', 'views', 'cues', 'owner', 'projects', 'sketches', 'prepared'];

/**
 * @param {import('./engine.js').Engine} engine
 * @param {Description} description
 * @param {boolean} stillCamera
 */
function describe(engine, description, stillCamera) {
  if (description.from || (description.holm ?? 1) !== 1) {
    throw new Error('this is not a world.json of this engine; write the site again with `holm web`');
  }
  for (const [name, part] of Object.entries(description)) {
    if (OWN_KEYS.includes(name)) continue;
    const { kind = '', ...dials } = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (part)) ?? {};
    engine.call('add_part', name, String(kind));
    for (const [dial, value] of Object.entries(dials)) engine.call('add_setting', `${name}.${dial}`, asText(value));
  }
  const { owner, prepared } = description;
  if (owner) engine.wasm._add_owner(Number(prepared?.rightToLeft));
  for (const letter of prepared?.letters ?? []) engine.call('add_letter', letter);
  // A file's name holds a digest of it.
  for (const { role, aspect, hex, file } of prepared?.pictures ?? [])
    engine.call('add_picture', role, aspect, hex, parseInt(file.split('-')[1], 16) % 2 ** 31);
  for (const [name, view] of Object.entries(description.views ?? {})) {
    engine.call('add_view', name, ...view.eye, ...view.target, view.fov ?? 0);
  }
  for (const cue of description.cues ?? []) {
    for (const [path, value] of Object.entries(cue.set)) {
      if (!(stillCamera && /^(camera|walker)\./.test(path)))
        engine.call('add_cue', cue.at, cue.over ?? 0, path, asText(value));
    }
  }
}

/** @param {Description} description */
export function kindsIn(description) {
  const parts = Object.entries(description).filter(([name]) => !OWN_KEYS.includes(name));
  return parts.map(([name, part]) => String(/** @type {{kind?: string}} */ (part)?.kind ?? name));
}

/**
 * Grows the world, or changes the running one.
 * @param {import('./engine.js').Engine} engine
 * @param {Description} description
 * @param {{chance: number, query: URLSearchParams, stillCamera: boolean}} visit `chance` stands for a random seed.
 * @returns {{seed: number, problems: string[]}} What was wrong with the query does not stop the world.
 */
export function applyDescription(engine, description, visit) {
  const { chance, query, stillCamera } = visit;
  const problems = [];
  let seed = description.seed === 'random' ? chance : (description.seed ?? 1);
  const asked = query.get('seed');
  if (asked === 'random') seed = chance;
  else if (asked !== null && /^\d+$/.test(asked) && Number(asked) < 2 ** 32) seed = Number(asked);
  else if (asked !== null) problems.push('in the link: the seed must be `random` or a whole number');
  engine.call('begin_recipe', seed);
  describe(engine, description, stillCamera);

  // Keys with no dot belong to others, such as a newsletter's counters.
  const settings = [...query].filter(([path]) => path.includes('.'));
  for (const [path, text] of settings) {
    try {
      engine.call('add_setting', path, text);
    } catch (error) {
      problems.push(`in the link: ${/** @type {Error} */ (error).message}`);
    }
  }
  try {
    engine.call('apply_recipe');
  } catch (error) {
    if (!settings.length) throw error;
    problems.push(`in the link: ${/** @type {Error} */ (error).message}`);
    seed = applyDescription(engine, description, { ...visit, query: new URLSearchParams() }).seed;
  }
  return { seed, problems };
}
