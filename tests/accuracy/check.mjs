// Prints the share of wrong mirror pixels in native pictures, and writes each with those pixels in
// magenta, beside the truth, into build/accuracy.
//
//   node tests/accuracy/check.mjs [SCENE.json | SEED]... [--time SECONDS] [--set KEY=VALUE]...
//
// Even seeds have one mirror and odd seeds two. Without scenes it checks those that the tests do.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

import { root } from "../web/server.mjs";
import { cases, generatedCase, size } from "./cases.mjs";
import { renderNatively } from "./native.mjs";
import { encodePng, linearPicture, percent, wrongMirrorPixels } from "./pictures.mjs";
import { trace } from "./ray_tracer.mjs";
import { readScene, sceneFolder } from "./scenes.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { time: { type: "string" }, set: { type: "string", multiple: true, default: [] } },
});
const settings = Object.fromEntries(values.set.map((pair) => pair.split("=")));
const { folder, write } = sceneFolder(path.join(root, "build/accuracy"));
const named = positionals.map((input) =>
  /^\d+$/.test(input)
    ? generatedCase(Number(input))
    : { name: path.parse(input).name, scene: readScene(input), time: 0 },
);

for (const { name, scene, time } of named.length > 0 ? named : cases) {
  const view = { ...size, time: Number(values.time ?? time), settings };
  const truth = trace(scene, view);
  const picture = linearPicture(renderNatively([write(name, scene)], view));
  const { share, mirrorPixels, marked } = wrongMirrorPixels(picture, truth);
  const color = (x, y) => (x < size.width ? marked.color(x, y) : truth.color(x - size.width, y));
  const output = path.join(folder, `${name}.png`);
  writeFileSync(output, encodePng({ width: 2 * size.width, height: size.height, color }));
  console.log(`${name}: ${percent(share)} of ${mirrorPixels} wrong, ${path.relative(".", output)}`);
}
