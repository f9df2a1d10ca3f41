// Assembles the static site: node scripts/lib/site.ts [WASM_FOLDER] [OUTPUT_FOLDER] [MORE_ASSETS]
//
// Only the pages, mirrorball.js and the starter have fixed names. Every other file's name holds a hash of its
// content, so a cached file of one release is never used with those of another.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";

import * as esbuild from "esbuild";

const root = path.join(import.meta.dirname, "../..");
const web = path.join(root, "web/");
const [wasmFolder = "build/web", output = "dist", moreAssets] = process.argv.slice(2);
const built = (name: string) => fs.readFileSync(path.join(wasmFolder, name));
const generated = /^MIRRORBALL_GENERATED_DIR:\w+=(.*)$/m.exec(String(built("CMakeCache.txt")))![1];

type Content = string | Buffer;

/** By their paths in the site. */
const site = new Map<string, Content>();

function publish(name: string, content: Content): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const { name: stem, ext } = path.parse(name);
  const address = `files/${stem}-${hash}${ext}`;
  site.set(address, content);
  return address;
}

/** The assets by name, such as "shaders/lib/brdf.glsl". */
function readAssets() {
  const assets = new Map<string, Buffer>();
  for (const [base, folder] of [
    [root, "shaders"],
    [root, "assets"],
    [generated, "assets"],
    ...(moreAssets ? [[moreAssets, "assets"]] : []),
  ]) {
    for (const name of fs.globSync(`${folder}/**/*.*`, { cwd: base }).sort()) {
      assets.set(name.replaceAll(path.sep, "/"), fs.readFileSync(path.join(base, name)));
    }
  }
  return assets;
}

/** Publishes files as one, end to end, and says which bytes each one spans. */
function publishTogether(name: string, files: [string, Buffer][]) {
  let end = 0;
  const spans = files.map(([file, bytes]) => [file, [end, (end += bytes.length)]] as const);
  const address = publish(name, Buffer.concat(files.map(([, bytes]) => bytes)));
  return { address, spans: Object.fromEntries(spans) };
}

/** All of these folders but what surfaces include in order to read their results. */
const rayShader = /^shaders\/(trace\/|(glossy|light_probes)\/(?!lookup|strength|grid|layout))/;

/** Preloads what any first frame may need. Fonts, what casts rays, lessons, models, textures and other skies come later. */
function publishAssets() {
  const groups = Object.groupBy(readAssets(), ([name, bytes]) => {
    if (/^assets\/(lessons\/|course\.json)/.test(name)) return "inputsOfTheBuild";
    if (/^assets\/course\/.*\.md$/.test(name)) return "onDemand";
    if (name.startsWith("assets/fonts/")) return "fonts";
    if (name.startsWith("shaders/trace/paths/")) return "pathTracer";
    if (rayShader.test(name)) return "rays";
    // A scene that names other files has to wait for those anyway.
    if (name.startsWith("assets/scenes/") && bytes.includes("builtin:")) return "onDemand";
    const isLarge = /^assets\/(models|textures|skies)\//.test(name);
    return isLarge && name !== "assets/skies/sunset.sky" ? "onDemand" : "preloaded";
  });
  return {
    preloaded: publishTogether("preloaded.data", groups.preloaded!),
    fonts: publishTogether("fonts.data", groups.fonts!),
    pathTracer: publishTogether("path-tracer.data", groups.pathTracer!),
    rays: publishTogether("rays.data", groups.rays!),
    onDemand: groups.onDemand!.map(([name, bytes]) => [name, publish(name, bytes)]),
  };
}

async function bundle(options: esbuild.BuildOptions): Promise<string> {
  const minified = { bundle: true, minify: true, charset: "utf8", target: "es2022" } as const;
  return (await esbuild.build({ ...minified, ...options, write: false })).outputFiles[0].text;
}

const bundleStyle = (file: string) => bundle({ entryPoints: [file], target: "esnext" });

/** A module as a classic script, which leaves what it exports on its own <script> element. */
function bundleLateScript(file: string): Promise<string> {
  const contents = `import * as exported from "./${file}";
    Object.assign(document.currentScript, { exported });`;
  return bundle({
    stdin: { contents, resolveDir: web },
    format: "iife",
    loader: { ".css": "text", ".woff2": "binary" },
    legalComments: "none", // They are in the notices.
  });
}

const { preloaded, fonts, pathTracer, rays, onDemand } = publishAssets();
for (const source of fs.readdirSync(path.join(root, "src/platform/web/decoder/codecs"))) {
  const { name } = path.parse(source);
  onDemand.push([`codecs/${name}`, publish(`${name}.wasm`, built(`${name}.wasm`))]);
}
const addresses = {
  preloadedData: preloaded.address,
  fontsData: fonts.address,
  pathTracerData: pathTracer.address,
  raysData: rays.address,
  pageWasm: publish("page.wasm", built("page-first.wasm")),
  panelsWasm: publish("panels.wasm", built("page-panels.wasm")),
  decoderWasm: publish("decoder.wasm", built("decoder.wasm")),
  formulaScript: publish("formulas.js", await bundleLateScript("late/formulas.ts")),
  videoScript: publish("video.js", await bundleLateScript("late/video_file.ts")),
  workerScript: publish("worker.js", await bundle({ entryPoints: [`${web}worker/main.ts`] })),
};

