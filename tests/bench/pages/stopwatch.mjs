// The one way in which every contender is timed. Each timed piece of work ends in a one-pixel
// readPixels, which returns only when the GPU has drawn everything.

export const query = new URLSearchParams(location.search);
export const [width, height] = ["width", "height"].map((name) => Number(query.get(name)));

const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * Publishes `window.bench`. `contender` has drawn its first frame, and gives `gl`, `draw(time, camera)`,
 * `snapshot()`, and optionally `loadSky(url)`, `loadModel(url, placement)` and
 * `loadGlb(url, placement)`, which end with a frame drawn.
 */
export function publish(contender) {
  const { gl } = contender;
  const pixel = new Uint8Array(4);
  function finish() {
    const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
    return performance.now();
  }

  window.bench = {
    firstFrame: finish(),
    async time(method, ...args) {
      const start = performance.now();
      await contender[method](...args);
      const milliseconds = finish() - start;
      // Let the browser present the frame, so that this does not fall into the next one's time.
      await nextFrame();
      await nextFrame();
      finish();
      return milliseconds;
    },
    async picture(time, camera) {
      await contender.draw(time, camera);
      const reader = new FileReader();
      reader.readAsDataURL(await contender.snapshot());
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return reader.result.split(",")[1];
    },
  };
}

export const canvasSnapshot = (canvas) => new Promise((resolve) => canvas.toBlob(resolve));

/** The scene file that the address names, with `sky` made a URL. */
export async function fetchScene() {
  const address = new URL(query.get("scene"), location.href);
  const scene = await (await fetch(address)).json();
  return { lights: [], ...scene, sky: new URL(scene.sky, address).href };
}

export const scaleOf = ({ scale = 1 }) => (Array.isArray(scale) ? scale : [scale, scale, scale]);
export const radiansOf = ({ rotation = [0, 0, 0] }) =>
  rotation.map((angle) => (angle * Math.PI) / 180);
