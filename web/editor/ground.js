// The geometry of pins: where a drag takes a place, and the line that joins the places of a path or an outline.
import { rounded } from '../panel/lens.js';

/** @typedef {import('../panel/lens.js').Lens} Lens */

const STITCHES = 12; // Between two places, so that the line lies on the ground.

/**
 * A place, moved rightward and away as the camera sees it.
 * @param {Lens} lens
 * @param {number[]} place
 * @param {number[]} by
 */
export function shifted({ right: [rightX, , rightZ] }, [x, z], [across, away]) {
  return rounded([x + rightX * across + rightZ * away, z + rightZ * across - rightX * away]);
}

/**
 * Where a place goes when its pin is dragged by some pixels. It follows the ground under the pointer, unless that is
 * the wrong ground: a hill would climb itself, and a pin behind a rise would leap to the rise.
 * @param {Lens} lens
 * @param {number[]} place
 * @param {boolean} shapesLand
 * @returns {(dx: number, dy: number) => number[] | undefined}
 */
export function mover(lens, place, shapesLand) {
  const point = lens.onGround(place);
  const { x, y, depth } = lens.project(point);
  const under = lens.groundAt(x, y);
  if (!shapesLand && under && Math.hypot(under[0] - place[0], under[1] - place[1]) < 0.05 * depth)
    return (dx, dy) => lens.groundAt(x + dx, y + dy);
  const height = Math.max(lens.eye[1] - point[1], depth / 4);
  return (dx, dy) => {
    const away = depth * Math.expm1((-dy * depth) / (lens.focal * height));
    return shifted(lens, place, [(dx * (depth + away) + (x - lens.width / 2) * away) / lens.focal, away]);
  };
}

/**
 * As the data of an SVG path. A list with a least length of three is an outline, and is closed.
 * @param {Lens} lens
 * @param {import('./selection.js').Spot[]} spots
 */
export function threadThrough(lens, spots) {
  let data = '';
  spots.forEach(({ dial, key, index, place }, position) => {
    const next = spots[position + 1]?.key === key ? spots[position + 1] : dial.fewest > 2 && spots[position - index];
    if (!next || dial.name === 'at') return;
    for (let stitch = 0, pen = 'M'; stitch <= STITCHES; stitch++) {
      const between = place.map((from, axis) => from + ((next.place[axis] - from) * stitch) / STITCHES);
      const { x, y, depth } = lens.project(lens.onGround(between));
      if (depth > 0.5) data += `${pen}${x.toFixed(1)} ${y.toFixed(1)}`;
      pen = depth > 0.5 ? 'L' : 'M';
    }
  });
  return data;
}
