// The view and its diagram at a chosen size, as a picture or as a video.
import { videoScript } from "site:files";

import type * as videoFile from "../late/video_file";
import type { SlideSize, VideoOptions } from "./api";
import type { Demo } from "./demo";
import { pngOf } from "./dom";
import { breathe } from "./player";
import { lateScript, once } from "./site";

const frameRate = 30;
const longestSeconds = 120;
const largestSide = 4096;

const videoEncoder = once(() => lateScript<typeof videoFile>(videoScript));

/** Gives RGBA bytes for a scene time and a turn of the camera. `share` is the progress to show. */
type DrawSlide = (
  time: number,
  turn: number,
  share: number | null,
) => Promise<Uint8Array<ArrayBuffer>>;

async function withSlides<T>(
  demo: Demo,
  { width, height }: SlideSize,
  work: (draw: DrawSlide) => Promise<T>,
): Promise<T> {
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 16 && side <= largestSide)
  ) {
    throw new RangeError(`The width and height must be whole numbers from 16 to ${largestSide}.`);
  }
  const { engine, player } = demo;
  await Promise.all([engine.addPanels(), engine.addRays()]);
  return demo.exporting((signal, progress) => {
    const draw: DrawSlide = async (time, turn, share) => {
      for (;;) {
        progress({ name: "Drawing", fraction: share });
        await breathe();
        signal.throwIfAborted();
        const { result: isDone, bytes } = await player.complete(() =>
          engine.query("lateSlide", width, height, time, turn),
        );
        if (isDone) return bytes;
      }
    };
    return player.withoutPlayback(() => work(draw).finally(() => engine.call("lateEndSlides")));
  });
}

export function drawSlide(demo: Demo, size: SlideSize): Promise<Blob> {
  const time = demo.engine.call("time");
  return withSlides(demo, size, async (draw) => pngOf(await draw(time, 0, null), size.width));
}

export async function recordVideo(demo: Demo, options: VideoOptions): Promise<File> {
  const { kind, seconds, width, height } = options;
  if (!["turntable", "motion"].includes(kind))
    throw new RangeError("A video is a turntable or motion.");
  if (!(seconds > 0 && seconds <= longestSeconds))
    throw new RangeError(`A video lasts up to ${longestSeconds} seconds.`);
  if (width % 2 || height % 2) throw new RangeError("A video's width and height must be even.");
  const start = demo.engine.call("time");
  const frames = Math.ceil(seconds * frameRate);
  const { encodeVideo } = await videoEncoder();
  return withSlides(demo, options, (draw) =>
    encodeVideo(options, frames, frameRate, (index) =>
      kind === "turntable"
        ? draw(start, (2 * Math.PI * index) / frames, index / frames)
        : draw(start + index / frameRate, 0, index / frames),
    ),
  );
}
