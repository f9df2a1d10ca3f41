// Large text and the theme. Both are settings, so that the canvas's own panels follow them.
import type { MirrorBall } from "../element/api";
import { find } from "./dom";
import { onClick } from "./notices";

export function setUpAppearance(ball: MirrorBall): void {
  const root = document.documentElement;

  function show() {
    const settings = ball.get();
    const large = settings["ui.large-text"] === true;
    root.classList.toggle("large", large);
    root.dataset.theme = String(settings["ui.theme"]);
    find("large-text", HTMLElement).setAttribute("aria-pressed", String(large));
  }

  onClick("large-text", () => {
    ball.set({ "ui.large-text": !root.classList.contains("large") });
  });
  onClick("theme", () => {
    ball.set({ "ui.theme": getComputedStyle(root).colorScheme === "dark" ? "light" : "dark" });
  });
  ball.addEventListener("change", show);
  ball.addEventListener("load", show);
  show();
}
