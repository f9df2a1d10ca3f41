// The worker that decodes users' files and encodes exports, so that a huge or broken file cannot
// freeze the page or bloat its heap. src/platform/web/decoder/host.hpp declares what it supplies.
import { copyInto, fetchNow, findFile, sizeOf } from "./files";
import { OutOfMemory, Program } from "./program";
import { type Content, type Job, type Reply, type Setup, resolveAddress } from "./protocol";

const encoder = new TextEncoder();

let setup: Setup;
let decoder: Program;
let exrCode: WebAssembly.Module | undefined;
let job: Job;
/** What the next `take` copies. */
let offered: Exclude<Content, string> = [];
let lastProgress = { name: "", time: 0 };

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

/** Gives the size of the content, or minus that of its error. */
function offer(content: Content): number {
  const failed = typeof content === "string";
  offered = failed ? [encoder.encode(content)] : content;
  return failed ? -sizeOf(offered) : sizeOf(offered);
}

function take(program: Program, address: number): void {
  copyInto(program.view(address, sizeOf(offered)), offered);
  offered = [];
}

function progress(name: string, fraction: number): void {
  const time = performance.now();
  if (name === lastProgress.name && time - lastProgress.time < 50) return;
  lastProgress = { name, time };
  reply({ kind: "progress", name, fraction });
}

/** OpenEXR is larger than all the other decoders together, so it is a program of its own. */
function decodeExr(address: number, size: number, facts: number): number {
  if (!exrCode) {
    const code = fetchNow(setup.exrAddress);
    if (typeof code === "string") return offer(`the OpenEXR decoder could not be had: ${code}`);
    exrCode = new WebAssembly.Module((code as Uint8Array<ArrayBuffer>[])[0]!);
  }
  let result: Content = [];
  const exr: Program = new Program(exrCode, {
    take: (target: number) => take(exr, target),
    fail: (text: number, length: number) => (result = exr.text(text, length)),
    deliver: (header: number, headerSize: number, texels: number, texelsSize: number) => {
      decoder.view(facts, headerSize).set(exr.view(header, headerSize));
      result = [exr.view(texels, texelsSize)];
    },
  });
  exr.call("decode", offer([decoder.view(address, size)]));
  return offer(result);
}

const host: WebAssembly.ModuleImports = {
  decodeExr,
  take: (address: number) => take(decoder, address),
  openFile(address: number, size: number) {
    return offer(job.kind === "load" ? findFile(job, decoder.text(address, size)) : "not at hand");
  },
  openBuiltIn(address: number, size: number) {
    const name = decoder.text(address, size);
    const preloaded = setup.preloaded.get(name);
    if (preloaded) return offer([preloaded]);
    const known = Object.hasOwn(setup.onDemand, name);
    return offer(known ? fetchNow(setup.onDemand[name]!) : "not among the program's files");
  },
  resolveUrl(from: number, fromSize: number, reference: number, referenceSize: number) {
    const path = decoder.text(from, fromSize);
    const base = job.kind === "load" && resolveAddress(path, job.base);
    const address = resolveAddress(decoder.text(reference, referenceSize), base || null);
    return offer(address === null ? "not a URL" : [encoder.encode(address)]);
  },
  progress: (name: number, size: number, share: number) =>
    progress(decoder.text(name, size), share),
  fail: (text: number, size: number) =>
    reply({ kind: "failed", message: decoder.text(text, size) }),
  deliver(name: number, nameSize: number, address: number, size: number) {
    const bytes = decoder.view(address, size).slice();
    const output = { name: decoder.text(name, nameSize), bytes };
    reply({ kind: "done", output, heapBytes: decoder.heapBytes }, [bytes.buffer]);
  },
};

function run(message: Setup | Job): void {
  if (message.kind === "setup") {
    setup = message;
    decoder = new Program(setup.code, host);
    return;
  }
  job = message;
  if (job.kind === "load") {
    decoder.call("runLoad", offer([encoder.encode(JSON.stringify(job.request))]));
    job.files.clear();
  } else {
    const what = encoder.encode(job.what);
    decoder.call("runExport", offer([what, job.input]), what.length, job.size);
  }
}

onmessage = ({ data }: MessageEvent<Setup | Job>) => {
  try {
    run(data);
  } catch (error) {
    // A RangeError is how the browser refuses a buffer or a heap.
    if (error instanceof OutOfMemory || error instanceof RangeError) {
      reply({ kind: "out of memory" });
    } else {
      reply({
        kind: "failed",
        message: `${lastProgress.name}: could not be read (${String(error)})`,
      });
    }
  }
};
