// Inputs that nothing was tuned to: every lesson, and scenes that are large in one way each.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";

import { program } from "../../accuracy/native.mjs";
import { interleave } from "../arena.mjs";
import { folder, litScene, panorama, ringModel, standardScene } from "../inputs.mjs";
import { ms, ratio, table } from "../table.mjs";
import { tabulatePasses } from "./frames.mjs";

const roundsOf = (arena) => Math.ceil(arena.rounds / 5);

/** The whole run of the native program, start-up included. */
export async function timeCommand(arena, ...args) {
  const run = () => {
    rmSync(path.join(folder, "baked"), { recursive: true, force: true });
    const start = performance.now();
    execFileSync(program, args, { cwd: folder, stdio: "pipe" });
    return performance.now() - start;
  };
  return ms((await interleave(roundsOf(arena), [run]))[0]);
}

export const timeRender = (arena, inputs, { width = 960, height = 540 } = {}) =>
  timeCommand(arena, "render", ...inputs, "-o", "render.png", "--size", `${width}x${height}`);

/** The median frame of `mirrorball bench`, which draws on whatever EGL offers. */
export function timeNativeFrame(arena, inputs, { width = 960, height = 540 } = {}) {
  const args = ["--size", `${width}x${height}`, "--frames", `${roundsOf(arena)}`, "--json"];
  const report = execFileSync(program, ["bench", ...inputs, ...args], { cwd: folder });
  return ms(JSON.parse(report).frameMilliseconds);
}

export async function scale(arena) {
  const row = table(
    "Larger and smaller scenes",
    "Scene",
    "three.js",
    "Mirrorball",
    "Ratio",
    "Native frame",
    "Native `render`",
  );
  const [dynamic, full] = ["dynamic", "full"].map(standardScene);
  const variants = [
    ["1 mirror", litScene("mirrors-1")],
    ["8 mirrors", litScene("mirrors-8", { mirrors: 8 })],
    ["10 objects", litScene("objects-10", { movers: 8, tiles: 1 })],
    ["10,000 objects", litScene("objects-10000", { movers: 9963 })],
    ["1 light", litScene("lights-1", { lights: 1 })],
    ["64 lights", litScene("lights-64", { lights: 64 })],
    ["dynamic at 640×360", dynamic, { width: 640, height: 360 }],
    ["dynamic at 3840×2160", dynamic, { width: 3840, height: 2160 }],
    ["full at 640×360", full, { width: 640, height: 360 }],
    ["full at 3840×2160", full, { width: 3840, height: 2160 }],
    ["full with the inspector open", full, { controls: "full", set: "ui.panel=inspector" }],
  ];
  const losing = [];
  for (const [label, input, options] of variants) {
    const entries = [
      ["three", input, options],
      ["mirrorball", input, options],
    ];
    const [theirs, ours] = await arena.with(entries, (both) =>
      arena.frameTimes(both, { frames: roundsOf(arena) }),
    );
    // The command line draws no interface.
    const native = options?.controls
      ? []
      : [
          timeNativeFrame(arena, [input.file], options),
          await timeRender(arena, [input.file], options),
        ];
    row(label, ms(theirs), ms(ours), ratio(ours, theirs), ...native);
    if (ours > 0.5 * theirs) losing.push([label, input, options]);
  }
  for (const variant of losing) await tabulatePasses(arena, ...variant);
}

export async function lessons(arena) {
  const row = table(
    "Lessons at 960×540",
    "Lesson",
    "First frame",
    "Frame time",
    "Native frame",
    "Native `render`",
  );
  const names = await arena.with([["mirrorball"]], ([{ page }]) =>
    page.evaluate(() =>
      document
        .querySelector("mirror-ball")
        .lessons()
        .map(({ name }) => name),
    ),
  );
  for (const lesson of names) {
    // A timed frame is a finished one, and the path tracer has its own benchmark.
    const set = "pathtraced.samples=1";
    await arena.with([["mirrorball", undefined, { lesson, set }]], async ([ours]) => {
      ours.camera = await ours.page.evaluate(() =>
        document.querySelector("mirror-ball").getCamera(),
      );
      const first = await ours.page.evaluate(() => window.bench.firstFrame);
      const [frame] = await arena.frameTimes([ours], { orbiting: true, frames: roundsOf(arena) });
      const inputs = ["--lesson", lesson, "--set", set];
      const nativeFrame = timeNativeFrame(arena, [...inputs, "--orbit"]);
      row(lesson, ms(first), ms(frame), nativeFrame, await timeRender(arena, inputs));
    });
  }
}

export async function commands(arena) {
  const row = table("Native commands", "Command", "Small input", "Large input");
  const onSkies = async (label, name, ...options) =>
    row(
      `${label}: 1k and 4k .hdr`,
      await timeCommand(arena, name, panorama(1024), ...options),
      await timeCommand(arena, name, panorama(4096), ...options),
    );
  await onSkies("render", "render", "-o", "render.png", "--size", "960x540");
  await onSkies("convert to a cross", "convert", "-o", "cross.hdr", "--to", "cross");
  await onSkies("bake", "bake", "-o", "baked");
  row(
    "render: 0.25 and 1 million triangles",
    await timeRender(arena, [ringModel(25e4)]),
    await timeRender(arena, [ringModel(1e6)]),
  );
}
