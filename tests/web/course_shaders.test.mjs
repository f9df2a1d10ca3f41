// Editing shaders on the course page, starters and homework.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { chooseLesson, courseReady, loading, openCourse } from "./course_page.mjs";
import { differingShare, picture, useSite } from "./harness.mjs";

const site = useSite();

const file = "lib/reflect.glsl";
const bent =
  "// A student's own.\nvec3 reflectRay(vec3 incident, vec3 normal) { return -normal.yxz; }\n";

async function type(page, ball, text) {
  await page.click("#shader");
  await page.fill("#shader-code", text);
  await page.waitForFunction(
    ([element, path, typed]) => element.shader(path).text === typed,
    [ball, file, text],
  );
}

test("an edit shows, stays with its lesson, survives a reload, stays out of links, and resets", async () => {
  const { page, ball } = await openCourse(site, "lesson=reflection");
  const shipped = await picture(ball);
  await type(page, ball, bent);
  const edited = await picture(ball);
  assert.ok(differingShare(shipped, edited) > 0.01);

  await page.fill("#shader-code", `${bent}\nfloat broken = nothing;\n`);
  await page.waitForSelector("#shader-status.failed");
  assert.match(await page.textContent("#shader-status"), /^lib\/reflect\.glsl:4: .*nothing/);
  assert.equal(await page.textContent("#shader-colors .faulty"), "float broken = nothing;");
  assert.equal(differingShare(edited, await picture(ball)), 0);

  await type(page, ball, bent);
  await chooseLesson(page, ball, "ssao");
  assert.doesNotMatch(await page.textContent("#shader-file"), /edited/);
  await chooseLesson(page, ball, "reflection");
  assert.doesNotMatch(page.url(), /student|reflectRay/);
  await page.reload();
  const reloaded = await courseReady(page);
  await page.click("#shader");
  assert.equal(await page.inputValue("#shader-code"), bent);
  assert.equal(differingShare(edited, await picture(reloaded)), 0);

  await page.click("#shader-reset");
  await page.waitForSelector("#shader-mark", { state: "hidden" });
  assert.equal(differingShare(shipped, await picture(reloaded)), 0);
  assert.deepEqual(page.errors, []);
});

test("a starter runs only when it is asked for", async () => {
  const { page, ball } = await openCourse(site, "lesson=skybox");
  await page.click("#shader");
  await ball.evaluate((element) => element.applyLink("lesson=pbr-ibl"));
  const [path] = await ball.evaluate((element) => Object.keys(element.currentLesson().starters));
  assert.deepEqual(await ball.evaluate((element) => element.editedShaders()), []);
  const solved = await picture(ball);
  await page.selectOption("#shader-file", path);
  await page.click("#shader-starter");
  await page.waitForSelector("#shader-mark");
  assert.match(await page.inputValue("#shader-code"), /TODO/);
  assert.equal(await ball.evaluate((element) => element.shaderError()), "");
  assert.ok(differingShare(solved, await picture(ball)) > 0.002);
  await page.click("#shader-reset-all");
  await page.waitForSelector("#shader-mark", { state: "hidden" });
});

test("homework made without any storage opens the same for the instructor", async () => {
  const refuseStorage = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Storage is blocked.", "SecurityError");
      },
    });
  const student = await openCourse(site, "lesson=reflection&exposure=-1", { init: refuseStorage });
  await type(student.page, student.ball, bent);
  const work = await picture(student.ball);
  await student.page.click("#tools");
  const [download] = await Promise.all([
    student.page.waitForEvent("download"),
    student.page.click("#save-homework"),
  ]);
  const buffer = await readFile(await download.path());
  assert.deepEqual(student.page.errors, []);

  const { page, ball } = await openCourse(site);
  await page.click("#tools");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.click("#open-homework"),
  ]);
  const name = download.suggestedFilename();
  await loading(ball, () =>
    chooser.setFiles({ name, mimeType: "application/octet-stream", buffer }),
  );
  assert.equal(differingShare(work, await picture(ball)), 0);
  await page.click("#shader");
  await page.selectOption("#shader-file", file);
  assert.equal(await page.inputValue("#shader-code"), bent);
});
