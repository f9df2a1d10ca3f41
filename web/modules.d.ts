// The modules that scripts/lib/site.ts makes up while it bundles.

/** A style sheet's text. */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** Where the site's files are. Their names hold a hash of their content. */
declare module "site:files" {
  export const panelsWasm: string;
  export const pageWasm: string;
  export const decoderWasm: string;
  export const workerScript: string;
  export const formulaScript: string;
  export const videoScript: string;
  /** For files that lie end to end, the bytes that each one spans. */
  export type Spans = Record<string, [start: number, end: number]>;
  export const preloadedData: string;
  export const preloaded: Spans;
  export const fontsData: string;
  export const fonts: Spans;
  export const raysData: string;
  export const rays: Spans;
  export const pathTracerData: string;
  export const pathTracer: Spans;
  /** The assets that are fetched when they are first shown. */
  export const onDemand: Record<string, string>;
  /** The folder of mirrorball.js, or null in the offline file. */
  export const siteFolder: string | null;
}

/** Emscripten's glue for src/platform/web/page. */
declare module "site:page" {
  export interface PageModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    specialHTMLTargets: Record<string, HTMLCanvasElement | undefined>;
    UTF8ToString(address: number): string;
    FS_createPath(parent: string, path: string, read: boolean, write: boolean): void;
    FS_createDataFile(
      path: string,
      name: null,
      data: Uint8Array,
      read: boolean,
      write: boolean,
      own: boolean,
    ): void;
    [exported: `_${string}`]: (...values: number[]) => number;
  }

  export default function createPageModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
    tell(what: number, data: number, size: number): void;
    take(destination: number, size: number): void;
  }): Promise<PageModule>;
}
