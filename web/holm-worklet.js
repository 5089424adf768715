// The synthesiser, on the audio thread. It is given the bytes of holm-sound.wasm, and then a HolmHeard in each message.

const MOST_FRAMES = 128;

class Synth extends AudioWorkletProcessor {
  /** @param {AudioWorkletNodeOptions} options */
  constructor({ processorOptions }) {
    super();
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.bytes));
    const wasm = (this.wasm = /** @type {Record<string, (value?: number) => number>} */ (exports));
    wasm._initialize();
    if (!wasm.begin(sampleRate)) throw new Error(`cannot play at ${sampleRate} Hz`);
    // Its memory never grows, so these views last.
    const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
    const inbox = new Uint8Array(buffer, wasm.inbox());
    this.floats = new Float32Array(buffer);
    this.port.onmessage = ({ data }) => {
      inbox.set(data);
      wasm.hear();
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    const left = outputs[0][0];
    const right = outputs[0][1];
    for (let i = 0; i < left.length;) {
      const end = Math.min(i + MOST_FRAMES, left.length);
      for (let at = this.wasm.play(end - i) >> 2; i < end; i++) {
        left[i] = this.floats[at++];
        right[i] = this.floats[at++];
      }
    }
    return true;
  }
}

registerProcessor('holm', Synth);
