// The lessons on the page. tests/gpu/lessons checks what each of them says of its picture.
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

test("every lesson opens, with all its formulas set", async () => {
  const { page, ball } = await openCourse(site);
  const names = await ball.evaluate((element) => element.lessons().map(({ name }) => name));
  const files = readdirSync(path.join(root, "assets/lessons"));
  assert.deepEqual(names.map((name) => `${name}.md`).sort(), files.sort());

  for (const name of names) {
    await loading(ball, () =>
      ball.evaluate(
        (element, link) => element.applyLink(link),
        `v=1&lesson=${name}&pathtraced.samples=1`,
      ),
    );
    const lesson = await ball.evaluate((element) => element.currentLesson());
    assert.equal(await page.textContent("#lesson-text h1"), lesson.title);
    assert.ok((await page.locator("#lesson-text math").count()) > 0);
    assert.deepEqual(await page.locator("#lesson-text .unset").allTextContents(), []);
  }
  assert.deepEqual(page.errors, []);
});

test("a lesson's controls and links change the picture, and a number can be typed", async () => {
  const { page, ball } = await openCourse(site, "lesson=skybox");
  const inert = [];
  for (const name of ["hdr-bloom", "cube-lookup"]) {
    await chooseLesson(page, ball, name);
    const lesson = await ball.evaluate((element) => element.currentLesson());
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
  const typed = page.getByLabel("Vector: z, typed");
  await typed.fill("−1,27");
  await typed.press("Enter");
  assert.equal(await ball.evaluate((element) => element.get()["diagram.z"]), -1.27);
  assert.deepEqual(page.errors, []);
});

test("each saving of the dynamic cube map takes work away", async () => {
  const { ball } = await openCourse(site, "lesson=dynamic-cube-map&probe.size=32");
  const captureDraws = (change) =>
    ball.evaluate(async (element, settings) => {
      element.set(settings);
      await element.renderAt(0);
      // A snapshot waits for the bounced light, whose arrival has every face captured again.
      await element.snapshot();
      const { passes } = await element.statistics(1 / 60);
      const captures = passes.filter(({ label }) => label.startsWith("probe"));
      return captures.reduce((sum, { draws }) => sum + draws, 0);
    }, change);

  let draws = await captureDraws({});
  assert.equal(
    draws,
    6 * (10 + 1),
    "the lesson's formula, for nine objects, the ground and the sky",
  );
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
