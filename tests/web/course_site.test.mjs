// The course page around the picture: its address, lecture controls, sharing, an instructor's own
// lesson, and accessibility. It is served under the strict policy.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import axe from "axe-core";
import { PNG } from "pngjs";

import { chooseLesson, courseReady, loading, openCourse } from "./course_page.mjs";
import { differingShare, picture, strictPolicy, useSite } from "./harness.mjs";

const site = useSite({ headers: { "Content-Security-Policy": strictPolicy } });

test("the address holds the state, and Back returns to it", async () => {
  const { page, ball } = await openCourse(site);
  assert.equal(await page.locator("#contents a").count(), 24);
  await loading(ball, () => page.click("#contents a[href$='=mirrors']"));
  await page.fill("#controls [name='reflection.bounces']", "1");
  await page.fill("#time", "2.5");
  await ball.evaluate((element) => element.setCamera({ position: [2, 2, 6] }));
  await page.waitForURL(/lesson=mirrors&camera=2,2,6.*time=2\.5.*reflection\.bounces=1/);
  const shown = await picture(ball);

  await page.reload();
  const reloaded = await courseReady(page);
  assert.equal(differingShare(shown, await picture(reloaded)), 0);
  await loading(reloaded, () => page.click("#home"));
  assert.ok(await page.isVisible("#landing"));
  await loading(reloaded, () => page.goBack());
  assert.equal(await page.title(), "Mirrors in mirrors · Mirrorball");
  assert.equal(differingShare(shown, await picture(reloaded)), 0);
  assert.deepEqual(page.errors, []);
});

test("the buttons for lecturing and sharing", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, ball } = await openCourse(site, "lesson=mirrors&exposure=1", { permissions });
  const time = () => ball.evaluate((element) => element.time);
  await page.click("#step");
  assert.ok((await time()) > 0 && (await time()) < 0.05);
  await page.getByRole("button", { name: "Play" }).click();
  await page.waitForFunction((element) => element.time > 0.1, ball);
  await page.getByRole("button", { name: "Pause" }).click();
  assert.ok(await ball.evaluate((element) => element.paused));

  for (const [button, expected] of [
    ["link", /^http.*index\.html\?.*lesson=mirrors.*exposure=1/],
    ["embed", /^<iframe[^>]*embed\.html\?.*lesson=mirrors.*exposure=1/],
  ]) {
    await page.click(`#copy-${button}`);
    await page.getByText(new RegExp(`The ${button}.* is copied`)).waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), expected);
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#save-picture"),
  ]);
  const saved = PNG.sync.read(await readFile(await download.path()));
  assert.equal(differingShare(saved, await picture(ball)), 0);

  await page.click("#reset");
  assert.equal(await time(), 0);
  assert.equal(await ball.evaluate((element) => element.get().exposure), 0);

  const textSize = () =>
    page
      .locator("#lesson-text h1")
      .evaluate((title) => parseFloat(getComputedStyle(title).fontSize));
  const usual = await textSize();
  await page.click("#large-text");
  await chooseLesson(page, ball, "skybox");
  assert.ok((await textSize()) > 1.3 * usual);
  assert.deepEqual(page.errors, []);
});

test("an instructor's lesson opens by address, and its text stays text", async () => {
  const header = {
    version: 1,
    title: "<i>Mine</i>",
    scene: "./scene.json",
    controls: ["exposure"],
  };
  const markup = '<img src="picture.png"> &amp; <b>bold</b>';
  const text = `${markup}\n\n$$ \\text{<b>} \\frac{1}{2} $$\n\n[Darker](?exposure=-2)`;
  site.server.files.set(
    "/course/mine.md",
    ["```json", JSON.stringify(header), "```", text].join("\n"),
  );
  site.server.files.set("/course/scene.json", JSON.stringify({ version: 1, sky: "white" }));
  const { page, ball } = await openCourse(site, "lesson=course/mine.md");
  assert.equal(await page.textContent("#lesson-text h1"), header.title);
  assert.ok((await page.textContent("#lesson-text")).includes(markup.replace("&amp;", "&")));
  assert.equal(await page.locator("#lesson-text :is(img, b, i)").count(), 0);
  assert.equal(await page.locator("#lesson-text mfrac").count(), 1);

  const before = await picture(ball);
  await loading(ball, () => page.getByRole("link", { name: "Darker" }).click());
  assert.equal(await page.inputValue("#controls [name=exposure]"), "-2");
  assert.equal(differingShare(before, await picture(ball)), 1);
  assert.deepEqual(page.errors, []);
});

test("a broken link says why, and leads to the contents", async () => {
  const { page } = await openCourse(site, "lesson=paralax");
  await page.getByText(/"paralax".*"parallax"/).waitFor();
  assert.ok(await page.isVisible("#contents"));
});

test("on a phone the picture stays in view, and nothing is wider than the screen", async () => {
  const { page, ball } = await openCourse(site, "lesson=sphere-map");
  await page.locator("#controls").scrollIntoViewIfNeeded();
  assert.equal((await ball.boundingBox()).y, 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("axe finds nothing, in either theme and on any tab", async () => {
  const { page, ball } = await openCourse(site, "", { viewport: { width: 900, height: 500 } });
  await page.evaluate(axe.source);
  async function audit(where) {
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const found = violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].target}`);
    assert.deepEqual(found, []);
  }
  await audit("landing");
  await chooseLesson(page, ball, "reflection");
  for (const theme of ["light", "dark"]) {
    for (const tab of ["lesson", "shader", "tools"]) {
      await page.click(`#${tab}`);
      await audit(`${theme} ${tab}`);
    }
    await page.click("#theme");
  }
});
