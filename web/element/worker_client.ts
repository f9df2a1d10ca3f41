// Runs jobs in disposable workers. Cancelling one, or being rid of its heap, is terminating it.
import { onDemand } from "site:files";

import type { Job, Output, Reply, Setup } from "../worker/protocol";
import type { Progress } from "./api";
import { asError } from "./deferred";
import { decoderCode, preloadedFiles, workerAddress } from "./site";

/** A worker that stayed small waits a moment for the next file, with its code already warm. */
const spareHeapBytes = 192 << 20;
const spareMilliseconds = 10_000;

let spare: Promise<Worker> | null = null;
let spareTimer = 0;

const cannotStart =
  "the worker that reads files could not start; the page's policy must allow it (worker-src)";
const failedToStart = new WeakSet<Worker>();

async function startWorker(): Promise<Worker> {
  const needs = Promise.all([decoderCode(), preloadedFiles()]);
  needs.catch(() => undefined); // It is awaited below, unless the worker fails first.
  const worker = new Worker(await workerAddress());
  worker.onerror = () => failedToStart.add(worker);
  try {
    const [code, preloaded] = await needs;
    const setup: Setup = { kind: "setup", code, preloaded, onDemand };
    worker.postMessage(setup);
    return worker;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

function keepSpare(worker: Promise<Worker>): void {
  dropSpareWorker();
  spare = worker;
  worker.catch(() => spare === worker && dropSpareWorker());
  spareTimer = setTimeout(dropSpareWorker, spareMilliseconds);
}

export function dropSpareWorker(): void {
  clearTimeout(spareTimer);
  spare?.then(
    (worker) => worker.terminate(),
    () => undefined,
  );
  spare = null;
}

/** Call when a job is coming, so that the worker starts while its files download. */
export function warmUpWorker(): void {
  if (!spare) keepSpare(startWorker());
}

function buffersOf(job: Job): ArrayBuffer[] {
  const parts = job.kind === "export" ? [job.input] : [...job.files.values()].flat();
  return [...new Set(parts.flatMap((part) => (part instanceof Uint8Array ? part.buffer : [])))];
}

/** `name` words the errors until the worker has said which file it is reading. */
export async function runJob(
  job: Job,
  name: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const starting = spare ?? startWorker();
  spare = null;
  const worker = await starting;
  let reusable = false;
  let cancel = () => undefined as void;
  try {
    signal.throwIfAborted();
    return await new Promise<Output>((resolve, reject) => {
      const fail = (cause: string) => reject(new Error(`${name}: ${cause}`));
      if (failedToStart.has(worker)) return fail(cannotStart);
      cancel = () => reject(asError(signal.reason));
      signal.addEventListener("abort", cancel);
      worker.onerror = () => fail(cannotStart);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "progress") {
          name = data.name || name;
          onProgress({ name, fraction: data.fraction });
        } else if (data.kind === "done") {
          reusable = data.heapBytes <= spareHeapBytes;
          resolve(data.output);
        } else if (data.kind === "failed") {
          reject(new Error(data.message));
        } else {
          fail("not enough memory for it in this browser");
        }
      };
      worker.postMessage(job, buffersOf(job));
    });
  } finally {
    signal.removeEventListener("abort", cancel);
    worker.onmessage = worker.onerror = null;
    if (reusable) keepSpare(starting);
    else worker.terminate();
  }
}
