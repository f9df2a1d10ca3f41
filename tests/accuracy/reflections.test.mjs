// Reflections against the ray tracer, natively and in the browser, and the two against each other.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import test, { after } from "node:test";

import { differingShare, dist, picture, readyBall, useSite } from "../web/harness.mjs";
import { cases, limits, size } from "./cases.mjs";
import { renderNatively } from "./native.mjs";
import { linearPicture, percent, wrongMirrorPixels } from "./pictures.mjs";
import { trace } from "./ray_tracer.mjs";
import { orbitedCamera, referenceScene, sceneFolder } from "./scenes.mjs";

const { folder, write } = sceneFolder(mkdtempSync(path.join(tmpdir(), "mirrorball-")));
const site = useSite({ mounts: { "/": dist, "/scenes/": folder } });
after(() => rmSync(folder, { recursive: true }));

const truths = new Map(
  cases.map(({ name, scene, time }) => [name, trace(scene, { ...size, time })]),
);
const wrongShare = (name, png) => wrongMirrorPixels(linearPicture(png), truths.get(name)).share;

const nativePicture = ({ name, scene, time }, mode) =>
  renderNatively([write(name, scene)], { ...size, time, settings: { "reflection.mode": mode } });

async function openBall(attributes) {
  const page = await site.openHtml(`<mirror-ball paused controls="none" ${attributes}
    settings="quality.adaptive=false" style="width: ${size.width}px; height: ${size.height}px"></mirror-ball>`);
  return { page, ball: await readyBall(page) };
}

/** Plays up to the case's moment with everything moving, so that a stale probe would show. */
async function playbackPicture(ball, { name, scene, time }, mode) {
  write(name, scene);
  const frames = (mode === "raytraced" ? [0] : [-0.5, -1 / 60, 0]).map((offset) => ({
    time: time + offset,
    camera: orbitedCamera(scene.camera, offset),
  }));
  await ball.evaluate(
    async (element, { name, mode, frames }) => {
      element.set({ "reflection.mode": "static" });
      await element.load(`/scenes/${name}.json`);
      element.set({ "reflection.mode": mode, "quality.adaptive": false });
      for (const { time, camera } of frames) {
        element.setCamera(camera);
        await element.renderAt(time);
      }
    },
    { name, mode, frames },
  );
  return picture(ball);
}

function assertAgree(name, a, b) {
  const share = differingShare(a, b);
  assert.ok(
    share <= 0.01,
    `${name}: the browser and the native program differ in ${percent(share)}`,
  );
}

if (!referenceScene("accuracy")) test.skip("the reference scenes need MIRRORBALL_SAMPLES");

test("a plain dynamic cube map fails the measure", () => {
  assert.ok(wrongShare(cases[0].name, nativePicture(cases[0], "dynamic")) > 0.05);
});

for (const mode of ["parallax", "raytraced"]) {
  test(`${mode} reflections match ray tracing`, async (context) => {
    write(cases[0].name, cases[0].scene);
    const { page, ball } = await openBall(`scene="/scenes/${cases[0].name}.json"`);
    for (const each of cases) {
      const limit = mode === "raytraced" ? limits.raytraced : each.limit;
      const [native, browser] = [
        nativePicture(each, mode),
        await playbackPicture(ball, each, mode),
      ];
      const shares = [native, browser].map((png) => wrongShare(each.name, png));
      const report = `${each.name}: ${shares.map(percent).join(" natively and ")} in the browser`;
      context.diagnostic(report);
      assert.ok(Math.max(...shares) <= limit, `Too many mirror pixels are wrong in ${report}`);
      assertAgree(each.name, native, browser);
    }
    assert.deepEqual(page.errors, []);
  });
}

test("the browser and the native program draw the same default scene", async () => {
  const { ball } = await openBall("");
  await ball.evaluate((element) => element.renderAt(2));
  assertAgree("default", renderNatively([], { ...size, time: 2 }), await picture(ball));
});
