// glTF models on the page: every door, the decoders that come on demand, saving, and bad files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PNG } from "pngjs";

import { countPure, plainScene, tag } from "./fixtures.mjs";
import { differingShare, dist, picture, readyBall, useSite } from "./harness.mjs";

const [red, green, blue] = [0, 1, 2];
const corners = Buffer.from(new Float32Array([-1, -1, 0, 1, -1, 0, 0, 1, 0]).buffer);
const dataUri = (bytes) => `data:application/octet-stream;base64,${bytes.toString("base64")}`;

/** An unlit triangle that faces +Z. `more` replaces members of the root. */
function triangle({ bytes = corners, uri = dataUri(bytes), color = [0, 1, 0], image, ...more }) {
  const { primitive, accessor, ...members } = more;
  const pbr = image ? { baseColorTexture: { index: 0 } } : { baseColorFactor: [...color, 1] };
  return JSON.stringify({
    asset: { version: "2.0" },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0, ...primitive }] }],
    materials: [{ pbrMetallicRoughness: pbr, extensions: { KHR_materials_unlit: {} } }],
    accessors: [{ bufferView: 0, type: "VEC3", componentType: 5126, count: 3, ...accessor }],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    buffers: [{ uri, byteLength: bytes.length }],
    ...(image && { images: [{ uri: image }], textures: [{ source: 0 }] }),
    ...members,
  });
}

/** Draco's sequential form, with nothing predicted or entropy coded. */
function dracoTriangle() {
  const head = [2, 2, 1, 0, 0, 0, 1, 3, 1, 0, 1, 2, 1, 1, 0, 9, 3, 0, 0, 0];
  const compressed = { bufferView: 0, attributes: { POSITION: 0 } };
  return triangle({
    bytes: Buffer.concat([Buffer.from("DRACO"), Buffer.from(head), corners]),
    accessor: { bufferView: undefined },
    primitive: { extensions: { KHR_draco_mesh_compression: compressed } },
  });
}

/** For each byte of a vertex, meshopt stores its steps from vertex to vertex: here uncompressed. */
function meshoptTriangle() {
  const bytes = Buffer.alloc(1 + 12 * 17 + 32);
  bytes[0] = 0xa0;
  for (let byte = 0; byte < 12; byte++) {
    bytes[1 + 17 * byte] = 3;
    for (let vertex = 0; vertex < 3; vertex++) {
      const at = 12 * vertex + byte;
      const step = ((corners[at] - (corners[at - 12] ?? 0)) << 24) >> 24;
      bytes[2 + 17 * byte + vertex] = (step << 1) ^ (step >> 7);
    }
  }
  const compressed = { buffer: 0, byteLength: bytes.length, byteStride: 12, count: 3 };
  const extensions = { EXT_meshopt_compression: { ...compressed, mode: "ATTRIBUTES" } };
  return triangle({ bytes, bufferViews: [{ buffer: 0, byteLength: 36, extensions }] });
}

function asGlb(json, bytes) {
  const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  const head = [Buffer.from("glTF"), words(2, 28 + text.length + bytes.length, text.length)];
  const binary = [words(bytes.length), Buffer.from("BIN\0"), bytes];
  return Buffer.concat([...head, Buffer.from("JSON"), text, ...binary]);
}

const bluePng = PNG.sync.write({ width: 1, height: 1, data: Buffer.from([0, 0, 255, 255]) });
const withFiles = {
  "a.gltf": triangle({ uri: "my%20data.bin", image: "maps/blue%20paint.png" }),
  "my data.bin": corners,
  "maps/blue paint.png": bluePng,
};
const emptyScene = JSON.stringify({ ...plainScene, sky: "/grey.hdr", objects: [] });
const grey = Buffer.concat([Buffer.from("#?RADIANCE\n\n-Y 2 +X 4\n"), Buffer.alloc(32, 126)]);

const site = useSite({
  files: {
    "/plain.json": emptyScene,
    "/grey.hdr": grey,
    "/a.glb": asGlb(triangle({ buffers: [{ byteLength: 36 }] }), corners),
    "/secret.png": bluePng,
    "/in/stray.gltf": triangle({ image: "../secret.png" }),
    ...Object.fromEntries(Object.entries(withFiles).map(([name, it]) => [`/in/${name}`, it])),
  },
});

async function openBall(attributes) {
  const page = await site.openHtml(tag(attributes));
  return { page, ball: await readyBall(page) };
}

const shows = async (ball, channel) => countPure(await picture(ball), channel) > 300;

const asNumbers = (files) =>
  Object.entries(files).map(([name, it]) => [name, [...Buffer.from(it)]]);

