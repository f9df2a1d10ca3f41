// Babylon.js drawing a Mirrorball scene file, with a half-float 256² ReflectionProbe for each mirror.
import * as B from "@babylonjs/core";

import {
  canvasSnapshot,
  fetchScene,
  height,
  publish,
  radiansOf,
  scaleOf,
  width,
} from "./stopwatch.mjs";

const file = await fetchScene();
const hasEffects = file.settings["bloom.enabled"];
const canvas = document.body.appendChild(
  Object.assign(document.createElement("canvas"), { width, height }),
);
const engine = new B.Engine(canvas, !hasEffects, { stencil: false });
const scene = new B.Scene(engine);
scene.useRightHandedSystem = true;
scene.imageProcessingConfiguration.toneMappingEnabled = true;
scene.imageProcessingConfiguration.toneMappingType =
  B.ImageProcessingConfiguration.TONEMAPPING_KHR_PBR_NEUTRAL;

const camera = new B.TargetCamera("camera", B.Vector3.Zero(), scene);
Object.assign(camera, { fov: (file.camera.fov * Math.PI) / 180, minZ: 0.1, maxZ: 100 });

scene.environmentTexture = new B.HDRCubeTexture(file.sky, scene, 256, false, true, false, true);
const skybox = scene.createDefaultSkybox(scene.environmentTexture, false, 100, 0, false);
scene.environmentTexture.rotationY = skybox.material.reflectionTexture.rotationY = Math.PI / 2;

const orbiting = [];
function makeMesh(object) {
  const { type, color, metallic, roughness } = object.material;
  const mesh =
    object.shape === "box"
      ? B.CreateBox("box", {}, scene)
      : B.CreateSphere("sphere", { diameter: 2, segments: type === "mirror" ? 30 : 14 }, scene);
  const [x, y, z] = radiansOf(object);
  const about = B.Quaternion.RotationAxis;
  mesh.position.fromArray(object.position);
  mesh.scaling.fromArray(scaleOf(object));
  mesh.rotationQuaternion = about(B.Axis.Z, z)
    .multiply(about(B.Axis.Y, y))
    .multiply(about(B.Axis.X, x));
  if (object.orbit) {
    mesh.parent = new B.TransformNode("orbit", scene);
    orbiting.push({ node: mesh.parent, orbit: object.orbit });
  }
  if (type !== "mirror") {
    const albedoColor = new B.Color3(...color);
    mesh.material = Object.assign(new B.PBRMaterial("pbr", scene), {
      albedoColor,
      metallic,
      roughness,
    });
    mesh.receiveShadows = true;
  }
  return mesh;
}

const meshes = file.objects.map(makeMesh);
for (const mirror of meshes.filter((mesh) => !mesh.material)) {
  const probe = new B.ReflectionProbe("probe", 256, scene, false, true, true);
  probe.renderList.push(skybox, ...meshes.filter((mesh) => mesh !== mirror));
  probe.attachToMesh(mirror);
  probe.cubeTexture.invertZ = !probe.cubeTexture.invertZ; // As a right-handed scene needs.
  mirror.material = Object.assign(new B.StandardMaterial("mirror", scene), {
    reflectionTexture: probe.cubeTexture,
    disableLighting: true,
  });
}

for (const { position, color, intensity } of file.lights) {
  const light = new B.PointLight("light", new B.Vector3(...position), scene);
  Object.assign(light, {
    diffuse: new B.Color3(...color),
    intensity,
    shadowMinZ: 0.1,
    shadowMaxZ: 20,
  });
  const shadows = Object.assign(new B.ShadowGenerator(512, light), {
    usePoissonSampling: true,
    bias: 0.003,
  });
  shadows.getShadowMap().renderList.push(...meshes);
}

if (hasEffects) {
  const occlusion = new B.SSAO2RenderingPipeline(
    "ssao",
    scene,
    { ssaoRatio: 0.5, blurRatio: 0.5 },
    [camera],
    false,
    B.Constants.TEXTURETYPE_HALF_FLOAT,
  );
  Object.assign(occlusion, { samples: 8, radius: 0.6, maxZ: 30, expensiveBlur: false });
  const finish = new B.DefaultRenderingPipeline("finish", true, scene, [camera]);
  Object.assign(finish, { bloomEnabled: true, bloomWeight: 0.04, fxaaEnabled: true });
}

function draw(time, view = file.camera) {
  for (const { node, orbit } of orbiting) node.rotation.y = (2 * Math.PI * time) / orbit;
  camera.position.fromArray(view.position);
  camera.setTarget(new B.Vector3(...view.target));
  engine.beginFrame();
  scene.render();
  engine.endFrame();
}

// Babylon skips what is still compiling, and asks for some programs only once it draws.
for (let round = 0; round < 3; round++) {
  await scene.whenReadyAsync(true);
  draw(0);
}
publish({ gl: canvas.getContext("webgl2"), draw, snapshot: () => canvasSnapshot(canvas) });
