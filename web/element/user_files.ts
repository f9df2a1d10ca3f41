// Turns what is dropped, picked or passed to load() into named files and URLs.
import type { Source } from "./api";
import { make } from "./dom";
import { absoluteAddress } from "./downloads";

/** A file, or one that is still being fetched from a blob: URL or from the browser's storage. */
export type LocalFiles = Map<string, Blob | Promise<Blob>>;

export interface Inputs {
  /** Paths among `files`, absolute URLs and built-in names, in the order given. */
  names: string[];
  files: LocalFiles;
}

export function gatherInputs(sources: (Source | Iterable<Source>)[]): Inputs {
  const inputs: Inputs = { names: [], files: new Map() };
  const addFile = (wanted: string, data: Blob | Promise<Blob>) => {
    // A class hands in many files of one name.
    let name = wanted;
    for (let copy = 2; inputs.files.has(name) && /\.zip$/i.test(name); copy++)
      name = wanted.replace(/\.zip$/i, ` (${copy})$&`);
    inputs.names.push(name);
    inputs.files.set(name, data);
  };
  const isList = (value: Source | Iterable<Source>): value is Iterable<Source> =>
    typeof value === "object" && value !== null && Symbol.iterator in value;

  for (const source of sources.flatMap((value) => (isList(value) ? [...value] : [value]))) {
    const unnamed = `file ${inputs.names.length + 1}`;
    if (typeof source === "string" || source instanceof URL) {
      const address = String(source);
      if (/^(blob|data):/.test(address))
        addFile(
          unnamed,
          fetch(address).then((it) => it.blob()),
        );
      else inputs.names.push(absoluteAddress(address));
    } else if (typeof source !== "object" || source === null) {
      throw new TypeError("load() takes files and URLs.");
    } else if ("data" in source) {
      addFile(source.name, source.data);
    } else {
      const file = source as Partial<File>;
      addFile(file.webkitRelativePath || file.name || unnamed, source);
    }
  }
  if (inputs.names.length === 0) throw new Error("There are no files to load.");
  return inputs;
}

async function filesUnder(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const data = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), data }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Source[] = [];
  for (;;) {
    // Entries come a hundred at a time.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Call during the drop event, after which the items are gone. */
async function droppedFiles(transfer: DataTransfer): Promise<Source[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : [item.getAsFile()!];
  });
  return (await Promise.all(found)).flat();
}

/** The element has the class "dropping" while files hover over it. */
export function acceptDrops(
  target: HTMLElement,
  signal: AbortSignal,
  dropped: (files: Promise<Source[]>) => void,
): void {
  const listener = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") dropped(droppedFiles(event.dataTransfer));
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    target.addEventListener(type, listener, { signal });
  }
}

/** A page may take dropped files for itself, by cancelling this event. */
export const offerDrop = (target: HTMLElement, files: Source[]): boolean =>
  target.dispatchEvent(new CustomEvent("dropfiles", { detail: files, cancelable: true }));

export function pickFiles(what: "files" | "folder", picked: (files: File[]) => void): void {
  const input = make("input", { type: "file", multiple: "" });
  input.webkitdirectory = what === "folder";
  input.addEventListener("change", () => picked([...(input.files ?? [])]));
  input.click();
}
