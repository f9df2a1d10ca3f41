// A static host for the browser tests, which can misbehave in the ways that real hosts do.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = process.env.MIRRORBALL_DIST ?? path.join(root, "dist");
export const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const types = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves on a free port of localhost.
 *
 * mounts    URL prefix -> folder. The default is dist/ at "/".
 * headers   Sent with every answer.
 * files     Path -> content, to begin with.
 * wasmType  The type given to .wasm files.
 *
 * The result's `files` maps a path to its text, its bytes or a request handler, ahead of the
 * mounts, and `requests` lists the paths asked for.
 */
export async function serve({
  mounts = { "/": dist },
  headers = {},
  files: initial = {},
  wasmType,
} = {}) {
  const files = new Map(Object.entries(initial));
  const requests = [];
  const prefixes = Object.keys(mounts).sort((a, b) => b.length - a.length);

  const server = createServer(async (request, response) => {
    let name = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    if (name.endsWith("/")) name += "index.html";
    requests.push(name);
    const extension = path.extname(name);
    const type = (extension === ".wasm" && wasmType) || types[extension];
    const head = { ...headers, "content-type": type ?? "application/octet-stream" };

    const given = files.get(name);
    if (typeof given === "function") return given(request, response);
    if (given !== undefined) {
      response.writeHead(200, { ...head, "content-length": Buffer.byteLength(given) });
      return response.end(given);
    }

    const prefix = prefixes.find((candidate) => name.startsWith(candidate));
    const file = prefix && path.join(mounts[prefix], path.join("/", name.slice(prefix.length)));
    const status = file && (await stat(file).catch(() => null));
    if (!status?.isFile()) return response.writeHead(404, headers).end();
    response.writeHead(200, { ...head, "content-length": status.size });
    createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    files,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
