// Runs the native program in a folder of its own, and reads what it writes.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = path.resolve(
  process.env.MIRRORBALL_BIN ?? path.join(root, "build/native/mirrorball"),
);

/** An empty folder that lasts as long as the test, and ways to work in it. */
export function workspace(test) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mirrorball-"));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  const at = (name) => path.join(folder, name);
  const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "", XDG_STATE_HOME: at("state") };
  return {
    folder,
    env,
    at,
    list: (name = "") => fs.readdirSync(at(name)).sort(),
    read: (name) => fs.readFileSync(at(name)),
    write: (name, value) =>
      fs.writeFileSync(
        at(name),
        typeof value === "string" || Buffer.isBuffer(value) ? value : JSON.stringify(value),
      ),
    /** The arguments are split at spaces. */
    run: (line) => spawnSync(program, line.split(" "), { cwd: folder, env, encoding: "utf8" }),
  };
}

/** A mirror with a red box beside it. */
export function mirrorScene(box = {}) {
  const red = { type: "unlit", color: [0.8, 0, 0] };
  return {
    version: 1,
    sky: "letters",
    camera: { position: [0, 0, 5], target: [0, 0, 0], fov: 45 },
    settings: { tonemap: "none", "bloom.enabled": false, "ssao.enabled": false },
    objects: [
      { shape: "sphere", material: { type: "mirror" } },
      { shape: "box", position: [1.7, 0, 1], material: red, ...box },
    ],
  };
}

/** `at` counts rows from the top. */
export function readPfm(bytes) {
  const [header, width, height] = /^PF\s(\d+) (\d+)\s\S+\s/.exec(bytes.toString("latin1", 0, 40));
  const at = (x, y) =>
    [0, 1, 2].map((c) =>
      bytes.readFloatLE(header.length + 12 * ((height - 1 - y) * width + x) + 4 * c),
    );
  return { width: Number(width), height: Number(height), at };
}
