// Pictures from the native program.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { PNG } from "pngjs";

import { root } from "../web/server.mjs";

export const program = process.env.MIRRORBALL_BIN ?? path.join(root, "build/native/mirrorball");

/** `mirrorball render`, as a PNG's `{ width, height, data }`. */
export function renderNatively(
  inputs,
  { width, height, time = 0, settings = {}, binary = program },
) {
  const folder = mkdtempSync(path.join(tmpdir(), "mirrorball-"));
  const sets = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  const options = ["-o", "out.png", "--size", `${width}x${height}`, "--time", `${time}`, ...sets];
  try {
    execFileSync(binary, ["render", ...inputs, ...options], { cwd: folder, stdio: "pipe" });
    return PNG.sync.read(readFileSync(path.join(folder, "out.png")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
