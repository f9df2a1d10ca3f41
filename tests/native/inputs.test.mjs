// How the command line takes a glTF model, and a lesson whose name is in capitals.
import assert from "node:assert/strict";
import test from "node:test";

import { mirrorScene, readPfm, workspace } from "./program.mjs";

test("info describes a glTF model as its nodes place it", (t) => {
  const space = workspace(t);
  space.write("a.bin", Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer));
  const floats = { bufferView: 0, componentType: 5126, count: 3 };
  const channels = [{ sampler: 0, target: { node: 0, path: "scale" } }];
  space.write("a.gltf", {
    asset: { version: "2.0" },
    nodes: [{ mesh: 0 }, { mesh: 0, scale: [-2, 2, 2] }, { name: "front", camera: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ name: "paint" }],
    cameras: [{ type: "perspective", perspective: { yfov: 1, znear: 1 } }],
    animations: [{ name: "grow", samplers: [{ input: 1, output: 0 }], channels }],
    accessors: ["VEC3", "SCALAR"].map((type) => ({ ...floats, type })),
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: "a.bin", byteLength: 36 }],
  });
  assert.deepEqual(JSON.parse(space.run("info a.gltf --json").stdout), {
    kind: "model",
    triangles: 2,
    area: 2.5,
    bounds: { min: [-2, 0, 0], max: [1, 2, 0] },
    materials: ["paint"],
    clips: ["grow"],
    cameras: ["front"],
    lights: 0,
    missing: [],
  });
});

test("a lesson's extension may be in any letter case", (t) => {
  const space = workspace(t);
  const scene = mirrorScene({ position: [0, 0, 3] });
  space.write(
    "LESSON.MD",
    `\`\`\`json\n${JSON.stringify({ version: 1, title: "Mine", scene })}\n\`\`\`\nText.`,
  );
  assert.equal(space.run("render LESSON.MD -o a.pfm --size 16x16").stderr, "");
  const [red, green] = readPfm(space.read("a.pfm")).at(8, 8);
  assert.ok(red > 0.7 && green < 0.01);
});
