// Where things lie, and what a finger may and may not move.
import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseLesson, courseReady, openCourse } from "./course_page.mjs";
import { plainFiles, tag } from "./fixtures.mjs";
import { readyBall, swipe, useSite } from "./harness.mjs";

const site = useSite({ files: plainFiles });
const phone = { viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true };
const longPage = '<div style="height: 2000px"></div>';

test("a finger that scrolls moves neither a slider nor the split, and a sideways one does", async () => {
  const settings = "compare.view=split&amp;compare.mode=static";
  const demo = tag({ controls: "exposure", settings, style: "margin-top: 300px" });
  const page = await site.openHtml(demo + longPage, phone);
  const ball = await readyBall(page);
  const values = () => ball.evaluate((b) => [b.get().exposure, b.get()["compare.split"]]);
  const slider = page.getByLabel("Exposure", { exact: true });
  for (const [target, share] of [
    [slider, 0.9],
    [page.locator("canvas"), 0.52],
  ]) {
    const { x, y, width, height } = await target.boundingBox();
    await page.evaluate(() => {
      window.restsAt = 0;
      document.onscrollend = () => (window.restsAt = scrollY);
    });
    await swipe(page, [x + share * width, y + height / 2, x + share * width, y + height / 2 - 60]);
    await page.waitForFunction(() => window.restsAt > 0); // The page has scrolled, and the fling is over.
    await ball.evaluate((b) => b.renderAt(0));
    assert.deepEqual([...(await values()), await slider.inputValue()], [0, 0.5, "0"]);
    await page.evaluate(() => scrollTo(0, 0));
  }
  const { x, y, width } = await slider.boundingBox();
  await swipe(page, [x + width / 2, y + 20, x + width, y + 20]);
  assert.ok((await values())[0] > 10);
});

test("the element does not move the page as it starts", async () => {
  const page = await site.openHtml("", phone);
  const kinds = [
    { controls: "exposure,tonemap" },
    { controls: null, lesson: "mirrors" },
    { controls: "full" },
  ];
  for (const attributes of kinds) {
    const [before, after] = await page.evaluate(
      async (html) => {
        document.body.innerHTML = html;
        const ball = document.querySelector("mirror-ball");
        await Promise.resolve();
        const first = ball.offsetHeight;
        await ball.ready;
        return [first, ball.offsetHeight];
      },
      tag({ ...attributes, style: null }),
    );
    assert.ok(before > 250 && after === before, `${before} and then ${after}`);
  }
});

test("the card and the buttons keep clear of an open panel", async () => {
  const settings = "ui.panel=settings";
  const page = await site.openHtml(
    tag({ controls: "exposure", settings, style: "width: 800px; height: 200px" }),
  );
  await readyBall(page);
  const panelsLeft = 800 - 22 * 17;
  for (const part of [page.locator(".tray"), page.getByRole("button", { name: "Full screen" })]) {
    const { x, width } = await part.boundingBox();
    assert.ok(x + width <= panelsLeft);
  }
});

test("on a phone the controls come before Next, and an error leaves room for the editor", async () => {
  const { page } = await openCourse(site, "lesson=reflection", phone);
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  assert.ok((await top("#controls")) < (await top("#pager")));
  await page.setViewportSize({ width: 740, height: 340 });
  await page.click("#shader");
  await page.fill(
    "#shader-code",
    Array.from("abcdefgh", (name) => `float ${name} = no_${name};`).join("\n"),
  );
  await page.waitForSelector("#shader-status.failed");
  assert.ok((await page.locator("#shader-scroller").boundingBox()).height > 100);
});

test("a wide equation can be scrolled to both ends, and a new lesson starts at its top", async () => {
  const equation = `$$ ${"a + ".repeat(40)} z $$`;
  const text = [
    "```json",
    '{"version": 1, "title": "Wide", "scene": "plain.json"}',
    "```",
    equation,
    "Text.\n\n".repeat(40),
  ];
  site.server.files.set("/wide.md", text.join("\n"));
  const page = await site.open("/embed.html?lesson=/wide.md&text&paused", phone);
  const ball = await readyBall(page);
  const ends = await page.locator(".equation").evaluate((box) => {
    const [inner, outer] = [box.firstElementChild, box].map(
      (it) => () => it.getBoundingClientRect(),
    );
    const left = inner().left - outer().left;
    box.scrollLeft = 9999;
    return [left, outer().right - inner().right];
  });
  assert.ok(Math.min(...ends) >= 0, String(ends));
  await page.locator("section").evaluate((section) => (section.scrollTop = 150));
  await ball.evaluate((b) => b.openLesson("mirrors"));
  assert.equal(await page.locator("section").evaluate((section) => section.scrollTop), 0);
});

test("large text leaves the time slider its length, and is remembered", async () => {
  const { page, ball } = await openCourse(site, "scene=/plain.json&time=47", {
    viewport: { width: 1280, height: 720 },
  });
  await page.click("#large-text");
  for (const tab of ["#shader", "#lesson"]) {
    await page.click(tab);
    assert.ok((await page.locator("#time").boundingBox()).width > 120);
  }
  await page.press("#time", "ArrowRight");
  assert.equal(await ball.evaluate((b) => b.time), 47.05);

  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto(`${site.server.url}/index.html?scene=/plain.json`);
  await chooseLesson(page, await courseReady(page), "skybox");
  assert.equal(await page.getAttribute("#large-text", "aria-pressed"), "true");
});
