// The costs that do not depend on the clock: bytes, GL calls and memory.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { plainFiles, tag } from "./fixtures.mjs";
import { differingShare, dist, picture, readyBall, useSite } from "./harness.mjs";
import { holdBackRays } from "./imitations.mjs";
import { watchGl, watchHeaps } from "./watchers.mjs";

const site = useSite({ files: plainFiles });

test("the default page needs at most 500 KB, gzipped, for its first frame", async (t) => {
  site.server.requests.length = 0;
  const options = { viewport: { width: 320, height: 480 }, reducedMotion: "reduce" };
  // The panels, their fonts and the rays never come, which shows that the first frame does not wait for them.
  const init = () => {
    const { fetch } = window;
    window.fetch = (address) =>
      /(fonts|panels|rays)-/.test(address) ? new Promise(() => {}) : fetch(address);
  };
  await readyBall(await site.open("/index.html", { ...options, init }));
  const sizes = site.server.requests.map(
    (name) => gzipSync(readFileSync(path.join(dist, name))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(
    `${total} bytes: ${site.server.requests.map((name, at) => `${name} ${sizes[at]}`).join(", ")}`,
  );
  assert.ok(total <= 500_000, `${total} bytes`);
});

test("the default scene's first frame links at most 12 programs", async () => {
  const page = await site.openHtml(tag({ scene: null }), { init: [watchGl, holdBackRays] });
  await readyBall(page);
  const links = await page.evaluate(() => window.gl.names.linkProgram);
  assert.ok(links > 0 && links <= 12, `${links} programs`);
});

test("a steady frame makes few GL calls, none that waits and none that allocates", async (t) => {
  const page = await site.openHtml(tag({ scene: null }), { init: watchGl });
  const ball = await readyBall(page);
  const frames = 10;
  const names = await ball.evaluate(async (b, frames) => {
    await window.gl.quiet();
    for (let frame = 1; frame <= 5 + frames; frame++) {
      if (frame === 6) window.gl.names = {};
      await b.renderAt(frame / 60);
    }
    return window.gl.names;
  }, frames);
  const perFrame = Object.values(names).reduce((sum, count) => sum + count) / frames;
  t.diagnostic(`${perFrame} calls a frame`);
  assert.ok(perFrame <= 500, JSON.stringify(names));
  const costly = /^(get|create|delete|check|compile|link|readPixels|finish|texImage|texStorage)/;
  assert.deepEqual(
    Object.keys(names).filter((name) => costly.test(name)),
    [],
  );
});

test("memory stays flat over many changes of lesson and sky", async () => {
  const style = "width: 64px; height: 36px";
  const page = await site.openHtml(tag({ style }), { init: [watchGl, watchHeaps] });
  const ball = await readyBall(page);
  const afterTours = (tours) =>
    ball.evaluate(async (b, tours) => {
      for (let tour = 0; tour < tours; tour++) {
        for (const [lesson, sky] of [
          ["skybox", "studio"],
          ["cube-lookup", "white"],
        ]) {
          await b.openLesson(lesson);
          await b.load(sky);
        }
      }
      return { heap: window.heaps[0].deref().buffer.byteLength, objects: window.gl.objects.size };
    }, tours);
  const warm = await afterTours(3);
  assert.deepEqual(await afterTours(8), warm);
  assert.deepEqual(page.errors, []);
});

test("an edit links only recently used programs, and the others get it when they are needed", async () => {
  const page = await site.openHtml(tag({ style: "width: 64px; height: 36px" }), { init: watchGl });
  const ball = await readyBall(page);
  const show = async (settings) => {
    await ball.evaluate((b, settings) => b.set(settings), settings);
    return picture(ball);
  };
  const edit = (direction) =>
    ball.evaluate(async (b, text) => {
      window.gl.names = {};
      await b.editShader("lib/reflect.glsl", text);
      return window.gl.names.linkProgram;
    }, `vec3 reflectRay(vec3 incident, vec3 normal) { return ${direction}; }`);
  const first = { tonemap: "none", "reflection.mode": "static" };
  await edit("normal");
  const expected = await show(first);
  await edit("-normal");
  assert.ok(differingShare(await show(first), expected) > 0.01);

  for (const tonemap of ["exposure", "reinhard", "aces", "agx"]) {
    for (const mode of ["static", "dynamic"]) await show({ tonemap, "reflection.mode": mode });
  }
  assert.equal(await edit("normal"), 8);
  assert.equal(differingShare(await show(first), expected), 0);
  assert.deepEqual(page.errors, []);
});
