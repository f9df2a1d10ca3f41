// Pictures and videos for slides.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { pixel, plainFiles, tag } from "./fixtures.mjs";
import { differingShare, picture, readyBall, useSite } from "./harness.mjs";

const site = useSite({ files: plainFiles });

test("a slide has the chosen size and the diagram, and the view is as it was", async () => {
  const page = await site.openHtml(tag({ settings: "diagram=reflect&reflection.mode=static" }));
  const ball = await readyBall(page);
  const before = await picture(ball);
  const slide = async (size) => {
    const bytes = await ball.evaluate(
      async (b, wanted) => [...(await (await b.slide(wanted)).bytes())],
      size,
    );
    return PNG.sync.read(Buffer.from(bytes));
  };
  const image = await slide({ width: 600, height: 400 });
  assert.deepEqual([image.width, image.height], [600, 400]);
  assert.ok(Math.max(...pixel(image, 150, 20)) < 70, "the card is at the top left");
  assert.ok(Math.max(...pixel(image, 590, 20)) > 70, "and the sky beside it");
  assert.equal(differingShare(before, await picture(ball)), 0);
  await assert.rejects(slide({ width: 99999, height: 10 }), /from 16 to 4096/);
  assert.deepEqual(page.errors, []);
});

test("a video plays, and shows the motion or the turn", async () => {
  const page = await site.openHtml(tag({ settings: "reflection.mode=static" }));
  const ball = await readyBall(page);
  /** Where the red box is across the picture, in the first frame and at `later` seconds. */
  const watch = (options, later) =>
    ball.evaluate(
      async (b, [wanted, seconds]) => {
        const video = document.createElement("video");
        const context = new OffscreenCanvas(128, 72).getContext("2d", { willReadFrequently: true });
        // The `seeked` event can come while the old frame is still the one that would be drawn.
        const placeInNextFrame = async () => {
          await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
          context.drawImage(video, 0, 0);
          const { data } = context.getImageData(0, 36, 128, 1);
          const isRed = (x) => data[4 * x] > 220 && data[4 * x + 1] + data[4 * x + 2] < 70;
          return [...Array(128).keys()].findLast(isRed);
        };
        video.src = URL.createObjectURL(await b.video({ width: 128, height: 72, ...wanted }));
        const first = await placeInNextFrame();
        video.currentTime = seconds;
        const places = [first, await placeInNextFrame()];
        return { places, duration: video.duration, width: video.videoWidth, time: b.time };
      },
      [options, later],
    );

  const turntable = await watch({ kind: "turntable", seconds: 0.4 }, 0.21);
  assert.ok(turntable.places[0] > 90 && turntable.places[1] < 45, String(turntable.places));
  assert.ok(Math.abs(turntable.duration - 0.4) < 0.04);
  const motion = await watch({ kind: "motion", seconds: 1 }, 0.98);
  assert.ok(motion.places[1] < motion.places[0] - 8, String(motion.places));
  assert.deepEqual([motion.width, motion.time], [128, 0]);
  assert.deepEqual(page.errors, []);
});
