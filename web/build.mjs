// Assembles the static site: node web/build.mjs [WASM_FOLDER] [OUTPUT_FOLDER]
//
// Only the pages and mirrorball.js have fixed names. Every other file's name holds a hash of its
// content, so a cached file of one release is never used with those of another.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import * as esbuild from "esbuild";

const web = fileURLToPath(new URL(".", import.meta.url));
const root = path.dirname(web);
const [wasmFolder = "build/web", output = "dist"] = process.argv.slice(2);
const built = (name) => fs.readFileSync(path.join(wasmFolder, name));
const generated = /^MIRRORBALL_GENERATED_DIR:\w+=(.*)$/m.exec(built("CMakeCache.txt"))[1];

/** Path in the site -> content. */
const site = new Map();

function publish(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const { name: stem, ext } = path.parse(name);
  const address = `files/${stem}-${hash}${ext}`;
  site.set(address, content);
  return address;
}

/** The assets by name, such as "shaders/lib/brdf.glsl". */
function readAssets() {
  const assets = new Map();
  for (const [base, folder] of [
    [root, "shaders"],
    [root, "assets"],
    [generated, "assets"],
  ]) {
    for (const entry of fs.readdirSync(path.join(base, folder), { recursive: true }).sort()) {
      const file = path.join(base, folder, entry);
      const name = `${folder}/${entry.replaceAll(path.sep, "/")}`;
      if (fs.statSync(file).isFile()) assets.set(name, fs.readFileSync(file));
    }
  }
  return assets;
}

/** Preloads what any first frame may need. Models, textures and other skies come on demand. */
function publishAssets() {
  const preloaded = {};
  const onDemand = {};
  const parts = [];
  let end = 0;
  for (const [name, bytes] of readAssets()) {
    if (/^assets\/(models|textures|skies)\//.test(name) && name !== "assets/skies/sunset.sky") {
      onDemand[name] = publish(name, bytes);
    } else {
      preloaded[name] = [end, (end += bytes.length)];
      parts.push(bytes);
    }
  }
  return { preloaded, onDemand, preloadedData: publish("preloaded.data", Buffer.concat(parts)) };
}

const minified = { bundle: true, minify: true, write: false, charset: "utf8", target: "es2022" };

async function bundle(options) {
  return (await esbuild.build({ ...minified, ...options })).outputFiles[0].text;
}

const bundleStyle = (file) => bundle({ entryPoints: [file], target: "esnext" });

const { preloaded, onDemand, preloadedData } = publishAssets();
const addresses = {
  preloadedData,
  pageWasm: publish("page.wasm", built("page.wasm")),
  decoderWasm: publish("decoder.wasm", built("decoder.wasm")),
  exrWasm: publish("exr.wasm", built("exr.wasm")),
  workerScript: publish("worker.js", await bundle({ entryPoints: [`${web}worker/main.ts`] })),
};

const quoted = JSON.stringify;
const dataAddress = (type, content) =>
  `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/** The ways in which a script finds the site: code for its folder, and for a file's address. */
const locators = {
  // Bundlers know this form, and copy the files along.
  module: {
    folder: `new URL(".", import.meta.url + "").href`,
    address: (file) => `new URL(${quoted(`./${file}`)}, import.meta.url).href`,
  },
  classic: (up) => ({
    folder: `new URL(${quoted(up)}, document.currentScript.src).href`,
    address: (file) => `siteFolder + ${quoted(file)}`,
  }),
  offline: {
    folder: "null",
    address: (file) => quoted(dataAddress("application/octet-stream", site.get(file))),
  },
};

/** The module "site:files" of modules.d.ts. */
function filesModule({ folder, address }) {
  const assets = Object.entries(onDemand).map(
    ([name, file]) => `${quoted(name)}: ${address(file)}`,
  );
  return [
    `siteFolder = ${folder}`,
    `preloaded = ${quoted(preloaded)}`,
    `onDemand = {${assets.join()}}`,
    ...Object.entries(addresses).map(([name, file]) => `${name} = ${address(file)}`),
  ]
    .map((definition) => `export const ${definition};`)
    .join("\n");
}

/** The element's definition, followed by a page's own script if there is one. */
function bundleScript(locator, entry) {
  const madeUp = { "site:files": filesModule(locator), "site:page": built("page.js") };
  const plugin = {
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

async function replaceTags(html, pattern, replacement) {
  for (const [tag, file] of html.matchAll(pattern)) {
    const text = await replacement(file);
    html = html.replace(tag, () => text);
  }
  return html;
}

const scriptTag = /<script src="([^"]+\.ts)"><\/script>/g;
const styleTag = /<link rel="stylesheet" href="([^"]+)"\s*\/?>/g;
const readSource = (name) => fs.readFileSync(web + name, "utf8");

/** Classic scripts, unlike modules, load without CORS in a sandboxed frame. */
async function hostedPage(name) {
  const preloads = [addresses.pageWasm, preloadedData].map(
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

async function offlinePage(name) {
  let html = readSource(name).replaceAll(
    '"icon.svg"',
    quoted(dataAddress("image/svg+xml", readSource("icon.svg"))),
  );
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
site.set("THIRD-PARTY-NOTICES.txt", built("THIRD-PARTY-NOTICES.txt"));
for (const name of ["index.html", "embed.html", "example.html"])
  site.set(name, await hostedPage(name));
const notices = `${site.get("THIRD-PARTY-NOTICES.txt")}`.replace(/--+(?=!?>)/g, "-");
site.set("mirrorball-offline.html", `${await offlinePage("index.html")}<!--\n${notices}\n-->\n`);

fs.rmSync(path.join(output, "files"), { recursive: true, force: true });
fs.mkdirSync(path.join(output, "files"), { recursive: true });
for (const [name, content] of site) fs.writeFileSync(path.join(output, name), content);
