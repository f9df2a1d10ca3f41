// Functions that run in a page before its scripts, and keep count of what the page does.

/** `window.gl` gets the number of calls, the objects that exist, and weak references to contexts. */
export function watchGl() {
  const gl = (window.gl = { calls: 0, names: {}, objects: new Set(), contexts: [], mostLive: 0 });
  const prototype = WebGL2RenderingContext.prototype;
  const { isContextLost } = prototype;
  gl.live = () => gl.contexts.filter((it) => it.deref() && !isContextLost.call(it.deref())).length;

  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof value !== "function" || name === "constructor") continue;
    prototype[name] = function (...args) {
      const result = value.apply(this, args);
      gl.calls++;
      gl.names[name] = (gl.names[name] ?? 0) + 1;
      if (name.startsWith("create")) gl.objects.add(result);
      if (name.startsWith("delete")) gl.objects.delete(args[0]);
      return result;
    };
  }

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    const context = getContext.call(this, type, ...options);
    if (type === "webgl2" && context && !gl.contexts.some((it) => it.deref() === context)) {
      gl.contexts.push(new WeakRef(context));
      gl.mostLive = Math.max(gl.mostLive, gl.live());
    }
    return context;
  };

  /** The calls made while that many frames go by. */
  gl.callsDuring = async (frames) => {
    const before = gl.calls;
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return gl.calls - before;
  };
  /** Waits for the picture to settle. */
  gl.quiet = async () => {
    while ((await gl.callsDuring(10)) > 0);
  };
}

/** `window.heaps` gets a weak reference to the memory of each wasm instance of the page. */
export function watchHeaps() {
  window.heaps = [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const exported = Object.values(instance.exports);
    const memory = exported.find((value) => value instanceof WebAssembly.Memory);
    if (memory) window.heaps.push(new WeakRef(memory)); // A second half shares the first one's.
    return instance;
  };
}
