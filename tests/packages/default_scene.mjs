// What it means for an installed copy to draw the default scene: it matches the checkout's picture.
import assert from "node:assert/strict";

import { renderNatively } from "../accuracy/native.mjs";
import { differingShare, newPage, picture, readyBall } from "../web/harness.mjs";

export const view = { width: 320, height: 180, time: 1 };

export function assertIsDefaultScene(drawn) {
  assert.ok(new Set(drawn.data).size > 100, "the picture is flat");
  const share = differingShare(drawn, renderNatively([], view), 16);
  assert.ok(share < 0.02, `${share} of the pixels differ from the checkout's`);
}

/** Opens embed.html of the site at that address. */
export async function assertSiteDraws(browser, address) {
  const page = await newPage(browser, { viewport: { width: view.width, height: view.height } });
  await page.goto(`${address}embed.html?paused&controls=none&quality.adaptive=false`);
  const ball = await readyBall(page);
  await ball.evaluate((element, time) => element.renderAt(time), view.time);
  assertIsDefaultScene(await picture(ball));
  assert.deepEqual(page.errors, []);
  await page.close();
}
