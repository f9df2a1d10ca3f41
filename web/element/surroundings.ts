// Connects a running demo to what happens around it, until `signal` says that it has left the page.
import type { MirrorBall } from "./api";
import { asError } from "./deferred";
import type { Demo } from "./demo";
import { onUndoKeys } from "./gestures";
import { type InputTarget, forwardInput } from "./input";
import type { Shell } from "./shell";
import { acceptDrops, offerDrop } from "./user_files";

export function followReader(
  ball: MirrorBall,
  shell: Shell,
  demo: Demo,
  panelsMayHaveMoved: () => void,
  signal: AbortSignal,
) {
  const { engine, player } = demo;
  const target: InputTarget = {
    send(name, ...args) {
      const used = engine.call(name, ...args) !== 0;
      if (used && name === "key") panelsMayHaveMoved();
      player.wake();
      return used;
    },
    engagementChanged(engaged) {
      shell.engaged = player.engaged = engaged;
      player.wake();
    },
    wheelIgnored() {
      if (ball.controls !== "none") shell.hint("Click first to zoom");
    },
  };
  forwardInput(shell.picture, target, signal);
  onUndoKeys(shell.frame, ball, signal);

  acceptDrops(shell.frame, signal, (dropped) => {
    dropped.then(
      // The demo shows the error.
      (files) => offerDrop(ball, files) && void ball.load(files).catch(() => undefined),
      (error) => shell.say(`What was dropped cannot be read: ${asError(error).message}`, true),
    );
  });
}

export function followWidth(shell: Shell, restyle: () => void, signal: AbortSignal) {
  // Changing the layout inside the observer's callback would have it report a loop.
  const sizes = new ResizeObserver(() => requestAnimationFrame(restyle));
  sizes.observe(shell.frame);
  signal.addEventListener("abort", () => sizes.disconnect());
}

export function followScreen(demo: Demo, restyle: () => void, signal: AbortSignal) {
  // Zooming, another screen or a slide deck's scaling changes the pixels but not the layout.
  addEventListener("resize", () => demo.player.remeasure(), { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle, { signal });
}
