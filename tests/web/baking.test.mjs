// The page bakes a sky, and the code in docs/baking.md lights its sphere with the result.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { panoramaPfm, reflectance, slopedDiffuse, slopedPrefiltered } from "../support/baking.mjs";
import { plainFiles, tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, root, useSite } from "./harness.mjs";

const site = useSite({ files: { ...plainFiles, "/sky.pfm": panoramaPfm(128) } });

/** By name, from a zip whose entries are all deflated. */
function unzip(zip) {
  const files = new Map();
  for (let at = 0; zip.toString("latin1", at, at + 4) === "PK\x03\x04";) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const start = nameEnd + zip.readUInt16LE(at + 28);
    const end = start + zip.readUInt32LE(at + 18);
    files.set(zip.toString("utf8", at + 30, nameEnd), inflateRawSync(zip.subarray(start, end)));
    at = end;
  }
  return files;
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return unzip(readFileSync(await download.path()));
}

/** What the docs' shader should give at a point of its picture, as bytes. */
function expectedColor(x, y) {
  const normal = [x, y, Math.sqrt(1 - x * x - y * y)];
  const reflected = normal.map((along, axis) => 2 * normal[2] * along - (axis === 2 ? 1 : 0));
  const roughness = 0.5 + 0.5 * y;
  const [specular, diffuse] = [slopedPrefiltered(reflected, roughness), slopedDiffuse(normal)];
  return [0, 1, 2].map((channel) => {
    const [albedo, f0] = x < 0 ? [[0.8, 0.1, 0.1][channel], 0.04] : [0, [1, 0.77, 0.34][channel]];
    const share = reflectance(f0, normal[2], roughness);
    return 255 * ((1 - share) * albedo * diffuse[channel] + share * specular[channel]) ** (1 / 2.2);
  });
}

test("the docs' WebGL2 lights a sphere with the page's KTX2 bake", async () => {
  const page = await site.openHtml(tag({ sky: "/sky.pfm" }));
  const ball = await readyBall(page);
  const before = await picture(ball);
  const maps = await downloaded(page, () => ball.evaluate((b) => b.save("bake-ktx2", 512)));
  assert.equal(JSON.parse(maps.get("manifest.json")).prefiltered.size, 512);
  assert.equal(differingShare(before, await picture(ball), 0), 0);
  await assert.rejects(
    ball.evaluate((b) => b.export("bake", 5000)),
    /from 8 to 2048/,
  );

  for (const [name, bytes] of maps) site.server.files.set(`/maps/${name}`, bytes);
  const [, code] = /```js\n([^]*?)```/.exec(
    readFileSync(path.join(root, "docs/baking.md"), "utf8"),
  );
  site.server.files.set(
    "/sphere.js",
    `${code} window.pixels = new Uint8Array(64 * 64 * 4);
     gl.readPixels(0, 0, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, window.pixels);`,
  );
  const student = await site.openHtml('<canvas width="64" height="64"></canvas>', {
    script: "/sphere.js",
  });
  const pixels = await (
    await student.waitForFunction(() => window.pixels && [...window.pixels])
  ).jsonValue();
  assert.deepEqual(student.errors, []);
  for (const column of [12, 26, 37, 51]) {
    for (const row of [12, 24, 40, 52]) {
      const expected = expectedColor((column + 0.5) / 32 - 1, (row + 0.5) / 32 - 1);
      const found = pixels.slice(4 * (64 * row + column)).slice(0, 3);
      const isNear = expected.every((value, channel) => Math.abs(found[channel] - value) < 4);
      assert.ok(isNear, `at ${column}, ${row}: ${found} is not ${expected}`);
    }
  }

  await ball.evaluate((b) => b.load("black").then(() => b.load("/maps/prefiltered.ktx2")));
  assert.ok(differingShare(before, await picture(ball), 3) < 0.001);
});

test("the course page bakes in the chosen format and size", async () => {
  const page = await site.open("/index.html?scene=/plain.json");
  await readyBall(page);
  const choose = (id, value) =>
    page.locator(id).evaluate((menu, value) => {
      menu.value = value;
      menu.dispatchEvent(new Event("change"));
    }, value);
  const save = () => downloaded(page, () => page.locator("#export").evaluate((it) => it.click()));
  await choose("#export-kind", "bake-ktx2");
  await choose("#bake-size", "64");
  const { format, prefiltered } = JSON.parse((await save()).get("manifest.json"));
  assert.deepEqual([format, prefiltered.size], ["ktx2", 64]);
  await choose("#export-kind", "bake");
  assert.match(
    (await save()).get("prefiltered_0_posx.hdr").toString("latin1", 0, 99),
    /-Y 64 \+X 64/,
  );
});
