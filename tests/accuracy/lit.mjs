// Lit scenes against a reference renderer's radiance, as docs/performance.md describes.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

import { wrongMirrorPixels } from "./pictures.mjs";

/** The folder that holds the samples, and beside them the lit scenes with their true pictures. */
export const referenceFolder =
  process.env.MIRRORBALL_SAMPLES && path.resolve(process.env.MIRRORBALL_SAMPLES, "..");
export const litScene = (name) => path.join(referenceFolder ?? "", "truth", `${name}.json`);
export const hasLitScenes = existsSync(litScene("sunlit"));

/** Each with its real-time target. */
export const litScenes = {
  sunlit: 0.04,
  "flat-mirrors": 0.017,
  glossy: 0.04,
  teapots: 0.04,
  room: 0.011,
  "gltf-helmet": 0.04,
};

/** These put on the screen just what `asJudged` gives. */
export const judgedSettings = { tonemap: "reinhard", encoding: "gamma", "bloom.enabled": false };
export const asJudged = (radiance) => (radiance / (1 + radiance)) ** (1 / 2.2);

/** A run-length encoded Radiance file, as judged. */
export function readTruth(file) {
  const bytes = readFileSync(file);
  const [header, height, width] = /^[^]*?-Y (\d+) \+X (\d+)\n/
    .exec(bytes.toString("latin1"))
    .map((text, i) => (i ? Number(text) : text.length));
  const planes = Buffer.alloc(4 * width * height); // Row by row, and within a row channel by channel.
  for (let from = header, to = 0; to < planes.length;) {
    if (to % (4 * width) === 0) from += 4;
    const code = bytes[from++];
    const count = code > 128 ? code - 128 : code;
    if (code > 128) planes.fill(bytes[from++], to, to + count);
    else bytes.copy(planes, to, from, (from += count));
    to += count;
  }
  const at = (x, y, channel) => planes[(4 * y + channel) * width + x];
  const color = (x, y) =>
    [0, 1, 2].map((c) => asJudged((at(x, y, c) + 0.5) * 2 ** (at(x, y, 3) - 136)));
  return { width, height, color };
}

/** From a PNG's `{ width, height, data }` that was drawn with `judgedSettings`. */
export function judgedPicture({ width, height, data }) {
  return {
    width,
    height,
    color: (x, y) => [0, 1, 2].map((c) => data[4 * (y * width + x) + c] / 255),
  };
}

/** Every pixel counts. */
export const wrongPixels = (picture, truth) =>
  wrongMirrorPixels(picture, { ...truth, isMirror: () => true });
