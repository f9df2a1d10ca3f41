// What the browser tests and the benchmark share: Chromium, pages that record their errors, and
// pictures to compare.
import { existsSync } from "node:fs";
import path from "node:path";
import { after, afterEach, before } from "node:test";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";

import { serve } from "./server.mjs";

export { dist, root, serve, strictPolicy } from "./server.mjs";

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return candidates.find((candidate) => existsSync(candidate));
}

/** Headless, with WebGL2 on the CPU. MIRRORBALL_CHROMIUM names another program. */
export function launchChromium(args = []) {
  return chromium.launch({
    executablePath:
      process.env.MIRRORBALL_CHROMIUM ??
      findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}

/** A page in a context of its own. `page.errors` collects exceptions and console errors. */
export async function newPage(browser, options = {}) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
  page.setDefaultTimeout(Number(process.env.MIRRORBALL_TIMEOUT ?? 120_000));
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => {
    const text = message.text();
    const glError = /GL_INVALID|WebGL: INVALID|Too many active WebGL/.test(text);
    if (message.type() === "error" || glError) page.errors.push(text);
  });
  return page;
}

/**
 * Gives a test file one server and one browser, and closes each test's pages after it.
 * `open(path)` goes to a page of the site, and `openHtml(body)` to a page that loads the element.
 * Both take Playwright's page options, and `init`, a function to run in the page before its scripts.
 */
export function useSite(serverOptions) {
  const pages = [];
  const site = {
    async open(address, { init, ...options } = {}) {
      const page = await newPage(site.browser, options);
      pages.push(page);
      for (const script of [init ?? []].flat()) await page.addInitScript(script);
      await page.goto(new URL(address, site.server.url).href);
      return page;
    },
    openHtml(body, { script = "/mirrorball.js", ...options } = {}) {
      const name = `/page-${site.server.files.size}.html`;
      site.server.files.set(
        name,
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
         <meta name="viewport" content="width=device-width, initial-scale=1">
         <link rel="icon" href="data:,"><script type="module" src="${script}"></script>
         <body style="margin: 0">${body}</body></html>`,
      );
      return site.open(name, options);
    },
  };
  before(async () => {
    [site.server, site.browser] = await Promise.all([serve(serverOptions), launchChromium()]);
  });
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  after(() => Promise.all([site.browser.close(), site.server.close()]));
  return site;
}

/** A handle to the page's or frame's element, once it has drawn: `ball.evaluate((b) => b.get())`. */
export async function readyBall(page, selector = "mirror-ball") {
  const ball = await page.waitForSelector(selector, { state: "attached" });
  await ball.evaluate(async (element) => {
    await customElements.whenDefined("mirror-ball");
    await element.ready;
  });
  return ball;
}

/** The element's snapshot as `{ width, height, data }`, in RGBA bytes. */
export async function picture(ball) {
  const address = await ball.evaluate(async (element) => {
    const reader = new FileReader();
    reader.readAsDataURL(await element.snapshot());
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result;
  });
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

/** What is on the screen where the element is, in the same form. */
export async function screenshot(element) {
  return PNG.sync.read(await element.screenshot());
}

/** The share of pixels in which some channel differs by more than `tolerance` of 255. */
export function differingShare(a, b, tolerance = 8) {
  if (a.width !== b.width || a.height !== b.height) return 1;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    const differs = (channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > tolerance;
    if (differs(0) || differs(1) || differs(2)) count++;
  }
  return count / (a.width * a.height);
}

/** Moves fingers along straight lines, each given as [x0, y0, x1, y1]. */
export async function swipe(page, ...lines) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let step = 0; step <= 6; step++) {
    const along = (from, to) => from + ((to - from) * step) / 6;
    const points = lines.map(([x0, y0, x1, y1], id) => ({
      id,
      x: along(x0, x1),
      y: along(y0, y1),
    }));
    await touch(step === 0 ? "touchStart" : "touchMove", points);
  }
  await touch("touchEnd", []);
}
