// Marks homework in an instance of the application of its own, with a context of its own, so that
// no student's shader can touch what the instructor has open.
import type { LoadJob } from "../worker/protocol";
import type { Mark, Marks, Progress } from "./api";
import { asError } from "./deferred";
import { make, pngOf } from "./dom";
import { downloadWhole, isAddress } from "./downloads";
import { Engine } from "./engine";
import { breathe } from "./player";
import type { Inputs } from "./user_files";
import { runJob } from "./worker_client";

const fileName = (path: string) => path.replace(/\?.*/, "").replace(/.*\//, "").toLowerCase();
const isHidden = (path: string) => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);

export const zipsIn = ({ names }: Inputs) =>
  names.filter((name) => /\.zip$/i.test(name) && !isHidden(name));

const contentOf = async ({ files }: Inputs, name: string) => files.get(name) ?? downloadWhole(name);

function loadJob(name: string, zip: Blob): LoadJob {
  const nothingElse = {
    ticket: 0,
    scene: "",
    sky: "",
    models: [],
    sceneJson: "",
    lessonPath: "",
    earlierFiles: [],
    completesModel: false,
    skyLayout: 0,
    texelsOnShow: 0,
  };
  const request = { ...nothingElse, files: [name], localPaths: [name] };
  return { kind: "load", request, files: new Map([[name, zip]]), base: null };
}

class Marker {
  readonly #known = new Set<string>();
  readonly #gl: WebGL2RenderingContext | null;

  constructor(readonly engine: Engine) {
    const canvas = make("canvas", { width: "1", height: "1" });
    engine.canvas = canvas;
    engine.call("attach");
    this.#gl = canvas.getContext("webgl2");
  }

  static async create(lessons: Map<string, string>): Promise<Marker> {
    const engine = await Engine.create();
    await engine.addPathTracer();
    for (const [name, text] of lessons) engine.call("lateAddMarkingLesson", name, text);
    const marker = new Marker(engine);
    for (const name of lessons.keys()) marker.#known.add(fileName(name));
    return marker;
  }

  get isLost(): boolean {
    return this.#gl?.isContextLost() ?? true;
  }

  close(): void {
    if (!this.isLost) this.#gl?.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** `trusted` are the addresses of the instructor's lessons. No address in a zip is ever fetched. */
  async mark(file: string, loaded: Uint8Array, trusted: string[]): Promise<Mark> {
    const { engine } = this;
    const lesson = engine.text("lateTakeHomework", loaded);
    const address = trusted.find((it) => isAddress(it) && fileName(it) === fileName(lesson));
    if (!this.#known.has(fileName(lesson))) {
      if (address) {
        // One from the instructor's disk has no address that could be fetched.
        const file = await downloadWhole(address).catch(() => null);
        if (file) engine.call("lateAddMarkingLesson", address, await file.text());
      } else if (engine.call("isBuiltInLesson", lesson)) {
        await engine.addLesson(lesson);
      }
      this.#known.add(fileName(lesson));
    }
    const mark = { ...engine.json<Mark>("lateMark", file), picture: null as Blob | null };
    if (this.isLost) throw new Error(`${file}: its shader brought the GPU down`);
    if (mark.error) return mark;
    try {
      const { bytes, result: width } = engine.query("lateDrawHomework");
      if (this.isLost) throw new Error("its shader brought the GPU down");
      mark.picture = await pngOf(bytes, width);
    } catch (error) {
      mark.remarks.push(`No picture: ${asError(error).message}`);
    }
    return mark;
  }
}

export async function markHomework(
  inputs: Inputs,
  trusted: string[],
  signal: AbortSignal,
  progress: (state: Progress) => void,
): Promise<Marks> {
  // A lesson that lies in a folder may be a student's.
  const isLesson = (name: string) =>
    /\.md$/i.test(name) && !(inputs.files.has(name) && name.includes("/"));
  const lessons = new Map<string, string>();
  for (const name of inputs.names.filter(isLesson))
    lessons.set(name, await (await contentOf(inputs, name)).text());
  const zips = zipsIn(inputs);
  if (zips.length === 0) throw new Error("There is no homework to mark: it comes as .zip files.");

  const marks: Mark[] = [];
  let marker = await Marker.create(lessons);
  try {
    for (const [index, file] of zips.entries()) {
      progress({ name: file, fraction: index / zips.length });
      await breathe();
      if (marker.isLost) marker = await Marker.create(lessons);
      try {
        const job = loadJob(file, await contentOf(inputs, file));
        const { bytes } = await runJob(job, file, signal, () => undefined);
        marks.push(await marker.mark(file, bytes, trusted));
      } catch (error) {
        signal.throwIfAborted();
        const empty = { name: "", lesson: "", passed: 0, total: 0, picture: null, remarks: [] };
        marks.push({ ...empty, file, error: asError(error).message });
      }
    }
    const rows = JSON.stringify(marks.map((mark) => ({ ...mark, picture: "" })));
    const csv = new File([marker.engine.query("lateMarksCsv", rows).bytes], "marks.csv", {
      type: "text/csv",
    });
    return { marks, csv };
  } finally {
    marker.close();
  }
}
