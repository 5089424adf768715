// Letters the sheet on the wrist's board, where the engine says each slider lies, and keeps it in a texture.

const [PAPER, INK, FAINT, GROOVE, LIT, TEAL] = ['#fff6e0', '#33291f', '#6b5a48', '#e6d5b0', '#ffe7a6', '#1f8a8c'];
const FACE = 'ui-rounded, Quicksand, system-ui, sans-serif';

// The hour's track is the day itself, from midnight to midnight.
const DAY = ['#23306e', '#23306e', '#f2a27c', '#6db8f2', '#6db8f2', '#6db8f2', '#f59a5b', '#23306e', '#23306e'];

const WITH_STICKS = ['Stick forward to go, sideways to turn', 'Look at your wrist to open this again'];
const WITH_HANDS = ['Pinch, aim and let go to get about', 'Look at your wrist to open this again'];

export class Sheet {
  #canvas = document.createElement('canvas');
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
  #revision = 0;
  #hasSticks = false;

  /**
   * @param {import('holm-wasm').Wasm} wasm
   * @param {WebGL2RenderingContext} gl
   */
  constructor(wasm, gl) {
    this.wasm = wasm;
    this.gl = gl;
    this.#canvas.width = wasm._wrist_size(0);
    this.#canvas.height = wasm._wrist_size(1);
    /** The texture's name in C. */
    this.id = wasm.GL.getNewId(wasm.GL.textures);
    wasm.GL.textures[this.id] = gl.createTexture();
  }

  release() {
    const { textures } = this.wasm.GL;
    this.gl.deleteTexture(textures[this.id]);
    textures[this.id] = null;
  }

  /** @param {boolean} hasSticks */
  refresh(hasSticks) {
    const { gl, wasm } = this;
    const revision = wasm._wrist_revision();
    if (!revision || (revision === this.#revision && hasSticks === this.#hasSticks)) return;
    this.#revision = revision;
    this.#hasSticks = hasSticks;
    this.#letter();
    // It is opaque, and so premultiplied as it stands.
    gl.bindTexture(gl.TEXTURE_2D, wasm.GL.textures[this.id]);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, this.#canvas);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.generateMipmap(gl.TEXTURE_2D);
  }

  #letter() {
    const pen = this.#pen;
    const { width, height } = this.#canvas;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width, height);
    for (let i = 0; i < this.wasm._wrist_count(); i++) this.#letterSlider(i);
    pen.fillStyle = '#f3e4c2';
    pen.fillRect(0, height - 80, width, 80);
    pen.font = `700 23px ${FACE}`;
    (this.#hasSticks ? WITH_STICKS : WITH_HANDS).forEach((line, i) =>
      this.#write(line, width / 2, height - 50 + 29 * i, 'center', FAINT),
    );
  }

  /** @param {number} index */
  #letterSlider(index) {
    const { wasm } = this;
    const pen = this.#pen;
    const [x, y, length, share] = [0, 1, 2, 3].map(which => wasm._slider_number(index, which));
    const [label, reading] = [0, 1].map(which => wasm.UTF8ToString(wasm._slider_text(index, which)));
    if (index === wasm._wrist_pointed()) this.#stroke(x + 12, x + length - 12, y - 17, 80, LIT);
    pen.font = `700 30px ${FACE}`;
    this.#write(label, x - 6, y - 22, 'left', INK);
    this.#write(reading, x + length + 6, y - 22, 'right', TEAL);
    if (label === 'Hour') {
      const day = pen.createLinearGradient(x, 0, x + length, 0);
      DAY.forEach((color, i) => day.addColorStop(i / (DAY.length - 1), color));
      return this.#stroke(x, x + length, y, 14, day);
    }
    this.#stroke(x, x + length, y, 14, GROOVE);
    this.#stroke(x, x + length * share, y, 14, TEAL);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} y
   * @param {number} lineWidth
   * @param {string | CanvasGradient} strokeStyle
   */
  #stroke(from, to, y, lineWidth, strokeStyle) {
    const pen = Object.assign(this.#pen, { lineWidth, strokeStyle, lineCap: 'round' });
    pen.beginPath();
    pen.moveTo(from, y);
    pen.lineTo(to, y);
    pen.stroke();
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {CanvasTextAlign} textAlign
   * @param {string} fillStyle
   */
  #write(text, x, y, textAlign, fillStyle) {
    Object.assign(this.#pen, { textAlign, fillStyle }).fillText(text, x, y, this.#canvas.width - 40);
  }
}
