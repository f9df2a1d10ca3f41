// Decides when a demo draws: only while it is on the screen, has something new and has a context.
import * as pool from "./context_pool";
import { Claim } from "./context_pool";
import { aborted, asError } from "./deferred";
import type { Engine } from "./engine";
import { Surface } from "./surface";
import type { Visibility } from "./visibility";

/** How long a browser gets to restore a lost context before a new one is asked for. */
const restoreMilliseconds = 2000;
const maxAutomaticRestores = 3;
const linkPollMilliseconds = 4;

/** Lets the page paint and answer between two slices of long work. */
export const breathe = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100); // A hidden page gets no animation frames.
  });

export class Player implements pool.Tenant {
  onError: (error: Error) => void = () => undefined;
  /** Playback has moved the scene's time on. */
  onAdvance: () => void = () => undefined;
  engaged = false;
  readonly surface: Surface;
  readonly #engine: Engine;
  readonly #visibility: Visibility;
  readonly #sizes: ResizeObserver;
  #request = 0;
  #restoreTimer = 0;
  #restores = 0;
  #holds = 0;
  /** Calls of `complete` that have not yet drawn. */
  #unfinished = 0;
  #drawn = false;
  #stale = false;
  /** A frame failed. Trying again is useless until something changes. */
  #broken = false;
  #stopped = false;
  #askedForFonts = false;
  #tracerDownload: Promise<void> | Error | null = null;

