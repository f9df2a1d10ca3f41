// Draws with an element, and reads what came of it: colours and times.
import type { MirrorBall } from "../element/api";
import { type KnownAnswer, sceneFile } from "./known_answers";

/** Of 255. It leaves room for half floats, and for the gloss that even a matt wall has. */
const tolerance = 6;
const warmUpFrames = 5;
const playbackMilliseconds = 1500;

function srgbByte(linear: number): number {
  const encoded = linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055;
  return Math.round(255 * encoded);
}

/** Draws the scene into the canvas. Returns what is wrong with the picture, or "". */
export async function faultIn(
  answer: KnownAnswer,
  ball: MirrorBall,
  canvas: HTMLCanvasElement,
): Promise<string> {
  await ball.load(sceneFile(answer));
  const picture = await createImageBitmap(await ball.snapshot());
  Object.assign(canvas, { width: picture.width, height: picture.height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0);
  for (const { at, radiance } of answer.spots) {
    const { data } = context.getImageData(at[0] * canvas.width, at[1] * canvas.height, 1, 1);
    const drawn = [...data.subarray(0, 3)];
    const right = radiance.map(srgbByte);
    if (drawn.some((value, channel) => Math.abs(value - right[channel]!) > tolerance)) {
      return `(${drawn.join(", ")}) in place of (${right.join(", ")})`;
    }
  }
  return "";
}

/** Plays for a moment, and leaves the demo paused. */
export async function framesPerSecond(ball: MirrorBall): Promise<number> {
  let frames = 0;
  const count = () => frames++;
  ball.paused = false;
  // Drivers finish compiling on a program's first draws, which says nothing about playback.
  for (let frame = 0; frame < warmUpFrames; frame++) await new Promise(requestAnimationFrame);
  const start = performance.now();
  ball.addEventListener("view", count);
  do await new Promise(requestAnimationFrame);
  while (performance.now() - start < playbackMilliseconds);
  ball.removeEventListener("view", count);
  const seconds = (performance.now() - start) / 1000;
  ball.paused = true;
  return frames / seconds;
}
