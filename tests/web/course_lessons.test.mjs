// Every lesson, as a student uses it: each control and each link must change what is seen.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { chooseLesson, loading, openCourse, seen } from "./course_page.mjs";
import { differingShare, root, useSite } from "./harness.mjs";

const site = useSite();

/** About 20 pixels: one changed number on a diagram's card. */
const noticeable = 0.0002;

/** Moves an input far from its value, or to its next choice. */
async function work(input) {
  const { type, value, min, max } = await input.evaluate(({ type, value, min, max }) => ({
    type,
    value,
    min,
    max,
  }));
  if (type === "checkbox") return input.press("Space");
  if (type === "range") {
    return input.press((value - min) / (max - min) > 0.1 ? "Home" : "End");
  }
  const index = await input.evaluate((menu) => (menu.selectedIndex + 1) % menu.length);
  return input.selectOption({ index });
}

test("each control and link of each lesson changes the picture", async () => {
  const { page, ball } = await openCourse(site);
  const names = await ball.evaluate((element) => element.lessons().map(({ name }) => name));
  const files = readdirSync(path.join(root, "assets/lessons"));
  assert.deepEqual(names.map((name) => `${name}.md`).sort(), files.sort());

  const inert = [];
  for (const name of names) {
    await chooseLesson(page, ball, name);
    const lesson = await ball.evaluate((element) => element.currentLesson());
    assert.equal(await page.textContent("#lesson-text h1"), lesson.title);
    assert.ok((await page.locator("#lesson-text math").count()) > 0);
    const start = await seen(page, ball);
    const check = async (what) => {
      if (differingShare(start, await seen(page, ball), 3) < noticeable)
        inert.push(`${name}: ${what}`);
    };

    for (const control of lesson.controls) {
      await work(page.locator(`#controls [name="${control}"]`));
      await check(control);
      await ball.evaluate((element) => element.reset());
    }
    const links = await page.locator("#lesson-text a.try").all();
    assert.ok(links.length >= 3);
    for (const link of links) {
      await loading(ball, () => link.press("Enter"));
      await check(await link.getAttribute("href"));
    }
  }
  assert.deepEqual(inert, []);
  assert.deepEqual(page.errors, []);
});

test("each saving of the dynamic cube map takes work away", async () => {
  const { ball } = await openCourse(site, "lesson=dynamic-cube-map&probe.size=32");
  const captureDraws = (change) =>
    ball.evaluate(async (element, settings) => {
      element.set(settings);
      await element.renderAt(0);
      const { passes } = await element.statistics(1 / 60);
      const captures = passes.filter(({ label }) => label.startsWith("probe"));
      return captures.reduce((sum, { draws }) => sum + draws, 0);
    }, change);

  let draws = await captureDraws({});
  assert.equal(draws, 6 * (9 + 1), "the lesson's formula, for nine objects and the sky");
  for (const saving of [
    { "probe.sky": false },
    { "probe.cull": true },
    { instancing: true },
    { "probe.reuse": true },
  ]) {
    const before = draws;
    draws = await captureDraws(saving);
    assert.ok(draws < before, `${Object.keys(saving)}: ${before} draws, then ${draws}`);
  }
});

test("a comma stays on the line of the formula before it", async () => {
  const { page, ball } = await openCourse(site);
  await chooseLesson(page, ball, "shadows");
  const drops = await page.evaluate(() => {
    const article = document.querySelector("article.lesson");
    const formulas = [...article.querySelectorAll("p math")].filter((math) =>
      math.nextSibling?.textContent.startsWith(","),
    );
    const dropAfter = (math) => {
      const comma = new Range();
      comma.setStart(math.nextSibling, 0);
      comma.setEnd(math.nextSibling, 1);
      return comma.getBoundingClientRect().top - math.getBoundingClientRect().top;
    };
    return Array.from({ length: 150 }, (_, step) => {
      article.style.width = `${250 + step}px`;
      return formulas.map(dropAfter);
    }).flat();
  });
  assert.ok(drops.length > 0 && Math.max(...drops) < 10, `${Math.max(...drops)} pixels lower`);
});
