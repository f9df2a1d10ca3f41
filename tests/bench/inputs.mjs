// The scenes, skies and models that the benchmarks read, made in build/bench when first asked for.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

import { program } from "../accuracy/native.mjs";
import { turn } from "../accuracy/ray_tracer.mjs";
import {
  generateScene,
  randomFrom,
  readScene,
  referenceScene,
  sceneFolder,
} from "../accuracy/scenes.mjs";
import { root } from "../web/server.mjs";

export const { folder, write } = sceneFolder(path.join(root, "build/bench"));

/** A Radiance panorama of that width, by its name in the folder. */
export function panorama(width) {
  const name = `sky-${width}.hdr`;
  const args = ["convert", "sunset", "-o", name, "--to", "equirect", "--size", `${width}`];
  if (!existsSync(path.join(folder, name)))
    execFileSync(program, args, { cwd: folder, stdio: "pipe" });
  return name;
}

/** A rippled ring with normals, as an OBJ of about that many triangles, by its name in the folder. */
export function ringModel(triangles) {
  const name = `ring-${triangles}.obj`;
  if (existsSync(path.join(folder, name))) return name;
  const partial = path.join(folder, "partial.obj");
  const rows = Math.round(Math.sqrt(triangles / 4));
  const columns = 2 * rows;
  const writeGrid = (line) => {
    for (let row = 0; row < rows; row++) {
      appendFileSync(
        partial,
        Array.from({ length: columns }, (_, column) => line(row, column)).join(""),
      );
    }
  };
  const numbers = (vector, column) =>
    turn(vector, 2, (360 * column) / columns)
      .map((value) => value.toFixed(6))
      .join(" ");
  const corner = (row, column) =>
    `${1 + (row % rows) * columns + (column % columns)}`.replace(/.+/, "$&//$&");
  writeFileSync(partial, "");
  writeGrid((row, column) => {
    const normal = turn([1, 0, 0], 1, (-360 * row) / rows);
    const radius = 0.3 + 0.02 * Math.sin((24 * Math.PI * column) / columns);
    return `v ${numbers([0.8 + radius * normal[0], 0, radius * normal[2]], column)}\nvn ${numbers(normal, column)}\n`;
  });
  writeGrid((row, column) => {
    const [a, b, c, d] = [
      corner(row, column),
      corner(row, column + 1),
      corner(row + 1, column + 1),
      corner(row + 1, column),
    ];
    return `f ${a} ${b} ${c}\nf ${a} ${c} ${d}\n`;
  });
  renameSync(partial, path.join(folder, name));
  return name;
}

/** One of Khronos's models among the samples, by its name in the folder. Null without samples. */
export function sampleModel(name) {
  const file = path.join(process.env.MIRRORBALL_SAMPLES ?? "", "gltf", name);
  if (!existsSync(file)) return null;
  writeFileSync(path.join(folder, name), readFileSync(file));
  return name;
}

const saved = (name, scene) => ({ name, scene, file: write(name, scene) });

/** A generated scene of lit objects under a photographed sky. */
export function litScene(name, { lights = 0, effects = false, ...counts } = {}) {
  const material = (color) => ({ type: "pbr", color, metallic: 0, roughness: 0.5 });
  return saved(name, {
    ...generateScene(100, { ...counts, material }),
    sky: `./${panorama(1024)}`,
    settings: { "bloom.enabled": effects, "ssao.enabled": effects },
    lights: Array.from({ length: lights }, (_, index) => ({
      position: turn([2.5, 3, 1.5], 1, (360 * index) / lights),
      color: [1, 0.85, 0.6],
      intensity: 40 / lights,
    })),
  });
}

/** A closed room with a glowing ceiling panel, a mirror ball and that many small things on its floor. */
export function furnishedRoom(count) {
  const random = randomFrom(count);
  const box = (position, scale, material) => ({ shape: "box", position, scale, material });
  const plaster = { color: [0.7, 0.68, 0.62], roughness: 0.9 };
  const size = 3 / Math.sqrt(count);
  const things = Array.from({ length: count }, (_, index) => ({
    shape: ["box", "sphere", "torus"][index % 3],
    position: [random(-3.7, 3.7), size / 2, random(-3.7, 2)],
    scale: index % 3 ? size / 2 : size,
    material: {
      color: [random(0.1, 0.9), random(0.1, 0.9), random(0.1, 0.9)],
      roughness: random(0.15, 0.9),
      metallic: index % 5 ? 0 : 1,
    },
  }));
  return saved(`room-${count}`, {
    sky: "black",
    camera: { position: [0, 1.7, 3.6], target: [0, 0.6, 0], fov: 55 },
    objects: [
      { shape: "sphere", position: [0, 1, 0], scale: 0.6, material: { type: "mirror" } },
      ...[-0.1, 3.1].map((y) => box([0, y, 0], [8.4, 0.2, 8.4], plaster)),
      ...[-4.1, 4.1].map((x) => box([x, 1.5, 0], [0.2, 3, 8], plaster)),
      ...[-4.1, 4.1].map((z) => box([0, 1.5, z], [8, 3, 0.2], plaster)),
      box([0, 2.97, 0], [2, 0.05, 2], { type: "unlit", color: [8, 7.5, 7] }),
      ...things,
    ],
  });
}

/** That many copies of one of the samples' animals round a mirror ball. Null without samples. */
export function herd(model, count) {
  if (!sampleModel(model)) return null;
  const animals = Array.from({ length: count }, (_, index) => ({
    mesh: `./${model}`,
    position: turn([1.6 + 0.3 * Math.sqrt(index), -1, 0], 1, 137.5 * index),
    scale: 0.012,
  }));
  return saved(`herd-${count}`, {
    sky: `./${panorama(1024)}`,
    camera: { position: [0, 1.5, 6], target: [0, 0, 0], fov: 45 },
    objects: [{ shape: "sphere", material: { type: "mirror" } }, ...animals],
    settings: { "sky.ground": true },
  });
}

const generated = {
  dynamic: () => litScene("dynamic"),
  full: () => litScene("full", { lights: 1, effects: true }),
  accuracy: () => saved("accuracy", generateScene(100)),
  "two-mirrors": () => saved("two-mirrors", generateScene(101, { mirrors: 2 })),
};

/** The reference scene of that name if there are samples, else one generated like it. */
export function standardScene(name) {
  const file = referenceScene(name);
  if (!file) return generated[name]();
  const scene = readScene(file);
  const sky = `${name}-sky.hdr`;
  writeFileSync(path.join(folder, sky), readFileSync(path.resolve(path.dirname(file), scene.sky)));
  return saved(name, { ...scene, sky: `./${sky}` });
}
