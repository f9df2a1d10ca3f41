// Why a file could not be had, worded alike on the page and in the worker.

export function httpCause(status: number): string {
  return status === 404 ? "not found (HTTP 404)" : `the server answered HTTP ${status}`;
}

/** A browser does not say why a request failed, but the origins tell what is likely. */
export function networkCause(address: string): string {
  const { origin, protocol } = new URL(address);
  if (protocol === "file:") {
    return "a page opened from disk cannot fetch files; use a web server or mirrorball-offline.html";
  }
  if (origin === self.origin) return "the download failed";
  return (
    "the download failed; to be used from another origin or a sandboxed frame, its server must " +
    "send the CORS header Access-Control-Allow-Origin"
  );
}
