// What release 1.0.0 saved opens whole. That release wrote the files in 1.0.0/: never regenerate them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { renderNatively } from "../accuracy/native.mjs";
import { countPure, pixel, tag } from "../web/fixtures.mjs";
import { dist, picture, readyBall, useSite } from "../web/harness.mjs";

const folder = path.join(import.meta.dirname, "1.0.0");
const text = (name) => readFileSync(path.join(folder, name), "utf8");
const site = useSite({ mounts: { "/": dist, "/saved/": folder } });

async function open(attributes, options) {
  const page = await site.openHtml(tag({ scene: null, ...attributes }), options);
  return { page, ball: await readyBall(page) };
}

/** A green gem and a red box beside a mirror, on bricks, under a blue sky. */
function assertShowsTheSavedScene(image) {
  const [red, , blue] = pixel(image, 2, 2);
  assert.ok(blue > 200 && red < 110, "the sky is there");
  assert.ok(countPure(image, 0) > 100, "the box is there");
  const [, gem] = pixel(image, 38, 45);
  assert.ok(gem > 240, "the model is there, with its material");
}

test("a scene keeps every value", async () => {
  const { ball } = await open({ scene: "/saved/scene.json" });
  const again = await ball.evaluate(async (b) => (await b.export("scene")).text());
  assert.partialDeepStrictEqual(JSON.parse(again), JSON.parse(text("scene.json")));
});

test("a zip has its sky, model, camera and settings, on the page and natively", async () => {
  const { ball } = await open({ scene: "/saved/saved.zip" });
  assert.partialDeepStrictEqual(await ball.evaluate((b) => ({ ...b.get(), ...b.getCamera() })), {
    "reflection.mode": "box",
    "ssao.enabled": false,
    position: [0, 0.5, 6],
    fov: 40,
  });
  assertShowsTheSavedScene(await picture(ball));
  const size = { width: 160, height: 90 };
  assertShowsTheSavedScene(renderNatively([path.join(folder, "saved.zip")], size));
});

test("a link opens its lesson, view, time and settings", async () => {
  const link = text("link.txt").trim();
  const options = { viewport: { width: 200, height: 200 } };
  const ball = await readyBall(await site.open(`/embed.html?${link}`, options));
  const state = await ball.evaluate((b) => {
    const { lesson, time, paused } = b;
    return { lesson, time, paused, ...b.get(), ...b.getCamera() };
  });
  assert.partialDeepStrictEqual(state, {
    lesson: "parallax",
    time: 2.5,
    paused: true,
    "reflection.mode": "box",
    exposure: 0.5,
    position: [1, 2, 4],
    target: [0, 0.25, 0],
    fov: 40,
  });
});

test("a link's changes to a built-in scene's objects still apply", () => {
  const counts = {
    "lesson=deferred": 4,
    "lesson=dynamic-cube-map": 10,
    "lesson=hdr-bloom": 6,
    "lesson=mirrors": 6,
    "lesson=parallax": 9,
    "lesson=pbr-ibl": 8,
    "lesson=reflection": 5,
    "lesson=refraction": 7,
    "lesson=shadows": 7,
    "lesson=skybox": 5,
    "lesson=sphere-map": 6,
    "lesson=ssao": 9,
    "scene=default": 56,
    "scene=glass": 58,
    "scene=materials": 35,
    "scene=mirrors": 60,
    "scene=night-square": 20,
    "scene=room": 53,
  };
  const red = { shape: "sphere", material: { type: "unlit", color: [1, 0, 0] } };
  for (const [place, of] of Object.entries(counts)) {
    const edit = encodeURIComponent(JSON.stringify({ of, objects: [red] }));
    const link = `?${place}&camera=0,0,3,0,0,0,40&tonemap=none&edit=${edit}`;
    const image = renderNatively(["--link", link], { width: 16, height: 16 });
    assert.ok(countPure(image, 0) > 100, place);
  }
});

test("changes to that release's default scene open on its chessboard", () => {
  const size = { width: 96, height: 54, settings: { indirect: "sky" } };
  const edit = encodeURIComponent(JSON.stringify({ of: 56, objects: [[1, 55]] }));
  const withoutBall = renderNatively(["--link", `?scene=chessboard&edit=${edit}`], size);
  for (const place of ["v=1", "v=1&scene=default"]) {
    const image = renderNatively(["--link", `?${place}&edit=${edit}`], size);
    assert.ok(image.data.equals(withoutBall.data), place);
  }
});

test("a lesson has its controls, settings, links and a starter that compiles", async () => {
  const { ball } = await open({ lesson: "/saved/lesson.md" });
  const state = await ball.evaluate(async (b) => {
    const { title, controls, starters } = b.currentLesson();
    const ior = b.get()["material.ior"];
    await b.applyLink("?material.ior=2.42&camera=0,0,3,0,0,0,50");
    await b.editShader("lib/reflect.glsl", starters["lib/reflect.glsl"]);
    return { title, controls, iors: [ior, b.get()["material.ior"]], fov: b.getCamera().fov };
  });
  assert.deepEqual(state, {
    title: "Brass and glass",
    controls: ["material.ior", "glass.fresnel"],
    iors: [1.33, 2.42],
    fov: 50,
  });
});

test("homework runs the student's shader", async () => {
  const { ball } = await open({ scene: "/saved/homework.zip" });
  assert.match(await ball.evaluate((b) => b.shader("lib/reflect.glsl").text), /My first try/);
  assert.equal(await ball.evaluate((b) => b.shaderError()), "");
  const theirs = await picture(ball);
  assertShowsTheSavedScene(theirs);
  await ball.evaluate((b) => b.resetShader());
  assert.notDeepEqual(theirs.data, (await picture(ball)).data);
});

test("shader edits that a browser kept come back", async () => {
  const init = `Object.assign(localStorage, ${text("browser-storage.json")})`;
  const { ball } = await open({ remember: "" }, { init });
  assert.match(await ball.evaluate((b) => b.shader("lib/reflect.glsl").text), /My first try/);
  assert.equal(await ball.evaluate((b) => b.shaderError()), "");
});
