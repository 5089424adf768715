// An emulated Quest 3 for a page, and the means to wear it.
import { readFileSync } from 'node:fs';
import { ROOT } from './support.js';

// Runs in the page. iwer draws to the canvas, but a real layer is a multisampled framebuffer that can be neither
// copied into nor read nor changed. This makes one, and shows it on the canvas after each frame as a compositor would.
function makeLayersOpaque() {
  const proto = WebGL2RenderingContext.prototype;
  const blit = proto.blitFramebuffer;
  const opaque = new WeakSet();
  for (const name of ['blitFramebuffer', 'readPixels', 'framebufferRenderbuffer', 'framebufferTexture2D']) {
    const real = proto[name];
    proto[name] = function (...values) {
      const bound = [this.DRAW_FRAMEBUFFER_BINDING, this.READ_FRAMEBUFFER_BINDING].map(b => this.getParameter(b));
      if (bound.some(framebuffer => opaque.has(framebuffer))) console.error(`${name} on an opaque framebuffer`);
      return real.apply(this, values);
    };
  }

  function make(gl, samples, formats) {
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    formats.forEach((format, i) => {
      const store = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, store);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, innerWidth, innerHeight);
      gl.framebufferRenderbuffer(
        gl.FRAMEBUFFER,
        i ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0,
        gl.RENDERBUFFER,
        store,
      );
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    return framebuffer;
  }

  window.XRWebGLLayer = class extends window.XRWebGLLayer {
    constructor(session, gl, options) {
      super(session, gl, options);
      this.own = make(gl, options.antialias ? 4 : 0, [gl.RGBA8, gl.DEPTH_COMPONENT24]);
      const chain = [this.own, make(gl, 0, [gl.RGBA8]), null];
      const whole = [0, 0, innerWidth, innerHeight];
      opaque.add(this.own);
      const request = session.requestAnimationFrame.bind(session);
      session.requestAnimationFrame = callback =>
        request((...values) => {
          callback(...values);
          for (const i of [0, 1]) {
            gl.bindFramebuffer(gl.READ_FRAMEBUFFER, chain[i]);
            gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, chain[i + 1]);
            blit.call(gl, ...whole, ...whole, gl.COLOR_BUFFER_BIT, gl.NEAREST);
          }
          gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        });
    }

    get framebuffer() {
      return this.own;
    }
  };
}

// Runs in the page.
function install() {
  const { XRDevice, metaQuest3 } = window.IWER;
  const device = (window.device = new XRDevice(metaQuest3, { stereoEnabled: true, visibilityMask: null }));
  device.installRuntime({ forceInstall: true });

  /** Puts a head or a hand somewhere in the room, turned so many degrees to the right and upward. */
  window.place = (thing, at, right = 0, upward = 0) => {
    const [yaw, pitch] = [-right, upward].map(degrees => (degrees * Math.PI) / 360);
    const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    thing.position.set(...at);
    thing.quaternion.set(cy * sp, sy * cp, -sy * sp, cy * cp);
  };

  // Long enough for a button to reach the engine, and for the gauges to follow.
  window.settle = async (frames = 3) => {
    for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
  };

  window.flick = async (controller, x, y) => {
    controller.updateAxes('thumbstick', x, y);
    await window.settle(2);
    controller.updateAxes('thumbstick', 0, 0);
    await window.settle();
  };
}

/** A script to run before a page's own, which gives it `device`, `place`, `settle` and `flick`. */
export function headset({ opaque = false } = {}, ...more) {
  const scripts = [install, ...(opaque ? [makeLayersOpaque] : []), ...more];
  const iwer = readFileSync(`${ROOT}/node_modules/iwer/build/iwer.min.js`, 'utf8');
  return { content: `${iwer}\n${scripts.map(script => `(${script})();`).join('\n')}` };
}

export async function enter(page) {
  await page.getByRole('button', { name: 'Enter VR' }).click();
  await page.waitForFunction(() => window.world.get('headset.worn') === 1);
  await page.evaluate(() => window.settle());
}
