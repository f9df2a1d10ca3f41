// Users' own files, coming in by every door and going out again.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import * as fixtures from "./fixtures.mjs";
import { countPure, pixel, plainFiles, plainScene, tag, uniformHdr } from "./fixtures.mjs";
import {
  differingShare,
  launchChromium,
  newPage,
  picture,
  readyBall,
  useSite,
} from "./harness.mjs";

const blueSky = uniformHdr([0, 0, 255]);
const site = useSite({
  files: {
    ...plainFiles,
    "/my files/blue sky.hdr": blueSky,
    "/my files/green.exr": fixtures.uniformExr([0, 1, 0]),
    "/my files/cube.obj": fixtures.cubeObj,
    "/my files/cube.mtl": fixtures.cubeMtl,
    "/my files/scene.json": JSON.stringify({
      ...plainScene,
      sky: "./blue sky.hdr",
      objects: [{ mesh: "cube.obj" }],
    }),
    "/my files/lesson.md":
      '```json\n{"version": 1, "title": "Mine", "scene": "./scene.json", "controls": ["exposure"]}\n```\nText.',
  },
});

const folder = mkdtempSync(path.join(tmpdir(), "mirrorball-"));
after(() => rmSync(folder, { recursive: true }));

function onDisk(name, content) {
  const file = path.join(folder, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

async function openBall() {
  const page = await site.openHtml(`${tag()}<button>Pick</button>`);
  return { page, ball: await readyBall(page) };
}

/** Does `action` and gives the warnings of the load that it causes. */
async function loadedBy(ball, action) {
  await ball.evaluate((b) => {
    window.loaded = new Promise((resolve, reject) => {
      b.addEventListener("load", (event) => resolve(event.detail.warnings), { once: true });
      b.addEventListener("error", (event) => reject(event.error), { once: true });
    });
  });
  await action();
  return ball.evaluate(() => window.loaded);
}

const skyColor = async (ball) => pixel(await picture(ball), 1, 1);

test("URLs: a sky, OpenEXR on demand, and a lesson with its scene, model and MTL", async () => {
  const { ball } = await openBall();
  const fetchedExr = () => site.server.requests.some((name) => name.includes("/exr-"));
  await ball.evaluate((b) => b.load("my files/blue sky.hdr"));
  assert.deepEqual(await skyColor(ball), [0, 0, 255]);
  assert.ok(!fetchedExr());
  await ball.evaluate((b) => b.load(new URL("my files/green.exr", location.href)));
  assert.deepEqual(await skyColor(ball), [0, 255, 0]);
  assert.ok(fetchedExr());

  const warnings = await loadedBy(ball, () =>
    ball.evaluate((b) => b.openLesson("my files/lesson.md")),
  );
  assert.match(warnings.join(), /gone\.png/);
  assert.equal(await ball.evaluate((b) => b.currentLesson().title), "Mine");
  assert.deepEqual(await skyColor(ball), [0, 0, 255]);
  assert.ok(countPure(await picture(ball), 1) > 1000);
});

test("the picker takes files and a folder, and a folder can be dropped", async () => {
  const { page, ball } = await openBall();
  const pick = async (what, paths) => {
    await ball.evaluate(
      (b, what) => (document.querySelector("button").onclick = () => b.pick(what)),
      what,
    );
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("button")]);
    await chooser.setFiles(paths);
  };
  await loadedBy(ball, () => pick("files", onDisk("blue.hdr", blueSky)));
  assert.deepEqual(await skyColor(ball), [0, 0, 255]);

  onDisk("model/inner/cube.obj", fixtures.cubeObj);
  onDisk("model/inner/cube.mtl", fixtures.cubeMtl);
  site.server.requests.length = 0;
  await loadedBy(ball, () => pick("folder", path.join(folder, "model")));
  assert.ok(countPure(await picture(ball), 1) > 20);
  assert.match(await page.getByRole("alert").innerText(), /gone\.png/);
  assert.deepEqual(
    site.server.requests.filter((name) => name.includes("gone")),
    [],
  );

  for (const face of ["posx", "negx", "posy", "negy", "posz", "negz"]) {
    const head = Buffer.from("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 4 +X 4\n");
    onDisk(
      `faces/${face}.hdr`,
      Buffer.concat([head, Buffer.alloc(64, Buffer.from([255, 0, 255, 128]))]),
    );
  }
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path.join(folder, "faces")], dragOperationsMask: 1 };
  await loadedBy(ball, async () => {
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: 80, y: 45, data });
    }
  });
  assert.deepEqual(await skyColor(ball), [255, 0, 255]);
});

