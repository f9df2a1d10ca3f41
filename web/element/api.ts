// The public face of <mirror-ball>. docs/embedding.md is its manual.

export type Vec3 = [number, number, number];
export type SettingValue = boolean | number | string;
export type SettingValues = Record<string, SettingValue>;

/** One row of the settings table. */
export interface SettingInfo {
  name: string;
  label: string;
  help: string;
  /** The heading that it is listed under. */
  group: string;
  type: "switch" | "integer" | "number" | "choice";
  default: SettingValue;
  min: number;
  max: number;
  choices: string[];
}

export interface LessonSummary {
  name: string;
  title: string;
  summary: string;
}

/** The fields that the element reads. The lesson's text and links come along beside them. */
export interface Lesson extends LessonSummary {
  controls: string[];
}

export interface Course {
  title: string;
  summary: string;
  parts: { title: string; lessons: LessonSummary[] }[];
}

export interface ExerciseResult {
  path: string;
  /** "reflectRay: 3 of 5 checks pass". */
  headline: string;
  passed: number;
  total: number;
  /** Why its checks could not run, or "". */
  error: string;
  /** One that failed gives its input, what came out and what was expected. */
  checks: { passed: boolean; text: string }[];
}

export interface Mark {
  file: string;
  /** The student's. */
  name: string;
  lesson: string;
  passed: number;
  total: number;
  picture: Blob | null;
  /** Why the file could not be marked at all, or "". */
  error: string;
  remarks: string[];
}

export interface Marks {
  marks: Mark[];
  csv: File;
}

/** In pixels. */
export interface SlideSize {
  width: number;
  height: number;
}

export interface VideoOptions extends SlideSize {
  /** One turn of the camera about its target, or the scene's own motion from the present time. */
  kind: "turntable" | "motion";
  seconds: number;
}

export interface Camera {
  position: Vec3;
  target: Vec3;
  /** Vertical, in degrees. */
  fov: number;
}

/** One pixel of a reflector, in world space. */
export interface Explanation {
  position: Vec3;
  incident: Vec3;
  normal: Vec3;
  reflected: Vec3;
  /** The direction that the reflection mode really looks up, at `face` and `uv`. */
  sampled: Vec3;
  face: "+X" | "-X" | "+Y" | "-Y" | "+Z" | "-Z";
  uv: [number, number];
  /** Of a path-traced pixel: some of its paths, each as the points it met and then any way out. */
  paths: ({ position: Vec3 } | { toSky: Vec3 })[][];
}

export interface ShaderFile {
  /** Inside shaders/: "lib/brdf.glsl". */
  path: string;
  text: string;
  edited: boolean;
  /** The lesson has a version of it with gaps to fill. */
  hasStarter: boolean;
  /** Where the compiler's error is, if it is in this file. */
  errorLine: number | null;
}

export interface History {
  /** What each would take back or do again, or null. */
  undo: string | null;
  redo: string | null;
  /** The name of the homework file that is open, or null. */
  homework: string | null;
}

/** A changed scene, or shader edits that were replaced. */
export interface KeptWork {
  key: string;
  title: string;
  /** False for work that was undone, which lasts only as long as the page. */
  isStored: boolean;
}

export interface LeftOut {
  /** "The link leaves out your own sky." */
  sentence: string;
  /** The export that holds all of it. */
  wholeFile: ExportKind;
}

export interface PassStatistics {
  label: string;
  draws: number;
  triangles: number;
  width: number;
  height: number;
  milliseconds: number;
}

export interface FrameStatistics {
  passes: PassStatistics[];
  probeFaces: number;
  shadowFaces: number;
  /** The path tracer's samples for each pixel so far, or -1 if it is not in use. */
  pathSamples: number;
  /** With compare.view=error, the share of reflector pixels that are wrong. */
  wrongShare: number | null;
}

export type ExportKind =
  "scene" | "homework" | "bake" | "bake-ktx2" | "equirect" | "faces" | "cross" | "spheremap";

/** A URL, a file, or a file under a name of its own, such as its path inside a folder. */
export type Source = string | URL | Blob | { name: string; data: Blob };

export interface Progress {
  /** The file that is being fetched or read. */
  name: string;
  /** From 0 to 1, or null while the size is unknown. */
  fraction: number | null;
}

export interface MirrorBallEvents {
  /** A lesson, scene, sky or model is on the screen. */
  load: CustomEvent<{ warnings: string[] }>;
  progress: CustomEvent<Progress>;
  /** Settings changed, by script or by hand. The detail holds those that did. */
  change: CustomEvent<SettingValues>;
  error: ErrorEvent;
  /** The camera, the time, `paused`, the explained pixel or a shader changed. */
  view: Event;
  /** The history, a shader, its error or the kept work may have changed. */
  edit: Event;
  /** Files were dropped on it. Cancel the event, and they are not loaded. */
  dropfiles: CustomEvent<Source[]>;
}

