// Large text and the theme. Both are settings, so that the canvas's own panels follow them.
import type { MirrorBall } from "../element/api";
import { find } from "./dom";
import { onClick } from "./notices";

const storageKey = "mirrorball/appearance";

/** As they were last chosen, in the form of the element's `settings` attribute. */
export function keptAppearance(): string {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return ""; // A sandboxed frame has no storage.
  }
}

function keepAppearance(ball: MirrorBall): void {
  const { "ui.large-text": large, "ui.theme": theme } = ball.get();
  try {
    localStorage.setItem(storageKey, `ui.large-text=${String(large)}&ui.theme=${String(theme)}`);
  } catch {
    // The choice then lasts as long as the page.
  }
}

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
    keepAppearance(ball);
  });
  onClick("theme", () => {
    ball.set({ "ui.theme": getComputedStyle(root).colorScheme === "dark" ? "light" : "dark" });
    keepAppearance(ball);
  });
  ball.addEventListener("change", show);
  ball.addEventListener("load", show);
  show();
}
