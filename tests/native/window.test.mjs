// The window, as a user works it. Pictures are told apart by single pixels of flat colours.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { uniformHdr } from "../web/fixtures.mjs";
import { HEIGHT, openWindow, until } from "./desktop.mjs";
import { mirrorScene, program, readPfm, root, workspace } from "./program.mjs";

const GREY = [137, 137, 137];
const RED = [231, 0, 0];

/** A grey sky, and a red box at about (510, 200). */
function plainWorkspace(t) {
  const space = workspace(t);
  const scene = { ...mirrorScene(), sky: "white" };
  scene.settings["sky.intensity"] = 0.25;
  space.write("start.json", scene);
  return space;
}

/** The dialog dims the picture while it is open. */
async function answerDialog(window, keys, name, isClosed) {
  const [before] = window.pixel(2, 2);
  window.act(`key ${keys}`);
  await window.shows(2, 2, ([red]) => red < 0.7 * before);
  window.act(`key ctrl+a type ${name}`);
  window.act("key Return");
  await window.shows(2, 2, isClosed ?? (([red]) => red > 0.9 * before));
}

test("the camera, reset, the panels and saving", async (t) => {
  const space = plainWorkspace(t);
  const window = await openWindow(t, space, "start.json --set antialias=false");
  await window.shows(510, 200, RED);

  window.act("key 1");
  await window.shows(3, HEIGHT - 3, (color) => Math.max(...color) < 40);
  window.act("key 1");
  await window.shows(3, HEIGHT - 3, GREY);

  window.act("mousemove 140 100 mousedown 1 mousemove 20 100 mouseup 1");
  await window.shows(510, 200, GREY);
  await answerDialog(window, "ctrl+s", "saved.json");
  await until("the scene is saved", () => fs.existsSync(space.at("saved.json")));
  const saved = JSON.parse(space.read("saved.json"));
  assert.ok(saved.camera.position[0] > 3, String(saved.camera.position));
  assert.equal(saved.settings.antialias, false);

  window.act("key r");
  await window.shows(510, 200, RED);
  assert.equal(await window.quit(), 0);
  assert.equal(window.messages, "");
});

test("a broken file is named and leaves the scene, and a good one replaces it", async (t) => {
  const space = plainWorkspace(t);
  const scene = JSON.parse(space.read("start.json"));
  scene.objects[1].material.color = [0, 0, 1];
  space.write("blue.json", scene);
  space.write("broken.hdr", "#?RADIANCE\n");
  const window = await openWindow(t, space, "start.json");

  await answerDialog(window, "ctrl+o", "broken.hdr");
  await until("the error is reported", () => window.messages.includes("broken.hdr"));
  await window.shows(510, 200, RED);
  await answerDialog(window, "ctrl+o", "blue.json");
  await window.shows(510, 200, [0, 0, 255]);
  assert.equal(await window.quit(), 0);
});

/** A copy laid out as an install, so that its shaders can be changed. */
function install(space) {
  const share = space.at("share/mirrorball");
  fs.cpSync(path.join(root, "shaders"), path.join(share, "shaders"), { recursive: true });
  for (const from of [root, path.join(path.dirname(program), "generated")]) {
    fs.cpSync(path.join(from, "assets"), path.join(share, "assets"), { recursive: true });
  }
  fs.cpSync(program, space.at("bin/mirrorball"));
  return space.at("bin/mirrorball");
}

const TONEMAP = "post/tone_mappers.glsl";
const shipped = fs.readFileSync(path.join(root, "shaders", TONEMAP), "utf8");
const swapped = shipped.replace("vec3 toneMap(vec3 color) {", "$& color = color.grb;");

test("saving a shader reloads it, and an error keeps the last good picture", async (t) => {
  const space = plainWorkspace(t);
  const window = await openWindow(t, space, "start.json", install(space));
  await window.shows(510, 200, RED);

  space.write(`share/mirrorball/shaders/${TONEMAP}`, swapped);
  await window.shows(510, 200, [0, 231, 0]);
  space.write(`share/mirrorball/shaders/${TONEMAP}`, `\n\nnonsense here;\n${shipped}`);
  await until("the error is reported", () => window.messages.includes(`${TONEMAP}:3:`));
  await window.shows(510, 200, [0, 231, 0]);
  assert.equal(await window.quit(), 0);
});

