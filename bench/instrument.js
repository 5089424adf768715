/**
 * @typedef {{draws: number, triangles: number, uploadBytes: number}} Counts
 * @typedef {Counts & {mainMs: number, wallMs: number, at: number}} Frame
 */

/** Counts and times a page's frames. It is sent as text and runs before the page's own script, so it stands alone. */
export function instrument() {
  const GL = WebGL2RenderingContext;
  const STEP = 1000 / 60;
  const realNow = performance.now.bind(performance);
  const request = requestAnimationFrame.bind(window);
  /** @type {Frame[]} */
  const frames = [];
  const blank = () => ({ draws: 0, triangles: 0, uploadBytes: 0 });
  let counts = blank();
  let linked = 0;
  let counting = true;
  /** @type {WebGL2RenderingContext} */
  let gl;

  const methods = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (GL.prototype));
  /** @type {Record<string, Function>} What each watched method becomes once counting is over. */
  const quiet = {};

  /**
   * @param {string} name
   * @param {(values: any[]) => void} count
   */
  function watch(name, count) {
    const native = (quiet[name] = methods[name]);
    /** @this {WebGL2RenderingContext} */
    methods[name] = function (/** @type {any[]} */ ...values) {
      gl = this;
      count(values);
      return native.apply(this, values);
    };
    return native;
  }

  // Where each draw takes its count of vertices, and of instances.
  const DRAWS = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
  for (const [name, [vertices, instances]] of Object.entries(DRAWS)) {
    const native = watch(name, values => {
      const each = values[0] === GL.TRIANGLES ? values[vertices] / 3 : values[vertices] - 2;
      counts.draws++;
      counts.triangles += each * (instances ? values[instances] : 1);
    });
    /** @type {(this: unknown, a: number, b: number, c: number, d: number, e: number) => void} */
    quiet[name] = function (a, b, c, d, e) {
      native.call(this, a, vertices === 1 ? 0 : b, vertices === 2 ? 0 : c, d, e);
    };
  }
  for (const [name, data] of Object.entries({ bufferData: 1, bufferSubData: 2 })) {
    watch(name, values => {
      counts.uploadBytes += values[4] * values[data]?.BYTES_PER_ELEMENT || (values[data]?.byteLength ?? 0);
    });
  }
  // Every texel is taken to have four channels.
  for (const [name, width] of Object.entries({ texImage2D: 3, texSubImage2D: 4 })) {
    watch(name, values => {
      counts.uploadBytes += values[width] * values[width + 1] * 4 * (values[8]?.BYTES_PER_ELEMENT ?? 0);
    });
  }
  watch('linkProgram', () => linked++);
  delete quiet.linkProgram;

  // The page's callbacks run as they are, between one callback of ours and another.
  const pixel = new Uint8Array(4);
  let ending = 0;
  let began = 0;
  let clock = 0;
  let waiting = { until: Infinity, done() {} };
  function begin() {
    ending = 0;
    if (clock) clock += STEP;
    began = realNow();
  }
  function end() {
    const mainMs = realNow() - began;
    if (counts.draws || !counting) {
      const bound = gl.getParameter(GL.READ_FRAMEBUFFER_BINDING);
      gl.bindFramebuffer(GL.READ_FRAMEBUFFER, null);
      gl.readPixels(0, 0, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, pixel);
      gl.bindFramebuffer(GL.READ_FRAMEBUFFER, bound);
      frames.push({ ...counts, mainMs, wallMs: realNow() - began, at: realNow() });
    }
    counts = blank();
    if (frames.length === waiting.until) waiting.done();
  }
  window.requestAnimationFrame = callback => {
    if (ending) cancelAnimationFrame(ending);
    else request(begin);
    const id = request(clock ? callback.bind(undefined, clock + STEP) : callback);
    ending = request(end);
    return id;
  };

  return {
    frames,
    linked: () => linked,
    /** Resolves to the next `count` frames. */
    run: (/** @type {number} */ count) =>
      new Promise(resolve => (waiting = { until: frames.length + count, done: () => resolve(frames.slice(-count)) })),
    /** From here on a frame lasts 1/60 s to the page, so that slow drawing makes no catching up. */
    fixClock: () => (clock = realNow()),
    renderer: () => gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? 0),
    quieten() {
      counting = false;
      Object.assign(methods, quiet);
      document.documentElement.style.opacity = '0'; // Compositing may be software too.
    },
  };
}
