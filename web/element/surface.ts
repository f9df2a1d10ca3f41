// A demo's canvas and its WebGL context, which come and go while the application's state stays.
import { make } from "./dom";
import type { Engine } from "./engine";

/** Finer pixels than this cannot be seen, and a phone with three would shade 2.25 times as many. */
const mostPixelsPerPoint = 2;

const isHandheld = () => devicePixelRatio > 2.5 || matchMedia("(pointer: coarse)").matches;

export class Surface {
  /** The context was lost, or is back. */
  onContextChange: () => void = () => undefined;
  readonly #box: HTMLElement;
  readonly #engine: Engine;
  #canvas: HTMLCanvasElement | null = null;
  #gl: WebGL2RenderingContext | null = null;
  /** What is on show: the live canvas, or a copy of its last frame. */
  #shown: HTMLCanvasElement | null = null;
  readonly #handheld = isHandheld();
  #listening = new AbortController();
  #points = { width: 640, height: 360 };
  #pixels = { width: 640, height: 360 };

  constructor(box: HTMLElement, engine: Engine) {
    this.#box = box;
    this.#engine = engine;
  }

  get live(): boolean {
    return this.#gl?.isContextLost() === false;
  }

  /** The browser took the context and has not yet given it back. */
  get lost(): boolean {
    return this.#canvas !== null && !this.live;
  }

  /** Makes a context on a new canvas. Throws if the browser has none that will do. */
  open(): void {
    this.close();
    const canvas = make("canvas", { width: "1", height: "1" });
    const lost = (event: Event) => {
      event.preventDefault(); // Or it never comes back.
      this.#detach();
      this.onContextChange();
    };
    const restored = () => {
      this.#attach(canvas);
      this.onContextChange();
    };
    const { signal } = (this.#listening = new AbortController());
    canvas.addEventListener("webglcontextlost", lost, { signal });
    canvas.addEventListener("webglcontextrestored", restored, { signal });
    this.#attach(canvas);
  }

  /** Call before each frame. */
  prepare(): void {
    const canvas = this.#canvas!;
    if (canvas.width !== this.#pixels.width) canvas.width = this.#pixels.width;
    if (canvas.height !== this.#pixels.height) canvas.height = this.#pixels.height;
    this.#show(canvas);
  }

  /** Puts a copy in the canvas's place. The frame must have been drawn in this same task. */
  freeze(): void {
    const { width, height } = this.#canvas!;
    const still = make("canvas", { width: `${width}`, height: `${height}` });
    still.getContext("2d", { willReadFrequently: true })?.drawImage(this.#canvas!, 0, 0);
    this.#show(still);
  }

  /** Gives the context back now, without waiting for the garbage collector. */
  close(): void {
    const gl = this.#gl;
    this.#listening.abort();
    if (this.#shown === this.#canvas) this.#show(null);
    this.#canvas = null;
    this.#detach();
    if (gl?.isContextLost() === false) gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  clear(): void {
    this.close();
    this.#show(null);
  }

  /** `exact` is the size in device pixels, where the browser reports it. True if it has changed. */
  measure(exact?: ResizeObserverSize): boolean {
    const before = this.#pixels;
    const box = this.#box.getBoundingClientRect();
    if (box.width < 1 || box.height < 1) return false;
    // The box is as large as it looks, which differs from its layout in a scaled slide.
    const limit = this.#engine.call("adaptsQuality") ? mostPixelsPerPoint : Infinity;
    const side = (length: number, known: number) => {
      const ideal = length * Math.min(devicePixelRatio, limit);
      return Math.abs(known - ideal) < 1 ? known : Math.min(Math.round(ideal), 8192);
    };
    this.#points = { width: this.#box.clientWidth, height: this.#box.clientHeight };
    this.#pixels = {
      width: side(box.width, exact?.inlineSize ?? this.#pixels.width),
      height: side(box.height, exact?.blockSize ?? this.#pixels.height),
    };
    this.#resize();
    return this.#pixels.width !== before.width || this.#pixels.height !== before.height;
  }

  #resize(): void {
    const sizes = [this.#points, this.#pixels].flatMap(({ width, height }) => [width, height]);
    this.#engine.call("resize", ...sizes, this.#handheld);
  }

  #attach(canvas: HTMLCanvasElement): void {
    this.#engine.canvas = canvas;
    this.#engine.call("attach");
    this.#canvas = canvas;
    this.#gl = canvas.getContext("webgl2");
    this.#resize();
  }

  #detach(): void {
    if (!this.#gl) return;
    this.#gl = null;
    this.#engine.call("detach");
    this.#engine.canvas = undefined;
  }

  #show(canvas: HTMLCanvasElement | null): void {
    if (canvas === this.#shown) return;
    this.#shown?.remove();
    this.#shown = canvas;
    if (canvas) this.#box.prepend(canvas);
  }
}
