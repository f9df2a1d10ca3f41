// The "Check this device" page, on a sound GPU and on faulty ones.
import assert from "node:assert/strict";
import { test } from "node:test";

import { useSite } from "./harness.mjs";

const site = useSite();

async function checked(init) {
  const options = {
    init,
    viewport: { width: 340, height: 700 },
    permissions: ["clipboard-read", "clipboard-write"],
  };
  const page = await site.open("/check.html", options);
  await page.getByRole("button", { name: "Copy the report" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  return { page, report, verdict: await page.locator("#verdict").textContent() };
}

test("a sound device gets every scene right, and a report with its GPU and times", async () => {
  const { page, report, verdict } = await checked();
  assert.match(verdict, /draws Mirrorball rightly/, report);
  assert.equal(report.match(/: right$/gm).length, 7);
  assert.match(report, /^GPU: .*SwiftShader/m);
  assert.match(report, /First frame after [\d.]+ s, then [1-9]\d* frames a second at \d+×\d+/);
  assert.deepEqual(page.errors, []);
});

test("a driver that miscompiles the reflection is caught, and only in the mirrors", async () => {
  const { report, verdict } = await checked(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      shaderSource.call(this, shader, text.replace(/vec3 reflectRay\(.*\{/, "$& return incident;"));
    };
  });
  assert.match(verdict, /2 of 7 scenes wrongly/, report);
  assert.match(report, /^A mirror: WRONG, \(\d+, \d+, \d+\) in place of \(89, 203, 124\)$/m);
});

test("without WebGL2 it says so", async () => {
  const { report, verdict } = await checked(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  assert.match(verdict, /cannot run here.*WebGL2/);
  assert.match(report, /^GPU: no WebGL2$/m);
});
