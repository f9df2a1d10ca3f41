// Opens contenders in one browser and lets them take turns, so that whatever else the machine does
// slows them alike.
import { writeFileSync } from "node:fs";
import path from "node:path";

import { build } from "esbuild";
import { PNG } from "pngjs";

import { referenceFolder } from "../accuracy/lit.mjs";
import { orbitedCamera } from "../accuracy/scenes.mjs";
import { dist, launchChromium, newPage, serve } from "../web/harness.mjs";
import { folder } from "./inputs.mjs";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gives each measuring function `rounds` turns, changing who goes first, and returns their medians. */
export async function interleave(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const offset of measures.keys()) {
      const index = (round + offset) % measures.length;
      samples[index].push(await measures[index](round));
    }
  }
  return samples.map(median);
}

/** One open page. Its clock goes on by 1/60 s with every frame. */
class Contender {
  frames = 0;

  constructor(page, camera) {
    Object.assign(this, { page, camera });
  }

  /** Finishes what a scene's first second spreads over frames, so that steady ones are timed. */
  settle() {
    return this.page.evaluate(
      async () => void (await document.querySelector("mirror-ball")?.snapshot()),
    );
  }

  /** The milliseconds that one of the page's methods takes. */
  async time(...call) {
    const milliseconds = await this.page.evaluate((args) => window.bench.time(...args), call);
    if (this.page.errors.length > 0) throw new Error(`${this.page.url()}: ${this.page.errors[0]}`);
    return milliseconds;
  }

  nextMoment(orbiting) {
    const time = ++this.frames / 60;
    return [time, orbiting ? orbitedCamera(this.camera, time) : this.camera];
  }

  timeFrame(orbiting = false) {
    return this.time("draw", ...this.nextMoment(orbiting));
  }

  /** The next frame as a PNG's `{ width, height, data }`, with its `time` and `camera`. */
  async picture(orbiting = false) {
    const [time, camera] = this.nextMoment(orbiting);
    const text = await this.page.evaluate((args) => window.bench.picture(...args), [time, camera]);
    return { ...PNG.sync.read(Buffer.from(text, "base64")), time, camera };
  }
}

export async function openArena({ rounds, gpu }) {
  const server = await serve({
    mounts: {
      "/": dist,
      "/bench/": folder,
      ...(referenceFolder && { "/bench/reference/": referenceFolder }),
    },
  });
  const launch = () => launchChromium(gpu ? ["--use-angle=default", "--enable-gpu"] : []);
  const browser = await launch();

  async function prepare(engine) {
    if (server.files.has(`/${engine}.html`)) return;
    await build({
      entryPoints: [path.join(import.meta.dirname, "pages", `${engine}.mjs`)],
      outdir: path.join(folder, "pages"),
      bundle: true,
      minify: true,
      format: "esm",
      splitting: engine === "three", // Each scene downloads only the add-ons that it uses.
    });
    const scripts = [
      ...(engine === "mirrorball" ? ["/mirrorball.js"] : []),
      `/bench/pages/${engine}.js`,
    ];
    const tags = scripts
      .map((source) => `<script type="module" src="${source}"></script>`)
      .join("");
    server.files.set(
      `/${engine}.html`,
      `<!doctype html><link rel="icon" href="data:,">${tags}<body style="margin: 0">`,
    );
  }

  const arena = {
    server,
    browser,
    launch,
    rounds,

    /** `input` is a scene from inputs.mjs, if any. Other options go into the page's address. */
    async open(
      engine,
      input,
      { width = 960, height = 540, within = browser, init = [], ...options } = {},
    ) {
      await prepare(engine);
      const page = await newPage(within, { viewport: { width, height } });
      for (const script of init) await page.addInitScript(script);
      const scene = input && { scene: `/bench/${input.name}.json` };
      const failed = new Promise((_, reject) => page.once("pageerror", reject));
      await page.goto(
        `${server.url}/${engine}.html?${new URLSearchParams({ width, height, ...scene, ...options })}`,
      );
      await Promise.race([
        failed,
        page.waitForFunction(() => window.bench, null, { polling: 100, timeout: 600_000 }),
      ]);
      return new Contender(page, input?.scene.camera);
    },

    /** Opens a contender for each list of `open`'s arguments, and closes them after `use`. */
    async with(entries, use) {
      const contenders = [];
      try {
        for (const entry of entries) contenders.push(await arena.open(...entry));
        return await use(contenders);
      } finally {
        await Promise.all(contenders.map(({ page }) => page.close()));
      }
    },

    /** Median frame times, after two frames that compile what motion needs. */
    async frameTimes(contenders, { orbiting = false, frames = rounds, settled = true } = {}) {
      if (settled) for (const contender of contenders) await contender.settle();
      const measures = contenders.map((contender) => () => contender.timeFrame(orbiting));
      await interleave(2, measures);
      return interleave(frames, measures);
    },

    close: () => Promise.all([browser.close(), server.close()]),
  };
  return arena;
}

/** Saves pictures of one size in a row, into build/bench. */
export function saveSideBySide(name, pictures) {
  const [{ width, height }] = pictures;
  const sheet = new PNG({ width: width * pictures.length, height });
  pictures.forEach((picture, index) =>
    PNG.bitblt(picture, sheet, 0, 0, width, height, index * width, 0),
  );
  writeFileSync(path.join(folder, `${name}.png`), PNG.sync.write(sheet));
}
