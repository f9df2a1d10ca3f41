// Set-up tells the tools that it needs from older ones of the same names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import test from "node:test";

import { findProgram, root } from "../web/harness.mjs";

/** Runs one of set-up's steps where the only programs are the shell's usual ones and these scripts. */
function runStep(step, scripts) {
  using home = mkdtempDisposableSync(path.join(tmpdir(), "mirrorball-tools-"));
  const bin = path.join(home.path, "bin");
  mkdirSync(bin);
  for (const name of ["bash", "cat", "dirname", "getconf", "grep", "head", "rm", "sort"]) {
    symlinkSync(findProgram(name), path.join(bin, name));
  }
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const commands = `set -eu; source scripts/lib/common.sh; source scripts/lib/toolchain.sh
    PATH=${bin} deps=${home.path}; ${step}`;
  return spawnSync(path.join(bin, "bash"), ["--norc", "-c", commands], {
    cwd: root,
    env: { PATH: bin },
    encoding: "utf8",
  });
}

for (const [step, program, old, recent, title, spec] of [
  ["install_compiler", "c++", "12", "16", "GCC 16", "gxx=16"],
  [
    "install_cmake",
    "cmake",
    "cmake version 3.25.1",
    "cmake version 4.10.0",
    "CMake 4.4",
    "cmake=4.4",
  ],
  ["install_node", "node", "v18.19.0", "v26.0.0", "Node.js 26", "nodejs=26"],
]) {
  test(`${title} is used if it is there, and fetched or asked for if not`, () => {
    const having = (version) => ({ npm: "", [program]: `echo ${version}` });
    assert.partialDeepStrictEqual(runStep(step, having(recent)), { status: 0, stderr: "" });

    const refused = runStep(step, having(old));
    assert.equal(refused.status, 1);
    assert.match(refused.stderr, new RegExp(`^error: Mirrorball needs ${title} or later: .*\\n$`));

    const fetching = runStep(step, { ...having(old), micromamba: 'echo "$@"; exit 1' });
    assert.ok(fetching.stderr.includes(`--override-channels -c conda-forge ${spec}`));
  });
}
