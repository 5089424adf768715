// The camera as it stands now: from the world to the canvas, in CSS pixels, and back to the ground.

const FARTHEST = 480; // A place is at most 500 m from the middle.

/** @type {(a: number[], b: number[]) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(from: number[], way: number[], distance: number) => number[]} */
const along = (from, way, distance) => from.map((start, axis) => start + way[axis] * distance);

/** @param {number[]} numbers To the centimetre. */
export const rounded = numbers => numbers.map(number => Number(number.toFixed(2)) || 0);

/** @param {import('../stage.js').Stage} stage */
export function lookThrough({ engine: { wasm }, canvas }) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  wasm._note_camera(width / height);
  const [eye, target, right] = [0, 3, 8].map(first => [0, 1, 2].map(axis => wasm._camera_number(first + axis)));
  const focal = (wasm._camera_number(7) * height) / 2;
  const sight = along(target, eye, -1);
  const ahead = sight.map(part => part / Math.hypot(...sight));
  const up = [0, 1, 2].map(i => right[(i + 1) % 3] * ahead[(i + 2) % 3] - right[(i + 2) % 3] * ahead[(i + 1) % 3]);
  const isAbove = (/** @type {number[]} */ [x, y, z]) => y > wasm._surface_height(x, z);

  return {
    eye,
    target,
    right,
    focal,
    width,
    height,
    fov: wasm._camera_number(6),

    /** @param {number[]} place */
    onGround: ([x, z]) => [x, wasm._surface_height(x, z), z],

    /** @param {number[]} point Its depth is negative behind the camera. */
    project(point) {
      const offset = along(point, eye, -1);
      const depth = dot(offset, ahead);
      return {
        x: width / 2 + (dot(offset, right) * focal) / depth,
        y: height / 2 - (dot(offset, up) * focal) / depth,
        depth,
      };
    },

    /**
     * The place under a pixel, through whatever stands there; or undefined in the sky.
     * @param {number} x
     * @param {number} y
     */
    groundAt(x, y) {
      const way = along(along(ahead, right, (x - width / 2) / focal), up, (height / 2 - y) / focal);
      let [near, far] = [0, 0.2];
      while (far < FARTHEST && isAbove(along(eye, way, far))) [near, far] = [far, far * 1.02 + 0.05];
      if (far >= FARTHEST) return undefined;
      while (far - near > 0.004) {
        const between = (near + far) / 2;
        if (isAbove(along(eye, way, between))) near = between;
        else far = between;
      }
      const point = along(eye, way, far);
      return rounded([point[0], point[2]]);
    },

    middle: () => rounded([target[0], target[2]]),
  };
}

/** @typedef {ReturnType<typeof lookThrough>} Lens */
