// The page's side of src/app/keeping: the browser's storage, other tabs, and leaving the page.
// Without `remember`, or where the browser allows no storage, work lasts only as long as the page,
// which therefore asks before it is left.
import { asError } from "./deferred";
import type { Engine } from "./engine";
import { KeptZips } from "./kept_zips";
import { runJob } from "./worker_client";

const prefix = "mirrorball/2/";
const firstReleasePrefix = "mirrorball/1/shaders/";
const quietMilliseconds = 300;

/** A page is not told of its own writes, so its demos tell one another. */
const onThisPage = new Set<WorkStore>();

function storedUnder(start: string): Map<string, string> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  return new Map(keys.map((key) => [key.slice(start.length), localStorage.getItem(key) ?? ""]));
}

export class WorkStore {
  onWarning: (text: string) => void = () => undefined;
  readonly #engine: Engine;
  readonly #signal: AbortSignal;
  readonly #zips = new KeptZips();
  /** Where this tab notes which work is open, for a reload. */
  readonly #tabKey: string;
  #remembers: boolean;
  #hasFailed = false;
  #seen = new Map<string, string>();
  #zipsOnTheirWay = 0;
  #timer = 0;

  /** `place` tells this demo from the page's others. */
  constructor(engine: Engine, remembers: boolean, place: string, signal: AbortSignal) {
    this.#engine = engine;
    this.#remembers = remembers;
    this.#signal = signal;
    this.#tabKey = `${prefix}${location.pathname}#${place}`;
    onThisPage.add(this);
    signal.addEventListener("abort", () => {
      this.#keepPresent();
      onThisPage.delete(this);
    });
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => this.catchUp(), { signal });
    addEventListener("pagehide", () => this.#keepPresent(), { signal });
    document.addEventListener("visibilitychange", () => this.#keepPresent(), { signal });
  }

  /** Reads what is kept. After a reload it gives the key of the work that was open. */
  start(): string | null {
    if (!this.#remembers) return null;
    try {
      this.catchUp();
      for (const [path, text] of storedUnder(firstReleasePrefix)) {
        this.#engine.call("adoptFirstReleaseEdit", path, text);
        if (!this.#hasFailed) localStorage.removeItem(firstReleasePrefix + path);
      }
      const [navigation] = performance.getEntriesByType(
        "navigation",
      ) as PerformanceNavigationTiming[];
      const key = navigation?.type === "reload" ? sessionStorage.getItem(this.#tabKey) : null;
      return key && this.#engine.call("isKept", key) ? key : null;
    } catch {
      this.#remembers = false; // A sandboxed frame has no storage.
      return null;
    }
  }

  /** Takes in what other tabs have written. */
  catchUp(): void {
    if (!this.#remembers) return;
    const before = this.#seen;
    const now = (this.#seen = storedUnder(prefix));
    for (const key of new Set([...before.keys(), ...now.keys()])) {
      const text = now.get(key);
      if (text !== before.get(key)) this.#engine.call("storageChanged", key, text ?? "");
    }
  }

  workChanged(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#keepPresent(), quietMilliseconds);
    // Some browsers cache a page only if it has no such listener, so it is added late.
    if (this.#engine.call("hasUnsavedWork")) {
      addEventListener("beforeunload", this.#askBeforeLeaving, { signal: this.#signal });
    }
  }

  store(key: string, text: string): void {
    if (!this.#remembers) return;
    try {
      if (text) localStorage.setItem(prefix + key, text);
      else localStorage.removeItem(prefix + key);
    } catch (error) {
      return this.#failed(error);
    }
    if (text) this.#seen.set(key, text);
    else this.#seen.delete(key);
    for (const other of onThisPage) if (other !== this) other.catchUp();
  }

  async keepZip(key: string, input: Uint8Array<ArrayBuffer>): Promise<void> {
    this.#zipsOnTheirWay++;
    let cause = "";
    try {
      const job = { kind: "export", what: "scene", size: 0, input } as const;
      const { bytes } = await runJob(
        job,
        "the scene",
        new AbortController().signal,
        () => undefined,
      );
      await this.#zips
        .put(key, new Blob([bytes]), this.#remembers)
        .catch((error) => this.#failed(error));
    } catch (error) {
      cause = asError(error).message;
      this.#hasFailed = true;
    }
    this.#zipsOnTheirWay--;
    this.#engine.call("zipWasKept", key, cause);
  }

  findZip(name: string): Promise<Blob> | undefined {
    const key = /^(zip-\d+)\.zip$/.exec(name)?.[1];
    return key ? this.#zips.get(key) : undefined;
  }

  dropZip(key: string): void {
    this.#zips.drop(key);
  }

  #keepPresent(): void {
    clearTimeout(this.#timer);
    if (!this.#remembers || !this.#engine.call("hasScene")) return;
    const key = this.#engine.text("keepPresent");
    try {
      sessionStorage.setItem(this.#tabKey, key);
    } catch (error) {
      this.#failed(error);
    }
  }

  #failed(error: unknown): void {
    if (!this.#hasFailed)
      this.onWarning(`This browser cannot keep your work, so save it. ${asError(error).message}`);
    this.#hasFailed = true;
  }

  readonly #askBeforeLeaving = (event: Event) => {
    this.#keepPresent();
    const isKept = this.#remembers && !this.#hasFailed && this.#zipsOnTheirWay === 0;
    if (!isKept && this.#engine.call("hasUnsavedWork")) event.preventDefault();
  };
}
