// Seeded scenes for measuring reflections: mirror spheres over a chequered floor, among orbiting shapes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { skyRadiance, turn } from "./ray_tracer.mjs";

/** A function that gives repeatable numbers between its two arguments. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0)) / 2 ** 32;
  };
}

const unlit = (color) => ({ type: "unlit", color });

function mirrorSpheres(count, random) {
  const start = random(-40, 40);
  const gap = count === 1 ? random(0, 0.2) : random(0.82, 0.88);
  const largest = count === 1 ? 1 : 0.85 * gap * Math.sin(Math.PI / count);
  return Array.from({ length: count }, (_, index) => ({
    shape: "sphere",
    position: turn([gap, random(-0.18, 0), 0], 1, start + (360 * index) / count),
    scale: largest * random(0.9, 1),
    material: { type: "mirror" },
  }));
}

function orbiters(count, random, material) {
  const orbit = random(8, 16) * Math.sign(random(-1, 1));
  const shrink = Math.min(1, Math.sqrt(8 / count));
  return Array.from({ length: count }, (_, index) => ({
    ...(index % 2 === 0
      ? {
          shape: "box",
          scale: shrink * random(0.5, 0.7),
          rotation: [random(-15, 15), random(0, 90), 0],
        }
      : { shape: "sphere", scale: shrink * random(0.25, 0.35) }),
    position: turn(
      [random(2.1, 2.9), random(-0.5, 0.7), 0],
      1,
      (360 * (index + random(0, 0.4))) / count,
    ),
    orbit,
    material: material([random(0.05, 0.9), random(0.05, 0.9), random(0.05, 0.9)]),
  }));
}

function chequeredFloor(tiles, material) {
  const edge = 9 / tiles;
  return Array.from({ length: tiles * tiles }, (_, index) => {
    const [column, row] = [index % tiles, Math.floor(index / tiles)];
    return {
      shape: "box",
      position: [edge * (column + 0.5) - 4.5, -1.3, edge * (row + 0.5) - 4.5],
      scale: [edge, 0.2, edge],
      material: material((column + row) % 2 === 0 ? [0.07, 0.08, 0.1] : [0.8, 0.78, 0.75]),
    };
  });
}

/** `material` makes the material of everything but the mirrors from a colour. */
export function generateScene(seed, { mirrors = 1, movers = 8, tiles = 6, material = unlit } = {}) {
  const random = randomFrom(seed);
  const position = turn([0, random(1, 2.2), random(4.3, 4.9)], 1, random(-30, 30));
  return {
    version: 1,
    sky: "./directions.hdr",
    camera: { position, target: [0, 0, 0], fov: 45 },
    settings: { tonemap: "none", "bloom.enabled": false, "ssao.enabled": false },
    objects: [
      ...mirrorSpheres(mirrors, random),
      ...orbiters(movers, random, material),
      ...chequeredFloor(tiles, material),
    ],
  };
}

/** The camera after circling the world's Y axis at 20° a second. */
export const orbitedCamera = (camera, seconds) => ({
  ...camera,
  position: turn(camera.position, 1, 20 * seconds),
});

/** The ray tracer's sky, as a Radiance panorama. Its radiance is below 1, so one exponent serves. */
function directionsPanorama(width = 512, height = 256) {
  const texels = Buffer.alloc(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const longitude = (((at % width) + 0.5) / width - 0.5) * 360;
    const latitude = (0.5 - (Math.floor(at / width) + 0.5) / height) * 180;
    const direction = turn(turn([1, 0, 0], 2, latitude), 1, -longitude);
    texels.set([...skyRadiance(direction).map((value) => Math.round(256 * value)), 128], 4 * at);
  }
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`;
  return Buffer.concat([Buffer.from(header), texels]);
}

/** Makes a folder for scene files, with the sky that they name. `write` gives a scene's path. */
export function sceneFolder(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "directions.hdr"), directionsPanorama());
  return {
    folder,
    write(name, scene) {
      const file = path.join(folder, `${name}.json`);
      writeFileSync(file, JSON.stringify(scene));
      return file;
    },
  };
}

export const readScene = (file) => JSON.parse(readFileSync(file, "utf8"));

/** The path of a reference scene, which lies beside the samples; undefined without them. */
export const referenceScene = (name) =>
  process.env.MIRRORBALL_SAMPLES &&
  path.resolve(process.env.MIRRORBALL_SAMPLES, `../scenes/${name}.json`);
