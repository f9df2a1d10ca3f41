// The <mirror-ball> element's members, which api.ts describes. lifecycle.ts runs the demo behind it.
import type * as api from "./api";
import { Controls } from "./controls";
import { asError, isAborted } from "./deferred";
import { download } from "./dom";
import { downloadWhole } from "./downloads";
import type { Argument } from "./engine";
import { isFetchedLate } from "./engine";
import { Lifecycle, observedAttributes } from "./lifecycle";
import { embedCode, linkValue, sourceKeys } from "./links";
import { markHomework } from "./marking";
import { drawSlide, recordVideo } from "./slides";
import { gatherInputs, pickFiles } from "./user_files";

const reflected = [...sourceKeys, "settings", "controls", "alt", "poster"];

export class MirrorBallElement extends HTMLElement implements api.MirrorBall {
  static readonly observedAttributes = observedAttributes;

  declare lesson: string | null;
  declare scene: string | null;
  declare sky: string | null;
  declare model: string | null;
  declare settings: string | null;
  declare controls: string | null;
  declare alt: string | null;
  declare poster: string | null;
  declare addEventListener: api.MirrorBall["addEventListener"];

  static {
    for (const name of reflected) {
      Object.defineProperty(this.prototype, name, {
        get(this: HTMLElement) {
          return this.getAttribute(name);
        },
        set(this: HTMLElement, value: string | null) {
          if (value === null) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  readonly #life: Lifecycle = new Lifecycle(this);

  connectedCallback(): void {
    // A property that was set before the element was defined would hide its accessor.
    for (const name of [...reflected, "paused"].filter((key) => Object.hasOwn(this, key))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#life.connectionChanged();
  }

  disconnectedCallback(): void {
    this.#life.connectionChanged();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value !== before) this.#life.attributeChanged(name);
  }

  get paused(): boolean {
    return this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  get ready(): Promise<void> {
    return this.#life.ready;
  }

  get(): api.SettingValues {
    return this.#life.engine.json("settings");
  }

  set(changes: api.SettingValues): void {
    this.#life.set(changes);
  }

  settingsTable(): api.SettingInfo[] {
    return this.#life.engine.json("settingsTable");
  }

  createControls(names?: string[]): HTMLElement {
    return Controls.create(
      this,
      (name, value) => this.#life.engine.call("adjust", name, value),
      () => (this.#life.hasScene ? (names ?? this.currentLesson()?.controls ?? []) : null),
      (chosen) =>
        this.#life.reporting(() => this.#life.engine.call("checkControls", chosen.join())),
    );
  }

  load(...sources: (api.Source | Iterable<api.Source>)[]): Promise<void> {
    return this.#life.inOrder(async (demo, cancelled) => {
      const inputs = gatherInputs(sources);
      // A sky or a model needs a scene to go into, even if the one asked for at first has failed.
      if (!demo.hasScene) await demo.idle();
      cancelled.throwIfAborted();
      if (!demo.hasScene) await demo.load(() => demo.loads.open({}));
      await demo.load(() => demo.loads.openInputs(inputs));
    });
  }

  cancel(): void {
    this.#life.cancel();
  }

  pick(what: "files" | "folder" = "files"): void {
    // The demo shows the error.
    pickFiles(what, (files) => void this.load(files).catch(() => undefined));
  }

  async export(kind: api.ExportKind, size?: number): Promise<File> {
    return (await this.#life.drawable()).export(kind, size);
  }

  async save(kind: api.ExportKind | "picture", size?: number): Promise<void> {
    try {
      if (kind === "picture") download(new File([await this.snapshot()], "mirrorball.png"));
      else download(await this.export(kind, size));
      if (kind === "scene" || kind === "homework")
        this.#life.engine.call("markSaved", kind === "homework");
    } catch (error) {
      if (!isAborted(error)) this.#life.failed(asError(error));
      throw error;
    }
  }

  async slide(size: api.SlideSize): Promise<Blob> {
    return drawSlide(await this.#life.drawable(), size);
  }

  async video(options: api.VideoOptions): Promise<File> {
    return recordVideo(await this.#life.drawable(), options);
  }

  course(): api.Course {
    // The file calls a lesson's name `lesson`.
    return JSON.parse(
      this.#life.engine.text("course"),
      (_, value: { lesson?: string; title: string; summary: string }) =>
        value.lesson === undefined
          ? value
          : { name: value.lesson, title: value.title, summary: value.summary },
    ) as api.Course;
  }

  async openCourse(url: string): Promise<void> {
    const address = new URL(url, document.baseURI).href;
    const [{ engine }, file] = await Promise.all([this.#life.started(), downloadWhole(address)]);
    engine.call("setCourse", await file.text(), address);
  }

  lessons(): api.LessonSummary[] {
    return this.course().parts.flatMap(({ lessons }) => lessons);
  }

  async lessonPicture(path: string): Promise<string | Blob | null> {
    if (/^(https?|data):/.test(path)) return path;
    const { loads } = await this.#life.started();
    const file = loads.fileOfLesson(this.currentLesson()?.name ?? "", path);
    return file === undefined ? path : file;
  }

  currentLesson(): api.Lesson | null {
    return this.#life.lesson;
  }

  openLesson(lesson: string): Promise<void> {
    const authored = new URLSearchParams({ lesson }).toString();
    return this.#life.inOrder((demo) => demo.load(() => demo.loads.open({ authored })));
  }

  link(): string {
    return this.#life.engine.json<{ link: string }>("share").link;
  }

  leftOut(): api.LeftOut | null {
    const { leftOut, wholeFile } = this.#life.engine.json<{
      leftOut: string;
      wholeFile: api.ExportKind;
    }>("share");
    return leftOut ? { sentence: leftOut, wholeFile } : null;
  }

  applyLink(query: string): Promise<void> {
    const address = query.replace(/^\?/, "");
    return this.#life.inOrder(async (demo, cancelled) => {
      if (linkValue(address, "v")) return demo.load(() => demo.loads.open({ address }));
      // It is for the lesson that is on its way.
      if (demo.busy && !linkValue(address, "lesson")) await demo.idle();
      cancelled.throwIfAborted();
      await demo.load(() => demo.engine.call("followLink", address));
    });
  }

  embedCode(): string {
    return embedCode(this.link(), this.currentLesson()?.title ?? "Mirrorball");
  }

  getCamera(): api.Camera {
    return this.#life.engine.json("camera");
  }

  setCamera(camera: Partial<api.Camera>): void {
    const { position, target, fov } = { ...this.getCamera(), ...camera };
    this.#life.engine.call("setCamera", ...position, ...target, fov);
  }

  get time(): number {
    return this.#life.hasScene ? this.#life.engine.call("time") : 0;
  }

  set time(seconds: number) {
    this.#life.engine.call("setTime", Number(seconds));
  }

  step(frames = 1): void {
    this.#life.engine.call("step", frames);
  }

  reset(): void {
    this.#life.engine.call("reset");
  }

  async renderAt(seconds: number): Promise<void> {
    await (await this.#life.drawable()).renderAt(Number(seconds));
  }

  async snapshot(): Promise<Blob> {
    return (await this.#life.drawable()).snapshot();
  }

  async explain(x: number, y: number): Promise<api.Explanation | null> {
    const { player, engine } = await this.#life.drawable();
    return player.complete(() =>
      engine.json<api.Explanation | null>("explain", Number(x), Number(y)),
    );
  }

  explanation(): api.Explanation | null {
    return this.#life.engine.json("explanation");
  }

  async statistics(seconds?: number): Promise<api.FrameStatistics> {
    const { player, engine } = await this.#life.drawable();
    if (seconds !== undefined) {
      this.paused = true;
      this.time = seconds;
    }
    return player.complete(() => engine.json<api.FrameStatistics>("statistics"));
  }

  shader(path: string): api.ShaderFile {
    return this.#life.engine.json("shader", path);
  }

  shaderFiles(): string[] {
    return this.#life.engine.json("shaderFiles");
  }

  editedShaders(): string[] {
    return this.shaderFiles().filter((path) => this.shader(path).edited);
  }

  async editShader(path: string, text: string): Promise<void> {
    if (isFetchedLate(path)) await this.#life.engine.addShadersNamedIn(path);
    return this.#changeShaders("editShader", path, text, false);
  }

  typeShader(path: string, text: string): void {
    this.#life.engine.call("editShader", path, text, true);
  }

  useStarter(path: string): Promise<void> {
    return this.#changeShaders("useStarter", path);
  }

  resetShader(path = ""): Promise<void> {
    return this.#changeShaders("resetShader", path);
  }

  shaderError(): string {
    return this.#life.engine.text("shaderError");
  }

  async checkExercises(): Promise<api.ExerciseResult[]> {
    const { player, engine } = await this.#life.drawable();
    if (!this.currentLesson()) return [];
    return player.aside(() => engine.json<api.ExerciseResult[]>("lateCheckExercises"));
  }

  get studentName(): string {
    return this.#life.engine.text("studentName");
  }

  set studentName(name: string) {
    this.#life.engine.call("setStudentName", String(name).trim());
  }

  async grade(...sources: (api.Source | Iterable<api.Source>)[]): Promise<api.Marks> {
    const inputs = gatherInputs(sources);
    const demo = await this.#life.drawable();
    const trusted = [this.currentLesson() ?? [], this.lessons()].flat().map(({ name }) => name);
    return demo.exporting((signal, progress) =>
      demo.player.withoutPlayback(() => markHomework(inputs, trusted, signal, progress)),
    );
  }

  undo(): void {
    this.#life.engine.call("undo");
  }

  redo(): void {
    this.#life.engine.call("redo");
  }

  history(): api.History {
    const { undo, redo, homework } = this.#life.engine.json<api.History>("status");
    return { undo: undo || null, redo: redo || null, homework: homework || null };
  }

  closeHomework(): Promise<void> {
    return this.#life.inOrder(async (demo) => {
      if (this.history().homework) await demo.load(() => demo.engine.call("closeHomework"));
    });
  }

  keptWork(): api.KeptWork[] {
    return this.#life.engine.json("keptWork");
  }

  openKeptWork(key: string): Promise<void> {
    return this.#life.inOrder((demo) => demo.load(() => demo.engine.call("bringBack", key)));
  }

  deleteKeptWork(key: string): void {
    this.#life.engine.call("discard", key);
  }

  async #changeShaders(command: string, ...args: Argument[]): Promise<void> {
    const demo = await this.#life.drawable();
    demo.store.catchUp();
    demo.engine.call(command, ...args);
    await demo.compileShaders();
  }
}
