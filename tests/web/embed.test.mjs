// An embed does what it is told, in the order in which it is told.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { loading } from "./course_page.mjs";
import { pixel, plainFiles, tag, uniformHdr } from "./fixtures.mjs";
import { dist, picture, readyBall, root, useSite } from "./harness.mjs";

const lesson = (title, text) =>
  ["```json", JSON.stringify({ version: 1, title, scene: "/plain.json" }), "```", text].join("\n");

const site = useSite({
  mounts: { "/": dist, "/reveal/": path.join(root, "node_modules/reveal.js/dist") },
  files: {
    ...plainFiles,
    "/week/one.md": lesson(
      "One",
      "[Blue](?sky=./blue.hdr) [Dark](?exposure=-1) [Next](?lesson=two.md)",
    ),
    "/week/two.md": lesson("Two", "Text."),
    "/week/blue.hdr": uniformHdr([0, 0, 255]),
  },
});
const small = { viewport: { width: 240, height: 400 }, reducedMotion: "reduce" };

test("a hosted lesson's links start beside it, and keep the embed's own sky", async () => {
  const page = await site.open("/embed.html?lesson=/week/one.md&sky=black&text", small);
  const ball = await readyBall(page);
  const follow = async (name) => {
    await loading(ball, () => page.getByRole("link", { name }).click());
    return [await ball.getAttribute("sky"), pixel(await picture(ball), 1, 1)];
  };
  assert.deepEqual(await follow("Dark"), ["black", [0, 0, 0]]);
  assert.deepEqual(await follow("Blue"), ["/week/blue.hdr", [0, 0, 255]]);
  assert.deepEqual(await follow("Dark"), ["black", [0, 0, 0]]);
  await follow("Next");
  assert.equal(await page.title(), "Two");
});

test("commands that follow openLesson at once take effect after it", async () => {
  const page = await site.openHtml(
    '<iframe src="/embed.html?scene=/plain.json&paused" width="160" height="90"></iframe>' + tag(),
  );
  const byMessage = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === "link" && resolve(data.result));
        const commands = [["openLesson", "/week/two.md"], ["set", { exposure: 2 }], ["link"]];
        for (const [id, ...args] of commands)
          frames[0].postMessage({ mirrorball: id, id, args }, "*");
      }),
  );
  const byScript = await (
    await readyBall(page)
  ).evaluate(async (b) => {
    const opening = b.openLesson("/week/two.md");
    b.set({ exposure: 2 });
    await opening;
    return b.link();
  });
  for (const link of [byMessage, byScript])
    assert.equal(link, "v=1&lesson=/week/two.md&paused=true&exposure=2");
});

test("links know a loaded address, Reset a later `settings`, and attributes a failure", async () => {
  const ball = await readyBall(await site.openHtml(tag({ settings: "exposure=1" })));
  const outcome = await ball.evaluate(async (b) => {
    await b.load("week/blue.hdr");
    b.settings = "exposure=2";
    b.set({ exposure: 3 });
    b.reset();
    b.lesson = "paralax";
    const error = await b.ready.catch(({ message }) => message);
    return { embed: b.embedCode(), exposure: b.get().exposure, lesson: b.lesson, error };
  });
  assert.match(outcome.embed, /sky=http.*week%2Fblue.hdr/);
  assert.match(outcome.error, /"parallax"/);
  assert.partialDeepStrictEqual(outcome, { exposure: 2, lesson: null });
});

test("early calls act one by one, and `ready` starts a demo that is far away", async () => {
  const page = await site.openHtml('<div style="height: 9000px"></div>');
  const outcome = await page.evaluate(async (html) => {
    document.body.insertAdjacentHTML("beforeend", html + html);
    const [ball, far] = document.querySelectorAll("mirror-ball");
    const errors = [];
    ball.addEventListener("error", ({ message }) => errors.push(message));
    ball.set({ exposure: 1 });
    ball.set({ antialias: false, exposre: 2 });
    const load = ball.load("/week/blue.hdr").catch(({ name }) => name);
    ball.cancel();
    await Promise.all([ball.ready, far.ready]);
    document.body.append(ball.createControls(["tonemapp"]));
    return { load: await load, link: ball.link(), errors };
  }, tag());
  assert.equal(outcome.load, "AbortError");
  assert.equal(outcome.link, "v=1&scene=/plain.json&paused=true&exposure=1");
  assert.match(outcome.errors.join("|"), /^[^|]*"exposure"\?\|[^|]*"tonemap"\?$/);
});

test("a link from the mail opens its lesson, and tells of just its slips", async () => {
  const query =
    "utm_source=mail&lesson=/week/two.md&fbclid=x&exposre=1&camera=1,2&sky=sunst&antialias=false";
  const page = await site.open(`/embed.html?${query}`, small);
  const ball = await readyBall(page);
  await ball.evaluate((b) => (b.set({ antialias: true }), b.reset()));
  assert.equal(
    await ball.evaluate((b) => b.link()),
    "v=1&lesson=/week/two.md&paused=true&antialias=false",
  );
  const told = await page.getByRole("alert").textContent();
  assert.match(told, /^.*"exposure"\?\n.*camera must.*\n.*"sunset"\?$/);
});

test("in reveal.js the arrow keys work a control, or else turn the slide", async () => {
  const demo = tag({ controls: "exposure", style: "width: 700px; height: 100px" });
  const page = await site.openHtml(
    `<link rel="stylesheet" href="/reveal/reveal.css"><script src="/reveal/reveal.js"></script>
     <div class="reveal"><div class="slides"><section>${demo}</section><section>Two</section></div></div>`,
  );
  await page.evaluate(() => window.Reveal.initialize());
  const ball = await readyBall(page);
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.getByLabel("Exposure", { exact: true }).focus();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await ball.evaluate((b) => b.get().exposure), await slide()], [0.1, 0]);
  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 1);
});