  constructor(box: HTMLElement, engine: Engine, visibility: Visibility) {
    this.#engine = engine;
    this.#visibility = visibility;
    this.surface = new Surface(box, engine);
    this.surface.onContextChange = () => this.#contextChanged();
    this.#sizes = new ResizeObserver(([entry]) => {
      this.surface.measure(entry?.devicePixelContentBoxSize?.[0]);
      this.wake();
    });
    try {
      this.#sizes.observe(box, { box: "device-pixel-content-box" });
    } catch {
      this.#sizes.observe(box); // Safari does not know device pixels.
    }
  }

  /** The live canvas shows the present state, at the present size. */
  get upToDate(): boolean {
    const drawn = this.#drawn && !this.#stale && !this.#waiting;
    return this.surface.live && drawn && !this.surface.measure();
  }

  claim(): Claim {
    // A demo that lost its context while its programs link would have to start them again.
    const linking = this.#waiting && (this.#unfinished > 0 || this.#visibility.onScreen);
    if (linking) return Claim.Urgent;
    if (!this.#visibility.onScreen) return Claim.OffScreen;
    if (this.engaged) return Claim.Engaged;
    return this.#stale && !this.surface.live ? Claim.Stale : Claim.OnScreen;
  }

  /** Makes the context while files are still on their way, if that costs no other demo its own. */
  warmUp(): void {
    if (this.surface.live || !this.#visibility.near || this.#drawn) return;
    try {
      if (pool.enter(this, Claim.OffScreen)) this.#open();
    } catch {
      // The first frame will try again, and report it.
    }
  }

  /** Call when the state has changed. */
  invalidate(): void {
    this.#stale = true;
    this.#broken = false;
    this.wake();
  }

  wake(): void {
    if (this.#request || !this.#wantsFrame()) return;
    this.#request = requestAnimationFrame(() => {
      this.#request = 0;
      if (!this.#wantsFrame()) return;
      try {
        if (!this.surface.live && !pool.enter(this, this.claim())) return;
        if (this.#awaitsTracer()) return;
        const time = this.#engine.call("time");
        const waited = this.#waiting;
        this.#draw(() => this.frame());
        if (waited) pool.reconsider();
        if (this.#engine.call("time") !== time) this.onAdvance();
      } catch (error) {
        if (this.surface.lost) return;
        this.#broken = true;
        this.onError(asError(error));
      }
    });
  }

  visibilityChanged(): void {
    const { near, onScreen } = this.#visibility;
    if (onScreen) {
      this.remeasure();
    } else {
      if (!near) this.park();
      pool.reconsider();
    }
  }

  remeasure(): void {
    this.surface.measure();
    this.wake();
  }

  /**
   * Draws now, wherever the demo is, taking another demo's context if it must. Null if that has to
   * wait: for programs to link, or for the demos whose programs do.
   */
  attempt<T>(draw: () => T): { result: T } | null {
    if (this.#stopped) throw aborted("The demo was removed from the page.");
    if (this.#awaitsTracer() || !pool.enter(this, Claim.Urgent)) return null;
    this.surface.measure();
    try {
      const result = this.#draw(draw);
      return this.#waiting ? null : { result };
    } catch (error) {
      if (this.#waiting || this.surface.lost) return null;
      throw error;
    }
  }

  /** Attempts it until it is done. */
  async complete<T>(draw: () => T, isDone = () => true): Promise<T> {
    this.#unfinished++;
    try {
      for (;;) {
        const drawn = this.attempt(draw);
        if (drawn && isDone()) return drawn.result;
        await new Promise((resolve) => setTimeout(resolve, linkPollMilliseconds));
      }
    } finally {
      this.#unfinished--;
      pool.reconsider();
    }
  }

  /** For GL work that leaves the canvas alone. */
  aside<T>(work: () => T): Promise<T> {
    let current = this.upToDate;
    return this.complete(() => {
      if (!current) this.frame();
      current = false; // A second attempt follows a wait, after which anything may have changed.
      return work();
    });
  }

  /** A demo that the reader has scrolled past keeps its picture but not the context. */
  parkIfFar(): void {
    if (!this.#visibility.near) this.park();
  }

  /** Only inside `attempt` or `complete`. */
  frame(): void {
    this.#engine.call("frame", performance.now() / 1000);
  }

  /** Draws until the tracers are done, letting the page breathe between its slices. */
  trace(): Promise<void> {
    return this.withoutPlayback(async () => {
      while (this.surface.live && this.#engine.call("isTracing")) {
        await breathe();
        await this.complete(() => this.frame());
      }
    });
  }

  /** No frame is drawn meanwhile but those that the work asks for. */
  async withoutPlayback<T>(work: () => Promise<T>): Promise<T> {
    this.#holds++;
    try {
      return await work();
    } finally {
      this.#holds--;
      this.wake();
    }
  }

  park(): void {
    if (this.surface.live && this.#drawn && !this.#broken && !this.#engine.call("lacksTracer")) {
      // A canvas cannot be read once it has been presented, so the frame is drawn once more.
      this.surface.prepare();
      try {
        this.frame();
        if (!this.#waiting) this.surface.freeze();
      } catch (error) {
        this.onError(asError(error));
      }
    }
    this.#release();
  }

  stop(): void {
    this.#stopped = true;
    cancelAnimationFrame(this.#request);
    this.#sizes.disconnect();
    this.#release();
    this.surface.clear();
  }

  get #waiting(): boolean {
    return this.#engine.call("isWaiting") !== 0 || this.#engine.call("lacksTracer") !== 0;
  }

  #wantsFrame(): boolean {
    if (this.#stopped || this.#broken || this.#holds > 0) return false;
    if (!this.#visibility.onScreen) return false;
    // Asking whether the context is lost is a GL call, so it comes last.
    return this.#engine.call("needsFrame") !== 0 && !this.surface.lost;
  }

  #draw<T>(work: () => T): T {
    if (!this.surface.live) this.#open();
    this.surface.prepare();
    const result = work();
    if (!this.#waiting) {
      this.#drawn = true;
      this.#stale = false;
      if (!this.#askedForFonts && this.#engine.call("lacksFonts")) void this.#addFonts();
    }
    this.wake();
    return result;
  }

  /**
   * Fetches the code for rays or paths when it is wanted, and throws if it did not come. True while
   * the path tracer's is on its way, since no frame is drawn without that.
   */
  #awaitsTracer(): boolean {
    const engine = this.#engine;
    const lacksTracer = engine.call("lacksTracer") !== 0;
    if (!lacksTracer && !(this.surface.live && engine.call("wantsRays"))) return false;
    const download = this.#tracerDownload;
    if (download instanceof Error) {
      this.#tracerDownload = null;
      throw download;
    }
    this.#tracerDownload ??= (lacksTracer ? engine.addPathTracer() : engine.addRays())
      .then(() => null, asError)
      .then((failure) => {
        this.#tracerDownload = failure;
        this.wake();
      });
    return lacksTracer;
  }

  async #addFonts(): Promise<void> {
    this.#askedForFonts = true;
    try {
      await this.#engine.addPanels();
      this.#engine.call("fontsArrived");
      this.wake();
    } catch (error) {
      if (!this.#stopped) this.onError(asError(error));
    }
  }

  #open(): void {
    try {
      this.surface.open();
    } catch (error) {
      pool.leave(this);
      throw error;
    }
  }

  #release(): void {
    clearTimeout(this.#restoreTimer);
    this.#drawn = false;
    this.surface.close();
    pool.leave(this);
  }

  #contextChanged(): void {
    clearTimeout(this.#restoreTimer);
    if (!this.surface.lost) return this.invalidate();
    // A page with too many contexts of its own would lose one for each that is made here.
    if (this.#restores >= maxAutomaticRestores) return;
    this.#restoreTimer = setTimeout(() => {
      this.#restores++;
      this.#release();
      this.invalidate();
    }, restoreMilliseconds);
  }
}
