// Checks that no include runs upward, that no part includes another, and that each layer keeps to its libraries.
// Usage: node scripts/layers.js [ROOT]
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const KIND_API = /^(holm_kind\.h|holm\.h|holm\/)/;

/** @type {Record<string, RegExp[]>} What each folder may include, besides its own files. */
const MAY_INCLUDE = {
  'src/base': [/^holm\/(dial|math|random)\.h/],
  'src/shape': [/^base\//, /^holm\/(math|random|mesh|hull|branches|crag)\.h/],
  'src/world': [/^(base|shape)\//, KIND_API],
  'src/parts': [KIND_API],
  'src/draw': [/^(base|shape|world)\//, KIND_API, /^shaders\.h/],
  'src/sound': [/^holm\/(heard|math|random|synth)\.h/],
  'src/files': [/^base\//, KIND_API, /^holm_files\.h/],
  'src/cli': [KIND_API, /^holm_files\.h/],
  web: [KIND_API, /^bridge\.h/],
  include: [KIND_API],
};

const ENGINE = /^(src\/(base|shape|world|parts|draw|sound)|include)\//;
const NATIVE_LIBRARY = /^(SDL|EGL|glib|gio|vips|pango|yaml|cJSON|microhttpd|zlib)/;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap(name => {
    const file = `${folder}/${name}`;
    return statSync(file).isDirectory() ? sourcesIn(file) : /\.[ch]$/.test(name) ? [file] : [];
  });
}

/** @param {string} file As crab.c, crab_body.c and crab.h are all the crab's. */
const kindOf = file => path.basename(file).split(/[_.]/)[0];

/**
 * @param {string} layer
 * @param {string} file
 * @param {string} name What it includes.
 * @param {boolean} isOurs It was in quotes.
 */
function faultOf(layer, file, name, isOurs) {
  if (name.includes('..')) return 'a path that climbs';
  if (!isOurs && !existsSync(`src/${name}`) && !existsSync(`include/${name}`)) {
    if (ENGINE.test(file) && NATIVE_LIBRARY.test(name)) return 'a library that the browser lacks';
    return ENGINE.test(file) && name.startsWith('GL') && layer !== 'src/draw' ? 'GL, outside draw' : '';
  }
  if (file === 'src/parts/kinds.c' && name === 'world/recipe.h') return '';
  if (layer === 'src/parts' && name.startsWith('parts/')) return kindOf(name) === kindOf(file) ? '' : 'another part';
  const isOwn = name.startsWith(`${path.basename(layer)}/`);
  return isOwn || MAY_INCLUDE[layer].some(allowed => allowed.test(name)) ? '' : 'a layer that is not below it';
}

process.chdir(process.argv[2] ?? '.');
for (const layer of Object.keys(MAY_INCLUDE)) {
  for (const file of sourcesIn(layer)) {
    for (const [, quote, name] of readFileSync(file, 'utf8').matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)) {
      const fault = faultOf(layer, file, name, quote === '"');
      if (!fault) continue;
      console.error(`${file} includes ${name}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
