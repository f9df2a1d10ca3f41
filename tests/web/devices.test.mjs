// Phones, odd screens and fragile GPUs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { pixel, plainFiles, tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, screenshot, swipe, useSite } from "./harness.mjs";
import { watchGl } from "./watchers.mjs";

const site = useSite({ files: plainFiles });
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const canvasSize = (ball) =>
  ball.evaluate((b) => {
    const { width, height } = b.shadowRoot.querySelector("canvas");
    return [width, height];
  });

test("a swipe scrolls the page until a tap engages; then fingers orbit and pinch", async () => {
  const demo = tag({ style: "width: 390px; height: 300px; margin-top: 400px" });
  const page = await site.openHtml(`${demo}<div style="height: 500px"></div>`, phone);
  const ball = await readyBall(page);
  const position = () => ball.evaluate((b) => b.getCamera().position);
  await swipe(page, [30, 690, 30, 290]);
  await page.waitForFunction(() => scrollY === document.documentElement.scrollHeight - innerHeight);
  assert.deepEqual(await position(), [0, 0, 5]);

  const { y } = await ball.boundingBox();
  await page.touchscreen.tap(195, y + 150);
  await page.waitForFunction((b) => b.explanation() !== null, ball);
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, [380, y + 200, 380, y + 290]);
  await page.waitForFunction((b) => b.getCamera().position[1] > 0.5, ball);
  await swipe(page, [280, y + 280, 240, y + 280], [330, y + 280, 380, y + 280]);
  await page.waitForFunction((b) => {
    const { position, target } = b.getCamera();
    return Math.hypot(...position.map((value, axis) => value - target[axis])) < 4;
  }, ball);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("a screen with more than two pixels to a point gets two, unless quality is fixed", async () => {
  const page = await site.openHtml(tag(), { deviceScaleFactor: 3 });
  const ball = await readyBall(page);
  assert.deepEqual(await canvasSize(ball), [320, 180]);
  await ball.evaluate((b) => b.set({ "quality.adaptive": false }));
  assert.equal((await picture(ball)).width, 480);
});

test("one canvas pixel for each device pixel, at any ratio, size or scale", async () => {
  for (const ratio of [1, 1.25, 3]) {
    const settings = `quality.adaptive=${ratio <= 2}`;
    const page = await site.openHtml(tag({ settings, style: "width: 80px; height: 48px" }), {
      deviceScaleFactor: ratio,
    });
    const ball = await readyBall(page);
    assert.deepEqual(await canvasSize(ball), [80 * ratio, 48 * ratio]);
    await ball.evaluate((b) => (b.style.width = "120px"));
    await page.waitForFunction(
      ([b, width]) => b.shadowRoot.querySelector("canvas").width === width,
      [ball, 120 * ratio],
    );
    assert.ok(differingShare(await screenshot(ball), await picture(ball)) < 0.01);
    // As a slide deck fits its slides to the window.
    await ball.evaluate((b) => Object.assign(b.style, { scale: 2, transformOrigin: "0 0" }));
    assert.equal((await picture(ball)).width, 240 * ratio);
  }
});

test("the full-screen button fills the screen, and gives it back", async () => {
  const viewport = { width: 400, height: 300 };
  const page = await site.openHtml(tag({ controls: "lesson" }), { viewport });
  const ball = await readyBall(page);
  for (const width of [400, 160]) {
    await page.getByRole("button", { name: "Full screen" }).click();
    await page.waitForFunction(
      ([b, width]) => b.shadowRoot.querySelector("canvas").width === width,
      [ball, width],
    );
  }
});

test("on a slow device the resolution drops in motion, and is full again at rest", async () => {
  const slowDevice = () => {
    const { viewport } = WebGL2RenderingContext.prototype;
    window.widths = new Set();
    WebGL2RenderingContext.prototype.viewport = function (x, y, width, height) {
      if (Math.abs(width / height - 16 / 9) < 0.05) window.widths.add(width);
      return viewport.call(this, x, y, width, height);
    };
    window.requestAnimationFrame = (callback) => setTimeout(callback, 90);
  };
  const page = await site.openHtml(tag({ style: "width: 320px; height: 180px" }), {
    init: [slowDevice, watchGl],
  });
  const ball = await readyBall(page);
  assert.deepEqual(await page.evaluate(() => [...window.widths]), [320]);
  await ball.evaluate((b) => (b.paused = false));
  await page.waitForFunction(() => Math.min(...window.widths) < 300, null, { polling: 100 });
  await ball.evaluate((b) => (b.paused = true));
  await page.evaluate(() => window.gl.quiet());
  assert.ok(differingShare(await screenshot(ball), await picture(ball)) < 0.002);
});

test("a lost context comes back with the same picture, restored or not", async () => {
  const page = await site.openHtml(tag({ settings: "exposure=-1&amp;time=1" }), { init: watchGl });
  const ball = await readyBall(page);
  const before = await picture(ball);
  for (const restore of [true, false]) {
    await ball.evaluate(async (b, restore) => {
      const canvas = b.shadowRoot.querySelector("canvas");
      const losing = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      losing.loseContext();
      await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
      if (restore) setTimeout(() => losing.restoreContext());
    }, restore);
    await page.waitForFunction(() => window.gl.live() === 1);
    await page.evaluate(() => window.gl.quiet());
    assert.ok(differingShare(before, await screenshot(ball)) < 0.002);
  }
  assert.deepEqual(page.errors, []);
});

test("with half floats alone, as on an iPhone, the picture is the same", async () => {
  const iPhone = () => {
    const prototype = WebGL2RenderingContext.prototype;
    const { getExtension, getSupportedExtensions } = prototype;
    const has = (name) => !/color_buffer_float|float_linear|float_blend/.test(name);
    prototype.getExtension = function (name) {
      return has(name) ? getExtension.call(this, name) : null;
    };
    prototype.getSupportedExtensions = function () {
      return getSupportedExtensions.call(this).filter(has);
    };
  };
  const outcomes = [];
  for (const init of [[], iPhone]) {
    const page = await site.openHtml(
      tag({ scene: "night-square", settings: "pipeline=deferred" }),
      { init },
    );
    const ball = await readyBall(page);
    outcomes.push({
      image: await picture(ball),
      explained: await ball.evaluate((b) => b.explain(80, 45)),
    });
    assert.deepEqual(page.errors, []);
  }
  assert.ok(differingShare(outcomes[0].image, outcomes[1].image) < 0.01);
  assert.equal(outcomes[0].explained?.face, outcomes[1].explained?.face);
});

test("on a phone the controls are finger-sized, below a picture that stays in view", async () => {
  const page = await site.open("/embed.html?scene=/plain.json&paused&controls=full", phone);
  await readyBall(page);
  const row = page.getByLabel("Exposure", { exact: true });
  await row.scrollIntoViewIfNeeded();
  const canvas = await page.locator("canvas").boundingBox();
  assert.ok(canvas.y === 0 && canvas.height > 300);
  assert.ok((await row.boundingBox()).y >= canvas.height);
  const heights = await page
    .locator("input:visible, select:visible, button:visible")
    .evaluateAll((all) => all.map((input) => input.getBoundingClientRect().height));
  assert.ok(heights.length > 50 && Math.min(...heights) >= 44);

  const help = page.getByText("In stops: each one doubles the light.");
  assert.ok(await help.isHidden());
  await page.locator(".row", { has: row }).getByRole("button").tap();
  assert.ok(await help.isVisible());
});

test("it follows the light or dark theme, and reduced motion starts it paused", async () => {
  const address = "/embed.html?scene=/plain.json&controls=exposure";
  const page = await site.open(address, {
    viewport: { width: 200, height: 200 },
    reducedMotion: "reduce",
  });
  const ball = await readyBall(page);
  const trayRed = async () => pixel(await screenshot(page), 2, 198)[0];
  assert.ok((await trayRed()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await trayRed()) < 60);
  assert.deepEqual(await ball.evaluate((b) => [b.paused, b.time]), [true, 0]);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction((b) => b.time > 0, ball);
});