/** Members that do not return a promise need `ready` to have resolved, unless they say otherwise. */
export interface MirrorBall extends HTMLElement {
  /** These reflect their attributes. Setting one of the first four loads it. */
  lesson: string | null;
  scene: string | null;
  sky: string | null;
  model: string | null;
  settings: string | null;
  controls: string | null;
  alt: string | null;
  poster: string | null;
  paused: boolean;

  /** The first frame, lit by its real sky, is on the screen. Rejects with the cause. */
  readonly ready: Promise<void>;

  get(): SettingValues;
  /** Makes all the changes or throws and makes none. Before the application has arrived they
   * are kept, and a fault raises the `error` event instead. */
  set(changes: SettingValues): void;
  settingsTable(): SettingInfo[];
  /** Labelled inputs that stay in step with the demo. Without names, those of the current lesson. */
  createControls(names?: string[]): HTMLElement;

  /** Files that belong together go in one call. On failure the old scene stays. */
  load(...sources: (Source | Iterable<Source>)[]): Promise<void>;
  /** Makes the running `load` reject with an AbortError. */
  cancel(): void;
  /** Opens the browser's file picker. Call it from a click. */
  pick(what?: "files" | "folder"): void;
  /** The scene with its files, the homework, the baked maps or the sky in another layout. */
  export(kind: ExportKind, size?: number): Promise<File>;
  /** Hands an export, or the picture, to the browser's downloads. */
  save(kind: ExportKind | "picture", size?: number): Promise<void>;

  /** The view with its diagram, as a PNG of that size. */
  slide(size: SlideSize): Promise<Blob>;
  /** The same at 30 frames a second, as MP4 or else WebM. `cancel` stops it. */
  video(options: VideoOptions): Promise<File>;

  course(): Course;
  /** Puts an instructor's own list of lessons in place of the built-in one. */
  openCourse(url: string): Promise<void>;
  /** All those of the course, in order. */
  lessons(): LessonSummary[];
  currentLesson(): Lesson | null;
  /** Where a picture in the lesson's text is: a URL, or the file that came with it. */
  lessonPicture(path: string): Promise<string | Blob | null>;
  /** By name or URL. */
  openLesson(nameOrUrl: string): Promise<void>;

  /** The lesson, view, changed settings and changes to objects, as a query string. */
  link(): string;
  /** What of the present view a link cannot carry. Null if it carries all. */
  leftOut(): LeftOut | null;
  /** Takes what `link` gives. A query without `v=` is something to try in the current lesson. */
  applyLink(query: string): Promise<void>;
  /** The <iframe> that shows the current state. */
  embedCode(): string;

  getCamera(): Camera;
  setCamera(camera: Partial<Camera>): void;
  /** Scene time in seconds. */
  time: number;
  /** Pauses and moves by whole frames of 1/60 s. */
  step(frames?: number): void;
  /** Puts the settings, camera and time back as the lesson or scene gave them. */
  reset(): void;

  /** Draws one frame as playback would. The time then stays put until `paused` is set to false. */
  renderAt(seconds: number): Promise<void>;
  /** The current picture as a PNG, without panels. */
  snapshot(): Promise<Blob>;
  /** For a CSS pixel, from the picture's top left. Null if no reflector is there. */
  explain(x: number, y: number): Promise<Explanation | null>;
  /** The explained pixel that is on show, whether a click or `explain` chose it. */
  explanation(): Explanation | null;
  /** Draws a frame at that time, or the current one, waiting for the GPU after each pass. */
  statistics(seconds?: number): Promise<FrameStatistics>;

  shader(path: string): ShaderFile;
  /** The lesson's files, and any other that has an edit. */
  shaderFiles(): string[];
  /** The paths of the files that have edits in this lesson or homework. */
  editedShaders(): string[];
  /** Rejects with "lib/brdf.glsl:12: cause"; the last good program stays and the text is kept. */
  editShader(path: string, text: string): Promise<void>;
  /** For an editor: the text is kept at once, and compiled when the typing pauses. */
  typeShader(path: string, text: string): void;
  useStarter(path: string): Promise<void>;
  /** Why the edits do not compile, or "". */
  shaderError(): string;
  /** Drops the edit of one file, or of all. */
  resetShader(path?: string): Promise<void>;

  /** Runs the lesson's checks on the edits. */
  checkExercises(): Promise<ExerciseResult[]>;
  /** What homework is signed with. */
  studentName: string;
  /** Marks homework zips. Your own lessons go along with them. Nothing that is open changes. */
  grade(...sources: (Source | Iterable<Source>)[]): Promise<Marks>;

  undo(): void;
  redo(): void;
  history(): History;
  /** Brings back what was open before it. */
  closeHomework(): Promise<void>;
  /** Newest first. */
  keptWork(): KeptWork[];
  openKeptWork(key: string): Promise<void>;
  deleteKeptWork(key: string): void;

  addEventListener<K extends keyof MirrorBallEvents>(
    type: K,
    listener: (event: MirrorBallEvents[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "mirror-ball": MirrorBall;
  }
}
