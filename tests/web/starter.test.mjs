// The program of the lesson "write-your-own", in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { until } from "../native/desktop.mjs";
import { mirrorsTheRedBall, showsSkyAndMirror } from "../support/starter.mjs";
import { pixel } from "./fixtures.mjs";
import { screenshot, useSite } from "./harness.mjs";

const site = useSite();

test("the starter shows a sky, and a mirror that follows what moves", async () => {
  const page = await site.open("/starter.html");
  await page.waitForSelector("canvas[width='640']");
  const shows = (holds) => async () => {
    const image = await screenshot(page.locator("canvas"));
    return holds((x, y) => pixel(image, x, y));
  };
  await until("the sky is there, and upright in the mirror", shows(showsSkyAndMirror));
  await until("the red ball is in the mirror", shows(mirrorsTheRedBall));
  await until(
    "it has moved on",
    shows((at) => !mirrorsTheRedBall(at)),
  );
  assert.deepEqual(page.errors, []);
});
