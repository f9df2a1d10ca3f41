// The life of one element: it starts a demo when it comes near the screen, feeds it attributes and
// input, turns what it says into events, and drops it when the element leaves the page.
import type { Lesson, MirrorBall, Progress, SettingValues } from "./api";
import { Deferred, aborted, asError } from "./deferred";
import { Demo, type Listener } from "./demo";
import { Engine } from "./engine";
import { Layout } from "./layout";
import { linkValue, openingFromAttributes, queryIn, sourceKeys } from "./links";
import { downloadAhead } from "./loads";
import { fulfil } from "./requests";
import { type Banner, Shell } from "./shell";
import { followReader, followScreen, followWidth } from "./surroundings";
import { Visibility } from "./visibility";
import { WaitingCalls } from "./waiting_calls";
import { WorkStore } from "./work_store";
import { dropSpareWorker } from "./worker_client";

export const observedAttributes = [
  ...sourceKeys,
  "settings",
  "controls",
  "paused",
  "alt",
  "poster",
];

const ignore = () => undefined;
let elementsOnPage = 0;

/** What exists only while the element is on the page. */
interface Visit {
  leaving: AbortController;
  visibility: Visibility;
  layout: Layout;
  starting?: Promise<Demo>;
  demo?: Demo;
}

export class Lifecycle implements Listener {
  lesson: Lesson | null = null;
  readonly #ball: MirrorBall;
  readonly #shell: Shell;
  readonly #currentEngine = () => this.engine;
  #visit: Visit | null = null;
  #ready = new Deferred();
  /** Source attributes that have changed and are not yet loading. */
  #changed = new Set<string>();
  readonly #early = new WaitingCalls();
  /** After a reload, the work that was open goes over what the attributes ask for. */
  #workToResume: string | null = null;
  #isResuming = false;
  #reflecting = false;
  /** Events that are to be raised once, when the running call has returned. */
  readonly #queued = new Set<string>();

