// Fetches the pictures that the engine wants, and plays the clips that are in sight.

const RETRY_MS = 15_000;
const CLIP_RATE = 30;

/** @typedef {{picture: number, video: HTMLVideoElement, frame: number}} Clip */

export class Pictures {
  /** @type {Set<number>} Those on their way. */
  #asked = new Set();
  /** @type {Map<number, Blob>} Kept, as a painter may want one again. */
  #files = new Map();
  /** @type {Clip[]} */
  #clips = [];
  #stillness = matchMedia('(prefers-reduced-motion: reduce)');

  /** @param {import('../portfolio.js').Portfolio} portfolio */
  constructor(portfolio) {
    this.portfolio = portfolio;
    this.stage = portfolio.stage;
    portfolio.signal.addEventListener('abort', () => this.forget());
  }

  forget() {
    for (const { video } of this.#clips) {
      video.removeAttribute('src');
      video.load();
    }
    this.#asked = new Set();
    this.#files = new Map();
    this.#clips = [];
  }

  /** Each frame. Its loops count, as an iterator would be garbage. */
  follow() {
    const { wasm } = this.stage.engine;
    for (let i = 0, picture; (picture = wasm._wanted_picture(i)) >= 0; i++)
      if (!this.#asked.has(picture)) this.#fetch(picture);
    for (let i = 0; i < this.#clips.length; i++) this.#play(this.#clips[i]);
  }

  /** No frames come while the world is out of sight, so its clips are stopped from here. */
  rest() {
    if (!this.stage.isLive) for (const { video } of this.#clips) video.pause();
  }

  /** @param {number} picture */
  async #fetch(picture) {
    const { description, base } = this.portfolio;
    const { file = '', loop } = description.prepared?.pictures[picture] ?? {};
    const asked = this.#asked.add(picture);
    try {
      const blob = this.#files.get(picture) ?? (await (await fetch(new URL(file, base))).blob());
      const bitmap = await createImageBitmap(blob);
      if (asked !== this.#asked) return;
      this.#files.set(picture, blob);
      this.#give(picture, bitmap);
      asked.delete(picture);
      if (loop && !this.#clips.some(clip => clip.picture === picture)) this.#addClip(picture, new URL(loop, base));
      this.stage.wake();
    } catch {
      if (asked === this.#asked) this.portfolio.fail(file);
      setTimeout(() => asked.delete(picture), RETRY_MS);
    }
  }

  /** @param {number} picture @param {ImageBitmap} bitmap */
  #give(picture, bitmap) {
    const { wasm } = this.stage.engine;
    const { width, height } = bitmap;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    const pixels = wasm._malloc(width * height * 4);
    if (!pixels) throw new RangeError('memory ran out');
    wasm.HEAPU8.set(context.getImageData(0, 0, width, height).data, pixels);
    wasm._give_picture(picture, pixels, width, height);
    wasm._free(pixels);
  }

  /** @param {number} picture @param {URL} url */
  #addClip(picture, url) {
    const traits = { muted: true, loop: true, playsInline: true, preload: 'none', crossOrigin: 'anonymous' };
    const video = Object.assign(document.createElement('video'), traits, { src: url.href });
    this.#clips.push({ picture, video, frame: -1 });
  }

  /** @param {Clip} clip */
  #play(clip) {
    const { gl, engine, isLive } = this.stage;
    const { picture, video } = clip;
    const plays = isLive && !this.#stillness.matches && engine.wasm._picture_in_sight(picture) !== 0;
    if (plays && video.paused) this.#start(clip);
    if (!plays && !video.paused) video.pause();
    if (!plays || video.readyState < video.HAVE_CURRENT_DATA) return;
    const frame = Math.floor(video.currentTime * CLIP_RATE);
    const { videoWidth: width, videoHeight: height } = video;
    const layer = frame === clip.frame ? -1 : engine.wasm._place_clip_frame(picture, width, height);
    clip.frame = frame;
    if (layer >= 0)
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, layer, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, video);
  }

  /**
   * A browser that will not play it, as when saving power, is left with its first frame.
   * @param {Clip} clip
   */
  #start(clip) {
    clip.video.play().catch(error => {
      if (error.name !== 'AbortError') this.#clips = this.#clips.filter(other => other !== clip);
    });
  }
}
