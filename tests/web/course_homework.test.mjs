// Exercises as a student solves them, and as an instructor marks them on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { workspace } from "../native/program.mjs";
import { endless, homework, ownLesson, right, wrong } from "../support/homework.mjs";
import { courseReady, openCourse } from "./course_page.mjs";
import { root, serve, useSite } from "./harness.mjs";

const site = useSite();

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

test("the checks follow the typing, and the homework is signed and marked natively", async (t) => {
  const { page } = await openCourse(site, "lesson=reflection");
  await page.click("button.exercise");
  const starter = await page.inputValue("#shader-code");
  assert.match(starter, /TODO/);
  await page.waitForSelector("#shader-checks :text('reflectRay: not attempted')");

  await page.fill("#shader-code", starter.replace("return normal;", wrong));
  await page.waitForSelector("#shader-checks :text('1 of 5')");
  assert.match(
    await page.textContent("#shader-checks .failed"),
    /gives \(0, 0, 0\), but should give \(0, 1, 0\)/,
  );
  await page.fill("#shader-code", starter.replace("return normal;", right));
  await page.waitForSelector("#shader-checks :text('5 of 5')");

  await page.click("#tools");
  await page.fill("#student-name", "Zoë Ito");
  const space = workspace(t);
  space.write("hers.zip", await saved(page, "#save-homework"));
  assert.partialDeepStrictEqual(JSON.parse(space.run("grade hers.zip --json").stdout), [
    { name: "Zoë Ito", passed: 5, total: 5 },
  ]);
  assert.deepEqual(page.errors, []);
});

test("dropping a class's zips marks them, and leaves what is open alone", async () => {
  const { page, ball } = await openCourse(site, "lesson=cube-lookup");
  const files = [
    ["homework.zip", homework("<b>A</b>", right)],
    ["homework.zip", homework("=B", endless)],
    ["c.zip", Buffer.from("junk")],
    ["d.zip", homework("D", wrong, { lesson: "/elsewhere/week1.md" })],
    ["week1.md", Buffer.from(ownLesson)],
  ].map(([name, bytes]) => [name, [...bytes]]);
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of dropped)
      transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await page.dispatchEvent("#reading", "drop", { dataTransfer });
  await page.waitForSelector("#marks-dialog[open]");

  assert.deepEqual(await page.locator("#marks td:nth-child(3)").allTextContents(), [
    "5 of 5",
    "0 of 5",
    "–",
    "1 of 2",
  ]);
  assert.match(await page.textContent("#marks th"), /^<b>A<\/b>/);
  assert.equal(await page.locator("#marks img").count(), 2);
  assert.match(
    String(await saved(page, "#save-marks")),
    /"homework \(2\).zip","'=B","reflection",0,5/,
  );
  assert.ok(!site.server.requests.includes("/elsewhere/week1.md"));
  assert.equal(await ball.evaluate((element) => element.lesson), "cube-lookup");
  assert.deepEqual(page.errors, []);
});

test("a site can be built that shows a chosen solution nowhere", async (t) => {
  const space = workspace(t);
  execFileSync(`${root}scripts/hide-solutions`, ["site", "reflection"], {
    cwd: space.folder,
    stdio: "pipe",
  });
  const server = await serve({
    mounts: { "/": space.at("site") },
    files: { "/quote.md": "```glsl quote lib/reflect.glsl\n```" },
  });
  t.after(() => server.close());
  const page = await site.open(`${server.url}/index.html?lesson=/quote.md`, {
    viewport: { width: 320, height: 480 },
    reducedMotion: "reduce",
  });
  const ball = await courseReady(page);
  const shader = (path) => ball.evaluate((element, name) => element.shader(name).text, path);
  for (const text of [await page.textContent(".quotation"), await shader("lib/reflect.glsl")]) {
    assert.match(text, /TODO/);
    assert.doesNotMatch(text, /2\.0 \* dot/);
  }
  assert.doesNotMatch(await shader("lib/refract.glsl"), /TODO/);
});
