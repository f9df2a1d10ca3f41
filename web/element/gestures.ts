// HTML inputs that leave the page's own gestures alone, and keep theirs to themselves.

/** CSS pixels that a finger travels before its direction counts. */
const swipeSlop = 10;

export function isSideways(from: PointerEvent, to: PointerEvent): boolean {
  const across = Math.abs(to.clientX - from.clientX);
  return across > Math.max(Math.abs(to.clientY - from.clientY), swipeSlop);
}

/**
 * Browsers move a slider to a finger as soon as it lands, even one that goes on to scroll the page.
 * So a finger's value counts only once it has moved sideways or lifted.
 */
export function onSlide(slider: HTMLInputElement, slide: (value: number) => void): void {
  let undecided: { landing: PointerEvent; value: string } | null = null;
  let scrolled: string | null = null;
  const decide = () => {
    if (undecided && undecided.value !== slider.value) slide(slider.valueAsNumber);
    undecided = null;
  };
  slider.addEventListener("pointerdown", (landing) => {
    undecided = landing.pointerType === "touch" ? { landing, value: slider.value } : null;
    scrolled = null;
  });
  slider.addEventListener(
    "pointermove",
    (event) => undecided && isSideways(undecided.landing, event) && decide(),
  );
  slider.addEventListener("pointerup", decide);
  slider.addEventListener("pointercancel", () => {
    if (undecided) slider.value = scrolled = undecided.value;
    undecided = null;
  });
  slider.addEventListener("touchend", () => (scrolled = null));
  slider.addEventListener("input", () => {
    if (scrolled !== null) slider.value = scrolled;
    else if (!undecided) slide(slider.valueAsNumber);
  });
}

/** Or a slide deck would turn its page for the keys that work a slider, a menu or a button. */
export function keepKeysFromPage(box: HTMLElement): void {
  box.addEventListener("keydown", (event) => {
    const control = (event.target as Element).localName;
    const moves = /^(Arrow|Page|Home|End)/.test(event.key) && /^(input|select)$/.test(control);
    const presses =
      /^( |Enter)$/.test(event.key) && /^(input|select|button|summary)$/.test(control);
    const picks =
      control === "select" && event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (moves || presses || picks) event.stopPropagation();
  });
}

/** For Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, except in a text field, which has its own. */
export function onUndoKeys(
  target: EventTarget,
  ball: { undo(): void; redo(): void },
  signal?: AbortSignal,
) {
  const listener = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isText = (event.composedPath()[0] as Element).localName === "textarea";
    if (
      !(event.ctrlKey || event.metaKey) ||
      isText ||
      event.defaultPrevented ||
      !/^[yz]$/.test(key)
    )
      return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) ball.undo();
    else ball.redo();
  };
  target.addEventListener("keydown", listener as EventListener, { signal });
}
