// Holds the order of the folders in src/: each includes only those before it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const src = fileURLToPath(new URL("../../src", import.meta.url));

const scene = ["core", "scene"];
const render = [...scene, "gl", "render"];
const app = [...render, "io", "frame", "course", "app"];
const ui = [...app, "ui"];
// A technique is handed what others have made, and so includes none of them.
const techniques = readdirSync(join(src, "techniques")).map((name) => `techniques/${name}`);
const mayInclude = {
  core: ["core"],
  scene,
  io: [...scene, "io"],
  gl: ["core", "gl"],
  render,
  ...Object.fromEntries(techniques.map((name) => [name, [...render, name]])),
  frame: [...render, ...techniques, "frame"],
  course: [...scene, "io", "gl", "course"],
  tools: [...scene, "io", "gl", "course", "tools"],
  app,
  ui,
  "platform/native": [...ui, "platform/native"],
  "platform/web": [...ui, "platform/web"],
};
const layerOf = (path) => Object.keys(mayInclude).find((layer) => path.startsWith(`${layer}/`));

/** What is wrong with one file of src/, as a list of sentences. */
function faults(path, text) {
  const layer = layerOf(path);
  // The starter program stands alone, so that a student can take it away.
  if (path.startsWith("starter/"))
    return /^#\s*include "/m.test(text) ? [`${path} includes the project`] : [];
  if (!layer) return [`${path} is in no known folder`];
  const found = [];
  for (const [, name] of text.matchAll(/^#\s*include ["<](.+)[">]/gm)) {
    const forbidden =
      name.includes("..") ||
      (layerOf(name) && !mayInclude[layer].includes(layerOf(name))) ||
      (/^(GL|GLES3)\//.test(name) && path !== "gl/api.hpp") ||
      (/^(GLFW\/|EGL\/|emscripten)/.test(name) && !layer.startsWith("platform")) ||
      (name.startsWith("imgui") && !mayInclude[layer].includes("ui"));
    if (forbidden) found.push(`${path} includes ${name}`);
  }
  if (!layer.startsWith("platform") && text.includes("__EMSCRIPTEN__")) {
    found.push(`${path} asks which platform it is on`);
  }
  return found;
}

test("the check sees each kind of fault", () => {
  assert.equal(faults("gl/a.cpp", '#include "scene/scene.hpp"').length, 1);
  assert.equal(faults("io/a.cpp", "#include <GLES3/gl3.h>").length, 1);
  assert.equal(faults("app/a.cpp", "#include <GLFW/glfw3.h>\n#ifdef __EMSCRIPTEN__").length, 2);
  assert.equal(faults("other/a.cpp", "").length, 1);
  assert.equal(faults("techniques/ssao/a.cpp", '#include "techniques/ibl/a.hpp"').length, 1);
  assert.deepEqual(faults("render/a.cpp", '#include "gl/api.hpp"\n#include <vector>'), []);
});

test("each folder includes only those before it", () => {
  const files = readdirSync(src, { recursive: true }).filter((path) =>
    /\.(cpp|hpp|def)$/.test(path),
  );
  assert.ok(files.length > 0);
  assert.deepEqual(
    files.flatMap((path) => faults(path, readFileSync(join(src, path), "utf8"))),
    [],
  );
});
