// three-gpu-pathtracer. Its first frame is its first sample.
import { WebGLPathTracer } from "three-gpu-pathtracer";

import { canvasSnapshot, publish } from "./stopwatch.mjs";
import { camera, renderer, scene, showAsJudged } from "./three_scene.mjs";

showAsJudged();
const tracer = new WebGLPathTracer(renderer);
tracer.tiles.set(1, 1);
tracer.bounces = 12;
tracer.filterGlossyFactor = 0.5;
tracer.rasterizeScene = false;
tracer.minSamples = tracer.renderDelay = tracer.fadeDuration = 0;
tracer.setScene(scene, camera);

async function traceTo(samples) {
  while (tracer.samples < samples) {
    await new Promise((resolve) => setTimeout(resolve));
    tracer.renderSample();
  }
}
await traceTo(1);

publish({
  gl: renderer.getContext(),
  traceTo,
  draw() {
    tracer.pausePathTracing = true;
    tracer.renderSample();
    tracer.pausePathTracing = false;
  },
  snapshot: () => canvasSnapshot(renderer.domElement),
});
