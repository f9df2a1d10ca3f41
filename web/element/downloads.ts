// Fetches users' files side by side and with progress, ahead of the worker that will read them.
// Whatever is not foreseen here, such as an OBJ's textures, the worker fetches for itself.
import { httpCause, networkCause } from "../worker/causes";
import { type Content, resolveAddress } from "../worker/protocol";
import type { Progress } from "./api";

/** kMaxFileBytes of src/io/files/limits.hpp, checked here before the bytes have come. */
const maxBytes = 2 ** 30;
const tooLarge = "larger than the limit of 1 GB";
/** A larger scene is not worth parsing twice. */
const maxPeekBytes = 1 << 20;

/** Built-in names have neither a folder nor an extension. */
export function isAddress(source: string): boolean {
  return /[./]/.test(source) && !source.startsWith("builtin:");
}

/** A built-in name stays as it is. */
export function absoluteAddress(source: string): string {
  return (isAddress(source) && resolveAddress(source, document.baseURI)) || source;
}

function namedFiles(sceneText: string): string[] {
  try {
    const scene = JSON.parse(sceneText) as { sky?: unknown; objects?: { mesh?: unknown }[] };
    const names = [scene.sky, ...(scene.objects ?? []).map((object) => object.mesh)];
    return names.filter((name): name is string => typeof name === "string" && isAddress(name));
  } catch {
    return []; // The scene's own parser will say what is wrong.
  }
}

type GltfLists = Partial<
  Record<"buffers" | "images" | "textures", { uri?: string; extensions?: object }[]>
>;

/** Only plain names in or below the model's folder. The loader decides on all others. */
function filesOfGltf(text: string): string[] {
  try {
    const { buffers = [], images = [], textures = [] } = JSON.parse(text) as GltfLists;
    // With an extension, a file or a texture may have a fallback that will not be read.
    const wanted = [...buffers, ...(textures.some((it) => it.extensions) ? [] : images)];
    const isPlain = (step: string) => /^[\p{L}\p{N}_][\p{L}\p{N}_. +()-]*$/u.test(step);
    return wanted
      .map(({ uri = "", extensions }) => (extensions ? "" : decodeURIComponent(uri)))
      .filter((path) => path.split("/").every(isPlain));
  } catch {
    return [];
  }
}

export class Downloads {
  onProgress: (progress: Progress) => void = () => undefined;
  readonly #controller = new AbortController();
  readonly #started = new Map<string, Promise<Content>>();

  /** A scene brings along the sky and the meshes that it names, and a .gltf its own files. */
  add(source: string, base: string | null): Promise<Content> {
    const address = resolveAddress(source, base);
    if (address === null) return Promise.resolve("not a valid URL");
    if (address.endsWith("/")) return Promise.resolve("a folder"); // The worker looks for faces.
    let content = this.#started.get(address);
    if (!content) {
      content = this.#fetch(address).catch(() => networkCause(address));
      this.#started.set(address, content);
    }
    return content;
  }

  addNamedIn(sceneText: string, base: string | null): void {
    for (const name of namedFiles(sceneText)) void this.add(name, base);
  }

  /** By absolute URL. */
  async all(): Promise<Map<string, Content>> {
    const files = new Map<string, Content>();
    // The loop also meets what is added while it waits.
    for (const [address, content] of this.#started) files.set(address, await content);
    return files;
  }

  cancel(): void {
    this.#controller.abort();
  }

  async #fetch(address: string): Promise<Content> {
    const response = await fetch(address, { signal: this.#controller.signal });
    if (!response.ok) return httpCause(response.status);
    const reader = response.body!.getReader();
    const total = Number(response.headers.get("content-length"));
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let reported = -Infinity;
    for (let size = 0; ;) {
      if (Math.max(size, total) > maxBytes) return reader.cancel().then(() => tooLarge);
      if (performance.now() - reported > 50) {
        reported = performance.now();
        // A compressed answer's length is not that of the file.
        this.onProgress({ name: address, fraction: total > size ? size / total : null });
      }
      const { value } = await reader.read();
      if (!value) {
        const name = size < maxPeekBytes ? new URL(address).pathname.toLowerCase() : "";
        if (name.endsWith(".json")) this.addNamedIn(textOf(parts), address);
        if (name.endsWith(".gltf")) {
          for (const path of filesOfGltf(textOf(parts))) void this.add(path, address);
        }
        return parts;
      }
      parts.push(value);
      size += value.length;
    }
  }
}

export function textOf(parts: Uint8Array[]): string {
  const decoder = new TextDecoder();
  return parts.map((part) => decoder.decode(part, { stream: true })).join("") + decoder.decode();
}

/** One file by itself. The error names it and the cause. */
export async function downloadWhole(address: string): Promise<Blob> {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response.blob();
  throw new Error(`${address}: ${response ? httpCause(response.status) : networkCause(address)}`);
}
