// The demo for a screen reader and a keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { plainFiles, tag } from "./fixtures.mjs";
import { readyBall, useSite } from "./harness.mjs";

const site = useSite({ files: plainFiles });

async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("axe-core finds no serious violation, wide or narrow, light or dark", async () => {
  for (const query of ["lesson=skybox&text", "scene=/plain.json&controls=full"]) {
    const page = await site.open(`/embed.html?paused&${query}`, {
      viewport: { width: 640, height: 240 },
    });
    await readyBall(page);
    assert.deepEqual(await seriousViolations(page), []);
    await page.setViewportSize({ width: 320, height: 480 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.locator(".narrow").waitFor();
    assert.deepEqual(await seriousViolations(page), []);
  }
});

test("each of a lesson's controls is a labelled input that the keyboard reaches and changes", async () => {
  const style = "width: 800px; height: 120px";
  const page = await site.openHtml(
    tag({ scene: null, lesson: "skybox", controls: null, style, alt: "A box of sky" }),
  );
  const ball = await readyBall(page);
  const rows = await ball.evaluate((b) =>
    b.currentLesson().controls.map((name) => b.settingsTable().find((row) => row.name === name)),
  );
  assert.ok(rows.length >= 3);

  await page.keyboard.press("Tab");
  const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));
  assert.ok(await hasFocus(page.getByRole("application", { name: "A box of sky" })));
  await page.keyboard.press("Space");
  assert.equal(await ball.evaluate((b) => b.paused), false);
  await page.keyboard.press("Space");

  for (const { name, label, type, choices, max } of rows) {
    const input = page.getByLabel(label, { exact: true });
    for (let presses = 0; !(await hasFocus(input)); presses++) {
      assert.ok(presses < 8, `Tab reaches ${name}`);
      await page.keyboard.press("Tab");
    }
    const value = () => ball.evaluate((b, name) => b.get()[name], name);
    const before = await value();
    const atEnd = before === (choices.at(-1) ?? max);
    await page.keyboard.press(type === "switch" ? "Space" : atEnd ? "Home" : "End");
    assert.notEqual(await value(), before, name);
  }
});

test("the inputs follow changes that a script makes", async () => {
  const controls = "exposure, tonemap, antialias";
  const page = await site.openHtml(tag({ controls, style: "width: 300px" }));
  const ball = await readyBall(page);
  await ball.evaluate((b) => b.set({ exposure: 1.5, tonemap: "agx", antialias: false }));
  assert.equal(await page.getByRole("slider").inputValue(), "1.5");
  assert.equal(await page.getByRole("combobox").inputValue(), "agx");
  assert.equal(await page.getByRole("checkbox").isChecked(), false);
});
