// The module that Emscripten makes of bridge.c. A pointer is a number, and so is a C bool.
declare module 'holm-wasm' {
  export interface Wasm {
    GL: {
      registerContext(gl: WebGL2RenderingContext, options: object): number;
      makeContextCurrent(handle: number): void;
      // C knows a GL object by its place in one of these tables.
      framebuffers: (WebGLFramebuffer | null)[];
      textures: (WebGLTexture | null)[];
      getNewId(table: unknown[]): number;
    };
    HEAPU8: Uint8Array;
    UTF8ToString(pointer: number): string;
    stringToUTF8(text: string, pointer: number, size: number): void;
    [bridged: `_${string}`]: (...values: number[]) => number;
  }
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Wasm>;
}
