// Small scenes whose colours follow from a formula, each for one part of the renderer.
import type { SettingValues, Vec3 } from "../element/api";

/** A point of the picture, from its top left corner (0, 0) to its bottom right (1, 1). */
export interface Spot {
  at: [number, number];
  /** Linear, after exposure. */
  radiance: Vec3;
}

export interface KnownAnswer {
  title: string;
  scene: { sky: string; objects: object[]; lights?: object[]; settings: SettingValues };
  spots: Spot[];
}

const middle: Spot["at"] = [0.5, 0.5];
const grey = (level: number): Vec3 => [level, level, level];
const orange: Vec3 = [0.8, 0.3, 0.05];
const green: Vec3 = [0.1, 0.6, 0.2];

/** A white surface under a white sky returns all the light that it gets, and so vanishes. */
function furnace(title: string, pipeline: string): KnownAnswer {
  const objects = [{ shape: "sphere", material: { type: "pbr", roughness: 0.5 } }];
  return {
    title,
    scene: { sky: "white", objects, settings: { pipeline, exposure: -1 } },
    spots: [{ at: middle, radiance: grey(0.5) }],
  };
}

/** The ball's middle shows the wall behind the camera, and its rim shows the sky. */
function mirror(title: string, mode: string): KnownAnswer {
  const wall = { type: "unlit", color: green };
  const objects = [
    { shape: "sphere", material: { type: "mirror" } },
    { shape: "box", position: [0, 0, 7], scale: [14, 14, 1], material: wall },
  ];
  return {
    title,
    scene: { sky: "white", objects, settings: { "reflection.mode": mode, "sky.intensity": 0.25 } },
    spots: [
      { at: middle, radiance: green },
      { at: [0.5, 0.32], radiance: grey(0.25) },
    ],
  };
}

/** A matt white wall, `distance` from a lamp, has the radiance intensity / (π distance²). */
function lamp(): KnownAnswer {
  const distance = 4;
  const matt = { type: "pbr", roughness: 1 };
  const objects = [
    { shape: "box", position: [0, 0, -0.5], scale: [12, 12, 1], material: matt },
    { shape: "sphere", position: [0.75, 0, 3], scale: 0.15, material: matt },
  ];
  const lights = [{ position: [0, 0, distance], intensity: 0.5 * Math.PI * distance ** 2 }];
  return {
    title: "A lamp and its shadow",
    scene: { sky: "black", objects, lights, settings: {} },
    spots: [
      { at: middle, radiance: grey(0.5) },
      { at: [0.907, 0.5], radiance: grey(0) }, // The ball's shadow, 3 m to the right.
    ],
  };
}

export const knownAnswers: KnownAnswer[] = [
  {
    title: "A plain colour",
    scene: {
      sky: "black",
      objects: [{ shape: "sphere", material: { type: "unlit", color: orange } }],
      settings: {},
    },
    spots: [
      { at: middle, radiance: orange },
      { at: [0.1, 0.1], radiance: grey(0) },
    ],
  },
  {
    title: "Light brighter than white",
    scene: {
      sky: "white",
      objects: [],
      settings: { "sky.intensity": 16, exposure: -5, "bloom.enabled": true },
    },
    spots: [{ at: middle, radiance: grey(0.5) }],
  },
  furnace("Light from the sky", "forward"),
  furnace("The same, from a G-buffer", "deferred"),
  lamp(),
  mirror("A mirror", "parallax"),
  mirror("The same, ray traced", "raytraced"),
];

/** The scene as a file, seen from where the spots assume and with nothing that changes a colour. */
export function sceneFile({ scene }: KnownAnswer): File {
  const plain = { tonemap: "none", "bloom.enabled": false, "ssao.enabled": false };
  const camera = { position: [0, 0, 5], target: [0, 0, 0], fov: 45 };
  const settings = { ...plain, ...scene.settings };
  return new File([JSON.stringify({ version: 1, ...scene, camera, settings })], "check.json");
}