const quoted = JSON.stringify;
const dataAddress = (type: string, content: Content) =>
  `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/** How a script finds the site: code for its folder, and for a file's address. */
interface Locator {
  folder: string;
  address: (file: string) => string;
}

const locators = {
  // Bundlers know this form, and copy the files along.
  module: {
    folder: `new URL(".", import.meta.url + "").href`,
    address: (file: string) => `new URL(${quoted(`./${file}`)}, import.meta.url).href`,
  },
  classic: (up: string): Locator => ({
    folder: `new URL(${quoted(up)}, document.currentScript.src).href`,
    address: (file) => `siteFolder + ${quoted(file)}`,
  }),
  offline: {
    folder: "null",
    address(file: string) {
      const type = file.endsWith(".js")
        ? "text/javascript;charset=utf-8"
        : "application/octet-stream";
      return quoted(dataAddress(type, site.get(file)!));
    },
  },
};

/** The module "site:files" of modules.d.ts. */
function filesModule({ folder, address }: Locator): string {
  const assets = onDemand.map(([name, file]) => `${quoted(name)}: ${address(file)}`);
  return [
    `siteFolder = ${folder}`,
    `preloaded = ${quoted(preloaded.spans)}`,
    `pathTracer = ${quoted(pathTracer.spans)}`,
    `rays = ${quoted(rays.spans)}`,
    `fonts = ${quoted(fonts.spans)}`,
    `onDemand = {${assets.join()}}`,
    ...Object.entries(addresses).map(([name, file]) => `${name} = ${address(file)}`),
  ]
    .map((definition) => `export const ${definition};`)
    .join("\n");
}

/** The element's definition, followed by a page's own script if there is one. */
function bundleScript(locator: Locator, entry?: string): Promise<string> {
  const madeUp: Record<string, Content> = {
    "site:files": filesModule(locator),
    "site:page": built("page.js"),
  };
  const plugin: esbuild.Plugin = {
    name: "site",
    setup(build) {
      build.onResolve({ filter: /^site:/ }, ({ path }) => ({ path, namespace: "site" }));
      build.onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({ contents: madeUp[path] }));
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundleStyle(path),
        loader: "text",
      }));
    },
  };
  const imports = ["element/index.ts", entry ?? []].flat().map((file) => `import "./${file}";`);
  return bundle({
    stdin: { contents: imports.join(""), resolveDir: web },
    format: locator === locators.module ? "esm" : "iife",
    plugins: [plugin],
    // Emscripten's glue would otherwise announce itself to a host page's AMD loader.
    define: { define: "undefined" },
  });
}

async function replaceTags(
  html: string,
  pattern: RegExp,
  replacement: (file: string) => Promise<string>,
) {
  for (const [tag, file] of html.matchAll(pattern)) {
    const text = await replacement(file);
    html = html.replace(tag, () => text);
  }
  return html;
}

const scriptTag = /<script src="([^"]+\.ts)"><\/script>/g;
const styleTag = /<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;
const readSource = (name: string) => fs.readFileSync(web + name, "utf8");

/** Classic scripts, unlike modules, load without CORS in a sandboxed frame. */
async function hostedPage(name: string): Promise<string> {
  const preloads = [addresses.pageWasm, preloaded.address].map(
    (file) => `<link rel="preload" href="${file}" as="fetch" crossorigin />`,
  );
  const html = await replaceTags(readSource(name), scriptTag, async (file) => {
    const stem = path.parse(name).name;
    const script = publish(`${stem}.js`, await bundleScript(locators.classic(".."), file));
    return [`<script src="${script}" defer></script>`, ...preloads].join("\n    ");
  });
  return replaceTags(html, styleTag, async (file) => {
    return `<link rel="stylesheet" href="${publish(file, await bundleStyle(web + file))}" />`;
  });
}

async function offlinePage(name: string): Promise<string> {
  let html = readSource(name).replaceAll(
    '"icon.svg"',
    quoted(dataAddress("image/svg+xml", readSource("icon.svg"))),
  );
  html = html.replace(/<p id="device-check">.*?<\/p>/s, ""); // That page is not part of the file.
  html = await replaceTags(
    html,
    styleTag,
    async (file) => `<style>${await bundleStyle(web + file)}</style>`,
  );
  return replaceTags(html, scriptTag, async (file) => {
    return `<script type="module">${await bundleScript(locators.offline, file)}</script>`;
  });
}

site.set("mirrorball.js", await bundleScript(locators.module));
site.set("mirrorball.classic.js", await bundleScript(locators.classic(".")));
site.set("mirrorball.d.ts", readSource("element/api.ts"));
site.set("icon.svg", readSource("icon.svg"));
site.set("starter.html", readSource("starter.html"));
for (const name of ["starter.js", "starter.wasm"]) site.set(name, built(name));
site.set("starter.cpp", fs.readFileSync(path.join(root, "src/starter/starter.cpp")));
site.set("THIRD-PARTY-NOTICES.txt", built("THIRD-PARTY-NOTICES.txt"));
for (const name of ["index.html", "embed.html", "example.html", "check.html"])
  site.set(name, await hostedPage(name));
const notices = String(site.get("THIRD-PARTY-NOTICES.txt")).replace(/--+(?=!?>)/g, "-");
site.set("mirrorball-offline.html", `${await offlinePage("index.html")}<!--\n${notices}\n-->\n`);

fs.rmSync(path.join(output, "files"), { recursive: true, force: true });
fs.mkdirSync(path.join(output, "files"), { recursive: true });
for (const [name, content] of site) fs.writeFileSync(path.join(output, name), content);
