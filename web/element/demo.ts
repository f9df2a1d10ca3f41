// One running demo: the application, its loads and its frames. It lasts while the element is on
// the page, and everything that it holds goes with it.
import type { LoadRequest } from "../worker/protocol";
import type { ExportKind, Progress, SettingValues } from "./api";
import { Deferred, aborted, asError, isAborted } from "./deferred";
import { download, pngOf } from "./dom";
import type { Engine, Notice } from "./engine";
import { Loads } from "./loads";
import { Player } from "./player";
import type { Visibility } from "./visibility";
import type { WorkStore } from "./work_store";
import { runJob } from "./worker_client";

/** What a demo tells its element. */
export interface Listener {
  /** Null when nothing is being worked on any more. */
  progress(progress: Progress | null): void;
  /** A new scene is in place, and about to be drawn. */
  placed(): void;
  shown(warnings: string[]): void;
  warned(text: string): void;
  failed(error: Error): void;
  settingsChanged(changes: SettingValues): void;
  viewChanged(): void;
  /** The history, the shaders, the kept work or the banners did. */
  workChanged(): void;
  /** A button of the panels wants something of the page. */
  requested(what: string, detail: string): void;
}

export class Demo {
  readonly engine: Engine;
  readonly player: Player;
  readonly loads: Loads;
  readonly store: WorkStore;
  readonly #listener: Listener;
  /** The load that a script or an attribute is waiting for. */
  #pending: Deferred | null = null;
  #placed = false;
  #exports = new AbortController();
  #settings: SettingValues;
  /** Of the file or the entry that the next notice brings. */
  #name = "";

  constructor(
    engine: Engine,
    store: WorkStore,
    box: HTMLElement,
    visibility: Visibility,
    listener: Listener,
  ) {
    this.store = store;
    store.onWarning = (text) => listener.warned(text);
    this.engine = engine;
    this.#listener = listener;
    this.#settings = engine.json("settings");
    this.loads = new Loads(engine, (progress) => listener.progress(progress));
    this.loads.findKeptZip = (name) => store.findZip(name);
    this.player = new Player(box, engine, visibility);
    this.player.onError = (error) => listener.failed(error);
    this.player.onAdvance = () => listener.viewChanged();
    engine.onNotice = (notice) => this.#hear(notice);
  }

  get hasScene(): boolean {
    return this.engine.call("hasScene") !== 0;
  }

  get busy(): boolean {
    return this.#pending !== null;
  }

