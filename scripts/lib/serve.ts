// Serves a folder to this machine only, on PORT or else the first free port from 8000.
import { context } from "esbuild";

const server = await context({ logLevel: "error" });
const { port } = await server.serve({
  servedir: process.argv[2],
  host: "127.0.0.1",
  ...(process.env.PORT && { port: Number(process.env.PORT) }),
});
console.log(`Mirrorball is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
