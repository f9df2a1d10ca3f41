// One instance of the C++ application, with a heap and a file system of its own. A call of
// "renderAt" runs pageRenderAt in src/platform/web/page.
import createPageModule, { type PageModule } from "site:page";

import {
  fontFiles,
  lessonFiles,
  pageCode,
  panelsCode,
  pathTracerFiles,
  preloadedFiles,
  rayFiles,
} from "./site";

export type Argument = string | number | boolean | Uint8Array;

/** What the application tells the page: see PageHost in src/platform/web/page/page.cpp. */
export interface Notice {
  what: string;
  data: Uint8Array<ArrayBuffer>;
  text: () => string;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Stands in for each function of the second half until that comes. None is called before that. */
const placeholder = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("The panels were used before they were loaded.");
    },
  },
);

/** Whether the text names a shader of a folder that is not all preloaded. */
export const isFetchedLate = (text: string) =>
  /(trace|glossy|light_probes)\/[\w/]+\.glsl/.test(text);

export class Engine {
  /** Gets each notice once the call that raised it has returned. */
  onNotice: (notice: Notice) => void = () => undefined;
  #module!: PageModule;
  #exports!: WebAssembly.Exports;
  #notices: Notice[] = [];
  #delivering = false;
  #answer = new Uint8Array();
  #offered: Uint8Array = new Uint8Array();
  #error: string | null = null;
  #secondHalf?: Promise<WebAssembly.Instance>;
  readonly #files = new Set<string>();

  static async create(): Promise<Engine> {
    const engine = new Engine();
    const files = preloadedFiles();
    const code = await pageCode();
    const module = await new Promise<PageModule>((resolve, reject) => {
      createPageModule({
        instantiateWasm: (imports, done) =>
          WebAssembly.instantiate(code, { ...imports, placeholder }).then((instance) => {
            engine.#exports = instance.exports;
            done(instance);
          }, reject),
        tell: (what, data, size) => engine.#hear(what, data, size),
        take: (address, size) => engine.#give(address, size),
      }).then(resolve, reject);
    });
    engine.#module = module;
    engine.addFiles(await files);
    return engine;
  }

  addFiles(files: Map<string, Uint8Array>): void {
    for (const [name, bytes] of files) {
      if (this.#files.has(name)) continue;
      this.#files.add(name);
      this.#module.FS_createPath("/", name.slice(0, name.lastIndexOf("/")), true, true);
      this.#module.FS_createDataFile(`/${name}`, null, bytes, true, false, true);
    }
  }

  async addPanels(): Promise<void> {
    const [fonts] = await Promise.all([fontFiles(), this.addSecondHalf()]);
    this.addFiles(fonts);
  }

  /** All that casts rays follows the first frame. */
  async addRays(): Promise<void> {
    const [files] = await Promise.all([rayFiles(), this.addSecondHalf()]);
    this.addFiles(files);
  }

  /** Its shaders are fetched only when something needs them. */
  async addPathTracer(): Promise<void> {
    const [files] = await Promise.all([pathTracerFiles(), this.addRays()]);
    this.addFiles(files);
  }

  /** All that reading a lesson takes. Without a text, it is the built-in one of that name. */
  async addLesson(name: string, text = ""): Promise<void> {
    const [files] = await Promise.all([text ? null : lessonFiles(name), this.addSecondHalf()]);
    if (files) this.addFiles(files);
    await this.addShadersNamedIn(text || decoder.decode(files?.values().next().value));
  }

  /** Fetches the late shaders that a path, or the text of a lesson, names. */
  async addShadersNamedIn(text: string): Promise<void> {
    if (text.includes("trace/paths/")) await this.addPathTracer();
    else if (isFetchedLate(text)) await this.addRays();
  }

  /** Of the wasm: see scripts/lib/split_page.ts. The calls named "late..." need it. */
  async addSecondHalf(): Promise<void> {
    const code = await panelsCode();
    await (this.#secondHalf ??= WebAssembly.instantiate(code, { primary: this.#exports }));
  }

  /** The canvas that `attach` makes its context on. One in a shadow root has no selector. */
  set canvas(canvas: HTMLCanvasElement | undefined) {
    this.#module.specialHTMLTargets["!canvas"] = canvas;
  }

  /** Text arrives as a C string, and bytes as an address and a size. Throws the C++ side's error. */
  call(name: string, ...args: Argument[]): number {
    try {
      return this.#invoke(name, args);
    } finally {
      this.#deliver();
    }
  }

  /** For a function that takes many bytes, piece by piece, straight to where they belong. */
  offer(bytes: Uint8Array, name: string, ...args: Argument[]): void {
    this.#offered = bytes;
    try {
      this.call(name, ...args);
    } finally {
      this.#offered = new Uint8Array();
    }
  }

  /** For a function that answers with bytes. */
  query(name: string, ...args: Argument[]): { result: number; bytes: Uint8Array<ArrayBuffer> } {
    try {
      const result = this.#invoke(name, args);
      return { result, bytes: this.#answer };
    } finally {
      this.#answer = new Uint8Array();
      this.#deliver();
    }
  }

  text(name: string, ...args: Argument[]): string {
    return decoder.decode(this.query(name, ...args).bytes);
  }

  json<T>(name: string, ...args: Argument[]): T {
    return JSON.parse(this.text(name, ...args)) as T;
  }

  #invoke(name: string, args: Argument[]): number {
    const module = this.#module;
    const copies: number[] = [];
    const copy = (bytes: Uint8Array) => {
      const address = module._malloc!(bytes.length);
      if (!address) throw new Error("not enough memory");
      copies.push(address);
      module.HEAPU8.set(bytes, address);
      return address;
    };
    try {
      const values = args.flatMap((value) => {
        if (typeof value === "string") return copy(encoder.encode(`${value}\0`));
        return typeof value === "object" ? [copy(value), value.length] : Number(value);
      });
      const result = module[`_page${name[0]!.toUpperCase()}${name.slice(1)}`]!(...values);
      const error = this.#error;
      if (error === null) return result;
      // The caller hears of it, so nobody else need.
      this.#notices = this.#notices.filter((it) => it.what !== "failed" || it.text() !== error);
      throw new Error(error);
    } finally {
      this.#error = null;
      for (const address of copies) module._free!(address);
    }
  }

  #give(address: number, size: number): void {
    this.#module.HEAPU8.set(this.#offered.subarray(0, size), address);
    this.#offered = this.#offered.subarray(size);
  }

  #hear(whatAddress: number, address: number, size: number): void {
    const what = this.#module.UTF8ToString(whatAddress);
    const data = this.#module.HEAPU8.slice(address, address + size);
    if (what === "answer") this.#answer = data;
    else if (what === "error") this.#error = decoder.decode(data);
    else this.#notices.push({ what, data, text: () => decoder.decode(data) });
  }

  /** Listeners may call back in, so notices wait their turn and never interrupt C++. */
  #deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    try {
      for (let notice; (notice = this.#notices.shift());) this.onNotice(notice);
    } finally {
      this.#delivering = false;
    }
  }
}
