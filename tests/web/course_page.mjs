// What the tests of the course page share.
import { PNG } from "pngjs";

import { readyBall } from "./harness.mjs";

/** The course page, paused, at one canvas pixel for each CSS pixel. Small, unless told otherwise. */
export async function openCourse(site, query = "", options = {}) {
  const page = await site.open(`/index.html?${query}`, {
    viewport: { width: 320, height: 480 },
    reducedMotion: "reduce",
    ...options,
  });
  return { page, ball: await courseReady(page) };
}

export async function courseReady(page) {
  await page.waitForSelector("#transport:not([inert])");
  return readyBall(page);
}

/** What the student sees of the picture, diagrams included, once it has stopped improving. */
export async function seen(page, ball) {
  await ball.evaluate(async (element) => {
    // Dear ImGui's first frame only lays its windows out.
    for (let frame = 0; frame < 2; frame++) await element.renderAt(element.time);
  });
  return PNG.sync.read(await page.screenshot({ clip: await ball.boundingBox() }));
}

/** Does what leads to a load, and waits until its result is drawn. */
export async function loading(ball, action) {
  const waiting = await ball.evaluateHandle((element) => ({
    done: new Promise((resolve, reject) => {
      element.addEventListener("load", resolve, { once: true });
      element.addEventListener("error", (event) => reject(new Error(event.message)));
    }),
  }));
  await action();
  await waiting.evaluate(({ done }) => done.then(() => undefined));
}

export const chooseLesson = (page, ball, name) =>
  loading(ball, () => page.selectOption("#lesson-menu", name));
