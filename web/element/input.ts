// Passes the reader's input to the application. Until the demo is engaged, by a click, a tap or
// Tab, the wheel, the keys and a vertical swipe belong to the page; Escape hands them back.
import type { Argument } from "./engine";
import { isSideways } from "./gestures";

export interface InputTarget {
  /** Whether the application used the event. */
  send(name: string, ...args: Argument[]): boolean;
  engagementChanged(engaged: boolean): void;
  /** The wheel turned over a demo that is not engaged. */
  wheelIgnored(): void;
}

/** In the order of PointerPhase in src/app/input.hpp. */
const phases = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "pointerleave",
] as const;
/** From the DOM's left, middle, right to the application's left, right, middle. */
const buttons = [0, 2, 1];
/** By WheelEvent.deltaMode: pixels, lines, pages. */
const deltaPerNotch = [100, 3, 1];

function modifiers(event: MouseEvent | KeyboardEvent): number {
  return +event.shiftKey | (+(event.ctrlKey || event.metaKey) << 1) | (+event.altKey << 2);
}

export function forwardInput(box: HTMLElement, target: InputTarget, signal: AbortSignal): void {
  let engaged = false;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => box.addEventListener(type, listener, { signal, passive: false });

  // iOS keeps the focus where it is when a tap lands on plain text.
  const releaseOutside = (event: Event) => {
    if (!event.composedPath().includes(box)) box.blur();
  };
  const engage = () => {
    engaged = true;
    document.addEventListener("pointerdown", releaseOutside, { signal, capture: true });
    target.engagementChanged(true);
  };
  listen("focus", engage);
  if (box.matches(":focus")) engage(); // The reader was quicker than the download.
  listen("blur", () => {
    engaged = false;
    document.removeEventListener("pointerdown", releaseOutside, { capture: true });
    target.send("blur");
    target.engagementChanged(false);
  });

  const forward = (event: PointerEvent) => {
    const { left, top, width, height } = box.getBoundingClientRect();
    const x = ((event.clientX - left) * box.clientWidth) / width;
    const y = ((event.clientY - top) * box.clientHeight) / height;
    const phase = phases.findIndex((type) => type === event.type);
    const touch = event.pointerType === "touch";
    target.send(
      "pointer",
      phase,
      x,
      y,
      event.pointerId,
      buttons[event.button] ?? 0,
      touch,
      modifiers(event),
    );
  };

  // A swipe begins before the browser takes it for scrolling, so the application hears of a finger
  // only once it has moved sideways or lifted, or another has joined it.
  let undecided: PointerEvent | null = null;
  const mayScroll = (event: PointerEvent) => {
    if (event.type === "pointerdown" && !engaged && event.isPrimary) undecided = event;
    if (!undecided) return false;
    if (event === undecided || (event.type === "pointermove" && !isSideways(undecided, event)))
      return true;
    const isCancelled = event.type === "pointercancel";
    if (!isCancelled) forward(undecided);
    undecided = null;
    return isCancelled;
  };

  for (const type of phases) {
    listen(type, (event) => {
      const touch = event.pointerType === "touch";
      if (touch && mayScroll(event)) return;
      if (type === "pointerdown" && event.isTrusted) box.setPointerCapture(event.pointerId);
      // A finger that scrolls the page is cancelled, so only one that lifts engages.
      if (type === (touch ? "pointerup" : "pointerdown")) {
        box.dataset.pointer = event.pointerType;
        box.focus({ preventScroll: true });
      }
      forward(event);
    });
  }
  listen("contextmenu", (event) => event.preventDefault()); // The right button pans.

  listen("wheel", (event) => {
    if (!engaged) return target.wheelIgnored();
    event.preventDefault();
    const scale = -1 / (deltaPerNotch[event.deltaMode] ?? 1);
    target.send("wheel", event.deltaX * scale, event.deltaY * scale, modifiers(event));
  });

  const key = (event: KeyboardEvent) => {
    if (event.key === "Tab") return;
    const down = event.type === "keydown";
    let used = target.send("key", event.key, down, modifiers(event));
    if (down && [...event.key].length === 1 && !event.ctrlKey && !event.metaKey) {
      used = target.send("text", event.key.codePointAt(0)!) || used;
    }
    if (down && event.key === "Escape") {
      box.blur();
      used = true;
    }
    if (!used) return;
    event.preventDefault();
    event.stopPropagation(); // Or a slide deck would turn its page as well.
  };
  listen("keydown", key);
  listen("keyup", key);
}
