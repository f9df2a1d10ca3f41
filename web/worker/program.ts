// A standalone wasm program of src/platform/web/decoder. It has no glue code: these few imports
// are all that it needs.

export class OutOfMemory extends Error {}

const textDecoder = new TextDecoder();

export class Program {
  readonly #exports: WebAssembly.Exports;

  constructor(code: WebAssembly.Module, host: WebAssembly.ModuleImports) {
    const notSupported = 52;
    const system: WebAssembly.ModuleImports = {
      // The C library reads the environment as it starts, and exits if it cannot.
      environ_sizes_get: (count: number, size: number) => {
        for (const address of [count, size]) this.view(address, 4).fill(0);
        return 0;
      },
      environ_get: () => 0,
    };
    const others = new Proxy(system, {
      get: (known, name: string) => known[name] ?? (() => notSupported),
    });
    const outOfMemory = () => {
      throw new OutOfMemory();
    };
    const imports = { host: { ...host, outOfMemory }, env: others, wasi_snapshot_preview1: others };
    this.#exports = new WebAssembly.Instance(code, imports).exports;
    this.call("_initialize");
  }

  get heapBytes(): number {
    return this.#heap.byteLength;
  }

  call(name: string, ...values: number[]): number {
    return (this.#exports[name] as (...values: number[]) => number)(...values);
  }

  /** Valid until the heap next grows. Addresses past 2 GB arrive as negative numbers. */
  view(address: number, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#heap, address >>> 0, size >>> 0);
  }

  text(address: number, size: number): string {
    return textDecoder.decode(this.view(address, size));
  }

  get #heap(): ArrayBuffer {
    return (this.#exports.memory as WebAssembly.Memory).buffer;
  }
}
