// The worker that decodes users' files and encodes exports, so that a huge or broken file cannot
// freeze the page or bloat its heap. src/platform/web/decoder/host.hpp declares what it supplies.
import { Codecs } from "./codecs";
import { copyInto, fetchNow, findFile, sizeOf } from "./files";
import { OutOfMemory, Program } from "./program";
import { type Content, type Job, type Reply, type Setup, resolveAddress } from "./protocol";

const encoder = new TextEncoder();

let setup: Setup;
let decoder: Program;
let codecs: Codecs;
let job: Job;
/** What the next `take` copies. */
let offered: Exclude<Content, string> = [];
let output: { bytes: Uint8Array<ArrayBuffer>; written: number };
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

function progress(name: string, fraction: number): void {
  const time = performance.now();
  if (name === lastProgress.name && time - lastProgress.time < 50) return;
  lastProgress = { name, time };
  reply({ kind: "progress", name, fraction });
}

const host: WebAssembly.ModuleImports = {
  take(address: number) {
    copyInto(decoder.view(address, sizeOf(offered)), offered);
    offered = [];
  },
  runCodec: (name: number, nameSize: number, address: number, size: number) =>
    offer(codecs.run(decoder.text(name, nameSize), decoder.view(address, size)) ?? []),
  nextPiece: () => offer([codecs.nextPiece()]),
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
  beginOutput: (size: number) => (output = { bytes: new Uint8Array(size >>> 0), written: 0 }),
  writeOutput(address: number, size: number) {
    output.bytes.set(decoder.view(address, size), output.written);
    output.written += size >>> 0;
  },
  deliver(address: number, size: number) {
    const file = { name: decoder.text(address, size), bytes: output.bytes };
    reply({ kind: "done", output: file, heapBytes: decoder.heapBytes }, [file.bytes.buffer]);
  },
};

function run(message: Setup | Job): void {
  if (message.kind === "setup") {
    setup = message;
    decoder = new Program(setup.code, host);
    codecs = new Codecs(setup.onDemand);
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
