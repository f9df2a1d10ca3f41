// What `render`, `bake` and `bench` write.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { mirrorScene, program, readPfm, workspace } from "./program.mjs";

function succeed(space, line) {
  const result = space.run(line);
  assert.equal(result.status, 0, `${line}: ${result.stderr}`);
  return result.stdout;
}

test("the default scene gives the same bytes on every run", (t) => {
  const space = workspace(t);
  for (const name of ["a", "b"]) succeed(space, `render -o ${name}.png --size 96x54 --time 1.5`);
  assert.deepEqual(space.read("a.png"), space.read("b.png"));
  const { width, height, data } = PNG.sync.read(space.read("a.png"));
  assert.deepEqual([width, height], [96, 54]);
  assert.ok(new Set(data).size > 100);
});

test("a portrait picture keeps the vertical field of view, and a .pfm holds radiance", (t) => {
  const space = workspace(t);
  // The box's front is 4 m away, where the picture is 8 m tall: it covers a quarter of that.
  space.write("scene.json", {
    ...mirrorScene(),
    sky: "black",
    camera: { position: [0, 0, 5], target: [0, 0, 0], fov: 90 },
    objects: [{ shape: "box", scale: 2, material: { type: "unlit", color: [3, 0.5, 0] } }],
  });
  succeed(space, "render scene.json -o a.pfm --size 32x64 --set antialias=false --set exposure=1");
  const picture = readPfm(space.read("a.pfm"));
  const lit = Array.from({ length: 64 }, (_, y) => picture.at(16, y)).filter(([red]) => red > 1);
  assert.equal(lit.length, 16);
  assert.ok(Math.abs(lit[8][0] - 6) < 0.05 && Math.abs(lit[8][1] - 1) < 0.02, String(lit[8]));
});

test("each frame of a sequence is the picture at its time", (t) => {
  const space = workspace(t);
  space.write("scene.json", mirrorScene({ orbit: 8 }));
  succeed(space, "render scene.json -o f.png --size 64x48 --time 1 --frames 3 --fps 2");
  assert.deepEqual(space.list(), ["f_0000.png", "f_0001.png", "f_0002.png", "scene.json"]);
  succeed(
    space,
    "render scene.json -o one.png --size 64x48 --link https://example.org/?v=1&time=2",
  );
  assert.deepEqual(space.read("f_0002.png"), space.read("one.png"));
  assert.notDeepEqual(space.read("f_0000.png"), space.read("one.png"));
});

test("the heat map comes with its share of wrong pixels", (t) => {
  const space = workspace(t);
  space.write("scene.json", mirrorScene());
  const share = (mode) => {
    const settings = `--set compare.view=error --set reflection.mode=${mode}`;
    const output = succeed(space, `render scene.json -o a.png --size 160x120 ${settings}`);
    return Number(/^a\.png: ([\d.]+)%/.exec(output)[1]);
  };
  assert.ok(share("dynamic") > 2 * share("parallax") + 1);
});

test("a lesson can be a file", (t) => {
  const space = workspace(t);
  const header = { version: 1, title: "Mine", scene: "./scene.json", settings: { exposure: -1 } };
  space.write("scene.json", { ...mirrorScene(), sky: "white" });
  space.write("mine.md", "```json\n" + JSON.stringify(header) + "\n```\nText.\n");
  succeed(space, "render --lesson mine.md -o a.pfm --size 16x16");
  assert.ok(Math.abs(readPfm(space.read("a.pfm")).at(0, 0)[1] - 0.5) < 0.01);
});

test("a folder named like a built-in scene does not replace it", (t) => {
  const space = workspace(t);
  fs.mkdirSync(space.at("default"));
  succeed(space, "render -o beside.png --size 32x18");
  fs.rmdirSync(space.at("default"));
  succeed(space, "render -o alone.png --size 32x18");
  assert.deepEqual(space.read("beside.png"), space.read("alone.png"));
});

test("bake writes a manifest and the maps", (t) => {
  const space = workspace(t);
  succeed(space, "bake white -o maps");
  const files = space.list("maps");
  assert.equal(typeof JSON.parse(space.read("maps/manifest.json")), "object");
  assert.equal(files.filter((name) => name.startsWith("irradiance")).length >= 6, true);
  assert.ok(files.some((name) => name.startsWith("prefiltered")));
  assert.ok(files.some((name) => name.startsWith("brdf")));
});

test("bench lists the passes", (t) => {
  const space = workspace(t);
  space.write("scene.json", mirrorScene({ orbit: 8 }));
  const report = JSON.parse(succeed(space, "bench scene.json --size 64x48 --frames 2 --json"));
  assert.ok(report.passes.some((pass) => pass.label.includes("probe") && pass.draws > 0));
});

test("-o writes through a symbolic link", (t) => {
  const space = workspace(t);
  fs.mkdirSync(space.at("pictures"));
  fs.symlinkSync("pictures/real.pfm", space.at("link.pfm"));
  for (const width of [4, 6]) {
    assert.equal(space.run(`render white -o link.pfm --size ${width}x2`).status, 0);
    assert.equal(readPfm(space.read("pictures/real.pfm")).width, width);
  }
  assert.ok(fs.lstatSync(space.at("link.pfm")).isSymbolicLink());
});

test("a signal in the middle of writing leaves no partial file", async (t) => {
  const space = workspace(t);
  const line = "convert white -o big.pfm --to equirect --size 4096";
  const child = spawn(program, line.split(" "), { cwd: space.folder });
  const watcher = fs.watch(space.folder, () => child.kill("SIGTERM"));
  await once(child, "exit");
  watcher.close();
  assert.deepEqual(space.list(), ["big.pfm"]);
  assert.ok(fs.statSync(space.at("big.pfm")).size > 4096 * 2048 * 12);
});

test("--diagram lays the lesson's card over the picture, and leaves the rest as it is", (t) => {
  const space = workspace(t);
  const [bare, slide] = ["", " --diagram"].map((option) => {
    succeed(space, `render --lesson reflection -o slide.png --size 640x360${option}`);
    return PNG.sync.read(space.read("slide.png")).data;
  });
  const changed = bare.filter((value, index) => value !== slide[index]).length / bare.length;
  assert.ok(changed > 0.05 && changed < 0.5, `${changed} of the picture changed`);
});
