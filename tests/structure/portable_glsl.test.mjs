// GLSL that every compiler here accepts, but that is slow or undefined on some real GPU.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";

const folder = path.join(import.meta.dirname, "../../shaders");
const shaders = globSync("**/*.*", { cwd: folder }).map((name) => ({
  name,
  code: readFileSync(path.join(folder, name), "utf8").replaceAll(/\/\/.*/g, ""),
}));

/** Each match of the pattern that is at fault, with the name of its file. */
const faults = (pattern, isFault = () => true) =>
  shaders.flatMap(({ name, code }) =>
    [...code.matchAll(pattern)].filter(isFault).map(([text]) => `${name}: ${text}`),
  );

test("no varying is flat, which ANGLE emulates on Metal and Direct3D", () => {
  assert.ok(shaders.length > 20);
  assert.deepEqual(faults(/\bflat\b.*/g), []);
});

test("the edges of a smoothstep rise", () => {
  const edges = /smoothstep\(\s*(-?[\d.]+),\s*(-?[\d.]+),/g;
  assert.deepEqual(
    faults(edges, ([, low, high]) => Number(low) >= Number(high)),
    [],
  );
});

test("no long loop has a constant bound, which Direct3D's compiler would unroll", () => {
  const constants = new Map(
    shaders.flatMap(({ code }) =>
      [...code.matchAll(/const int (\w+) = (\d+)/g)].map(([, name, value]) => [name, value]),
    ),
  );
  const loops = /for \(int \w+ = 0; \w+ <=? (\w+);/g;
  assert.deepEqual(
    faults(loops, ([, bound]) => Number(constants.get(bound) ?? bound) > 16),
    [],
  );
});

test("no derivative or mipmapped lookup follows a discard", () => {
  const afterDiscard = /\bdiscard(Holes)?\b[^{]*?;(?:(?!\n\})[^])*?\b(dFd[xy]|fwidth|texture)\(/g;
  assert.deepEqual(faults(afterDiscard), []);
  // A function that discards and returns a value has a caller that goes on.
  assert.deepEqual(faults(/^(?!void)\w+ \w+\(.*\{(?:(?!\n\})[^])*?\bdiscard\b/gm), []);
});

test("no struct holds a triangle's index, since some Adreno drivers would give it 16 bits", () => {
  assert.deepEqual(faults(/struct \w+ \{[^}]*\bu?int (triangle|node)\b/g), []);
});

test("the preprocessor asks only about the switches of gl::Variant, and each is in use", () => {
  const header = readFileSync(path.join(folder, "../src/gl/variant.hpp"), "utf8");
  const known = [...header.matchAll(/"([A-Z_]+)"/g)].map(([, name]) => name);
  const conditions = faults(/^#(?:if|elif).*/gm).flatMap(
    (line) => line.match(/\b[A-Z_]{2,}\b/g) ?? [],
  );
  assert.deepEqual(new Set(conditions).difference(new Set([...known, "VERTEX"])), new Set());
  assert.deepEqual(
    known.filter((name) => !shaders.some(({ code }) => code.includes(name))),
    [],
  );
});
