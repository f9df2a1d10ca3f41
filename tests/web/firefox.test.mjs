// A smoke test in Firefox. Its WebGL needs a display, so it runs under Xvfb, and the page reports
// to the test's own server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";

import { PNG } from "pngjs";

import { renderNatively } from "../accuracy/native.mjs";
import { pixel, plainFiles, tag, uniformHdr } from "./fixtures.mjs";
import { differingShare, findProgram, serve } from "./harness.mjs";

const firefox = findProgram("firefox-esr", "firefox");
const xvfb = findProgram("xvfb-run");

/** Runs in the page. */
async function report() {
  const ball = document.querySelector("mirror-ball");
  const png = async () => [...new Uint8Array(await (await ball.snapshot()).arrayBuffer())];
  const outcome = {};
  try {
    await ball.ready;
    await ball.renderAt(1);
    outcome.first = await png();
    await ball.load("/plain.json", "/blue.hdr");
    outcome.loaded = await png();
    outcome.glError = ball.shadowRoot.querySelector("canvas").getContext("webgl2").getError();
  } catch (error) {
    outcome.error = String(error);
  }
  await fetch("/report", { method: "POST", body: JSON.stringify(outcome) });
}

/** A new profile would otherwise ask Mozilla's servers for updates, studies and first-run pages. */
const preferences = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

const options = { skip: !(firefox && xvfb) && "needs Firefox and xvfb-run", timeout: 300_000 };

test(
  "Firefox draws the default scene as the native program does, and loads files",
  options,
  async (t) => {
    const server = await serve({ files: { ...plainFiles, "/blue.hdr": uniformHdr([0, 0, 255]) } });
    const reported = new Promise((resolve) => {
      server.files.set("/report", (request, response) =>
        resolve(json(request).finally(() => response.end())),
      );
    });
    server.files.set(
      "/smoke.html",
      `<!doctype html>${tag({ scene: null, style: "width: 320px; height: 180px" })}
     <script type="module">import "/mirrorball.js"; (${report})();</script>`,
    );

    const profile = mkdtempSync(path.join(tmpdir(), "mirrorball-"));
    const lines = Object.entries(preferences).map(
      ([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});`,
    );
    writeFileSync(path.join(profile, "user.js"), lines.join("\n"));
    const command = [firefox, "--no-remote", "--profile", profile, `${server.url}/smoke.html`];
    const env = { ...process.env, HOME: profile, TMPDIR: profile };
    const browser = spawn(xvfb, ["--auto-servernum", ...command], {
      detached: true,
      stdio: "ignore",
      env,
    });
    const exited = once(browser, "exit");
    t.after(async () => {
      if (browser.exitCode === null) process.kill(-browser.pid);
      await Promise.all([exited, server.close()]);
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    });

    const outcome = await Promise.race([reported, exited.then(() => ({ error: "Firefox quit" }))]);
    assert.equal(outcome.error, undefined);
    assert.equal(outcome.glError, 0);
    const [first, loaded] = [outcome.first, outcome.loaded].map((bytes) =>
      PNG.sync.read(Buffer.from(bytes)),
    );
    assert.ok(
      differingShare(first, renderNatively([], { width: 320, height: 180, time: 1 }), 16) < 0.01,
    );
    assert.deepEqual(pixel(loaded, 1, 1), [0, 0, 255]);
  },
);
