// Carries out the loads that the application or a script asks for: downloads, then the worker,
// then the result into the application, which changes nothing until it has the whole of it.
import { type Content, type LoadJob, type LoadRequest, resolveAddress } from "../worker/protocol";
import type { Progress } from "./api";
import { asError } from "./deferred";
import { Downloads, isAddress, textOf } from "./downloads";
import type { Engine } from "./engine";
import { linkValue, sourceKeys } from "./links";
import { panelsCode } from "./site";
import type { Inputs, LocalFiles } from "./user_files";
import { runJob, warmUpWorker } from "./worker_client";

/** Starts on the files that a link names, which needs no application yet. */
export function downloadAhead(query: string): Downloads {
  const downloads = new Downloads();
  // A failure is reported when the lesson itself asks for the code.
  if (linkValue(query, "lesson")) panelsCode().catch(() => {});
  for (const key of sourceKeys) {
    const source = linkValue(query, key);
    if (!isAddress(source)) continue;
    void downloads.add(source, document.baseURI);
    if (key !== "lesson") warmUpWorker();
  }
  return downloads;
}

/** Whether a file is the notes themselves, or a picture that they show. */
function isPartOfNotes(name: string, notes: string, text: string): boolean {
  const file = name.slice(name.lastIndexOf("/") + 1);
  const isNamed = text.includes(file) || text.includes(encodeURI(file));
  return (
    name === notes || file.startsWith(".") || (/\.(png|jpe?g|gif|svg|webp)$/i.test(file) && isNamed)
  );
}

/** The parts of a link, as `pageOpen` in src/platform/web/page/file_exports.cpp takes them. */
export interface Opening {
  authored?: string;
  address?: string;
  start?: string;
}

/** What a page that shows a lesson's text wants to have before the lesson opens. */
export const neededForLessons: (() => Promise<unknown>)[] = [];

export class Loads {
  /** Gives a zip that was kept, by its file name. */
  findKeptZip: (name: string) => Promise<Blob> | undefined = () => undefined;
  readonly #engine: Engine;
  readonly #onProgress: (progress: Progress) => void;
  /** What has been started for the next job. */
  #ahead: Downloads | null = null;
  /** The user's files that a load has, or may yet have, a use for. */
  #given: LocalFiles = new Map();
  /** A lesson from the user's disk, and the files that came with it. */
  #ownLesson: { path: string; files: LocalFiles } | null = null;
  #running = new AbortController();

  constructor(engine: Engine, onProgress: (progress: Progress) => void) {
    this.#engine = engine;
    this.#onProgress = onProgress;
  }

  /** Ends the running job. Unless `keepAhead`, also what was started for the next. */
  stop(keepAhead = false): void {
    this.#running.abort();
    this.#running = new AbortController();
    if (keepAhead) return;
    this.#ahead?.cancel();
    this.#ahead = null;
  }

  open({ authored = "", address = "", start = "" }: Opening, ahead?: Downloads): void {
    this.#ahead = ahead ?? downloadAhead(`${authored}&${address}`);
    this.#ahead.onProgress = this.#onProgress;
    this.#engine.call("open", authored, address, start);
  }

  /** What was dropped, picked or passed to load(). */
  async openInputs({ names, files }: Inputs): Promise<void> {
    const { signal } = this.#running;
    for (const path of names.filter((name) => /\.md($|\?)/i.test(name))) {
      const file = files.get(path);
      // Among other files it may be just a model's README.
      if (file && names.length > 1) {
        const text = await (await file).text();
        signal.throwIfAborted();
        const isIllustrated = names.every((name) => isPartOfNotes(name, path, text));
        if (!isIllustrated && !this.#engine.call("isLesson", text)) continue;
      }
      if (file) this.#ownLesson = { path, files };
      return this.open({ authored: new URLSearchParams({ lesson: path }).toString() });
    }
    for (const [name, file] of files) this.#given.set(name, file);
    this.#engine.call("openFiles", JSON.stringify(names));
  }

  async readLesson({ ticket, path }: { ticket: number; path: string }): Promise<void> {
    const own = this.#ownLesson?.path === path ? this.#ownLesson.files.get(path) : undefined;
    await this.#answering(ticket, async (signal) => {
      const downloads = (this.#ahead ??= new Downloads());
      const content = await (own ?? downloads.add(path, document.baseURI));
      if (typeof content === "string") throw new Error(`${path}: ${content}`);
      const text = content instanceof Blob ? await content.text() : textOf(content);
      signal.throwIfAborted();
      if (!text.trim()) throw new Error(`${path}: the file is empty`);
      if (text.includes("\0")) throw new Error(`${path}: a lesson must be UTF-8 text`);
      this.#engine.call("finishReading", ticket, text, own !== undefined);
    });
  }

