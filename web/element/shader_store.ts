// Keeps a student's shader edits across reloads. Each file has its own entry, so that two tabs
// do not erase each other's work. A sandboxed frame has no storage, and then nothing is kept.

export type ShaderEdits = Record<string, string>;

const prefix = "mirrorball/1/shaders/";

function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The edits still last for as long as the page.
  }
}

export class ShaderStore {
  #known: ShaderEdits = {};

  restore(): ShaderEdits {
    withStorage((storage) => {
      for (const key of Object.keys(storage).filter((name) => name.startsWith(prefix))) {
        this.#known[key.slice(prefix.length)] = storage.getItem(key)!;
      }
    });
    return this.#known;
  }

  keep(edits: ShaderEdits): void {
    withStorage((storage) => {
      for (const path of Object.keys({ ...this.#known, ...edits })) {
        const text = edits[path];
        if (text === undefined) storage.removeItem(prefix + path);
        else if (text !== this.#known[path]) storage.setItem(prefix + path, text);
      }
    });
    this.#known = edits;
  }
}
