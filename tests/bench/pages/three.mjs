// three.js at its best, drawing a Mirrorball scene file. `mirror=standard` in the address gives the
// usual MeshStandardMaterial mirror instead, which filters its cube map again in every frame.
import * as THREE from "three";
import { HDRLoader } from "three/addons/loaders/HDRLoader.js";

import {
  canvasSnapshot,
  fetchScene,
  height,
  publish,
  query,
  radiansOf,
  scaleOf,
  width,
} from "./stopwatch.mjs";

const file = await fetchScene();
const skyLoaded = new HDRLoader().loadAsync(file.sky);
const hasEffects = file.settings["bloom.enabled"];
const effectsLoaded = hasEffects && import("./three_effects.mjs");

const renderer = new THREE.WebGLRenderer({ antialias: !hasEffects });
renderer.setSize(width, height);
renderer.toneMapping =
  file.settings.tonemap === "none" ? THREE.NoToneMapping : THREE.NeutralToneMapping;
renderer.shadowMap.enabled = file.lights.length > 0;
renderer.shadowMap.autoUpdate = false;
document.body.append(renderer.domElement);

const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(file.camera.fov, width / height, 0.1, 100);
const geometries = {
  box: new THREE.BoxGeometry(),
  sphere: new THREE.SphereGeometry(1, 32, 16),
  mirror: new THREE.SphereGeometry(1, 64, 32),
};
const mirrors = [];
const orbits = new Map();

/** The group that carries everything with this many seconds per turn. */
function carrier(orbit) {
  if (!orbit) return scene;
  if (!orbits.has(orbit)) orbits.set(orbit, new THREE.Group());
  scene.add(orbits.get(orbit));
  return orbits.get(orbit);
}

function place(node, object) {
  node.position.fromArray(object.position ?? [0, 0, 0]);
  node.rotation.set(...radiansOf(object), "ZYX");
  node.scale.fromArray(scaleOf(object));
  node.updateMatrix();
  return node;
}

function add(mesh, orbit) {
  mesh.castShadow = mesh.receiveShadow = true;
  carrier(orbit).add(mesh);
  return mesh;
}

function surface({ type, color = [1, 1, 1], metallic = 0, roughness = 0.5 }) {
  const tint = new THREE.Color(...color);
  return type === "unlit"
    ? new THREE.MeshBasicMaterial({ color: tint })
    : new THREE.MeshStandardMaterial({ color: tint, metalness: metallic, roughness });
}

function addMirror(object) {
  const target = new THREE.WebGLCubeRenderTarget(256, { type: THREE.HalfFloatType });
  const material =
    query.get("mirror") === "standard"
      ? new THREE.MeshStandardMaterial({ envMap: target.texture, metalness: 1, roughness: 0 })
      : new THREE.MeshBasicMaterial({ envMap: target.texture });
  const mesh = add(place(new THREE.Mesh(geometries.mirror, material), object));
  const cubeCamera = new THREE.CubeCamera(0.1, 100, target);
  cubeCamera.position.copy(mesh.position);
  mirrors.push({ mesh, cubeCamera });
}

/** Many alike objects go into one InstancedMesh; a few are quicker culled one by one. */
function addAlike(objects) {
  const [{ shape, orbit, material }] = objects;
  if (objects.length < 100) {
    for (const object of objects) {
      add(place(new THREE.Mesh(geometries[shape], surface(object.material)), object), orbit);
    }
    return;
  }
  const mesh = new THREE.InstancedMesh(
    geometries[shape],
    surface({ ...material, color: [1, 1, 1] }),
    objects.length,
  );
  objects.forEach((object, index) => {
    mesh.setMatrixAt(index, place(new THREE.Object3D(), object).matrix);
    mesh.setColorAt(index, new THREE.Color(...object.material.color));
  });
  add(mesh, orbit);
}

function setSky(texture) {
  scene.background?.dispose();
  texture.mapping = THREE.EquirectangularReflectionMapping;
  scene.background = scene.environment = texture;
}

const kinds = Object.groupBy(file.objects, ({ shape, orbit, material }) =>
  material.type === "mirror" ? "mirror" : [shape, orbit, material.type].join(),
);
for (const [kind, objects] of Object.entries(kinds)) {
  if (kind === "mirror") objects.forEach(addMirror);
  else addAlike(objects);
}
file.lights.forEach(({ position, color, intensity }, index) => {
  const light = new THREE.PointLight(new THREE.Color(...color), intensity);
  light.position.fromArray(position);
  light.castShadow = index < 4; // As many as in Mirrorball.
  scene.add(light);
});
setSky(await skyLoaded);
const composer = hasEffects && (await effectsLoaded).makeComposer(renderer, scene, camera);

let now = 0;
function draw(time = now, view = file.camera) {
  now = time;
  for (const [orbit, group] of orbits) group.rotation.y = (2 * Math.PI * time) / orbit;
  camera.position.fromArray(view.position);
  camera.lookAt(...view.target);
  for (const { mesh, cubeCamera } of mirrors) {
    mesh.visible = false;
    cubeCamera.update(renderer, scene);
    mesh.visible = true;
  }
  // Once a frame, now that the mirrors are back to cast theirs. The next capture reuses it.
  renderer.shadowMap.needsUpdate = true;
  if (composer) composer.render();
  else renderer.render(scene, camera);
}

renderer.shadowMap.needsUpdate = true;
draw();

let model;
publish({
  gl: renderer.getContext(),
  draw,
  snapshot: () => canvasSnapshot(renderer.domElement),
  async loadSky(url) {
    setSky(await new HDRLoader().loadAsync(url));
    draw();
  },
  async loadModel(url, placement) {
    const { OBJLoader } = await import("three/addons/loaders/OBJLoader.js");
    const [{ geometry }] = (await new OBJLoader().loadAsync(url)).children;
    model?.removeFromParent().geometry.dispose();
    const material = surface({ color: [0.7, 0.7, 0.7] });
    model = add(place(new THREE.Mesh(geometry, material), placement.object));
    draw(now, placement.camera);
  },
  async loadGlb(url, placement) {
    const { GLTFLoader } = await import("three/addons/loaders/GLTFLoader.js");
    const gltf = await new GLTFLoader().loadAsync(url);
    gltf.scene.traverse((node) => (node.castShadow = node.receiveShadow = true));
    scene.add(place(new THREE.Group(), placement.object).add(gltf.scene));
    draw(now, placement.camera);
  },
});