  async fetchForLesson({
    ticket,
    name,
    text,
  }: {
    ticket: number;
    name: string;
    text: string;
  }): Promise<void> {
    await this.#answering(ticket, async (signal) => {
      const wishes = Promise.allSettled(neededForLessons.map((fetchIt) => fetchIt()));
      await Promise.all([this.#engine.addLesson(name, text), wishes]);
      signal.throwIfAborted();
      this.#engine.call("lateFinishFetching", ticket);
    });
  }

  /** Nothing unless the lesson came from the user's disk. Then null if the file did not come with it. */
  fileOfLesson(lesson: string, path: string): Blob | Promise<Blob> | null | undefined {
    if (this.#ownLesson?.path !== lesson) return undefined;
    const { files } = this.#ownLesson;
    const wanted = new URLSearchParams(
      `path=${path.replace(/^\.\//, "").replaceAll("+", "%2B")}`,
    ).get("path")!;
    // Files that are picked one by one have lost their folders.
    return files.get(wanted) ?? files.get(wanted.slice(wanted.lastIndexOf("/") + 1)) ?? null;
  }

  async serve(request: LoadRequest): Promise<void> {
    const downloads = this.#ahead ?? new Downloads();
    this.#ahead = null;
    const local = this.#localFilesFor(request);
    // Among the user's files, a path that is not one of them is missing, and no URL.
    const base = local.size > 0 ? null : document.baseURI;
    const sceneBase = request.lessonPath ? resolveAddress(request.lessonPath, base) : base;
    if (sceneBase !== null) {
      downloads.addNamedIn(request.sceneJson, sceneBase);
      if (isAddress(request.scene)) void downloads.add(request.scene, sceneBase);
    }
    const named = [...request.files, ...request.models, request.sky];
    for (const source of named.filter((it) => isAddress(it) && !local.has(it))) {
      void downloads.add(source, base);
    }

    const name = named[0] || request.scene || request.lessonPath;
    await this.#answering(request.ticket, async (signal) => {
      signal.addEventListener("abort", () => downloads.cancel());
      downloads.onProgress = (progress) => signal.aborted || this.#onProgress(progress);
      warmUpWorker();
      this.#onProgress({ name, fraction: null });
      const files = new Map<string, Content>();
      for (const [path, file] of local) files.set(path, await file);
      for (const [address, content] of await downloads.all()) files.set(address, content);
      signal.throwIfAborted();
      const job: LoadJob = {
        kind: "load",
        request: { ...request, localPaths: [...local.keys()] },
        files,
        base,
      };
      const { bytes } = await runJob(job, name, signal, this.#onProgress);
      signal.throwIfAborted();
      try {
        this.#engine.offer(bytes, "finishLoad", request.ticket, bytes.length);
      } catch (error) {
        throw new Error(`${name}: ${asError(error).message}`, { cause: error });
      }
    });
  }

  #localFilesFor({ files, earlierFiles, completesModel, lessonPath }: LoadRequest): LocalFiles {
    const wanted = new Set([...files, ...earlierFiles]);
    this.#given = new Map([...this.#given].filter(([name]) => wanted.has(name)));
    if (lessonPath && this.#ownLesson?.path === lessonPath) return this.#ownLesson.files;
    const local: LocalFiles = new Map();
    for (const name of completesModel ? wanted : files) {
      const file = this.#given.get(name) ?? this.findKeptZip(name);
      if (file) local.set(name, file);
    }
    return local;
  }

  /** Unless the load is stopped, a failure of the work is the load's answer. */
  async #answering(ticket: number, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.#running;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.#engine.call("failLoad", ticket, asError(error).message);
    }
  }
}
