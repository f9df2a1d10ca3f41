// A lit scene file as three.js objects, with physical materials.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { HDRLoader } from "three/addons/loaders/HDRLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

import { fetchScene, height, query, radiansOf, scaleOf, width } from "./stopwatch.mjs";

const file = await fetchScene();
export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(width, height);
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

/** From now on the canvas shows what the accuracy measure takes: Reinhard, and a gamma of 2.2. */
export function showAsJudged() {
  THREE.ShaderChunk.tonemapping_pars_fragment = `vec3 CustomToneMapping(vec3 light) {
    return pow(light / (1.0 + light), vec3(1.0 / 2.2));
  }`;
  renderer.toneMapping = THREE.CustomToneMapping;
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
}

export const scene = new THREE.Scene();
scene.environment = scene.background = await new HDRLoader().loadAsync(file.sky);
scene.background.mapping = THREE.EquirectangularReflectionMapping;

export const camera = new THREE.PerspectiveCamera(file.camera.fov, width / height, 0.05, 100);
export function look({ position, target } = file.camera) {
  camera.position.fromArray(position);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
}
look();

function materialOf({ type, color = [1, 1, 1], metallic = 0, roughness = 0, ior = 1.5 }) {
  const shared = { color: new THREE.Color(...color), roughness };
  return type === "glass"
    ? new THREE.MeshPhysicalMaterial({ ...shared, ior, transmission: 1, thickness: 1 })
    : new THREE.MeshStandardMaterial({ ...shared, metalness: type === "mirror" ? 1 : metallic });
}

const geometries = {
  sphere: new THREE.SphereGeometry(1, 64, 32),
  box: new THREE.BoxGeometry(),
  plane: new THREE.PlaneGeometry().rotateX(-Math.PI / 2),
};

async function nodeOf({ shape, mesh }) {
  if (shape) return new THREE.Mesh(geometries[shape]);
  const { href } = new URL(mesh, new URL(query.get("scene"), location.href));
  if (mesh.endsWith(".obj")) return new OBJLoader().loadAsync(href);
  return (await new GLTFLoader().loadAsync(href)).scene;
}

/** The file's objects, each with its `node` and any material of its `own`. */
export const objects = [];
for (const object of file.objects) {
  const node = await nodeOf(object);
  const own = object.material && materialOf(object.material);
  node.position.fromArray(object.position ?? [0, 0, 0]);
  node.rotation.set(...radiansOf(object), "ZYX");
  node.scale.fromArray(scaleOf(object));
  node.traverse((part) => {
    if (part.isMesh)
      Object.assign(part, {
        castShadow: true,
        receiveShadow: true,
        material: own ?? part.material,
      });
  });
  scene.add(node);
  objects.push({ ...object, node, own });
}

for (const { position, color, intensity } of file.lights) {
  const light = new THREE.PointLight(new THREE.Color(...color), intensity);
  light.position.fromArray(position);
  light.castShadow = true;
  light.shadow.normalBias = 0.03;
  scene.add(light);
}
scene.updateMatrixWorld();