  constructor(ball: MirrorBall) {
    this.#ball = ball;
    this.#shell = new Shell(ball, {
      togglePause: () => (ball.paused = !ball.paused),
      reset: () => ball.reset(),
      undo: () => ball.undo(),
      redo: () => ball.redo(),
      pressBanner: (index) => this.engine.call("pressBanner", index),
      dismissBanner: () => this.engine.call("dismissBanner"),
      cancel: () => this.cancel(),
      toggleFullScreen() {
        const request = ball.matches(":fullscreen")
          ? document.exitFullscreen()
          : ball.requestFullscreen();
        request.catch(ignore);
      },
    });
    this.#describe();
  }

  /** Asking for it starts a demo that is far from view. */
  get ready(): Promise<void> {
    if (this.#ball.isConnected) queueMicrotask(() => void this.started().catch(ignore));
    return this.#ready.promise;
  }

  get hasScene(): boolean {
    return this.#visit?.demo?.hasScene ?? false;
  }

  get engine(): Engine {
    const demo = this.#visit?.demo;
    if (!demo) throw new Error("The demo is not running yet: wait for its `ready` promise.");
    return demo.engine;
  }

  /** Starts the demo now, wherever it is on the page. */
  async started(): Promise<Demo> {
    this.#followConnection();
    const visit = this.#visit;
    if (!visit) throw new Error("The element must be on the page.");
    const demo = await (visit.starting ??= this.#start(visit));
    this.#loadChangedSources();
    return demo;
  }

  /** Waits for every load that has been asked for, so that a frame shows it. */
  async drawable(): Promise<Demo> {
    const demo = await this.started();
    if (!this.#ready.settled) await this.#ready.promise.catch(ignore);
    await demo.idle();
    if (!demo.hasScene) await this.#ready.promise;
    return demo;
  }

  /** Calls act in the order in which they were made: now, or as soon as the demo runs. */
  inOrder(call: (demo: Demo, cancelled: AbortSignal) => Promise<void>): Promise<void> {
    this.#followConnection();
    const demo = this.#visit?.demo;
    if (!demo) return Promise.all([this.#early.addLoad(call), this.started()]).then(ignore);
    this.#loadChangedSources();
    return call(demo, this.#early.cancelled);
  }

  connectionChanged(): void {
    // A move is a removal and an insertion, and should not cost the demo its state.
    queueMicrotask(() => this.#followConnection());
  }

  attributeChanged(name: string): void {
    const visit = this.#visit;
    if (name === "paused") this.#shell.paused = this.#ball.paused;
    if (name === "alt") this.#describe();
    if (name === "poster" && !this.hasScene) this.#shell.poster = this.#ball.poster;
    if (this.#reflecting || !visit) return;
    if (name === "controls" || name === "lesson") this.#restyle();
    if (sourceKeys.some((key) => key === name)) {
      if (this.#ready.settled) this.#ready = new Deferred();
      // Before the demo runs, its start has yet to read the attributes.
      if (visit.demo) this.#changed.add(name);
      queueMicrotask(() => this.#loadChangedSources());
    }
    const engine = visit.demo?.engine;
    if (name === "paused") engine?.call("setPaused", this.#ball.paused);
    if (name === "settings") {
      this.reporting(() => engine?.call("startFrom", queryIn(this.#ball, "settings")));
    }
  }

  set(changes: SettingValues): void {
    const texts = Object.entries(changes).map(([name, value]) => [name, String(value)]);
    const set = () => this.engine.call("set", JSON.stringify(Object.fromEntries(texts)));
    // Names and values can be checked only once the application has arrived.
    if (!this.#visit?.demo) return this.#early.add(() => this.reporting(set));
    this.#loadChangedSources();
    set();
  }

  cancel(): void {
    const demo = this.#visit?.demo;
    const hadLoads = this.#early.cancelLoads();
    if (demo) demo.cancel();
    else if (!hadLoads && this.#visit?.starting) this.#early.add((started) => started.cancel());
  }

  progress(progress: Progress | null): void {
    this.#shell.showProgress(progress, this.#visit?.demo !== undefined);
    if (progress) this.#dispatch("progress", progress);
  }

  placed(): void {
    this.lesson = this.engine.json("lesson");
    // What an early call was told is still news.
    if (!this.#shell.waiting) this.#shell.say("");
    this.#shell.waiting = false;
    this.#restyle();
  }

  shown(warnings: string[]): void {
    if (this.#resumeWork()) return;
    this.#shell.poster = null;
    if (warnings.length > 0) this.warned(warnings.join("\n"));
    this.#describe();
    this.#reflectSources();
    if (this.#changed.size === 0) this.#ready.resolve();
    this.viewChanged();
    this.#dispatch("load", { warnings });
  }

  warned(text: string): void {
    this.#shell.say(text);
  }

  failed(error: Error): void {
    this.#reflectSources();
    if (!this.#isResuming) this.#ready.reject(error);
    this.#report(error);
  }

  settingsChanged(changes: SettingValues): void {
    if (Object.keys(changes).some((name) => name.startsWith("ui."))) this.#restyle();
    if ("ui.panel" in changes && !this.#shell.waiting) this.#shell.say("");
    this.#dispatch("change", changes);
  }

  viewChanged(): void {
    this.#reflect(() => (this.#ball.paused = this.engine.call("paused") !== 0));
    this.#raiseSoon("view");
  }

  workChanged(): void {
    const { undo, redo, banners } = this.engine.json<{
      undo: string;
      redo: string;
      banners: Banner[];
    }>("status");
    this.#shell.showHistory(undo, redo);
    this.#shell.banners = banners;
    this.#raiseSoon("edit");
    this.#raiseSoon("view");
  }

  requested(what: string, detail: string): void {
    void fulfil(this.#ball, this.#shell, what, detail);
  }

  #followConnection(): void {
    if (this.#ball.isConnected && !this.#visit) this.#arrive();
    else if (!this.#ball.isConnected && this.#visit) this.#leave(this.#visit);
  }

  #arrive(): void {
    let wasOnScreen = false;
    const moved = () => {
      const { near, onScreen } = visit.visibility;
      if (near) this.started().catch(ignore);
      if (wasOnScreen && !onScreen) this.#shell.picture.blur();
      wasOnScreen = onScreen;
      visit.demo?.player.visibilityChanged();
    };
    const visit: Visit = {
      leaving: new AbortController(),
      visibility: new Visibility(this.#shell.picture, moved),
      layout: new Layout(this.#ball, this.#shell, this.#currentEngine),
    };
    this.#visit = visit;
    elementsOnPage++;
    followWidth(this.#shell, () => this.#restyle(), visit.leaving.signal);
    this.#restyle();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) this.#ball.paused = true;
    if (visit.visibility.near) this.started().catch(ignore);
  }

  #leave(visit: Visit): void {
    visit.leaving.abort();
    visit.visibility.stop();
    visit.layout.remove();
    visit.demo?.stop();
    this.#visit = this.lesson = null;
    this.#changed.clear();
    this.#early.cancelLoads();
    this.#shell.banners = [];
    this.#ready.reject(aborted("The element was removed from the page."));
    this.#ready = new Deferred();
    this.#shell.say("");
    this.#shell.waiting = true;
    this.#shell.showProgress(null, false);
    this.#shell.poster = this.#ball.poster;
    if (--elementsOnPage === 0) dropSpareWorker();
  }

  async #start(visit: Visit): Promise<Demo> {
    const { signal } = visit.leaving;
    const creating = Engine.create();
    const asked = Object.values(openingFromAttributes(this.#ball, true)).join("&");
    const ahead = downloadAhead(asked);
    signal.addEventListener("abort", () => ahead.cancel());
    try {
      await Promise.resolve(); // A listener may call back, and must find the start under way.
      this.progress({ name: "Loading", fraction: null });
      const engine = await creating;
      signal.throwIfAborted();
      const place =
        this.#ball.id || String([...document.querySelectorAll("mirror-ball")].indexOf(this.#ball));
      const store = new WorkStore(engine, this.#ball.hasAttribute("remember"), place, signal);
      const demo = (visit.demo = new Demo(
        engine,
        store,
        this.#shell.picture,
        visit.visibility,
        this,
      ));
      followReader(this.#ball, this.#shell, demo, () => visit.layout.updateInsets(), signal);
      followScreen(demo, () => this.#restyle(), signal);
      engine.call("setPaused", this.#ball.paused);

      const opening = openingFromAttributes(this.#ball, true);
      const isAsAsked = Object.values(opening).join("&") === asked;
      if (!isAsAsked) ahead.cancel();
      this.#workToResume = store.start();
      this.#loadForReady(demo, () => demo.loads.open(opening, isAsAsked ? ahead : undefined));
      this.#early.run(demo);
      // Making a context blocks, so first let the worker be given its job.
      setTimeout(() => signal.aborted || demo.player.warmUp());
      return demo;
    } catch (error) {
      ahead.cancel();
      this.#early.cancelLoads(asError(error));
      if (!signal.aborted) {
        this.progress(null);
        this.failed(asError(error));
      }
      throw error;
    }
  }

  #loadChangedSources(): void {
    const demo = this.#visit?.demo;
    const changed = this.#changed;
    if (!demo || changed.size === 0) return;
    this.#changed = new Set();
    const [sky, model] = ["sky", "model"].map((name) =>
      changed.has(name) ? this.#ball.getAttribute(name) : "",
    );
    const staysInScene =
      !changed.has("lesson") && !changed.has("scene") && sky !== null && model !== null;
    if (staysInScene && (sky || model) && demo.hasScene && !demo.busy) {
      this.#loadForReady(demo, () => demo.engine.call("loadSources", sky!, model!));
    } else {
      this.#loadForReady(demo, () => demo.loads.open(openingFromAttributes(this.#ball, false)));
    }
  }

  /** If it is cancelled and no other load takes its place, `ready` must not wait for ever. */
  #loadForReady(demo: Demo, start: () => unknown): void {
    const ready = this.#ready;
    demo.load(start).catch(async (error: unknown) => {
      await demo.idle();
      if (ready.settled || this.#changed.size > 0) return;
      this.#reflectSources();
      ready.reject(asError(error));
      if (!demo.hasScene) this.#shell.say(asError(error).message);
    });
  }

  /** If that work cannot be had, the demo is ready as it is. */
  #resumeWork(): boolean {
    const [demo, key] = [this.#visit?.demo, this.#workToResume];
    if (!demo || !key) return false;
    this.#workToResume = null;
    this.#isResuming = true;
    const ended = () => (this.#isResuming = false);
    demo
      .load(() => demo.engine.call("bringBack", key))
      .then(ended, () => (ended(), this.shown([])));
    return true;
  }

  #restyle(): void {
    const visit = this.#visit;
    this.reporting(() => visit?.layout.update(this.hasScene));
    visit?.demo?.player.wake();
  }

  /** The attributes say what is on show, unless a change of them is about to load. */
  #reflectSources(): void {
    if (!this.hasScene || this.#changed.size > 0) return;
    const link = this.#ball.link();
    this.#reflect(() => {
      for (const name of sourceKeys) this.#ball[name] = linkValue(link, name) || null;
    });
  }

  #raiseSoon(type: string): void {
    if (this.#queued.has(type)) return;
    this.#queued.add(type);
    queueMicrotask(() => {
      this.#queued.delete(type);
      if (this.hasScene) this.#ball.dispatchEvent(new Event(type));
    });
  }

  #describe(): void {
    const subject = this.lesson?.title ?? "A mirror that reflects the scene around it";
    this.#shell.picture.setAttribute("aria-label", this.#ball.getAttribute("alt") || subject);
  }

  #reflect(change: () => void): void {
    this.#reflecting = true;
    change();
    this.#reflecting = false;
  }

  reporting(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#report(asError(error));
    }
  }

  #report(error: Error): void {
    this.#shell.say(error.message, true);
    const event = new ErrorEvent("error", { error, message: error.message });
    this.#ball.dispatchEvent(Object.assign(event, { detail: error }));
  }

  #dispatch(type: string, detail: unknown): void {
    this.#ball.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
