// The element as a guest in somebody else's page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { countPure, plainFiles, tag } from "./fixtures.mjs";
import { readyBall, screenshot, useSite } from "./harness.mjs";
import { watchGl, watchHeaps } from "./watchers.mjs";

const site = useSite({ files: plainFiles });
const longPage = '<div style="height: 5000px"></div>';
const cameraOf = (ball) => ball.evaluate((b) => b.getCamera().position);

test("keys and the wheel are the page's until the demo is engaged, and after Escape", async () => {
  const large = tag({ style: "width: 160px; height: 400px" });
  const page = await site.openHtml(`<input id="a">${large}<input id="b">${longPage}`);
  const ball = await readyBall(page);
  const start = await cameraOf(ball);
  const focused = () =>
    page.evaluate(() => document.activeElement.id || document.activeElement.localName);

  await page.mouse.move(20, 350);
  await page.focus("#a");
  await page.keyboard.type("wasd r+x");
  await page.keyboard.press("Backspace");
  assert.equal(await page.inputValue("#a"), "wasd r+");
  for (const expected of ["mirror-ball", "b"]) {
    await page.keyboard.press("Tab");
    assert.equal(await focused(), expected);
  }
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  assert.deepEqual(await cameraOf(ball), start);

  await page.mouse.click(20, 300);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(([b, z]) => b.getCamera().position[2] > z, [ball, start[2]]);
  await page.keyboard.down("ArrowDown");
  await page.waitForFunction((b) => b.getCamera().position[1] !== 0, ball);
  await page.keyboard.up("ArrowDown");
  assert.equal(await page.evaluate(() => scrollY), 40);

  await page.keyboard.press("Escape");
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 80);
});

test("no style or global leaks out, and the page's styles do not break it", async () => {
  const init = () => (window.globalsBefore = Object.getOwnPropertyNames(window));
  const hostile = "<style>canvas, div, button { display: none !important }</style>";
  const page = await site.openHtml(hostile + tag(), { init });
  const ball = await readyBall(page);
  const leaked = await page.evaluate(() => ({
    globals: Object.getOwnPropertyNames(window).filter(
      (name) => !window.globalsBefore.includes(name) && !/^(globalsBefore|__p)/.test(name),
    ),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    elements: document.body.querySelectorAll("*").length,
  }));
  assert.deepEqual(leaked, { globals: [], sheets: 1, elements: 2 });
  assert.ok(countPure(await screenshot(ball), 0) > 100);
});

test("thirty demos load when near, share the download and keep at most 6 contexts", async () => {
  const demos = tag({ style: "width: 64px; height: 36px; margin-bottom: 14px" }).repeat(30);
  site.server.requests.length = 0;
  const viewport = { width: 200, height: 500 };
  const page = await site.openHtml(demos + longPage, { init: [watchGl, watchHeaps], viewport });
  const balls = await page.$$("mirror-ball");
  await Promise.all(balls.slice(0, 10).map((ball) => ball.evaluate((b) => b.ready)));
  assert.ok((await page.evaluate(() => window.heaps.length)) <= 21);

  await page.evaluate(() => scrollTo(0, 1000));
  await Promise.all(balls.map((ball) => ball.evaluate((b) => b.ready)));
  // Ten are in view, so at least four of them show a kept frame.
  const view = await screenshot(page);
  for (let row = 0; row < 10; row++) {
    const strip = { data: view.data.subarray(row * 50 * 200 * 4, (row + 1) * 50 * 200 * 4) };
    assert.ok(countPure(strip, 0) > 15, `demo ${20 + row} shows its picture`);
  }

  await page.evaluate(() => scrollTo(0, 4000));
  await page.waitForFunction(() => window.gl.live() === 0);
  await page.evaluate(() => scrollTo(0, 0));
  await balls[0].evaluate((b) => b.set({ exposure: -20 }));
  while (countPure(await screenshot(balls[0]), 0) > 0);

  assert.equal(await page.evaluate(() => window.gl.mostLive), 6);
  assert.equal(site.server.requests.filter((name) => /page-.*wasm/.test(name)).length, 1);
  assert.deepEqual(page.errors, []);
});

test("a still, scrolled-away or hidden demo makes no GL call", async () => {
  const page = await site.openHtml(tag() + longPage, { init: watchGl });
  const ball = await readyBall(page);
  const callsOnceQuiet = () =>
    page.evaluate(() => window.gl.quiet().then(() => window.gl.callsDuring(30)));
  assert.equal(await callsOnceQuiet(), 0);

  await ball.evaluate((b) => (b.paused = false));
  for (const hide of [
    () => scrollTo(0, 200),
    () => (document.querySelector("mirror-ball").hidden = true),
  ]) {
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(async () => (await window.gl.callsDuring(2)) > 0);
    await page.evaluate(hide);
    assert.equal(await callsOnceQuiet(), 0);
  }
});

test("moving an element keeps its state, and removing it frees everything", async () => {
  const page = await site.openHtml("", { init: [watchGl, watchHeaps] });
  const exposureAfterMove = await page.evaluate(
    async (html) => {
      document.body.innerHTML = `<p></p>${html}`;
      const ball = (window.keptByThePage = document.querySelector("mirror-ball"));
      await ball.ready;
      ball.set({ exposure: 1 });
      document.querySelector("p").append(ball);
      await ball.renderAt(1);
      const { exposure } = ball.get();
      ball.remove();
      return exposure;
    },
    tag({ controls: "exposure" }),
  );
  assert.equal(exposureAfterMove, 1);
  assert.equal(await page.evaluate(() => window.gl.live()), 0);
  for (let tries = 0; await page.evaluate(() => window.heaps[0].deref() !== undefined); tries++) {
    assert.ok(tries < 20, "the wasm heap is collected");
    await page.requestGC();
  }
  await Promise.all(page.workers().map((worker) => new Promise((end) => worker.on("close", end))));

  await page.evaluate(() => document.body.append(window.keptByThePage));
  assert.ok(countPure(await screenshot(await readyBall(page)), 0) > 20);
  assert.deepEqual(page.errors, []);
});