  /** Resolves when the running load has ended, one way or the other. */
  async idle(): Promise<void> {
    while (this.#pending) await this.#pending.promise.catch(() => undefined);
  }

  /** Starts a load in place of the running one, and resolves once its result has been drawn. */
  load(start: () => unknown): Promise<void> {
    this.#abandon();
    const pending = (this.#pending = new Deferred());
    const run = async () => await start();
    run().catch((error: unknown) => pending.settled || this.#fail(asError(error)));
    return pending.promise;
  }

  cancel(): void {
    this.#exports.abort();
    this.#exports = new AbortController();
    // A scene that is in place, and waits only to be drawn, is past cancelling.
    if (!this.#placed) this.#abandon();
  }

  stop(): void {
    this.engine.onNotice = () => undefined;
    this.#exports.abort();
    this.#abandon();
    this.player.stop();
  }

  async renderAt(seconds: number): Promise<void> {
    await this.player.complete(() => this.engine.call("renderAt", seconds));
    await this.player.trace();
  }

  async snapshot(): Promise<Blob> {
    // The ray tracer's slices would otherwise all be done in one go, and stall the page.
    if (!this.player.upToDate) await this.player.complete(() => this.player.frame());
    await this.player.trace();
    const { bytes, result: width } = await this.player.aside(() => this.engine.query("snapshot"));
    return pngOf(bytes, width);
  }

  /** Long work that shows its progress, and that `cancel` stops. */
  async exporting<T>(
    work: (signal: AbortSignal, progress: (state: Progress) => void) => Promise<T>,
  ): Promise<T> {
    try {
      return await work(this.#exports.signal, (state) => this.#listener.progress(state));
    } finally {
      this.#listener.progress(null);
    }
  }

  export(what: ExportKind, size = 0): Promise<File> {
    return this.exporting(async (signal, progress) => {
      progress({ name: what, fraction: null });
      await this.engine.addSecondHalf();
      this.store.catchUp();
      if (this.engine.call("isCompilingEdits")) await this.compileShaders().catch(() => undefined);
      const { bytes: input } = await this.player.aside(() =>
        this.engine.query("lateExportInput", what, size),
      );
      const job = { kind: "export", what, size, input } as const;
      const { name, bytes } = await runJob(job, what, signal, progress);
      return new File([bytes], name);
    });
  }

  /** Throws the compiler's error, with its file and line. */
  async compileShaders(): Promise<void> {
    await this.player.complete(
      () => this.player.frame(),
      () => !this.engine.call("isCompilingEdits"),
    );
    const error = this.engine.text("shaderError");
    if (error) throw new Error(error);
  }

  #abandon(): void {
    this.engine.call("cancelLoad");
    this.loads.stop();
    this.#end(aborted("The load was cancelled."));
  }

  #end(error?: Error): void {
    const pending = this.#pending;
    this.#pending = null;
    this.#placed = false;
    this.#listener.progress(null);
    if (error) pending?.reject(error);
    else pending?.resolve();
  }

  #fail(error: Error): void {
    this.#end(error);
    if (!isAborted(error)) this.#listener.failed(error);
  }

  async #loaded(warnings: string[]): Promise<void> {
    this.#placed = true;
    const pending = this.#pending;
    const frame = () => this.player.frame();
    const hasEdits = () => this.engine.call("isCompilingEdits") !== 0;
    try {
      this.#listener.placed();
      if (!this.player.attempt(frame) || hasEdits()) {
        await this.player.complete(frame, () => !hasEdits());
      }
      if (this.#pending !== pending) return;
      this.player.parkIfFar();
    } catch (error) {
      if (this.#pending === pending) this.#fail(asError(error));
      return;
    }
    this.#end();
    this.#listener.shown(warnings);
  }

  #settingsChanged(): void {
    const before = this.#settings;
    this.#settings = this.engine.json("settings");
    const changes = Object.entries(this.#settings).filter(([key, value]) => before[key] !== value);
    if (before["quality.adaptive"] !== this.#settings["quality.adaptive"]) this.player.remeasure();
    if (changes.length > 0) this.#listener.settingsChanged(Object.fromEntries(changes));
  }

  #hear({ what, data, text }: Notice): void {
    switch (what) {
      case "load":
        return void this.loads.serve(JSON.parse(text()) as LoadRequest);
      case "read lesson":
        return void this.loads.readLesson(JSON.parse(text()) as { ticket: number; path: string });
      case "fetch for lesson":
        return void this.loads.fetchForLesson(
          JSON.parse(text()) as { ticket: number; name: string; text: string },
        );
      case "cancel":
        this.loads.stop(true);
        return this.#end(aborted("The load was cancelled."));
      case "warning":
        return this.#listener.warned(text());
      case "loaded":
        return void this.#loaded(text().split("\n").filter(Boolean));
      case "failed":
        if (this.player.surface.lost && !this.#pending) return;
        return this.#fail(new Error(text()));
      case "settings":
        this.player.invalidate();
        return this.#settingsChanged();
      case "view":
        this.player.invalidate();
        return this.#listener.viewChanged();
      case "work":
        this.player.invalidate();
        this.store.workChanged();
        return this.#listener.workChanged();
      case "name":
        this.#name = text();
        return;
      case "store":
        return this.store.store(this.#name, text());
      case "keep zip":
        return void this.store.keepZip(this.#name, data);
      case "drop zip":
        return this.store.dropZip(text());
      case "file":
        return download(new File([data], this.#name));
      default:
        return this.#listener.requested(what, text());
    }
  }
}
