// Gets the bytes of whatever a loader asks for. The loaders are plain C++ that reads as it goes,
// and a worker may wait, so all of this is synchronous.
import { httpCause, networkCause } from "./causes";
import { type Content, type LoadJob, resolveAddress } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const sliceBytes = 8 << 20;

export function fetchNow(address: string): Content {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return networkCause(address);
  }
  if (request.status !== 200) return httpCause(request.status);
  return [new Uint8Array(request.response as ArrayBuffer)];
}

export function findFile({ files, base }: LoadJob, path: string): Content {
  const address = files.has(path) ? path : resolveAddress(path, base);
  if (address === null) return "not among the files that were given";
  const content = files.get(address) ?? fetchNow(address);
  files.set(address, content);
  return content;
}

export function sizeOf(content: Exclude<Content, string>): number {
  return content instanceof Blob ? content.size : content.reduce((n, part) => n + part.length, 0);
}

/** A file on disk comes a slice at a time, so that it is never in memory twice. */
export function copyInto(target: Uint8Array, content: Exclude<Content, string>): void {
  if (content instanceof Blob) {
    for (let at = 0; at < content.size; at += sliceBytes) {
      const slice = new FileReaderSync().readAsArrayBuffer(content.slice(at, at + sliceBytes));
      target.set(new Uint8Array(slice), at);
    }
    return;
  }
  let at = 0;
  for (const part of content) {
    target.set(part, at);
    at += part.length;
  }
}
