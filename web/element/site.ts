// The site's own files. Each is downloaded and compiled once, however many demos a page has.
import * as files from "site:files";

import { httpCause, networkCause } from "../worker/causes";

/** Remembers success only, so that a later demo tries again after a failed download. */
export function once<T>(produce: () => Promise<T>): () => Promise<T> {
  let promise: Promise<T> | undefined;
  return () => {
    if (!promise) {
      promise = produce();
      promise.catch(() => (promise = undefined));
    }
    return promise;
  };
}

async function fetchSiteFile(address: string): Promise<Response> {
  const response = await fetch(address).catch(() => {
    throw new Error(`${address}: ${networkCause(address)}`);
  });
  if (response.ok) return response;
  if (response.status !== 404) throw new Error(`${address}: ${httpCause(response.status)}`);
  // Names hold a hash, so a cached script of an earlier release asks for files that are gone.
  if (files.siteFolder) {
    const refresh = (name: string) => fetch(files.siteFolder + name, { cache: "reload" });
    await Promise.allSettled(["mirrorball.js", "mirrorball.classic.js"].map(refresh));
  }
  throw new Error(`${address}: ${httpCause(404)}. If the site was updated, reload the page.`);
}

async function compile(address: string): Promise<WebAssembly.Module> {
  const response = await fetchSiteFile(address);
  const headers = { "content-type": "application/wasm" };
  // Only the response itself gets the browser's cache of compiled code, but hosts mistype it.
  const typed = response.headers.get("content-type") === headers["content-type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

export const panelsCode = once(() => compile(files.panelsWasm));
export const pageCode = once(() => compile(files.pageWasm));
export const decoderCode = once(() => compile(files.decoderWasm));

async function unpack(address: string, spans: files.Spans) {
  const data = await (await fetchSiteFile(address)).arrayBuffer();
  return new Map(
    Object.entries(spans).map(([name, [from, to]]) => [
      name,
      new Uint8Array(data, from, to - from),
    ]),
  );
}

/** The files that the first frame may need, by name: "shaders/lib/brdf.glsl". */
export const preloadedFiles = once(() => unpack(files.preloadedData, files.preloaded));
/** Only the panels and diagrams need these, and they can follow the first frame. */
export const fontFiles = once(() => unpack(files.fontsData, files.fonts));
export const rayFiles = once(() => unpack(files.raysData, files.rays));
export const pathTracerFiles = once(() => unpack(files.pathTracerData, files.pathTracer));

const lessons: Record<string, () => Promise<Map<string, Uint8Array>>> = {};

/** A built-in lesson, as the files that it adds. */
export const lessonFiles = (lesson: string) =>
  (lessons[lesson] ??= once(() => fetchLesson(lesson)))();

async function fetchLesson(lesson: string): Promise<Map<string, Uint8Array>> {
  const name = `assets/course/${lesson}.md`;
  const response = await fetchSiteFile(files.onDemand[name]!);
  return new Map([[name, new Uint8Array(await response.arrayBuffer())]]);
}

/** Runs a module of web/late. Unlike import(), a classic script needs no CORS in a sandboxed frame. */
export function lateScript<Exported>(address: string): Promise<Exported> {
  const script = Object.assign(document.createElement("script"), {
    src: address,
    charset: "utf-8",
  });
  return new Promise<Exported>((resolve, reject) => {
    script.onload = () => resolve(Reflect.get(script, "exported") as Exported);
    script.onerror = () => reject(new Error(`${address}: ${networkCause(address)}`));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** A worker's script must be of the page's origin, which a blob always is. */
export const workerAddress = once(async () => {
  const { origin } = new URL(files.workerScript);
  if (origin !== "null" && origin === self.origin) return files.workerScript;
  const script = await (await fetchSiteFile(files.workerScript)).text();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
});