/** Loads texts and bytes as files of those names, and gives the error if there is one. */
function give(ball, files) {
  return ball.evaluate((b, entries) => {
    const given = entries.map(([name, bytes]) => new File([new Uint8Array(bytes)], name));
    return b.load(given).then(
      () => null,
      (error) => error.message,
    );
  }, asNumbers(files));
}

/** A model for each codec, and the colour in which it shows. */
async function compressedModels(page) {
  const webp = await page.evaluate(() => {
    const canvas = document.createElement("canvas");
    const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#f00" });
    context.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/webp");
  });
  const textures = [{ extensions: { EXT_texture_webp: { source: 0 } } }];
  return [
    ["draco", dracoTriangle(), green],
    ["webp", triangle({ image: webp, textures }), red],
    ["meshopt", meshoptTriangle(), green],
  ];
}

const alone = (model) => ({
  "scene.json": JSON.stringify({ ...plainScene, sky: "grey.hdr", objects: [{ mesh: "m.gltf" }] }),
  "grey.hdr": grey,
  "m.gltf": model,
});

test("`model` takes a .glb, or a .gltf whose files lie beside it and nowhere else", async () => {
  assert.ok(await shows((await openBall({ model: "/a.glb" })).ball, green));
  assert.ok(await shows((await openBall({ model: "/in/a.gltf" })).ball, blue));
  assert.ok(!(await shows((await openBall({ model: "/in/stray.gltf" })).ball, blue)));
  assert.ok(site.server.requests.some((name) => name.includes("stray")));
  assert.ok(!site.server.requests.some((name) => name.includes("secret")));
  assert.equal(site.server.requests.filter((name) => name.endsWith("data.bin")).length, 1);
});

test("a dropped .gltf and its files are saved whole, and open again", async () => {
  const { page, ball } = await openBall();
  await ball.evaluate((b, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) {
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name.split("/").at(-1)));
    }
    return new Promise((resolve, reject) => {
      b.addEventListener("load", () => resolve());
      b.addEventListener("error", (event) => reject(event.error));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      b.shadowRoot.querySelector("canvas").dispatchEvent(drop);
    });
  }, asNumbers(withFiles));
  assert.ok(await shows(ball, blue));

  const download = page.waitForEvent("download");
  await ball.evaluate((b) => b.save("scene"));
  const zip = readFileSync(await (await download).path());
  const { ball: other } = await openBall();
  assert.equal(await give(other, { "saved.zip": zip }), null);
  assert.equal(differingShare(await picture(ball), await picture(other)), 0);
});

test("a picture that was missing completes its model", async () => {
  const { ball } = await openBall();
  await give(ball, { "a.gltf": withFiles["a.gltf"], "my data.bin": corners });
  assert.ok(!(await shows(ball, blue)));
  assert.equal(await give(ball, { "blue paint.png": bluePng }), null);
  assert.ok(await shows(ball, blue));
});

test("each codec is fetched only when a model needs it", async () => {
  const { page, ball } = await openBall({ model: "/a.glb" });
  for (const [codec, model, color] of await compressedModels(page)) {
    const fetched = () => site.server.requests.some((name) => name.includes(`/${codec}-`));
    assert.ok(!fetched(), codec);
    assert.equal(await give(ball, alone(model)), null);
    assert.ok(fetched() && (await shows(ball, color)), codec);
  }
});

test("the offline file has the codecs", async () => {
  const address = pathToFileURL(path.join(dist, "mirrorball-offline.html")).href;
  const viewport = { width: 400, height: 400 };
  const page = await site.open(`${address}?lesson=skybox&paused`, { viewport });
  const ball = await readyBall(page);
  for (const [codec, model, color] of await compressedModels(page)) {
    assert.equal(await give(ball, alone(model)), null);
    assert.ok(await shows(ball, color), codec);
  }
});

test("a bad model is refused with its name and the cause, and the scene stays", async () => {
  const { ball } = await openBall({ model: "/a.glb" });
  const before = await picture(ball);
  for (const [model, cause] of [
    [triangle({ extensionsRequired: ["KHR_texture_basisu"] }), /KHR_texture_basisu/],
    [triangle({ nodes: [{ mesh: 0, children: [0] }] }), /cycle/],
    [triangle({ accessor: { count: 2e9 } }), /limit/],
    [triangle({ accessor: { count: 2 ** 32 + 3e8 } }), /limit/],
    [triangle({ uri: "gone.bin" }), /gone\.bin/],
    [dracoTriangle().replace('"byteLength":61', '"byteLength":30'), /Draco mesh is truncated/],
  ]) {
    const message = await give(ball, { "bad.gltf": model });
    assert.match(message, /^bad\.gltf: /);
    assert.match(message, cause);
  }
  assert.equal(differingShare(before, await picture(ball)), 0);
});
