// Nobody loses work on a page: reloads, other tabs, homework, undo, and what a link leaves out.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { courseReady, loading, openCourse } from "./course_page.mjs";
import { countPure, cubeMtl, cubeObj, pixel, plainFiles, tag, uniformHdr } from "./fixtures.mjs";
import { differingShare, dist, picture, readyBall, screenshot, useSite } from "./harness.mjs";
import { idleRasteriser } from "./imitations.mjs";

const site = useSite({ files: plainFiles });

const reflect = "lib/reflect.glsl";
const bent = "vec3 reflectRay(vec3 incident, vec3 normal) { return -normal.yxz; }\n";
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

/** `files` maps names to texts or bytes. */
const drop = (ball, files) =>
  ball.evaluate(
    (b, all) => b.load(all.map(([name, bytes]) => new File([new Uint8Array(bytes)], name))),
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );

const homeworkWith = (ball, text) =>
  ball.evaluate(
    async (b, [file, code]) => {
      await b.editShader(file, code).catch(() => undefined);
      return [...new Uint8Array(await (await b.export("homework")).arrayBuffer())];
    },
    [reflect, text],
  );

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("your own sky and model survive a reload, and are offered again on a later visit", async () => {
  const page = await site.openHtml(tag({ remember: "" }));
  const ball = await readyBall(page);
  const shipped = await picture(ball);
  await drop(ball, {
    "blue.hdr": uniformHdr([0, 0, 255]),
    "cube.obj": cubeObj,
    "cube.mtl": cubeMtl,
  });
  const mine = await picture(ball);
  while (await asksBeforeLeaving(page));

  await page.reload();
  assert.equal(differingShare(mine, await picture(await readyBall(page))), 0);

  await page.goto(`${page.url()}?later`);
  const later = await readyBall(page);
  assert.equal(differingShare(shipped, await picture(later)), 0);
  await loading(later, () => page.getByRole("button", { name: "Bring that back" }).click());
  assert.equal(differingShare(mine, await picture(later)), 0);
  assert.deepEqual(page.errors, []);
});

test("without `remember` nothing is stored, and the page asks until the work is saved", async () => {
  const page = await site.openHtml(tag());
  const ball = await readyBall(page);
  await ball.evaluate((b) => b.set({ exposure: 1 }));
  assert.equal(await asksBeforeLeaving(page), false);
  await drop(ball, { "blue.hdr": uniformHdr([0, 0, 255]) });
  await ball.evaluate((b) => b.load("glass"));
  assert.equal(await asksBeforeLeaving(page), true);

  await page.waitForFunction((b) => b.keptWork().length === 1, ball);
  await ball.evaluate((b) => b.openKeptWork(b.keptWork()[0].key));
  assert.equal(pixel(await picture(ball), 1, 1)[2], 255);
  await Promise.all([page.waitForEvent("download"), ball.evaluate((b) => b.save("scene"))]);
  assert.equal(await asksBeforeLeaving(page), false);
  assert.deepEqual(
    await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
    [0, []],
  );
});

test("a missing MTL file that is dropped afterwards completes its model", async () => {
  const ball = await readyBall(await site.openHtml(tag({ sky: "black" })));
  await drop(ball, { "cube.obj": cubeObj });
  assert.equal(countPure(await picture(ball), 1), 0);
  await drop(ball, { "cube.mtl": cubeMtl });
  assert.ok(countPure(await picture(ball), 1) > 200);
});

test("two tabs see each other's shader edits, and neither writes over them", async () => {
  const context = await site.browser.newContext();
  const address = (await site.openHtml(tag({ remember: "" }))).url();
  const [first, second] = await Promise.all(
    [0, 1].map(async () => {
      const page = await context.newPage();
      await page.goto(address);
      return readyBall(page);
    }),
  );
  const comment = (ball, file) =>
    ball.evaluate((b, file) => b.editShader(file, `${b.shader(file).text}// mine`), file);
  await comment(first, reflect);
  await comment(second, "lib/refract.glsl");
  const page = context.pages()[0];
  await page.waitForFunction(
    () => document.querySelector("mirror-ball").editedShaders().length === 2,
  );
  assert.deepEqual(await second.evaluate((b) => b.editedShaders()), [reflect, "lib/refract.glsl"]);
  await context.close();
});

