// The element's members, as a page's script uses them.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { renderNatively } from "../accuracy/native.mjs";
import { countPure, failureOf, plainFiles, tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, screenshot, useSite } from "./harness.mjs";
import { holdBackRays } from "./imitations.mjs";
import { watchGl } from "./watchers.mjs";

const site = useSite({ files: plainFiles });

async function openBall(attributes, options) {
  const page = await site.openHtml(tag(attributes), options);
  return { page, ball: await readyBall(page) };
}

test("the default scene is on the screen when ready, and becomes the native picture", async () => {
  const size = { width: 320, height: 180 };
  const html = tag({ scene: null, style: "width: 320px; height: 180px" });
  const page = await site.openHtml(html, { init: [watchGl, holdBackRays] });
  const ball = await readyBall(page);
  // Two rasterisers differ along edges, of which so small a picture has a large share.
  const isLike = (png, options) =>
    differingShare(png, renderNatively([], { ...size, ...options }), 16) < 0.01;
  assert.ok(isLike(await screenshot(ball), { settings: { indirect: "sky" } }));

  await ball.evaluate(async (b) => {
    window.releaseRays();
    await b.renderAt(1.5);
    await window.gl.quiet();
  });
  const later = await screenshot(ball);
  assert.ok(isLike(later, { time: 1.5 }));
  assert.ok(!isLike(later, { time: 1.5, settings: { indirect: "sky" } }));
  assert.deepEqual(page.errors, []);
});

test("only what was asked for is fetched", async () => {
  site.server.requests.length = 0;
  await openBall({ scene: null });
  const kinds = site.server.requests.map((name) => path.basename(name).replace(/-\w+\./, "."));
  // What lights the scene by rays may have followed the first frame by now.
  const first = kinds.filter((kind) => !["rays.data", "panels.wasm"].includes(kind));
  assert.deepEqual(first.sort(), ["mirrorball.js", "page.html", "page.wasm", "preloaded.data"]);
});

test("settings: attribute, get, set, the change event and all-or-nothing errors", async () => {
  const { ball } = await openBall({ settings: "exposure=-1&amp;reflection.mode=static" });
  const before = await picture(ball);
  const outcome = await ball.evaluate((b) => {
    const initial = b.get();
    const events = [];
    b.addEventListener("change", (event) => events.push(event.detail));
    b.set({ exposure: 0.3, antialias: false });
    const errors = [{ exposure: 2, exposre: 1 }, { tonemap: "acse" }, { exposure: NaN }].map(
      (bad) => {
        try {
          return b.set(bad);
        } catch (error) {
          return error.message;
        }
      },
    );
    return { initial, events, errors, exposure: b.get().exposure };
  });
  assert.equal(outcome.initial.exposure, -1);
  assert.equal(outcome.initial["reflection.mode"], "static");
  assert.equal(outcome.initial["bloom.enabled"], false);
  assert.deepEqual(outcome.events, [{ exposure: 0.3, antialias: false }]);
  assert.match(outcome.errors[0], /exposre.*exposure/);
  assert.match(outcome.errors[1], /acse.*aces/);
  assert.match(outcome.errors[2], /exposure/);
  assert.equal(outcome.exposure, 0.3);
  assert.ok(differingShare(before, await picture(ball)) > 0.5);
});

test("renderAt shows that time and holds it until the demo is played", async () => {
  const { page, ball } = await openBall({ paused: null });
  await ball.evaluate((b) => b.renderAt(0));
  const atStart = await picture(ball);
  await ball.evaluate((b) => b.renderAt(2));
  const later = await screenshot(ball);
  assert.equal(await ball.evaluate((b) => b.time), 2);
  assert.ok(countPure(atStart, 0) > 100);
  assert.ok(differingShare(atStart, later) > 0.02);
  assert.ok(differingShare(later, await picture(ball)) < 0.01);
  await ball.evaluate((b) => (b.paused = false));
  await page.waitForFunction((b) => b.time > 2, ball);
});

test("with the ray tracer, renderAt resolves on the finished picture", async () => {
  const { ball } = await openBall({ settings: "reflection.mode=raytraced" });
  const onCanvas = await ball.evaluate(async (b) => {
    await b.renderAt(7);
    return b.shadowRoot.querySelector("canvas").toDataURL();
  });
  await picture(ball);
  const settled = await ball.evaluate(async (b) => {
    await b.renderAt(7);
    return b.shadowRoot.querySelector("canvas").toDataURL();
  });
  assert.ok(onCanvas === settled);
  assert.ok(countPure(await picture(ball), 0) > 100);
});

