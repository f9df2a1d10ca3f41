// The explained pixel against geometry worked out here, and the diagrams' handles.
import assert from "node:assert/strict";
import { test } from "node:test";

import { courseReady, openCourse, seen } from "./course_page.mjs";
import { differingShare, useSite } from "./harness.mjs";

const site = useSite();

const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
const along = (point, distance, direction) =>
  point.map((value, axis) => value + distance * direction[axis]);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));

function assertNear(actual, expected, tolerance, what) {
  const error = Math.hypot(...along(actual, -1, expected));
  assert.ok(error <= tolerance, `${what}: ${actual} is ${error} from ${expected}`);
}

/** OpenGL ES 3.0, table 3.21. */
function cubeLookup([x, y, z]) {
  const rows = [
    ["+X", x, -z, -y],
    ["-X", -x, z, -y],
    ["+Y", y, x, z],
    ["-Y", -y, x, -z],
    ["+Z", z, x, -y],
    ["-Z", -z, -x, -y],
  ];
  const [face, major, s, t] = rows.reduce((best, row) => (row[1] > best[1] ? row : best));
  return { face, uv: [(s / major + 1) / 2, (t / major + 1) / 2] };
}

// A unit mirror away from the origin, above a floor, seen from straight ahead.
const center = [1, 0.5, -2];
const eye = [1, 0.5, 2];
const floorHeight = -1;
const scene = {
  version: 1,
  sky: "white",
  camera: { position: eye, target: center, fov: 40 },
  room: { min: [-19, floorHeight, -22], max: [21, 20, 18] },
  objects: [
    { shape: "sphere", position: center, material: { type: "mirror" } },
    { shape: "plane", position: [1, floorHeight, -2], scale: 40, material: { type: "unlit" } },
  ],
};

function analytic(x, y, width, height) {
  const slope = Math.tan((20 * Math.PI) / 180) / (height / 2);
  const incident = unit([(x - width / 2) * slope, (height / 2 - y) * slope, -1]);
  const toCenter = along(center, -1, eye);
  const nearest = dot(toCenter, incident);
  const position = along(
    eye,
    nearest - Math.sqrt(1 - dot(toCenter, toCenter) + nearest ** 2),
    incident,
  );
  const normal = along(position, -1, center);
  const reflected = along(incident, -2 * dot(normal, incident), normal);
  const onFloor = along(position, (floorHeight - position[1]) / reflected[1], reflected);
  return { incident, position, normal, reflected, corrected: unit(along(onFloor, -1, center)) };
}

test("explain agrees with analytic geometry in each method", async () => {
  site.server.files.set("/floor.json", JSON.stringify(scene));
  const { ball } = await openCourse(site, "scene=./floor.json");
  const { width, height } = await ball.boundingBox();
  const explain = (x, y) => ball.evaluate((element, at) => element.explain(...at), [x, y]);

  for (const mode of ["static", "dynamic", "box", "parallax"]) {
    await ball.evaluate((element, value) => element.set({ "reflection.mode": value }), mode);
    // Low on the ball, where the reflected ray meets the floor.
    for (const [across, down] of [
      [0.02, 0.2],
      [-0.15, 0.17],
      [0.12, 0.26],
    ]) {
      const [x, y] = [width / 2 + across * height, height / 2 + down * height];
      const pixel = await explain(x, y);
      const truth = analytic(x, y, width, height);
      for (const name of ["position", "incident", "normal", "reflected"]) {
        assertNear(pixel[name], truth[name], 0.002, `${mode} ${name}`);
      }
      const corrects = mode === "box" || mode === "parallax";
      assertNear(
        pixel.sampled,
        corrects ? truth.corrected : truth.reflected,
        0.02,
        `${mode} sampled`,
      );
      const { face, uv } = cubeLookup(pixel.sampled);
      assert.equal(pixel.face, face);
      assertNear(pixel.uv, uv, 1e-4, `${mode} uv`);
    }
  }
  assert.equal(await explain(4, 4), null);
});

test("a clicked pixel stays explained while the camera orbits, and across a reload", async () => {
  const { page, ball } = await openCourse(site);
  const explanation = (handle) => handle.evaluate((element) => element.explanation());
  const plain = await seen(page, ball);
  const { x, y, width, height } = await ball.boundingBox();
  await page.mouse.click(x + width / 2 + 12, y + height / 2 + 12);
  assert.ok(differingShare(plain, await seen(page, ball)) > 0.1);
  const clicked = await explanation(ball);

  await ball.evaluate((element) => element.setCamera({ position: [5, 2, 3] }));
  await seen(page, ball);
  assert.deepEqual((await explanation(ball)).position, clicked.position);

  await page.waitForURL(/camera=5,2,3.*explain=/);
  await page.reload();
  const reloaded = await courseReady(page);
  await seen(page, reloaded);
  assertNear((await explanation(reloaded)).reflected, clicked.reflected, 1e-3, "after the reload");
});

test("dragging the lookup's knob turns the direction and leaves the camera alone", async () => {
  const query = "lesson=cube-lookup&camera=0,0,5,0,0,0&diagram.azimuth=0&diagram.elevation=0";
  const { page, ball } = await openCourse(site, query);
  const { data, width } = await seen(page, ball);
  // Straight ahead, the knob is the lowest yellow on the picture's middle line.
  let row = data.length / 4 / width - 1;
  const pixel = () => data.subarray(4 * (row * width + width / 2));
  while (row > 0 && !(pixel()[0] === 0xff && pixel()[1] === 0xc8)) row--;
  const box = await ball.boundingBox();
  const [x, y] = [box.x + width / 2, box.y + row - 2];

  await page.mouse.move(x, y);
  await seen(page, ball);
  await page.mouse.down();
  await seen(page, ball);
  await page.mouse.move(x + 25, y - 15);
  await page.waitForFunction((element) => element.get()["diagram.azimuth"] > 15, ball);
  await page.mouse.up();
  assert.ok((await ball.evaluate((element) => element.get()["diagram.elevation"])) > 5);
  assert.deepEqual(await ball.evaluate((element) => element.getCamera().position), [0, 0, 5]);
});
