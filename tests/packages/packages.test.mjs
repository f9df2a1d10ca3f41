// Each package, installed outside the checkout, draws the default scene and carries the notices.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import test, { after, before } from "node:test";

import { renderNatively } from "../accuracy/native.mjs";
import { root, useSite } from "../web/harness.mjs";
import { assertIsDefaultScene, assertSiteDraws, view } from "./default_scene.mjs";

const home = mkdtempSync(path.join(tmpdir(), "mirrorball packages "));
const site = useSite({ mounts: { "/": home } });
const run = (program, ...args) => execFileSync(program, args, { cwd: home, encoding: "utf8" });
const packageNamed = (ending) =>
  path.join(
    home,
    "packages",
    readdirSync(path.join(home, "packages")).find((name) => name.endsWith(ending)),
  );

function assertNotices(folder, ...names) {
  const text = readFileSync(path.join(home, folder, "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of [
    "MIT License",
    "Dear ImGui",
    "OpenEXR",
    "cgltf",
    "Draco",
    "libwebp",
    "Inter",
    "Greg Zaal",
    ...names,
  ]) {
    assert.ok(text.includes(name), `the notices lack ${name}`);
  }
}

before(() => run(path.join(root, "scripts/package"), "packages"));
after(() => rmSync(home, { recursive: true }));

test("the site zip", async () => {
  run("cmake", "-E", "tar", "xf", packageNamed("site.zip"));
  await assertSiteDraws(site.browser, `${site.server.url}/mirrorball/`);
  assertNotices("mirrorball", "Emscripten");
});

test("the npm package, with its types", async () => {
  writeFileSync(path.join(home, "package.json"), '{ "private": true, "type": "module" }');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", packageNamed(".tgz"));
  await assertSiteDraws(site.browser, `${site.server.url}/node_modules/mirrorball/`);
  assertNotices("node_modules/mirrorball", "Emscripten");

  writeFileSync(
    path.join(home, "use.ts"),
    `import type { MirrorBall } from "mirrorball";
     const ball: MirrorBall = document.createElement("mirror-ball");
     export const picture: Promise<Blob> = ball.snapshot();
     // @ts-expect-error: the time is a number
     void ball.renderAt("now");`,
  );
  run(
    path.join(root, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "use.ts",
  );
});

test("the native archive, which reads its own shaders and not the checkout's", () => {
  run("cmake", "-E", "tar", "xf", packageNamed(".tar.gz"));
  const prefix = path.basename(packageNamed(".tar.gz"), ".tar.gz");
  const binary = path.join(home, prefix, "bin/mirrorball");
  assertIsDefaultScene(renderNatively([], { ...view, binary }));
  assertNotices(`${prefix}/share/doc/mirrorball`, "GLFW", "CLI11");

  // Debian 12 has glibc 2.36, and an older C++ library than the compiler's.
  const needs = run("objdump", "-p", binary);
  assert.doesNotMatch(needs, /libstdc\+\+|libgcc_s|RPATH|RUNPATH/);
  const minors = [...needs.matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) => Number(minor));
  assert.ok(minors.length > 0 && Math.max(...minors) <= 36, needs);

  const shaders = path.join(home, prefix, "share/mirrorball/shaders");
  rmSync(shaders, { recursive: true });
  mkdirSync(shaders);
  assert.throws(() => renderNatively([], { ...view, binary }), { status: 1 });
});

test("cmake --install", () => {
  run("cmake", "--install", path.join(root, "build/native"), "--prefix", "installed");
  assertIsDefaultScene(
    renderNatively([], { ...view, binary: path.join(home, "installed/bin/mirrorball") }),
  );
});
