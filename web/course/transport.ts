// Time and reset, in the bar under the picture.
import type { MirrorBall } from "../element/api";
import { onSlide } from "../element/gestures";
import { find } from "./dom";
import { onClick } from "./notices";

export function setUpTransport(ball: MirrorBall): void {
  const slider = find("time", HTMLInputElement);
  const play = find("play", HTMLButtonElement);
  const span = Number(slider.max);
  /** The slider covers one stretch of time, from here, and then the next. */
  let start = 0;

  function show() {
    const label = ball.paused ? "Play" : "Pause";
    if (play.title !== label) Object.assign(play, { title: label, ariaLabel: label });
    if (ball.time < start || ball.time > start + span) start = span * Math.floor(ball.time / span);
    slider.valueAsNumber = ball.time - start;
    find("clock", HTMLElement).textContent = `${ball.time.toFixed(ball.paused ? 2 : 1)} s`;
  }

  onSlide(slider, (offset) => {
    const seconds = start + offset;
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
  ball.addEventListener("view", show);
  ball.addEventListener("load", show);
  show();
}
