// Runs clang-tidy on the project's C++ files, and remembers those that passed. A file is checked
// again when it, a project header that it reaches, its flags or the configuration changes.
// Usage: node tidy.ts JOBS [PATH...]
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, normalize } from "node:path";
import { promisify } from "node:util";

const clangTidy = "clang-tidy-22";
const [jobs, ...paths] = process.argv.slice(2);
const output = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: "utf8" }).trim();
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mirrorball", "tidy");
const commands = JSON.parse(readFileSync("build/native/compile_commands.json", "utf8")) as {
  file: string;
  command: string;
}[];
const version = output(clangTidy, "--version");
/** Left alone, Clang would read the C++ library of the system's GCC, which may be too old. */
const library = `--gcc-install-dir=${dirname(output("c++", "-print-libgcc-file-name"))}`;

/** The file and, recursively, the project's files that it includes. */
function reach(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of readFileSync(file, "utf8").matchAll(/^#\s*include "(.+)"/gm)) {
    const header = [dirname(file), "src", "shaders", "tests"]
      .map((dir) => join(dir, name))
      .find(existsSync);
    if (header) reach(header, found);
  }
  return found;
}

/** A header is read as the nearest sources are: those beside it, or else further up. */
function commandFor(file: string) {
  const own = commands.find((command) => command.file.includes(`/${file}`));
  if (own) return own;
  if (file.endsWith(".cpp") || file === "./") throw new Error(`${file} is in no native target`);
  return commandFor(`${dirname(file)}/`);
}

/** The flags that decide what a file means, from its compile command. */
function flagsFor(file: string): string[] {
  // The page's code has no native command: it is read as ui/ is, with Emscripten's headers added.
  const isWeb = file.startsWith("src/platform/web/");
  const entry = commandFor(isWeb ? "src/ui/" : file);
  const flags = output("sh", "-c", `printf '%s\\n' ${entry.command}`)
    .replaceAll("-isystem\n", "-isystem")
    .split("\n")
    .filter((flag) => /^-(D|I|isystem|std|W)/.test(flag));
  if (isWeb) flags.push(`-idirafter${emscriptenHeaders()}`, "-Wno-unknown-attributes");
  return flags;
}

let sysroot = "";
function emscriptenHeaders(): string {
  if (!sysroot) {
    // Emscripten lays its headers out the first time that it compiles something.
    output("emcc", "-fsyntax-only", "-xc", "/dev/null");
    sysroot = join(output("em-config", "CACHE"), "sysroot");
  }
  return join(sysroot, "include");
}

function stampFor(file: string, flags: string[]): string {
  const hash = createHash("sha256").update(version + flags.join().replaceAll(process.cwd(), ""));
  for (const input of [".clang-tidy", ...reach(file)]) {
    hash.update(readFileSync(input));
  }
  return join(cache, hash.digest("hex"));
}

async function check(file: string): Promise<void> {
  const flags = flagsFor(file);
  const stamp = stampFor(file, flags);
  if (existsSync(stamp)) return;
  // Includes are checked only in the file that is named. The other checks see a header through
  // the sources that use it.
  const checks = file.endsWith(".hpp") ? ["--checks=-*,misc-include-cleaner"] : [];
  try {
    await promisify(execFile)(clangTidy, ["--quiet", ...checks, file, "--", library, ...flags]);
    writeFileSync(stamp, "");
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    console.error(stdout || message);
    process.exitCode = 1;
  }
}

const queue = output("git", "ls-files", "--cached", "--others", "--exclude-standard", "*.[ch]pp")
  .split("\n")
  .filter((file) => paths.length === 0 || paths.some((path) => file.startsWith(normalize(path))));
mkdirSync(cache, { recursive: true });
await Promise.all(
  Array.from({ length: Number(jobs) }, async () => {
    while (queue.length > 0) await check(queue.shift()!);
  }),
);
