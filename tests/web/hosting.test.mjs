// The three ways in, on hosts that are strict, careless or somewhere else.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { countPure, failureOf, pixel, plainFiles, tag, uniformHdr } from "./fixtures.mjs";
import { dist, picture, readyBall, serve, strictPolicy, useSite } from "./harness.mjs";

const site = useSite({ files: plainFiles });
const cors = { "access-control-allow-origin": "*" };
const viewport = { width: 320, height: 240 };

/** Another origin, for the length of one test. */
async function otherHost(context, options) {
  const server = await serve({ files: plainFiles, ...options });
  context.after(() => server.close());
  return server;
}

const plainEmbed = (server) => `${server.url}/embed.html?scene=/plain.json&paused&controls=none`;

async function openFrame(address, attributes = "") {
  const html = `<iframe src="${address}" width="160" height="90" ${attributes}></iframe>`;
  const page = await site.openHtml(html, { script: "data:text/javascript," });
  return { page, frame: await (await page.waitForSelector("iframe")).contentFrame() };
}

async function assertDraws(frame) {
  assert.ok(countPure(await picture(await readyBall(frame)), 0) > 100);
}

test("a sub-path, a strict policy and a mistyped .wasm, with no request elsewhere", async (t) => {
  const server = await otherHost(t, {
    mounts: { "/~teacher/week 7/": dist },
    headers: { "content-security-policy": strictPolicy },
    wasmType: "text/plain",
  });
  for (const name of ["embed.html?lesson=skybox&text&paused", "index.html?paused"]) {
    const page = await site.open("about:blank", { viewport });
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto(`${server.url}/~teacher/week 7/${name}`);
    const ball = await readyBall(page);
    await ball.evaluate((b) => b.load("/plain.json"));
    await assertDraws(page);
    assert.deepEqual(page.errors, []);
    assert.deepEqual([...origins], [server.url]);
  }
});

test("with CORS, a sandboxed frame and an element from another origin work", async (t) => {
  const server = await otherHost(t, { headers: cors });
  const { page, frame } = await openFrame(plainEmbed(server), 'sandbox="allow-scripts"');
  await assertDraws(frame);
  assert.deepEqual(page.errors, []);

  const guest = await site.openHtml(tag({ sky: "studio" }), {
    script: `${server.url}/mirrorball.js`,
  });
  await assertDraws(guest);
  assert.deepEqual(guest.errors, []);
});

test("without CORS, both say so", async (t) => {
  const server = await otherHost(t);
  const { frame } = await openFrame(plainEmbed(server), 'sandbox="allow-scripts"');
  const script = `<script src="${server.url}/mirrorball.classic.js"></script>`;
  const page = await site.openHtml(script + tag(), { script: "data:text/javascript," });
  for (const where of [frame, page]) {
    assert.match(await failureOf(where), /CORS/);
    assert.match(await where.getByRole("alert").innerText(), /CORS/);
  }
});

test("the offline file has every lesson and sky, and reads users' files", async () => {
  const address = pathToFileURL(path.join(dist, "mirrorball-offline.html")).href;
  const page = await site.open("about:blank", { viewport });
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split("?")[0]));
  await page.goto(`${address}?lesson=skybox&paused`);
  const ball = await readyBall(page);
  assert.equal(await ball.evaluate((b) => b.lessons().length), 24);
  await ball.evaluate((b) => b.load("forest"));
  await ball.evaluate(
    async (b, [scene, sky]) => {
      await b.load(new File([scene], "plain.json"), new File([new Uint8Array(sky)], "blue.hdr"));
    },
    [plainFiles["/plain.json"], [...uniformHdr([0, 0, 255])]],
  );
  assert.deepEqual(pixel(await picture(ball), 1, 1), [0, 0, 255]);
  assert.deepEqual(
    requests.filter((url) => !/^(data|blob):/.test(url)),
    [address],
  );
  assert.deepEqual(page.errors, []);
});

test("a cached script of another release uses none of this one's files, and says to reload", async (t) => {
  for (const name of readdirSync(path.join(dist, "files"))) assert.match(name, /-[\da-f]{10}\./);
  const current = readFileSync(path.join(dist, "mirrorball.js"), "utf8");
  const stale = current.replace(/-[\da-f]{10}\./g, "-0000000000.");
  let script = stale;
  const server = await otherHost(t, {
    files: {
      ...plainFiles,
      "/host.html": `<script type="module" src="mirrorball.js"></script>${tag()}`,
      "/mirrorball.js": (_, response) => {
        const head = { "content-type": "text/javascript", "cache-control": "max-age=9999" };
        response.writeHead(200, head).end(script);
        script = current;
      },
    },
  });
  const page = await site.open(`${server.url}/host.html`);
  assert.match(await failureOf(page), /reload the page/);
  await page.reload();
  await assertDraws(page);
});

test("the host page drives the frame by postMessage, and gets no picture out of it", async (t) => {
  const { page, frame } = await openFrame(plainEmbed(await otherHost(t)));
  await readyBall(frame);
  const outcome = await page.evaluate(async () => {
    const events = [];
    const waiting = new Map();
    addEventListener("message", ({ data }) => {
      if (data.mirrorball === "event") events.push([data.type, data.detail]);
      else waiting.get(data.id)(data.error ?? data.result);
    });
    const ask = (mirrorball, ...args) =>
      new Promise((resolve) => {
        const id = waiting.size;
        waiting.set(id, resolve);
        frames[0].postMessage({ mirrorball, id, args }, "*");
      });
    await ask("set", { exposure: 2 });
    await ask("renderAt", 3);
    return {
      exposure: (await ask("get")).exposure,
      link: await ask("link"),
      errors: [await ask("set", { exposre: 1 }), await ask("snapshot")],
      changes: events.filter(([type, detail]) => type === "change" && "exposure" in detail),
    };
  });
  assert.equal(outcome.exposure, 2);
  assert.match(outcome.link, /time=3/);
  assert.match(outcome.errors[0], /exposre/);
  assert.match(outcome.errors[1], /unknown command/);
  assert.deepEqual(outcome.changes, [["change", { exposure: 2 }]]);
});

test("the embed code brings the state back, with the lesson's text and a link to a new tab", async () => {
  const source = await site.open("/embed.html?lesson=skybox&paused&exposure=1&time=2", {
    viewport,
  });
  const code = await (await readyBall(source)).evaluate((b) => b.embedCode());
  const page = await site.openHtml(code.replace("?", "?text&amp;"), {
    viewport,
    script: "data:text/javascript,",
  });
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  const ball = await readyBall(frame);
  assert.deepEqual(await ball.evaluate((b) => [b.lesson, b.get().exposure, b.time]), [
    "skybox",
    1,
    2,
  ]);
  assert.ok((await frame.getByRole("region", { name: "Lesson" }).locator("p:visible").count()) > 1);
  const link = frame.getByRole("link", { name: "Open in a new tab" });
  await link.focus();
  assert.match(await link.getAttribute("href"), /embed\.html\?.*lesson=skybox.*exposure=1/);
  assert.equal(await link.getAttribute("target"), "_blank");
});

test("each demo of the example course page runs when it is scrolled to", async () => {
  const page = await site.open("/example.html", { viewport, reducedMotion: "reduce" });
  for (const ball of await page.$$("mirror-ball")) {
    await ball.scrollIntoViewIfNeeded();
    await ball.evaluate((b) => b.ready);
  }
  const frame = await page.$("iframe");
  await frame.scrollIntoViewIfNeeded();
  await readyBall(await frame.contentFrame());
  assert.deepEqual(page.errors, []);
});
