// The zips of kept scenes, which are too large for the browser's plain storage.

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the browser's database failed"));
  });
}

/** Resolves once the browser has committed it. */
async function inDatabase<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open("mirrorball");
  opening.onupgradeneeded = () => opening.result.createObjectStore("zips");
  const database = await settled(opening);
  const transaction = database.transaction("zips", "readwrite");
  const request = use(transaction.objectStore("zips"));
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused it"));
  });
  return request.result;
}

export class KeptZips {
  /** Those that the database does not have. */
  readonly #inMemory = new Map<string, Blob>();

  /** Rejects if it should last and will not. */
  async put(key: string, zip: Blob, shouldLast: boolean): Promise<void> {
    this.#inMemory.set(key, zip);
    if (!shouldLast) return;
    await inDatabase((store) => store.put(zip, key));
    this.#inMemory.delete(key);
  }

  async get(key: string): Promise<Blob> {
    const zip = this.#inMemory.get(key) ?? (await inDatabase<unknown>((store) => store.get(key)));
    if (!(zip instanceof Blob)) throw new Error("The browser no longer has that work's files.");
    return zip;
  }

  drop(key: string): void {
    if (!this.#inMemory.delete(key))
      inDatabase((store) => store.delete(key)).catch(() => undefined);
  }
}
