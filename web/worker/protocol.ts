// What the page and the decoding worker say to each other.

/** A user's file, the pieces of a download, or the cause of that download's failure. */
export type Content = Blob | Uint8Array<ArrayBuffer>[] | string;

/** As in src/io/loading/load_request.hpp, with its sources spread out. */
export interface LoadRequest {
  ticket: number;
  scene: string;
  sky: string;
  models: string[];
  sceneJson: string;
  lessonPath: string;
  files: string[];
  earlierFiles: string[];
  completesModel: boolean;
  skyLayout: number;
  texelsOnShow: number;
}

export interface Setup {
  kind: "setup";
  code: WebAssembly.Module;
  preloaded: Map<string, Uint8Array<ArrayBuffer>>;
  /** Addresses, by names such as "assets/skies/forest.sky" and "codecs/draco". */
  onDemand: Record<string, string>;
}

export interface LoadJob {
  kind: "load";
  /** Read by src/platform/web/decoder/decoder_main.cpp. */
  request: LoadRequest & { localPaths: string[] };
  /** By path for a user's files, by absolute URL for downloads. */
  files: Map<string, Content>;
  /** What other paths are relative to. Null among dropped files, where they are just missing. */
  base: string | null;
}

export interface ExportJob {
  kind: "export";
  what: string;
  size: number;
  input: Uint8Array<ArrayBuffer>;
}

export type Job = LoadJob | ExportJob;

export interface Output {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type Reply =
  | { kind: "progress"; name: string; fraction: number }
  | { kind: "done"; output: Output; heapBytes: number }
  | { kind: "failed"; message: string }
  | { kind: "out of memory" };

/** Where `reference`, a path as files write them, leads from `base`. */
export function resolveAddress(reference: string, base: string | null): string | null {
  const escaped = reference.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
  if (base === null && !/^https?:\/\//i.test(escaped)) return null;
  try {
    return new URL(escaped, base ?? undefined).href;
  } catch {
    return null;
  }
}
