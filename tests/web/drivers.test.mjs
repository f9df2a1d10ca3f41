// What real GPUs and their drivers ask for, and a software rasteriser forgives.
import assert from "node:assert/strict";
import { test } from "node:test";

import { countPure, plainFiles, plainScene, tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, screenshot, useSite } from "./harness.mjs";
import { backgroundLinker, idleRasteriser, minimumLimits, watchGpuMemory } from "./imitations.mjs";
import { watchGl } from "./watchers.mjs";

const site = useSite({ files: plainFiles });

test("pixels that leave a loop at different times get what they would alone", async () => {
  // Neighbours on a ball visit different numbers of light probes. A mistake there shows as specks.
  const paint = (color) => ({ type: "pbr", color, roughness: 1 });
  const scene = {
    ...plainScene,
    sky: "sunset",
    camera: { position: [0.5, 1, 3], target: [0, 0, 0], fov: 20 },
    objects: [
      { shape: "sphere", material: paint([0.8, 0.8, 0.8]) },
      { shape: "box", position: [1.8, 0, 1.5], material: { type: "unlit", color: [4, 0, 0] } },
      { shape: "plane", position: [0, -1, 0], scale: 8, material: paint([0, 0.8, 0]) },
    ],
  };
  site.server.files.set("/ball.json", JSON.stringify(scene));
  const html = tag({ scene: "/ball.json", style: "width: 120px; height: 120px" });
  const { width, height, data } = await picture(await readyBall(await site.openHtml(html)));
  let worst = 0;
  for (let at = 4 * width; at < 4 * width * (height - 1); at++)
    worst = Math.max(worst, Math.abs(data[at] - (data[at - 4 * width] + data[at + 4 * width]) / 2));
  assert.ok(worst <= 3, `a pixel is ${worst} from the mean of its neighbours`);
});

test("programs link side by side, and the last picture stays up while new ones do", async () => {
  const html = tag({ scene: null, settings: "indirect=sky" }); // Nothing then follows the first frame.
  const usual = await picture(await readyBall(await site.openHtml(html)));
  const page = await site.openHtml(html, { init: backgroundLinker });
  const ball = await readyBall(page);
  const before = await screenshot(ball);
  assert.ok(differingShare(usual, before) < 0.002, "the first frame is the finished one");
  assert.ok((await page.evaluate(() => window.linker.mostAtOnce)) >= 10);

  await ball.evaluate((b) => {
    window.linker.held = true;
    window.linker.waits = 0;
    b.set({ pipeline: "deferred", exposure: -3 });
  });
  await page.waitForFunction(() => window.linker.running.size > 0);
  assert.equal(differingShare(before, await screenshot(ball)), 0);
  await page.evaluate(() => (window.linker.held = false));
  while (differingShare(before, await screenshot(ball)) < 0.5);
  assert.equal(await page.evaluate(() => window.linker.waits), 0);
  assert.deepEqual(page.errors, []);
});

test("a shader edit links in the background too, and its error still arrives", async () => {
  const page = await site.openHtml(tag(), { init: backgroundLinker });
  const ball = await readyBall(page);
  const before = await picture(ball);
  const error = await ball.evaluate((b) => {
    window.linker.waits = 0;
    const path = "lib/reflect.glsl";
    return b.editShader(path, `oops\n${b.shader(path).text}`).catch(({ message }) => message);
  });
  assert.match(error, /^lib\/reflect.glsl:\d+: /);
  assert.equal(differingShare(before, await picture(ball)), 0);
  assert.equal(await page.evaluate(() => window.linker.waits), 0);
});

test("more demos than contexts all get their picture while links take time", async () => {
  const demos = tag({ style: "width: 64px; height: 36px" }).repeat(8);
  const page = await site.openHtml(demos, { init: backgroundLinker });
  const balls = await page.$$("mirror-ball");
  await Promise.all(balls.map((ball) => ball.evaluate((b) => b.ready)));
  for (const ball of balls) assert.ok(countPure(await screenshot(ball), 0) > 15);
});

test("a context that is lost in the middle of the first frame does not hang the page", async () => {
  const loseOnce = () => {
    const prototype = WebGL2RenderingContext.prototype;
    const { getParameter } = prototype;
    prototype.getParameter = function (name) {
      if (name === this.MAX_TEXTURE_SIZE) {
        prototype.getParameter = getParameter;
        this.getExtension("WEBGL_lose_context").loseContext();
      }
      return getParameter.call(this, name);
    };
  };
  const ball = await readyBall(await site.openHtml(tag(), { init: loseOnce }));
  assert.ok(countPure(await picture(ball), 0) > 100);
});

test("a played frame drops the attachments that it has finished with", async () => {
  const page = await site.openHtml(tag({ scene: null }), { init: watchGl });
  const names = await (
    await readyBall(page)
  ).evaluate(async (b) => {
    window.gl.names = {};
    await b.renderAt(1);
    return window.gl.names;
  });
  assert.ok(names.blitFramebuffer > 0 && names.invalidateFramebuffer > names.blitFramebuffer);
});

