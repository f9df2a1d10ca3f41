// Lit scenes against their true pictures: in real time, path traced, and the race to a traced picture.
import { readFileSync } from "node:fs";

import {
  hasLitScenes,
  judgedPicture,
  judgedSettings,
  litScene,
  litScenes,
  readTruth,
  wrongPixels,
} from "../../accuracy/lit.mjs";
import { renderNatively } from "../../accuracy/native.mjs";
import { percent } from "../../accuracy/pictures.mjs";
import { saveSideBySide } from "../arena.mjs";
import { ms, ratio, table, verdict } from "../table.mjs";

const size = { width: 480, height: 270 };
const set = new URLSearchParams(judgedSettings).toString();
const names = hasLitScenes ? Object.keys(litScenes) : [];

const inputOf = (name) => ({
  name: `reference/truth/${name}`,
  scene: JSON.parse(readFileSync(litScene(name), "utf8")),
});
const errorOf = (name, png) =>
  wrongPixels(judgedPicture(png), readTruth(litScene(name).replace(/json$/, "hdr"))).share;

export async function lit(arena) {
  const row = table(
    "Lit scenes in real time, 480×270",
    "Scene",
    "three.js",
    "Mirrorball",
    "Target",
    "three.js frame",
    "Our frame",
    "Ratio",
  );
  for (const name of names) {
    const entries = [
      ["three_lit", inputOf(name), { ...size, ...(name === "room" && { grid: "" }) }],
      ["mirrorball", inputOf(name), { ...size, set }],
    ];
    await arena.with(entries, async (contenders) => {
      // With the two that are not timed, the 60th frame is the first from the true picture's camera.
      for (const contender of contenders) contender.frames = -60;
      const [theirTime, ourTime] = await arena.frameTimes(contenders, {
        orbiting: true,
        frames: 57,
        settled: false,
      });
      const pictures = [await contenders[0].picture(true), await contenders[1].picture(true)];
      saveSideBySide(`lit-${name}`, pictures);
      const [theirs, ours] = pictures.map((picture) => errorOf(name, picture));
      const target = verdict(ours, litScenes[name], percent(litScenes[name]));
      row(
        name,
        percent(theirs),
        percent(ours),
        target,
        ms(theirTime),
        ms(ourTime),
        ratio(ourTime, theirTime),
      );
    });
  }
}

export function traced() {
  const row = table(
    "Lit scenes path traced natively, 480×270",
    "Scene",
    "Wrong pixels",
    "Target",
    "Time",
  );
  for (const name of names) {
    const start = performance.now();
    const settings = { ...judgedSettings, pipeline: "pathtraced" };
    const picture = renderNatively([litScene(name)], { ...size, settings });
    const time = performance.now() - start;
    const wrong = errorOf(name, picture);
    row(name, percent(wrong), verdict(wrong, 0.01, "1%"), ms(time));
  }
}

/** In a browser of its own, so that no program is cached. */
async function runRace(arena, engine, options, resumes) {
  const within = await arena.launch();
  try {
    const contender = await arena.open(engine, inputOf("glossy"), { ...size, ...options, within });
    const first = await contender.page.evaluate(() => window.bench.firstFrame);
    let time = 0;
    for (let samples = 2; ; samples += Math.ceil(samples / 4)) {
      time = (resumes ? time : 0) + (await contender.time("traceTo", samples));
      if (errorOf("glossy", await contender.picture()) <= 0.05) return { first, time, samples };
    }
  } finally {
    await within.close();
  }
}

export async function race(arena) {
  if (!hasLitScenes) return;
  const row = table(
    "Path tracing `glossy`",
    "Measure",
    "three-gpu-pathtracer",
    "Mirrorball",
    "Ratio",
    "Target",
  );
  const theirs = await runRace(arena, "three_paths", {}, true);
  const ours = await runRace(
    arena,
    "mirrorball",
    { set: `${set}&pipeline=pathtraced&pathtraced.samples=1` },
    false,
  );
  for (const [label, key, target] of [
    ["Page opened to the first sample", "first", 0.25],
    [`To 5% wrong: ${theirs.samples} and ${ours.samples} samples`, "time", 0.33],
  ]) {
    row(
      label,
      ms(theirs[key]),
      ms(ours[key]),
      ratio(ours[key], theirs[key]),
      verdict(ours[key] / theirs[key], target),
    );
  }
}
