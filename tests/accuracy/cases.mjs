// The scenes and moments at which accuracy is held, each with the share of pixels that may be wrong.
import { generateScene, orbitedCamera, readScene, referenceScene } from "./scenes.mjs";

export const size = { width: 640, height: 360 };
export const limits = { oneMirror: 0.003, twoMirrors: 0.003, raytraced: 0.002 };

export function generatedCase(seed) {
  const mirrors = 1 + (seed % 2);
  const time = 1 + 0.7 * seed;
  const scene = generateScene(seed, { mirrors });
  scene.camera = orbitedCamera(scene.camera, time);
  return {
    name: `seed-${seed}`,
    scene,
    time,
    limit: mirrors === 1 ? limits.oneMirror : limits.twoMirrors,
  };
}

const referenceCase = (name, limit) =>
  referenceScene(name) ? [{ name, scene: readScene(referenceScene(name)), time: 1.5, limit }] : [];

/** The corners of four tiles lie level with the probe's cameras, which render/mesh_vertex.glsl guards against. */
function overJointCase() {
  const scene = generateScene(100, { movers: 0 });
  scene.objects[0].position = [0, 0, 0];
  return { name: "over-a-joint", scene, time: 0, limit: limits.oneMirror };
}

export const cases = [
  ...referenceCase("accuracy", limits.oneMirror),
  ...referenceCase("two-mirrors", limits.twoMirrors),
  ...Array.from({ length: 10 }, (_, seed) => generatedCase(seed)),
  overJointCase(),
];
