// The life of one element: it starts a demo when it comes near the screen, feeds it attributes and
// input, turns what it says into events, and drops it when the element leaves the page.
import type { Lesson, MirrorBall, Progress, SettingValues } from "./api";
import { Deferred, aborted, asError } from "./deferred";
import { Demo, type Listener } from "./demo";
import { Engine } from "./engine";
import { Layout } from "./layout";
import { linkFromAttributes, linkValue, sourceKeys } from "./links";
import { downloadAhead } from "./loads";
import { fulfil } from "./requests";
import { ShaderStore } from "./shader_store";
import { Shell } from "./shell";
import { followReader, followScreen } from "./surroundings";
import { Visibility } from "./visibility";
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
  store?: ShaderStore;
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
  /** What `set` was given before there was a scene. */
  #early: SettingValues = {};
  #reflecting = false;
  #viewEventQueued = false;

  constructor(ball: MirrorBall) {
    this.#ball = ball;
    this.#shell = new Shell(ball, {
      togglePause: () => (ball.paused = !ball.paused),
      reset: () => ball.reset(),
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

  get ready(): Promise<void> {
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

  /** Waits for what the attributes ask for, so that a frame shows it. */
  async drawable(): Promise<Demo> {
    const demo = await this.started();
    if (!this.#ready.settled) await this.ready.catch(ignore);
    if (!demo.hasScene) await this.ready;
    return demo;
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
    if (this.#reflecting || !visit?.demo) return;
    if (name === "paused") visit.demo.engine.call("setPaused", this.#ball.paused);
    if (name === "controls") this.#restyle();
    if (name === "settings") {
      const changes = Object.fromEntries(new URLSearchParams(this.#ball.settings ?? ""));
      this.#reporting(() => this.set(changes));
    }
    if (sourceKeys.some((key) => key === name)) {
      if (this.#ready.settled) this.#ready = new Deferred();
      this.#changed.add(name);
      queueMicrotask(() => this.#loadChangedSources());
    }
  }

  set(changes: SettingValues): void {
    if (!this.hasScene) return void Object.assign(this.#early, changes);
    const texts = Object.entries(changes).map(([name, value]) => [name, String(value)]);
    this.engine.call("set", JSON.stringify(Object.fromEntries(texts)));
  }

  cancel(): void {
    this.#visit?.demo?.cancel();
  }

  progress(progress: Progress | null): void {
    this.#shell.showProgress(progress, this.#visit?.demo !== undefined);
    if (progress) this.#dispatch("progress", progress);
  }

  placed(): void {
    const { demo } = this.#visit!;
    const first = this.#shell.frame.classList.contains("waiting");
    this.lesson = demo!.engine.json("lesson");
    this.#shell.say("");
    this.#shell.waiting = false;
    this.#reporting(() => this.set(this.#early));
    this.#early = {};
    // A link is a moment in a lesson, but other attributes are how the page's author set it up.
    if (first && !this.#ball.hasAttribute("link")) demo!.engine.call("markStart");
    this.#restyle();
  }

  shown(warnings: string[]): void {
    this.#shell.poster = null;
    if (warnings.length > 0) this.#shell.say(warnings.join("\n"));
    this.#describe();
    if (this.#changed.size === 0) {
      const link = this.#ball.link();
      this.#reflect(() => {
        for (const name of sourceKeys) this.#ball[name] = linkValue(link, name) || null;
      });
      this.#ready.resolve();
    }
    this.shadersChanged(); // Homework brings its own.
    this.#dispatch("load", { warnings });
  }

  failed(error: Error): void {
    this.#ready.reject(error);
    this.#report(error);
  }

  settingsChanged(changes: SettingValues): void {
    if ("ui.theme" in changes || "ui.large-text" in changes) this.#restyle();
    this.#dispatch("change", changes);
  }

  viewChanged(): void {
    this.#reflect(() => (this.#ball.paused = this.engine.call("paused") !== 0));
    if (this.#viewEventQueued) return;
    this.#viewEventQueued = true;
    queueMicrotask(() => {
      this.#viewEventQueued = false;
      if (this.hasScene) this.#ball.dispatchEvent(new Event("view"));
    });
  }

  shadersChanged(): void {
    this.#visit!.store?.keep(this.engine.json("shaderEdits"));
    this.viewChanged();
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
    const asked = linkFromAttributes(this.#ball, true);
    const ahead = downloadAhead(asked);
    signal.addEventListener("abort", () => ahead.cancel());
    try {
      await Promise.resolve(); // A listener may call back, and must find the start under way.
      this.progress({ name: "Loading", fraction: null });
      const engine = await creating;
      signal.throwIfAborted();
      const demo = (visit.demo = new Demo(engine, this.#shell.picture, visit.visibility, this));
      followReader(this.#ball, this.#shell, demo, signal);
      followScreen(this.#shell, demo, () => this.#restyle(), signal);
      engine.call("setPaused", this.#ball.paused);
      if (this.#ball.hasAttribute("remember")) {
        visit.store = new ShaderStore();
        for (const edit of Object.entries(visit.store.restore()))
          engine.call("editShader", ...edit);
      }
      const query = linkFromAttributes(this.#ball, true);
      if (query !== asked) ahead.cancel();
      this.#loadForReady(demo, () => demo.loads.open(query, query === asked ? ahead : undefined));
      // Making a context blocks, so first let the worker be given its job.
      setTimeout(() => signal.aborted || demo.player.warmUp());
      return demo;
    } catch (error) {
      ahead.cancel();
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
      this.#loadForReady(demo, () => demo.loads.open(linkFromAttributes(this.#ball, false)));
    }
  }

  /** If it is cancelled and no other load takes its place, `ready` must not wait for ever. */
  #loadForReady(demo: Demo, start: () => unknown): void {
    const ready = this.#ready;
    demo.load(start).catch(async (error: unknown) => {
      await demo.idle();
      if (ready.settled || this.#changed.size > 0) return;
      ready.reject(asError(error));
      if (!demo.hasScene) this.#shell.say(asError(error).message);
    });
  }

  #restyle(): void {
    if (!this.hasScene) return;
    const { layout, demo } = this.#visit!;
    this.#reporting(() => layout.update());
    layout.updateTheme();
    demo!.player.wake();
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

  #reporting(action: () => void): void {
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
