// The bar under the picture: time, reset and sharing.
import type { MirrorBall } from "../element/api";
import { addressOf } from "./address";
import { find } from "./dom";
import { onClick, say } from "./notices";

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(`The ${what} is copied.`);
  } catch {
    // There is no clipboard on a plain http page, nor in a frame that was not allowed one.
    const field = find("copy-text", HTMLTextAreaElement);
    field.value = text;
    find("copy-dialog", HTMLDialogElement).showModal();
    field.select();
  }
}

export function setUpTransport(ball: MirrorBall): void {
  const slider = find("time", HTMLInputElement);
  const play = find("play", HTMLButtonElement);
  const span = Number(slider.max);

  function show() {
    const label = ball.paused ? "Play" : "Pause";
    if (play.title !== label) Object.assign(play, { title: label, ariaLabel: label });
    // The slider covers one stretch of time, and then the next.
    slider.valueAsNumber = ball.time === span ? span : ball.time % span;
    find("clock", HTMLElement).textContent = `${ball.time.toFixed(ball.paused ? 2 : 1)} s`;
  }

  slider.addEventListener("input", () => {
    const seconds = slider.valueAsNumber;
    ball.paused = true;
    ball.time = seconds;
  });
  onClick("play", () => {
    ball.paused = !ball.paused;
    show();
  });
  onClick("step", () => {
    ball.step();
  });
  onClick("reset", () => {
    ball.reset();
  });
  onClick("copy-link", () => copy(addressOf(ball), "link"));
  onClick("copy-embed", () => copy(ball.embedCode(), "embed code"));
  onClick("save-picture", () => ball.save("picture"));
  ball.addEventListener("view", show);
  ball.addEventListener("load", show);
  show();
}
