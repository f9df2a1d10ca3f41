// The truth itself, and the measure of error, against answers worked out on paper.
import assert from "node:assert/strict";
import test from "node:test";

import { wrongMirrorPixels } from "./pictures.mjs";
import { trace } from "./ray_tracer.mjs";
import { generateScene, randomFrom } from "./scenes.mjs";

const mirror = { type: "mirror" };
const red = { type: "unlit", color: [1, 0, 0] };
const sky = (x, y, z) => [x, y, z].map((value) => 0.5 + 0.4 * value);

/** The colour of the single ray from `position` toward `target`. */
const look = (objects, position, target, time = 0) =>
  trace({ objects, camera: { position, target, fov: 45 } }, { time, width: 1, height: 1 }).color(
    0,
    0,
  );

function assertNear(actual, expected) {
  const near = actual.every((value, channel) => Math.abs(value - expected[channel]) < 1e-6);
  assert.ok(near, `${actual} is not ${expected}`);
}

test("the top left pixel looks up and to the left, by the vertical field of view", () => {
  const camera = { position: [0, 0, 0], target: [0, 0, -1], fov: 90 };
  const length = Math.hypot(1.5, 0.5, 1);
  const color = trace({ objects: [], camera }, { width: 4, height: 2 }).color(0, 0);
  assertNear(color, sky(-1.5 / length, 0.5 / length, -1 / length));
});

test("a sphere hit b radii off its centre sends the ray back at an angle of 2 asin b", () => {
  const random = randomFrom(1);
  for (let trial = 0; trial < 50; trial++) {
    const [b, radius] = [random(-0.99, 0.99), random(0.2, 3)];
    const sphere = { shape: "sphere", position: [1, 2, 0], scale: radius, material: mirror };
    const color = look([sphere], [1 + b * radius, 2, 9], [1 + b * radius, 2, 0]);
    assertNear(color, sky(Math.sin(2 * Math.asin(b)), 0, Math.cos(2 * Math.asin(b))));
  }
});

test("an elliptical mirror sends a ray through one focus away from the other", () => {
  // Half axes 5 and 3 put the foci at x = ±4. The ray meets the surface at (4, 1.8).
  const ellipsoid = { shape: "sphere", scale: [5, 3, 3], material: mirror };
  assertNear(look([ellipsoid], [12, 3.6, 0], [-4, 0, 0]), sky(0, 1, 0));
});

test("two mirrors at a right angle send a ray back, tinted twice", () => {
  const material = { type: "mirror", color: [0.5, 1, 1] };
  const floor = { shape: "plane", scale: 20, material };
  const wall = { shape: "box", position: [-0.5, 0, 0], scale: [1, 20, 20], material };
  const [r, g, b] = sky(0.8, 0.6, 0);
  assertNear(look([floor, wall], [5, 3, 0], [1, 0, 0]), [r / 4, g, b]);
});

test("rotation is about X, then Y, then Z", () => {
  // The plane's normal goes from +Y to +Z, to +X, and to 45° between +X and +Y.
  const plane = { shape: "plane", rotation: [90, 90, 45], material: mirror };
  assertNear(look([plane], [5, 0, 0], [0, 0, 0]), sky(0, 1, 0));
});

test("a box has edge 1, and the nearer of two objects is seen", () => {
  const wall = { shape: "box", position: [0, 0, -9], scale: 9, material: mirror };
  const objects = [wall, { shape: "box", material: red }];
  assertNear(look(objects, [0.499, 0, 5], [0.499, 0, 0]), red.color);
  assertNear(look(objects, [0.501, 0, 5], [0.501, 0, 0]), sky(0, 0, 1));
});

test("an orbit carries +Z toward +X and turns the object too", () => {
  const slab = { shape: "box", position: [0, 0, 3], scale: [2, 1, 0.1], orbit: 8, material: red };
  assertNear(look([slab], [0, 0, 0.9], [3, 0, 0.9], 2), red.color);
  assertNear(look([slab], [0, 0, 0], [0, 0, 3], 2), sky(0, 0, 1));
});

test("a sphere's mirror pixels fill the disc that it subtends", () => {
  const camera = { position: [0, 0, 3], target: [0, 0, 0], fov: 90 };
  const truth = trace(
    { objects: [{ shape: "sphere", material: mirror }], camera },
    { width: 200, height: 200 },
  );
  const area = Math.PI * (100 * Math.tan(Math.asin(1 / 3))) ** 2;
  assert.ok(Math.abs(wrongMirrorPixels(truth, truth).mirrorPixels / area - 1) < 0.01);
});

test("the measure forgives one pixel's shift and 0.05, and no more", () => {
  const truth = trace(generateScene(0), { width: 160, height: 90 });
  const share = (color) => wrongMirrorPixels({ ...truth, color }, truth).share;
  const brighter = (by) => (x, y) => truth.color(x, y).map((value) => value + by);
  assert.equal(
    share((x, y) => truth.color(x + 1, y - 1)),
    0,
  );
  assert.equal(share(brighter(0.049)), 0);
  assert.ok(share((x, y) => truth.color(x + 3, y)) > 0.05);
  assert.ok(share(brighter(0.1)) > 0.5);
  assert.equal(
    share(() => [NaN, NaN, NaN]),
    1,
  );
});