test("the fullest materials fit WebGL2's minimum limits, under every choice of method", async () => {
  const map = "builtin:textures/brick-color.jpg";
  const names = ["color", "normal", "metallic", "roughness", "occlusion", "emissive"];
  const maps = Object.fromEntries(names.map((name) => [name, map]));
  const objects = ["pbr", "phong", "mirror", "glass", "unlit"].flatMap((type, at) =>
    ["sphere", "plane"].map((shape, row) => ({
      shape,
      position: [at - 2, -row, 0],
      scale: 0.45,
      material: { type, maps, roughness: 0.4, emissive: [1, 1, 1], probe: true },
    })),
  );
  const lights = [0, 1, 2, 3, 4].map((at) => ({ position: [at, 3, 2], intensity: 9 }));
  lights.push({ type: "directional", direction: [0, -1, -1], intensity: 1 });
  objects.push(
    ...objects
      .map((object) => ({ ...object, material: { ...object.material, roughness: 0 } }))
      .slice(0, 6),
  );
  site.server.files.set("/fullest.json", JSON.stringify({ objects, lights }));
  const page = await site.openHtml(tag({ scene: "/fullest.json" }), {
    init: [minimumLimits, idleRasteriser],
  });
  await (
    await readyBall(page)
  ).evaluate(async (b) => {
    const table = b.settingsTable();
    const modes = table.find(({ name }) => name === "reflection.mode").choices;
    for (const pipeline of ["forward", "deferred"]) {
      for (const mode of modes) {
        b.set({ pipeline, "reflection.mode": mode });
        await b.renderAt(0);
      }
    }
    // Then each other choice in turn, beside the method that reads the most textures.
    b.set({ pipeline: "forward", "reflection.mode": "parallax" });
    for (const { name, type, choices, default: usual } of table) {
      if (/^(ui|diagram|reflection.mode|pipeline)/.test(name)) continue;
      for (const value of type === "switch" ? [!usual] : (choices ?? [])) {
        b.set({ [name]: value });
        await b.renderAt(0);
      }
      b.set({ [name]: usual });
    }
  });
  assert.deepEqual(await page.evaluate(() => window.excesses), []);
  assert.ok((await page.evaluate(() => window.mostSamplers)) >= 14, "the scene is a hard case");
  assert.deepEqual(page.errors, []);
});

test("one demo on a phone needs at most 96 MB of GPU memory, with any built-in sky", async (t) => {
  const page = await site.openHtml(tag({ scene: null, style: "width: 390px; height: 720px" }), {
    init: [watchGpuMemory, idleRasteriser],
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
  });
  const ball = await readyBall(page);
  const skies = "sunset forest interior studio night atmosphere letters white black sunset";
  for (const sky of skies.split(" ")) {
    const megabytes = await ball.evaluate(async (b, sky) => {
      window.memory.most = 0;
      await b.load(sky);
      for (let frame = 0; frame < 30; frame++) await b.renderAt(1); // Until the light probes are full.
      const { width, height } = b.shadowRoot.querySelector("canvas");
      const twoCanvasBuffers = 2 * 4 * width * height;
      return (window.memory.most + twoCanvasBuffers) / 1e6;
    }, sky);
    t.diagnostic(`${sky}: ${megabytes.toFixed(1)} MB`);
    assert.ok(megabytes > 20 && megabytes <= 96, `${sky}: ${megabytes} MB`);
  }
});

test("no draw of the ray tracer covers more than 65,536 pixels, even at 4K", async () => {
  const watchTracer = () => {
    window.isWatched = (gl, program) =>
      gl.getAttachedShaders(program).some((it) => /hitTriangle/.test(gl.getShaderSource(it)));
  };
  const style = "width: 3840px; height: 2160px";
  const page = await site.openHtml(tag({ settings: "reflection.mode=raytraced", style }), {
    init: [idleRasteriser, watchTracer],
  });
  await readyBall(page);
  const largest = await page.evaluate(() => window.largestDraw);
  assert.ok(largest > 0 && largest <= 65536, `${largest} pixels`);
});

test("where CSS has no light-dark(), the controls keep colours of both themes", async () => {
  const script = await (await fetch(`${site.server.url}/mirrorball.js`)).text();
  site.server.files.set("/older.js", script.replaceAll("light-dark(", "unknown-function("));
  const page = await site.openHtml(
    `<style>:root { color-scheme: light dark; background: red }</style>
     ${tag({ controls: "exposure", style: "width: 200px; height: 200px" })}`,
    { script: "/older.js" },
  );
  const ball = await readyBall(page);
  for (const [colorScheme, isLight] of [
    ["light", true],
    ["dark", false],
  ]) {
    await page.emulateMedia({ colorScheme });
    const { data, width } = await screenshot(ball);
    const tray = data.subarray(4 * (198 * width + 2)).subarray(0, 3);
    assert.ok(
      tray.every((value) => (isLight ? value > 200 : value < 60)),
      `${colorScheme}: ${[...tray]}`,
    );
  }
});
