// Carries out the loads that the application or a script asks for: downloads, then the worker,
// then the result into the application, which changes nothing until it has the whole of it.
import { type Content, type LoadJob, type Sources, resolveAddress } from "../worker/protocol";
import type { Progress, SettingValues } from "./api";
import { asError } from "./deferred";
import { Downloads, isAddress, textOf } from "./downloads";
import type { Engine } from "./engine";
import { linkValue, sourceKeys } from "./links";
import type { Inputs } from "./user_files";
import { runJob, warmUpWorker } from "./worker_client";

/** Starts on the files that a link names, which needs no application yet. */
export function downloadAhead(query: string): Downloads {
  const downloads = new Downloads();
  for (const key of sourceKeys) {
    const source = linkValue(query, key);
    if (!isAddress(source)) continue;
    void downloads.add(source, document.baseURI);
    if (key !== "lesson") warmUpWorker();
  }
  return downloads;
}

export class Loads {
  readonly #engine: Engine;
  readonly #onProgress: (progress: Progress) => void;
  /** What has been started for the next job. */
  #ahead: Downloads | null = null;
  /** A lesson from the user's disk, and the files that came with it. */
  #local: { lesson: string; files: Map<string, Blob> } | null = null;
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

  /** Opens a link, first fetching its lesson if that is not built in. */
  async open(query: string, ahead = downloadAhead(query)): Promise<void> {
    const { signal } = this.#running;
    this.#ahead = ahead;
    ahead.onProgress = this.#onProgress;
    const lesson = linkValue(query, "lesson");
    if (!isAddress(lesson)) return void this.#engine.call("open", query);
    const content = await ahead.add(lesson, document.baseURI);
    signal.throwIfAborted();
    if (typeof content === "string") throw new Error(`${lesson}: ${content}`);
    this.#engine.call("openWithLesson", query, textOf(content as Uint8Array[]));
  }

  /** What was dropped, picked or passed to load(). */
  async openInputs({ names, files }: Inputs): Promise<void> {
    const { signal } = this.#running;
    for (const lesson of names.filter((name) => /\.md($|\?)/i.test(name))) {
      const query = new URLSearchParams({ lesson }).toString();
      const text = await files.get(lesson)?.text();
      signal.throwIfAborted();
      if (text === undefined) return this.open(query);
      if (!this.#engine.call("isLesson", text)) continue;
      this.#local = { lesson, files };
      return void this.#engine.call("openWithLesson", query, text);
    }
    const downloads = new Downloads();
    const inputs = names.map((name) => {
      if (files.has(name) || !isAddress(name)) return name;
      void downloads.add(name, document.baseURI);
      return resolveAddress(name, document.baseURI) ?? name;
    });
    const ticket = this.#engine.call("beginLoad", names[0]!);
    await this.#run(ticket, names[0]!, { inputs }, files, downloads, null);
  }

  /** What the application asks for. */
  async serve({ ticket, ...sources }: Sources & { ticket: number }): Promise<void> {
    const downloads = this.#ahead ?? new Downloads();
    this.#ahead = null;
    const local = this.#local?.lesson === sources.lessonPath ? this.#local.files : null;
    const base = local ? null : document.baseURI;
    const sceneBase = sources.lessonPath ? resolveAddress(sources.lessonPath, base) : base;
    if (sceneBase !== null) {
      downloads.addNamedIn(sources.sceneJson, sceneBase);
      if (isAddress(sources.scene)) void downloads.add(sources.scene, sceneBase);
    }
    for (const source of [sources.sky, sources.model].filter(isAddress)) {
      void downloads.add(source, base);
    }
    const name = sources.model || sources.sky || sources.scene || sources.lessonPath;
    await this.#run(ticket, name, sources, local ?? new Map<string, Blob>(), downloads, base);
  }

  async #run(
    ticket: number,
    name: string,
    wanted: Partial<Sources> | { inputs: string[] },
    local: Map<string, Blob>,
    downloads: Downloads,
    base: string | null,
  ): Promise<void> {
    const { signal } = this.#running;
    const cancel = () => downloads.cancel();
    signal.addEventListener("abort", cancel);
    downloads.onProgress = (progress) => signal.aborted || this.#onProgress(progress);
    try {
      warmUpWorker();
      this.#onProgress({ name, fraction: null });
      const files = new Map<string, Content>([...local, ...(await downloads.all())]);
      signal.throwIfAborted();
      const sphereMap = this.#engine.json<SettingValues>("settings")["sky.layout"] === "spheremap";
      const request = { ...wanted, localPaths: [...local.keys()], sphereMap };
      const job: LoadJob = { kind: "load", request, files, base };
      const { bytes } = await runJob(job, name, signal, this.#onProgress);
      signal.throwIfAborted();
      try {
        this.#engine.call("finishLoad", ticket, bytes);
      } catch (error) {
        throw new Error(`${name}: ${asError(error).message}`, { cause: error });
      }
    } catch (error) {
      if (!signal.aborted) this.#engine.call("failLoad", ticket, asError(error).message);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
  }
}
