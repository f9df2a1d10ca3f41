// Pictures in linear light, as { width, height, color(x, y) } with y down, and the measure of error.
import { PNG } from "pngjs";

const tolerance = 0.05;

const toLinear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
const toSrgb = (v) => (v <= 0.0031308 ? v * 12.92 : 1.055 * Math.min(v, 1) ** (1 / 2.4) - 0.055);

/** From a PNG's `{ width, height, data }`. */
export function linearPicture({ width, height, data }) {
  const color = (x, y) =>
    [0, 1, 2].map((channel) => toLinear(data[4 * (y * width + x) + channel] / 255));
  return { width, height, color };
}

export function encodePng({ width, height, color }) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const rgb = color(at % width, Math.floor(at / width));
    png.data.set([...rgb.map((value) => Math.round(255 * toSrgb(value))), 255], 4 * at);
  }
  return PNG.sync.write(png);
}

function isOutsideNeighbourhood(color, truth, x, y) {
  const around = [];
  for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, truth.height - 1); j++) {
    for (let i = Math.max(x - 1, 0); i <= Math.min(x + 1, truth.width - 1); i++) {
      around.push(truth.color(i, j));
    }
  }
  return color.some(
    (value, channel) =>
      !around.some((other) => other[channel] - tolerance <= value) ||
      !around.some((other) => other[channel] + tolerance >= value),
  );
}

/**
 * A mirror pixel is wrong when a channel lies more than 0.05 outside the range of the truth's 3×3
 * neighbourhood. Gives their share, and the picture with them in magenta.
 */
export function wrongMirrorPixels(picture, truth) {
  const { width, height } = truth;
  if (picture.width !== width || picture.height !== height) {
    throw new Error(`The picture is ${picture.width}×${picture.height}, not ${width}×${height}`);
  }
  const wrong = new Set();
  let mirrorPixels = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!truth.isMirror(x, y)) continue;
      mirrorPixels++;
      if (isOutsideNeighbourhood(picture.color(x, y), truth, x, y)) wrong.add(y * width + x);
    }
  }
  const color = (x, y) => (wrong.has(y * width + x) ? [1, 0, 1] : picture.color(x, y));
  return { share: wrong.size / mirrorPixels, mirrorPixels, marked: { width, height, color } };
}

export const percent = (share) => `${(100 * share).toFixed(2)}%`;