test("explain takes CSS pixels, and gives null beside the reflector", async () => {
  const { ball } = await openBall({ settings: "reflection.mode=static" }, { deviceScaleFactor: 2 });
  const [centre, corner] = await ball.evaluate(async (b) => [
    await b.explain(80, 45),
    await b.explain(2, 2),
  ]);
  assert.equal(corner, null);
  assert.equal(centre.face, "+Z");
  const expected = {
    position: [0, 0, 1],
    incident: [0, 0, -1],
    reflected: [0, 0, 1],
    uv: [0.5, 0.5],
  };
  for (const [name, values] of Object.entries(expected)) {
    values.forEach((value, axis) => assert.ok(Math.abs(centre[name][axis] - value) < 0.05, name));
  }
});

test("attributes and early calls are honoured, and a link brings the state back", async () => {
  const page = await site.openHtml("");
  const outcome = await page.evaluate(async () => {
    const ball = document.createElement("mirror-ball");
    Object.assign(ball.style, { width: "160px", height: "90px" });
    document.body.append(ball);
    Object.assign(ball, { scene: "/plain.json", controls: "none", paused: true });
    ball.set({ exposure: 1 });
    await ball.ready;
    const early = ball.get().exposure;
    ball.sky = "white";
    await ball.ready;
    ball.setCamera({ position: [1, 2, 4] });
    ball.step(30);
    const link = ball.link();
    await ball.applyLink("v=1&scene=/plain.json");
    const between = [ball.sky, ball.get().exposure, ball.time];
    await ball.applyLink(link);
    return {
      early,
      between,
      after: [ball.sky, ball.get().exposure, ball.time, ball.getCamera().position],
    };
  });
  assert.deepEqual(outcome, {
    early: 1,
    between: [null, 0, 0],
    after: ["white", 1, 0.5, [1, 2, 4]],
  });
});

test("a shader edit shows, a broken one keeps the picture, and edits outlast a reload", async () => {
  const { page, ball } = await openBall({ scene: null, lesson: "reflection", remember: "" });
  const before = await picture(ball);
  const { file, error } = await ball.evaluate(async (b) => {
    const { path: file, text } = b.shader(b.currentLesson().shaders[0]);
    return { file, error: await b.editShader(file, `nonsense;\n${text}`).catch((e) => e.message) };
  });
  assert.ok(error.includes(`${file}:1:`), error);
  assert.equal(differingShare(before, await picture(ball)), 0);
  await page.reload();
  const again = await readyBall(page);
  assert.deepEqual(await again.evaluate((b) => b.editedShaders()), [file]);
  await again.evaluate((b) => b.resetShader());
  await page.reload();
  assert.deepEqual(await (await readyBall(page)).evaluate((b) => b.editedShaders()), []);
});

test("a demo that cannot run says why, in its promise and on the page", async () => {
  const withoutWebGl = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const withoutHalfFloats = () => (WebGL2RenderingContext.prototype.getExtension = () => null);
  for (const [attributes, init, cause] of [
    [{}, withoutWebGl, /needs WebGL2/],
    [{}, withoutHalfFloats, /half-float/],
    [{ sky: "/absent.hdr" }, [], /absent\.hdr: not found/],
    [{ scene: null, lesson: "skybx" }, [], /skybx.*skybox/],
    [{ settings: "exposre=1" }, [], /exposre.*exposure/],
  ]) {
    const page = await site.openHtml(tag(attributes), { init });
    assert.match(await failureOf(page), cause);
    assert.match(await page.getByRole("alert").innerText(), cause);
  }
});

test("the poster and a progress bar show until the first frame", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.server.files.set("/slow.json", (_, response) =>
    held.then(() => response.end(plainFiles["/plain.json"])),
  );
  const page = await site.openHtml(tag({ scene: "/slow.json", poster: "/icon.svg" }));
  await page.getByRole("progressbar").waitFor();
  assert.ok(await page.locator("img").isVisible());
  release();
  await readyBall(page);
  assert.equal(await page.locator("img").count(), 0);
  assert.ok(await page.getByRole("progressbar").isHidden());
});
