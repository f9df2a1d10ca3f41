// three.js drawing a lit scene with every stock part that helps, all baked once: a cube camera for
// each metal, a Reflector for each flat mirror and, with `grid` in the address, light probes.
import * as THREE from "three";
import { LightProbeGridWebGL } from "three/addons/lighting/LightProbeGridWebGL.js";
import { Reflector } from "three/addons/objects/Reflector.js";

import { canvasSnapshot, height, publish, query, width } from "./stopwatch.mjs";
import { camera, look, objects, renderer, scene, showAsJudged } from "./three_scene.mjs";

function bakeLightProbes() {
  const box = new THREE.Box3().setFromObject(scene);
  const grid = new LightProbeGridWebGL(...box.getSize(new THREE.Vector3()), 6, 3, 6);
  box.getCenter(grid.position);
  scene.environment = null;
  scene.add(grid);
  grid.bake(renderer, scene, { bounces: 2 });
}

function captureSurroundings({ node, own }) {
  const cube = new THREE.WebGLCubeRenderTarget(256, { type: THREE.HalfFloatType });
  const cubeCamera = new THREE.CubeCamera(0.05, 100, cube);
  cubeCamera.position.copy(node.position).setY(node.position.y || 0.1);
  node.visible = false;
  cubeCamera.update(renderer, scene);
  node.visible = true;
  own.envMap = cube.texture;
  own.needsUpdate = true;
}

/** On a plane, or on the front of a box. */
function addReflector({ shape, node, own }) {
  const { x, y, z } = node.scale;
  const options = { textureWidth: 2 * width, textureHeight: 2 * height };
  const mirror = new Reflector(new THREE.PlaneGeometry(x, shape === "box" ? y : z), options);
  // It would otherwise overlay its colour instead of multiplying by it.
  mirror.material.fragmentShader = mirror.material.fragmentShader.replace(
    /blendOverlay\( base.rgb, color \)/,
    "color * base.rgb",
  );
  mirror.material.uniforms.color.value = own.color;
  mirror.position.copy(node.position);
  mirror.quaternion.copy(node.quaternion);
  if (shape === "box") mirror.translateZ(z / 2 + 0.002);
  else mirror.rotateX(-Math.PI / 2);
  node.visible = shape === "box";
  scene.add(mirror);
}

showAsJudged();
if (query.has("grid")) bakeLightProbes();
const metals = objects.filter(({ own }) => own?.metalness === 1);
[...metals, ...metals].forEach(captureSurroundings);
objects
  .filter(({ shape, material }) => material?.type === "mirror" && /box|plane/.test(shape))
  .forEach(addReflector);

function draw(time, view) {
  look(view);
  renderer.render(scene, camera);
}
draw();
renderer.shadowMap.autoUpdate = false;

publish({ gl: renderer.getContext(), draw, snapshot: () => canvasSnapshot(renderer.domElement) });