test("a bad file gets one message with its name and the cause, and the scene stays", async () => {
  const { page, ball } = await openBall();
  const before = await picture(ball);
  site.server.files.set("/huge.hdr", (_, response) => {
    response.writeHead(200, { "content-length": 2 ** 31 }).write(blueSky);
  });
  site.server.files.set("/cut.hdr", (_, response) => {
    response.writeHead(200, { "content-length": 1e6 }).write(blueSky, () => response.destroy());
  });
  const name = "<img src=x onerror=alert(1)>.hdr";
  const { messages, events } = await ball.evaluate(
    async (b, [name, bytes]) => {
      const events = [];
      b.addEventListener("error", (event) => events.push(event.message));
      const messages = [];
      for (const source of [
        "/absent.obj",
        "/huge.hdr",
        "/cut.hdr",
        new File([], "empty.obj"),
        new File(["v 0 0 0\nf 1 2 3\n"], "indices.obj"),
        new File([new Uint8Array(bytes)], name),
      ]) {
        messages.push(await b.load(source).catch((error) => error.message));
      }
      return { messages, events };
    },
    [name, [...blueSky.subarray(0, 100)]],
  );
  [
    /absent\.obj: not found/,
    /huge\.hdr: larger than the limit/,
    /cut\.hdr: the download failed/,
    /empty\.obj: .*empty/,
    /indices\.obj:.*(index|vertex)/,
    /alert\(1\)>\.hdr: /,
  ].forEach((cause, index) => assert.match(messages[index], cause));
  assert.deepEqual(events, messages);
  assert.ok((await page.getByRole("alert").innerText()).includes(name));
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(differingShare(before, await picture(ball)), 0);
});

test("a file that does not fit in memory is named, and the next one loads", async () => {
  const { page, ball } = await openBall();
  // A 4096 by 2048 panorama needs over 64 MB in the worker, which here may not have it.
  const browser = await launchChromium(["--js-flags=--wasm-max-mem-pages=1024"]);
  try {
    site.server.files.set("/large.hdr", uniformHdr([255, 0, 0], 4096));
    const small = await newPage(browser);
    await small.goto(page.url());
    const cramped = await readyBall(small);
    const message = await cramped.evaluate((b) => b.load("/large.hdr").catch((e) => e.message));
    assert.match(message, /large\.hdr: .*memory/);
    assert.equal(differingShare(await picture(ball), await picture(cramped)), 0);
    await cramped.evaluate((b) => b.load("my files/blue sky.hdr"));
    assert.deepEqual(await skyColor(cramped), [0, 0, 255]);
  } finally {
    await browser.close();
  }
});

test("a slow load shows progress and can be cancelled, or overtaken by another", async () => {
  const { page, ball } = await openBall();
  const before = await picture(ball);
  let hungUp;
  site.server.files.set("/slow.hdr", (_, response) => {
    response.writeHead(200, { "content-length": 1e8 });
    const timer = setInterval(() => response.write(Buffer.alloc(1000)), 30);
    hungUp = new Promise((resolve) => response.on("close", () => resolve(clearInterval(timer))));
  });
  const startSlowLoad = () =>
    ball.evaluate(async (b) => {
      window.outcome = b.load("/slow.hdr").catch((error) => error.name);
      await new Promise((resolve) => {
        b.addEventListener("progress", ({ detail }) => detail.fraction > 0 && resolve());
      });
    });

  await startSlowLoad();
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal(await page.evaluate(() => window.outcome), "AbortError");
  await hungUp;
  assert.equal(differingShare(before, await picture(ball)), 0);

  await startSlowLoad();
  await ball.evaluate((b) => b.load("my files/blue sky.hdr"));
  assert.equal(await page.evaluate(() => window.outcome), "AbortError");
  await hungUp;
  assert.deepEqual(await skyColor(ball), [0, 0, 255]);
});

test("a saved scene and exported skies load back the same, and bake gives its maps", async () => {
  const { page, ball } = await openBall();
  const lettered = await picture(ball);
  for (const kind of ["faces", "cross", "equirect"]) {
    await ball.evaluate(async (b, kind) => {
      await b.load("letters");
      const file = await b.export(kind);
      await b.load("black");
      await b.load(file);
    }, kind);
    assert.ok(differingShare(lettered, await picture(ball), 40) < 0.02, kind);
  }

  await ball.evaluate((b) => b.load("my files/scene.json").then(() => b.set({ exposure: -1 })));
  const before = await picture(ball);
  const save = async (kind) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      ball.evaluate((b, kind) => b.save(kind), kind),
    ]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  };
  const scene = await save("scene");
  assert.equal(scene.name, "scene.zip");
  assert.ok((await save("bake")).bytes.includes("manifest.json"));

  const { ball: fresh } = await openBall();
  await fresh.evaluate((b, bytes) => b.load(new Blob([new Uint8Array(bytes)])), [...scene.bytes]);
  assert.ok(differingShare(before, await picture(fresh)) < 0.001);
});
