// The path tracer on a page: loaded on demand, sliced, finished, and the same as natively.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { renderNatively } from "../accuracy/native.mjs";
import { tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, useSite } from "./harness.mjs";
import { watchGl } from "./watchers.mjs";

const scene = {
  sky: "white",
  camera: { position: [0, 2, 5], target: [0, 0.5, 0] },
  lights: [{ type: "directional", direction: [1, -1, 0] }],
  objects: [
    { shape: "plane", scale: 9, material: { color: [0.5, 0.5, 0.5] } },
    { shape: "torus", position: [0, 0.5, 0], material: { color: [0.8, 0.1, 0.1] } },
    {
      shape: "sphere",
      position: [0, 1, 0],
      scale: 0.6,
      material: { type: "glass", roughness: 0.2 },
    },
  ],
  settings: {
    indirect: "sky",
    "pathtraced.samples": 8,
    "quality.adaptive": false,
    "bloom.enabled": false,
  },
};
const site = useSite({ files: { "/yard.json": JSON.stringify(scene) } });
const tracerRequests = () =>
  site.server.requests.filter((name) => name.includes("path-tracer")).length;

test("it is fetched when chosen, finishes over several frames, and then rests", async (t) => {
  const page = await site.openHtml(tag({ scene: "/yard.json" }), { init: watchGl });
  const ball = await readyBall(page);
  const raster = await picture(ball);
  assert.equal(tracerRequests(), 0);

  const frames = await ball.evaluate(async (b) => {
    let frames = 0;
    const count = () => (frames++, requestAnimationFrame(count));
    count();
    b.set({ pipeline: "pathtraced" });
    await b.renderAt(0);
    await window.gl.quiet();
    return frames;
  });
  assert.equal(tracerRequests(), 1);
  assert.ok(frames > 4, `${frames} frames`);
  const calls = await page.evaluate(async () => {
    window.gl.names = {};
    await new Promise((resolve) => setTimeout(resolve, 300));
    return window.gl.names;
  });
  assert.deepEqual(calls, {});

  const traced = await picture(ball);
  assert.ok(differingShare(traced, raster) > 0.05);
  const folder = mkdtempSync(path.join(tmpdir(), "mirrorball-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "yard.json"), JSON.stringify(scene));
  const native = renderNatively([path.join(folder, "yard.json")], {
    ...traced,
    settings: { pipeline: "pathtraced" },
  });
  assert.ok(differingShare(traced, native) < 0.01, `${differingShare(traced, native)}`);

  const { paths, position } = await ball.evaluate((b) =>
    b.explain(b.clientWidth / 2, b.clientHeight - 5),
  );
  assert.ok(Math.abs(position[1]) < 1e-3);
  assert.ok(paths.some((corners) => corners.at(-1).toSky?.[1] > 0));
  assert.deepEqual(page.errors, []);
});

test("a failed download is reported", async () => {
  const page = await site.openHtml(tag({ scene: "/yard.json" }));
  await page.route(/path-tracer/, (route) => route.fulfill({ status: 500 }));
  const ball = await readyBall(page);
  const drawn = ball.evaluate((b) => (b.set({ pipeline: "pathtraced" }), b.renderAt(0)));
  await assert.rejects(drawn, /path-tracer.*500/);
});
