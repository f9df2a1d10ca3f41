// Exit statuses, messages, and what is left on the disk after a failure.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root, workspace } from "./program.mjs";

function assertRefused(space, line, status, message) {
  const result = space.run(line);
  assert.equal(result.status, status, `${line}: ${result.stderr}`);
  assert.match(result.stderr, message);
  assert.equal(result.stdout, "");
}

test("bad usage exits with 2 and writes nothing", (t) => {
  const space = workspace(t);
  for (const [line, message] of [
    ["render", /--output/],
    ["render -o a.gif", /a\.gif/],
    ["render -o a.png --size 0x5", /--size/],
    ["render -o a.png --size 64", /--size/],
    ["render -o a.png --size 99999x9", /--size/],
    ["render -o a.png --time soon", /--time/],
    ["render -o a.png --time nan", /--time/],
    ["render -o a.png --frames 2 --fps 0", /--fps/],
    ["render -o a.png --set exposure", /KEY=VALUE/],
    ["render -o a.png --set exposre=1", /exposre.*exposure/],
    ["render -o a.png --set tonemap=acs", /acs.*aces/],
    ["render -o a.png --lesson paralax", /paralax.*parallax/],
    ["render -o a.png --link ?v=2", /later version/],
    ["convert white -o a.hdr --to cros", /cros.*cross/],
    ["convert white -o a.jpg --to cross", /a\.jpg/],
    ["bake white -o maps --format dds", /--format.*ktx2/],
    ["bake white -o maps --size 4", /--size/],
    ["bake white -o maps --size 4096", /--size/],
    ["--frobnicate", /--frobnicate/],
    ["info", /FILE/],
  ]) {
    assertRefused(space, line, 2, message);
  }
  assert.deepEqual(space.list(), []);
});

test("bad input exits with 1, names the file and leaves the old output", (t) => {
  const space = workspace(t);
  space.write("empty.hdr", "");
  space.write("typo.json", { version: 1, objects: [{ shape: "spere" }] });
  space.write("one.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  space.write("out.png", "old");
  space.write("course.json", {
    version: 1,
    title: "Mine",
    parts: [{ title: "One", lessons: ["skybx"] }],
  });
  for (const [line, message] of [
    ["render gone.json -o out.png", /gone\.json/],
    ["render empty.hdr -o out.png", /empty\.hdr.*empty/],
    ["render typo.json -o out.png", /typo\.json.*spere.*sphere/],
    ["render --lesson gone.md -o out.png", /gone\.md/],
    ["render white -o nowhere/out.png", /nowhere/],
    ["bake one.obj -o maps", /one\.obj.*no sky/],
    ["gone.hdr", /gone\.hdr/],
    ["--course gone.json", /gone\.json/],
    ["--course course.json", /course\.json.*skybx/],
    ["white", /cannot open a window/],
  ]) {
    assertRefused(space, line, 1, message);
  }
  assert.deepEqual(space.list(), ["course.json", "empty.hdr", "one.obj", "out.png", "typo.json"]);
  assert.equal(String(space.read("out.png")), "old");
});

test("an output never replaces an input, even one that the scene names", (t) => {
  const space = workspace(t);
  assert.equal(space.run("convert letters -o sky.hdr --to equirect --size 32").status, 0);
  space.write("scene.json", { version: 1, sky: "./sky.hdr" });
  const before = space.read("sky.hdr");
  assertRefused(space, "render scene.json -o ./sky.hdr --size 8x8", 1, /sky\.hdr/);
  assert.deepEqual(space.read("sky.hdr"), before);
});

test("--help and --version go to standard output", (t) => {
  const space = workspace(t);
  assert.match(space.run("--help").stdout, /render[^]*info[^]*convert[^]*bake/);
  assert.match(space.run("render --help").stdout, /--frames/);
  assert.match(space.run("--version").stdout, /^mirrorball \d+\.\d+\.\d+/);
});

test("docs/settings.md is current", (t) => {
  assert.equal(
    fs.readFileSync(path.join(root, "docs/settings.md"), "utf8"),
    workspace(t).run("settings").stdout,
    "run: build/native/mirrorball settings > docs/settings.md",
  );
});
