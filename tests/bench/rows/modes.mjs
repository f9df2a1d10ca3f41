// Each reflection mode's error against the tests' ray tracer, and its cost.
import { limits, size } from "../../accuracy/cases.mjs";
import { linearPicture, percent, wrongMirrorPixels } from "../../accuracy/pictures.mjs";
import { trace } from "../../accuracy/ray_tracer.mjs";
import { saveSideBySide } from "../arena.mjs";
import { standardScene } from "../inputs.mjs";
import { ms, ratio, table, verdict } from "../table.mjs";

const names = ["parallax", "dynamic", "box", "static", "spheremap", "raytraced"];

export async function modes(arena) {
  for (const [name, parallax] of [
    ["accuracy", limits.oneMirror],
    ["two-mirrors", limits.twoMirrors],
  ]) {
    const input = standardScene(name);
    const row = table(
      `Reflections in ${name} at 640×360`,
      "Mode",
      "Wrong pixels",
      "Target",
      "Frame time",
      "Of three.js's",
    );
    const entries = [
      ["three", input, size],
      ...names.map((mode) => ["mirrorball", input, { ...size, set: `reflection.mode=${mode}` }]),
    ];
    await arena.with(entries, async (contenders) => {
      const times = await arena.frameTimes(contenders, { frames: Math.ceil(arena.rounds / 3) });
      const pictures = await Promise.all(contenders.map((each) => each.picture()));
      const truth = trace(input.scene, pictures[0]);
      ["three.js CubeCamera", ...names].forEach((mode, index) => {
        const { share } = wrongMirrorPixels(linearPicture(pictures[index]), truth);
        const limit = { parallax, raytraced: limits.raytraced }[mode];
        const target = limit && verdict(share, limit, `${100 * limit}%`);
        row(mode, percent(share), target, ms(times[index]), ratio(times[index], times[0]));
      });
      saveSideBySide(`modes-${name}`, pictures);
    });
  }
}