test("edits outlive the window and travel in the homework, but nowhere else", async (t) => {
  const space = plainWorkspace(t);
  fs.mkdirSync(space.at("state/mirrorball"), { recursive: true });
  space.write("state/mirrorball/shader-edits.json", { [TONEMAP]: swapped });
  const window = await openWindow(t, space, "start.json");
  await window.shows(510, 200, [0, 231, 0]);
  await answerDialog(window, "ctrl+shift+s", "work.zip");
  assert.equal(await window.quit(), 0);

  const boxIn = (file) => {
    assert.equal(space.run(`render ${file} -o a.pfm --size 64x40`).status, 0);
    return readPfm(space.read("a.pfm")).at(51, 20).map(Math.round);
  };
  assert.deepEqual(boxIn("work.zip"), [0, 1, 0]);
  assert.deepEqual(boxIn("start.json"), [1, 0, 0]);
});

test("a signal loses nothing, and the next run offers the work", async (t) => {
  const space = plainWorkspace(t);
  space.write("blue.hdr", uniformHdr([0, 0, 255]));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const window = await openWindow(t, space, "start.json");
    await answerDialog(window, "ctrl+o", "blue.hdr", ([, , blue]) => blue > 120);
    await window.shows(3, HEIGHT - 3, ([red, , blue]) => red < 10 && blue > 120);
    assert.equal(await window.quit(signal), signal);
  }
  assert.deepEqual(
    space.list("state/mirrorball/work").map((name) => path.extname(name)),
    [".json", ".json", ".json", ".zip", ".zip", ".zip"],
  );

  fs.rmSync(space.at("blue.hdr"));
  const window = await openWindow(t, space, "start.json");
  window.click(540, HEIGHT - 83);
  await window.shows(3, HEIGHT - 3, ([red, , blue]) => red < 10 && blue > 120);
  window.act("key ctrl+z");
  await window.shows(3, HEIGHT - 3, GREY);
  assert.equal(await window.quit(), 0);
});

test("a double click on a number selects all of it", async (t) => {
  const space = plainWorkspace(t);
  const line = "start.json --set ui.panel=settings --set exposure=1.597";
  const window = await openWindow(t, space, line);
  window.click(300, 255);
  window.act("type exposure");
  window.act(
    "sleep 0.5 mousemove 610 292 sleep 0.3 click --repeat 2 --delay 120 1 sleep 0.4 type 0.25",
  );
  window.act("key Return sleep 0.4");
  await answerDialog(window, "ctrl+s", "saved.json");
  await until("the scene is saved", () => fs.existsSync(space.at("saved.json")));
  assert.equal(JSON.parse(space.read("saved.json")).settings.exposure, 0.25);
  assert.equal(await window.quit(), 0);
});

test("a damaged shader-edits.json is reported and left as it is", async (t) => {
  const space = plainWorkspace(t);
  fs.mkdirSync(space.at("state/mirrorball"), { recursive: true });
  space.write("state/mirrorball/shader-edits.json", '{"lib/brdf.glsl": "hours of');
  const window = await openWindow(t, space, "start.json");
  assert.equal(await window.quit(), 0);
  assert.match(window.messages, /shader-edits\.json/);
  assert.equal(
    String(space.read("state/mirrorball/shader-edits.json")),
    '{"lib/brdf.glsl": "hours of',
  );
});

test("render refuses homework whose shader does not compile", async (t) => {
  const space = plainWorkspace(t);
  fs.mkdirSync(space.at("state/mirrorball"), { recursive: true });
  space.write("state/mirrorball/shader-edits.json", { [TONEMAP]: "nonsense here;" });
  const window = await openWindow(t, space, "start.json");
  await answerDialog(window, "ctrl+shift+s", "work.zip");
  assert.equal(await window.quit(), 0);

  const result = space.run("render work.zip -o a.png --size 8x8");
  assert.equal(result.status, 1);
  assert.match(result.stderr, /post\/tone_mappers\.glsl:1:/);
  assert.ok(!space.list().includes("a.png"));
});
