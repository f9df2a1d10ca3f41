// The KTX2 files of a bake, as another program reads them.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as ktx from "ktx-parse";

import { panoramaPfm, reflectance, slopedDiffuse, slopedPrefiltered } from "../support/baking.mjs";
import { readPfm, workspace } from "./program.mjs";

function succeed(space, line) {
  const result = space.run(line);
  assert.equal(result.status, 0, result.stderr);
  return result.stdout;
}

function assertNear(found, expected, tolerance, what) {
  const isNear = expected.every((value, at) => Math.abs(found[at] - value) <= tolerance);
  assert.ok(isNear, `${what}: ${found} is not ${expected}`);
}

/** `at` gives a texel's four channels. */
function readTexture(space, name) {
  const texture = ktx.read(space.read(`maps/${name}.ktx2`));
  const at = (level, face, x, y) => {
    const side = texture.pixelWidth >> level;
    const { buffer, byteOffset } = texture.levels[level].levelData;
    return [...new Float16Array(buffer, byteOffset + 8 * ((face * side + y) * side + x), 4)];
  };
  return { ...texture, at };
}

/** By the table in OpenGL ES 3.0, section 3.8.10. */
function directionOf(face, x, y, side) {
  const [s, t] = [x, y].map((texel) => (2 * texel + 1) / side - 1);
  const toward = [
    [1, -t, -s],
    [-1, -t, s],
    [s, 1, t],
    [s, -1, -t],
    [s, -t, 1],
    [-s, -t, -1],
  ][face];
  return toward.map((along) => along / Math.hypot(...toward));
}

function assertCube(texture, level, expectedFrom, tolerance) {
  const side = texture.pixelWidth >> level;
  assert.equal(texture.levels[level].levelData.length, 6 * side * side * 8);
  for (let face = 0; face < 6; face++) {
    const [x, y] = [side >> 3, side - 1 - (side >> 2)];
    const expected = [...expectedFrom(directionOf(face, x, y, side)), 1];
    assertNear(texture.at(level, face, x, y), expected, tolerance, `level ${level}, face ${face}`);
  }
}

for (const [option, size, levels] of [
  ["", 256, 6],
  [" --size 48", 48, 4],
  [" --size 512", 512, 6],
]) {
  test(`a KTX2 bake of size ${size} holds the lighting integrals`, (t) => {
    const space = workspace(t);
    space.write("sky.pfm", panoramaPfm(128));
    succeed(space, `bake sky.pfm -o maps --format ktx2${option}`);
    assert.deepEqual(space.list("maps"), [
      "brdf.ktx2",
      "irradiance.ktx2",
      "manifest.json",
      "prefiltered.ktx2",
    ]);
    const textures = ["irradiance", "prefiltered", "brdf"].map((name) => readTexture(space, name));
    for (const { vkFormat, typeSize, supercompressionScheme, dataFormatDescriptor } of textures) {
      const [{ transferFunction, colorPrimaries, bytesPlane, samples }] = dataFormatDescriptor;
      assert.deepEqual(
        [
          vkFormat,
          typeSize,
          supercompressionScheme,
          transferFunction,
          colorPrimaries,
          bytesPlane[0],
        ],
        [
          ktx.VK_FORMAT_R16G16B16A16_SFLOAT,
          2,
          0,
          ktx.KHR_DF_TRANSFER_LINEAR,
          ktx.KHR_DF_PRIMARIES_BT709,
          8,
        ],
      );
      assert.deepEqual(
        samples.map((it) => it.bitOffset + it.bitLength),
        [15, 31, 47, 63],
      );
    }
    assert.deepEqual(
      textures.map((it) => [it.faceCount, it.levels.length]),
      [
        [6, 1],
        [6, levels],
        [1, 1],
      ],
    );
    const [irradiance, prefiltered, brdf] = textures;
    assert.equal(prefiltered.pixelWidth, size);
    assertCube(irradiance, 0, slopedDiffuse, 0.01);

    const manifest = JSON.parse(space.read("maps/manifest.json"));
    const lodOf = new Function("roughness", `return ${manifest.prefiltered.lod}`);
    assert.equal(manifest.prefiltered.levels.length, levels);
    for (const { level, roughness } of manifest.prefiltered.levels) {
      assertNear([lodOf(roughness)], [level], 1e-4, "lod");
      assertCube(prefiltered, level, (direction) => slopedPrefiltered(direction, roughness), 0.02);
    }
    for (const [x, y] of [
      [60, 8],
      [12, 20],
      [40, 58],
    ]) {
      const [bias, whole] = [0, 1].map((f0) => reflectance(f0, (x + 0.5) / 64, (y + 0.5) / 64));
      assertNear(brdf.at(0, 0, x, y), [whole - bias, bias], 0.015, `brdf at ${x}, ${y}`);
    }
  });
}

test("a baked cube loads back the same way round, with all of a very bright sun", (t) => {
  const space = workspace(t);
  space.write(
    "sun.pfm",
    panoramaPfm(1024, (_, x, y) => Array(3).fill(x === 300 && y === 200 ? 1e6 : 1)),
  );
  const meanOf = (file) => JSON.parse(succeed(space, `info ${file} --json`)).mean;
  for (const size of [256, 32]) {
    succeed(space, `bake sun.pfm -o maps --format ktx2 --size ${size}`);
    const expected = meanOf("sun.pfm");
    assertNear(meanOf("maps/prefiltered.ktx2"), expected, 0.05 * expected[0], `size ${size}`);
  }

  space.write("sky.pfm", panoramaPfm(64));
  succeed(space, "bake sky.pfm -o maps --format ktx2 --size 32");
  succeed(space, "convert maps/prefiltered.ktx2 -o back.pfm --to equirect --size 64");
  const [before, after] = ["sky.pfm", "back.pfm"].map((name) => readPfm(space.read(name)));
  for (let x = 0; x < 64; x++)
    assertNear(after.at(x, (7 * x) % 32), before.at(x, (7 * x) % 32), 0.01, x);
});
