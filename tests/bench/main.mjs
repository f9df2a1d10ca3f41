// The benchmark's command line. docs/performance.md gives the method.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";

import { referenceScene } from "../accuracy/scenes.mjs";
import { openArena } from "./arena.mjs";
import { bytes, idle } from "./rows/counts.mjs";
import { frames, passes, peers } from "./rows/frames.mjs";
import { nativeWindow, scenes, work } from "./rows/growth.mjs";
import { firstFrame, glb, model, sky } from "./rows/loading.mjs";
import { lit, race, traced } from "./rows/lit.mjs";
import { memory } from "./rows/memory.mjs";
import { modes } from "./rows/modes.mjs";
import { commands, lessons, scale } from "./rows/sweep.mjs";

const targets = {
  frames,
  passes,
  peers,
  "first-frame": firstFrame,
  sky,
  model,
  glb,
  bytes,
  idle,
  modes,
  lit,
  traced,
  race,
};
const sweep = { scale, scenes, window: nativeWindow, work, lessons, commands, memory };
const rows = { ...targets, ...sweep };
const groups = { targets: Object.keys(targets), sweep: Object.keys(sweep), all: Object.keys(rows) };

const usage = `scripts/bench [ROW...] [--scene NAME]... [--rounds N] [--gpu]

  targets    the default: ${groups.targets.join(" ")}
  sweep      ${groups.sweep.join(" ")}
  all        both

  --scene    dynamic, full, accuracy or two-mirrors, for the first four rows (default: dynamic and full)
  --rounds   frames timed for each median (default 15); slower rows take fewer
  --gpu      draw with the machine's GPU instead of SwiftShader

The tables are Markdown. The compared pictures go side by side into build/bench.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scene: { type: "string", multiple: true, default: ["dynamic", "full"] },
    rounds: { type: "string", default: "15" },
    gpu: { type: "boolean" },
    help: { type: "boolean" },
  },
});
const chosen = (positionals.length > 0 ? positionals : ["targets"]).flatMap(
  (name) => groups[name] ?? name,
);
const rounds = Number(values.rounds);
if (values.help || !(rounds >= 1) || chosen.some((name) => !rows[name])) {
  console.error(usage);
  process.exit(values.help ? 0 : 2);
}

const arena = await openArena({ rounds, gpu: values.gpu });
try {
  const page = await arena.browser.newPage();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement("canvas").getContext("webgl2");
    return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  });
  await page.close();
  console.log(`Chromium ${arena.browser.version()}, ${renderer}.`);
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}.`);
  console.log(`The scenes are ${referenceScene("full") ? "the reference ones" : "generated"}.`);
  for (const name of chosen) await rows[name](arena, values.scene);
} finally {
  await arena.close();
}
