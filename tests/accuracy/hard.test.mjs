// Layouts that defeat a plain probe, at the default settings, against the ray tracer.
import assert from "node:assert/strict";
import { globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import test, { after } from "node:test";

import { size } from "./cases.mjs";
import { renderNatively } from "./native.mjs";
import { linearPicture, percent, wrongMirrorPixels } from "./pictures.mjs";
import { trace } from "./ray_tracer.mjs";
import { generateScene, readScene, referenceScene, sceneFolder } from "./scenes.mjs";

const { folder, write } = sceneFolder(mkdtempSync(path.join(tmpdir(), "mirrorball-")));
after(() => rmSync(folder, { recursive: true }));

const mirror = { type: "mirror" };
const glass = { type: "glass", ior: 1.5 };

/** Shapes on a chequered floor, around these objects. */
function around(seed, ...objects) {
  const scene = generateScene(seed, { mirrors: 0 });
  return { ...scene, objects: [...objects, ...scene.objects] };
}

const ground = {
  shape: "plane",
  position: [0, -1, 0],
  scale: 3000,
  material: { type: "unlit", color: [0.2, 0.6, 0.3] },
};
const balls = Array.from({ length: 25 }, (_, index) => ({
  shape: "sphere",
  position: [0.7 * ((index % 5) - 2), -0.9, 0.7 * (Math.floor(index / 5) - 2)],
  scale: 0.28,
  material: mirror,
}));

const scenes = {
  "wide ground": around(1, { shape: "sphere", material: mirror }, ground),
  "half-sunk ball": around(2, { shape: "sphere", position: [0, -1.2, 0], material: mirror }),
  "glass block": around(3, {
    shape: "box",
    scale: [1.8, 1.2, 1],
    rotation: [10, 35, 0],
    material: glass,
  }),
  "three mirror cubes": around(
    4,
    ...[-1.1, 0, 1.1].map((x) => ({
      shape: "box",
      position: [x, -0.4, 0],
      scale: 0.7,
      rotation: [0, 30 + 20 * x, 0],
      material: mirror,
    })),
  ),
  "25 mirrors": around(5, ...balls),
};
const inside = around(6, { shape: "sphere", material: mirror });
inside.objects.push({
  shape: "sphere",
  position: inside.camera.position,
  scale: 0.5,
  material: mirror,
});
scenes["camera in a mirror"] = inside;

for (const file of referenceScene("hard/*") ? globSync(referenceScene("hard/*")) : []) {
  scenes[path.basename(file)] = { ...readScene(file), sky: "./directions.hdr" };
}

for (const [name, scene] of Object.entries(scenes)) {
  test(`at most 2% of the reflectors' pixels are wrong: ${name}`, (context) => {
    const picture = linearPicture(renderNatively([write("hard", scene)], size));
    const { share } = wrongMirrorPixels(picture, trace(scene, size));
    context.diagnostic(percent(share));
    assert.ok(share <= 0.02, percent(share));
  });
}
