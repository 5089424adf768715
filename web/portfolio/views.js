// What the drawer shows: the menu, the owner, or a work. Users' words go in as text nodes only.
import { letteredName } from './name.js';

/**
 * @typedef {import('../portfolio.js').Entry} Entry
 * @typedef {import('../portfolio.js').Portfolio} Portfolio
 */

/** Strokes in a square of 24. */
const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  previous: 'M14.5 5.5L8 12l6.5 6.5',
  next: 'M9.5 5.5L16 12l-6.5 6.5',
  menu: 'M4.5 6.5h15M4.5 12h15M4.5 17.5h9',
  away: 'M7.5 16.5l9-9M9 7.5h7.5V15',
};

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | undefined)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(child => child !== undefined));
  return element;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.appendChild(document.createElementNS(svg.namespaceURI, 'path')).setAttribute('d', ICONS[name]);
  return svg;
}

/** @param {string | undefined} text */
const paragraph = text => (text ? make('p', { dir: 'auto' }, text) : undefined);

/** @param {string} text */
const heading = text => make('h2', { dir: 'auto', class: text.length > 60 ? 'long' : '' }, text);

/**
 * A world.json can be edited by hand, so its links are checked here too.
 * @param {Portfolio} portfolio
 * @param {string | undefined} link
 * @param {string} [title] Otherwise where it leads.
 */
function linkTo({ base }, link, title) {
  const anchor = make('a', { class: 'link', href: link ?? '', rel: 'noopener' });
  if (!link || !/^(https?|mailto|tel):$/.test(anchor.protocol)) return undefined;
  const url = new URL(link, base);
  anchor.href = url.href;
  if (url.host) anchor.target = '_blank';
  const place = url.host === base.host ? 'Take a look' : url.host.replace(/^www\./, '') || url.pathname;
  anchor.append(make('span', { dir: 'auto' }, title ?? place), icon('away'));
  return anchor;
}

/** @param {Portfolio} portfolio */
function ownersLinks(portfolio) {
  const links = portfolio.description.owner?.links ?? [];
  return make('div', { class: 'links' }, ...links.map(({ link, title }) => linkTo(portfolio, link, title)));
}

/** @param {Portfolio} portfolio @param {Entry} entry @param {...(Node | string)} children */
function wayTo({ base, isPage }, { slug = '' }, ...children) {
  return make('a', { href: isPage ? `#${slug}` : new URL(`./#${slug}`, base).href, 'data-slug': slug }, ...children);
}

/** @param {Portfolio} portfolio @param {string} topic @param {string} title */
function listOf(portfolio, topic, title) {
  const tiles = portfolio.entries
    .filter(entry => entry.topic === topic)
    .map(entry => {
      const picture = make('img', { loading: 'lazy', alt: '', src: new URL(entry.file ?? '', portfolio.base).href });
      // A picture of about the tile's shape fills it; any other would lose too much.
      picture.classList.toggle('fills', Math.abs(Number(entry.aspect) - 1.5) < 0.35);
      return make('li', {}, wayTo(portfolio, entry, picture, make('span', { dir: 'auto' }, entry.title)));
    });
  return tiles.length ? make('section', {}, make('h3', {}, title), make('ul', {}, ...tiles)) : undefined;
}

/** @param {Portfolio} portfolio */
export function menuView(portfolio) {
  const owner = portfolio.entries.find(entry => entry.topic === 'owner');
  const title = heading(owner?.title ?? portfolio.description.title ?? '');
  if (owner) title.replaceChildren(wayTo(portfolio, owner, letteredName(portfolio.description.prepared, owner.title)));
  const lists = [listOf(portfolio, 'project', 'Projects'), listOf(portfolio, 'sketch', 'Sketches')];
  const words = make('div', { class: 'brief' }, paragraph(owner?.text));
  return make('nav', {}, title, words, ownersLinks(portfolio), ...lists);
}

/** @param {Portfolio} portfolio @param {Entry} entry */
function mediaOf({ base }, { full, clip, file = '', aspect, alt, title }) {
  const style = `--aspect: ${Number(aspect)}`;
  if (full) {
    const { href } = new URL(full, base);
    const picture = make('img', { src: href, alt: alt ?? title });
    return make('a', { class: 'media', style, href, target: '_blank', title: 'See it full size' }, picture);
  }
  if (!clip) return undefined;
  const sources = { src: new URL(clip, base).href, poster: new URL(file, base).href };
  const video = make('video', { ...sources, controls: '', loop: '', playsinline: '', 'aria-label': alt ?? title });
  video.muted = true;
  video.autoplay = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return make('div', { class: 'media', style }, video);
}

/** @param {Portfolio} portfolio @param {Entry} entry */
export function cardView(portfolio, entry) {
  const links =
    entry.topic === 'owner' ? ownersLinks(portfolio) : make('div', { class: 'links' }, linkTo(portfolio, entry.link));
  const [media, title] = [mediaOf(portfolio, entry), heading(entry.title)];
  if (entry.topic === 'owner') title.replaceChildren(letteredName(portfolio.description.prepared, entry.title));
  else if (!media) {
    title.classList.add('plate');
    title.style.background = `#${Number(entry.hex).toString(16).padStart(6, '0')}`;
  }
  return make('article', {}, media, title, paragraph(entry.text), links);
}
