// The quickest ambient occlusion, bloom and antialiasing that three.js offers.
import { N8AOPass } from "n8ao";
import { Vector2 } from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { FXAAPass } from "three/addons/postprocessing/FXAAPass.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { UnrealBloomPass } from "three/addons/postprocessing/UnrealBloomPass.js";

export function makeComposer(renderer, scene, camera) {
  const size = renderer.getSize(new Vector2());
  const occlusion = new N8AOPass(scene, camera, size.x, size.y);
  occlusion.setQualityMode("Performance");
  Object.assign(occlusion.configuration, {
    halfRes: true,
    gammaCorrection: false,
    aoRadius: 0.6,
    intensity: 2,
  });
  const composer = new EffectComposer(renderer);
  for (const pass of [
    occlusion,
    new UnrealBloomPass(size, 0.04, 0.5, 1),
    new OutputPass(),
    new FXAAPass(),
  ]) {
    composer.addPass(pass);
  }
  return composer;
}
