// Cuts the page's wasm in two: node scripts/lib/split_page.ts BINARYEN_FOLDER WASM_FOLDER
//
// page-first.wasm draws the picture. page-panels.wasm has Dear ImGui and all that is drawn with it,
// the code that indexes a scene for rays, the exports, and all that reads and marks lessons. It is fetched once
// any of these is needed.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";

const [binaryen, folder] = process.argv.slice(2);
const features = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "multivalue"];
const run = (tool: string, ...args: string[]) =>
  execFileSync(
    path.join(binaryen, "bin", tool),
    [...features.map((name) => `--enable-${name}`), ...args],
    { cwd: folder, encoding: "utf8", maxBuffer: Infinity },
  );

// Functions of like names have like code, which compresses better side by side.
run("wasm-opt", "page.wasm", "-Oz", "--reorder-functions-by-name", "-g", "-o", "page-sorted.wasm");

/** These are called through pointers, but only by the panels, the PNG writer or the Markdown parser. */
const startsPanels =
  /Interface9drawParts|ImFontAtlasBuild|SettingsHandler_|FunctionRef.*NS_2ui|^deflate_|^md_|MD_(BLOCK|SPAN|TEXT)TYPE/;

/** These are called directly, but only once the shaders for rays, or a lesson, have come. */
const startsLater = /TraceTables(6update|12listEmitters)|Loader14finishFetching/;

const namesIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, name]) => name);
const parts = run("wasm-dis", "page-sorted.wasm").split(/^ \((?=\w)/m);
const callees = new Map(
  parts
    .filter((part) => part.startsWith("func "))
    .map((part) => [/\$(\S+)/.exec(part)![1], namesIn(part, /call \$([^\s()]+)/g)]),
);

// A function stays in the first module if a chain of calls leads to it from an export or a pointer.
const entries = parts
  .filter((part) => /^(export|elem|start) /.test(part) && !part.includes("$pageLate"))
  .join("");
const first = new Set(namesIn(entries, /\$([^\s()]+)/g).filter((name) => !startsPanels.test(name)));
for (const name of first) {
  for (const callee of callees.get(name) ?? []) if (!startsLater.test(callee)) first.add(callee);
}

const later = [...callees.keys()].filter((name) => !first.has(name));
if (!later.some((name) => name.includes("drawParts"))) {
  throw new Error("Interface::drawParts is called directly, so the panels cannot be split off.");
}
if (!later.some((name) => name.includes("finishFetching"))) {
  throw new Error("Loader::finishFetching has been inlined, so lessons cannot be split off.");
}
writeFileSync(path.join(folder, "page-panels.txt"), later.join("\n"));
run(
  "wasm-split",
  "page-sorted.wasm",
  "--split-funcs=@page-panels.txt",
  "--export-prefix=%",
  "-o1",
  "page-first.wasm",
  "-o2",
  "page-panels.wasm",
);
