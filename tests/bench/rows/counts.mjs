// What does not depend on the clock: bytes downloaded, and GL calls at rest.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { dist, newPage, readyBall } from "../../web/harness.mjs";
import { watchGl } from "../../web/watchers.mjs";
import { folder, standardScene } from "../inputs.mjs";
import { table, verdict } from "../table.mjs";

/** The gzipped kilobytes of each file that the server is asked for while `open` runs. */
async function downloads({ server }, open) {
  server.requests.length = 0;
  const page = await open();
  const names = new Set(server.requests);
  await page.close();
  const fileOf = (name) =>
    name.startsWith("/bench/") ? path.join(folder, name.slice(7)) : path.join(dist, name);
  return [...names].map((name) => [
    name,
    gzipSync(server.files.get(name) ?? readFileSync(fileOf(name))).length / 1000,
  ]);
}

export async function bytes(arena) {
  const row = table("Gzipped bytes before the first frame", "Page or file", "Size", "Target");
  const total = (files) => files.reduce((sum, [, size]) => sum + size, 0);
  const kb = (size) => `${size.toFixed(0)} KB`;
  const theirs = await downloads(
    arena,
    async () => (await arena.open("three", standardScene("dynamic"))).page,
  );
  const ours = await downloads(arena, async () => {
    const page = await newPage(arena.browser);
    // These are asked for once the first frame is drawn, which does not wait for them.
    await page.route(/(fonts|panels|rays)-/, () => undefined);
    await page.goto(`${arena.server.url}/index.html`);
    await readyBall(page);
    return page;
  });
  row("three.js with a 1k .hdr", kb(total(theirs)));
  row("Mirrorball's index.html", kb(total(ours)), verdict(total(ours), 500, "500 KB"));
  for (const [name, size] of ours) row(`of which ${name}`, kb(size));
}

export async function idle(arena) {
  const row = table("GL calls during 30 of the page's frames", "State", "Calls", "Target");
  await arena.with(
    [["mirrorball", standardScene("full"), { init: [watchGl] }]],
    async ([contender]) => {
      const { page } = contender;
      const ball = await readyBall(page);
      await contender.settle(); // Until its bounced light is in, a paused picture still changes.
      const report = async (label, hasTarget) => {
        await page.evaluate(() => window.gl.callsDuring(10)); // For the change to take effect.
        const calls = await page.evaluate(() => window.gl.callsDuring(30));
        row(label, calls, hasTarget ? verdict(calls, 0) : "");
      };
      await report("paused", true);
      await ball.evaluate((element) => (element.paused = false));
      await report("playing", false);
      await ball.evaluate((element) => (element.style.marginTop = "110vh"));
      await report("playing, off the screen", true);
    },
  );
}
