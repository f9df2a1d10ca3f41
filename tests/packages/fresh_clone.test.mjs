// A clone of the last commit shows the default scene with the README's one command. It borrows this
// checkout's downloads; with MIRRORBALL_BARE_CLONE=1 it fetches its own, which takes minutes.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium, root } from "../web/harness.mjs";
import { assertSiteDraws } from "./default_scene.mjs";

test("scripts/run in a fresh clone", async (context) => {
  const clone = mkdtempSync(path.join(tmpdir(), "mirrorball-clone-"));
  execFileSync("git", ["clone", "--quiet", pathToFileURL(root).href, clone]);
  assert.match(readFileSync(path.join(clone, "README.md"), "utf8"), /scripts\/run/);
  for (const name of process.env.MIRRORBALL_BARE_CLONE ? [] : [".deps", "node_modules"]) {
    symlinkSync(path.join(root, name), path.join(clone, name));
  }

  const server = spawn("scripts/run", { cwd: clone, detached: true });
  context.after(() => {
    // The whole group, as Ctrl+C would: esbuild's process can outlive its parent and hold the pipes.
    if (server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    rmSync(clone, { recursive: true });
  });
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const address = line?.match(/http:\S+/)?.[0];
  assert.ok(address, `scripts/run printed no address:\n${log.slice(-4000)}`);

  const browser = await launchChromium();
  context.after(() => browser.close());
  await assertSiteDraws(browser, address);
});