test("homework opens apart and labelled, and one that does not compile shows no mirror", async () => {
  const student = await site.openHtml(tag());
  const good = await homeworkWith(await readyBall(student), bent);
  const broken = await homeworkWith(await readyBall(student), "nonsense;");
  assert.match(await student.getByRole("alert").innerText(), /homework does not compile/);

  const page = await site.openHtml(tag({ style: "width: 480px; height: 270px" }));
  const ball = await readyBall(page);
  await ball.evaluate((b) =>
    b.editShader("lib/refract.glsl", `${b.shader("lib/refract.glsl").text}// mine`),
  );
  await drop(ball, { "good.zip": good });
  await page.getByText("Homework: good.zip").waitFor();
  assert.ok(countPure(await screenshot(ball), 0) > 500);

  await drop(ball, { "broken.zip": broken });
  await page.getByText(/no picture.*\s+lib\/reflect.glsl:1:/).waitFor();
  assert.equal(countPure(await screenshot(ball), 0), 0);
  await assert.rejects(picture(ball), /lib\/reflect.glsl:1:/);

  await loading(ball, () => page.getByRole("button", { name: "Close it" }).click());
  assert.deepEqual(await ball.evaluate((b) => b.editedShaders()), ["lib/refract.glsl"]);
  assert.ok(countPure(await screenshot(ball), 0) > 500);
});

test("Reset all can be undone by key or button, and is listed after a reload", async () => {
  const { page, ball } = await openCourse(site, "lesson=reflection", { init: idleRasteriser });
  await page.click("#shader");
  await page.fill("#shader-code", bent);
  const shown = () => page.inputValue("#shader-code");
  const resetAll = async () => {
    await page.click("#shader-reset-all");
    await page.waitForSelector("#shader-mark", { state: "hidden" });
  };
  await resetAll();
  await page.keyboard.press("Control+z");
  assert.equal(await shown(), bent);
  await page.click("#redo");
  assert.notEqual(await shown(), bent);
  await page.click("#undo");
  assert.deepEqual(await ball.evaluate((b) => b.editedShaders()), [reflect]);

  await resetAll();
  await page.reload();
  const reloaded = await courseReady(page);
  await page.click("#tools");
  await loading(reloaded, () =>
    page.getByRole("button", { name: /^Open .*earlier lib\/reflect/ }).click(),
  );
  await page.click("#shader");
  assert.equal(await shown(), bent);
  assert.deepEqual(page.errors, []);
});

test("Copy link carries changes to objects, and says what it leaves out", async () => {
  const edit = '{"of":2,"objects":[[0,0]]}';
  const { page, ball } = await openCourse(site, `scene=/plain.json&edit=${edit}`, clipboard);
  assert.equal(countPure(await picture(ball), 0) < 50, true);
  await page.click("#copy-link");
  await page.getByText("The link is copied.").waitFor();
  const copied = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(copied.searchParams.get("edit"), edit);

  await drop(ball, { "blue.hdr": uniformHdr([0, 0, 255]) });
  await ball.evaluate((b, [file, text]) => b.editShader(file, text), [reflect, bent]);
  await page.click("#copy-embed");
  await page.getByText("leaves out your own sky and the edited shaders").waitFor();
  assert.doesNotMatch(await page.inputValue("#copy-text"), /reflectRay|blue/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#copy-save")]);
  assert.equal(download.suggestedFilename(), "homework.zip");
});

test("the offline file gives away no path of its reader's disk", async () => {
  const file = pathToFileURL(path.join(dist, "mirrorball-offline.html")).href;
  const page = await site.open(`${file}?sky=white`, {
    viewport: { width: 320, height: 480 },
    reducedMotion: "reduce",
  });
  await courseReady(page);
  for (const button of ["#copy-link", "#copy-embed"]) {
    await page.click(button);
    await page.getByText("a file on your disk").waitFor();
    assert.match(await page.inputValue("#copy-text"), /^(<iframe src="embed.html)?\?v=1/);
    await page.getByRole("button", { name: "Close", exact: true }).click();
  }
});
