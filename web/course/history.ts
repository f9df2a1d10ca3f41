// Undo and redo, and the list of work that can be brought back.
import type { KeptWork, MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { onUndoKeys } from "../element/gestures";
import { find } from "./dom";
import { onClick } from "./notices";

function renderWork(ball: MirrorBall, { key, title, isStored }: KeptWork): HTMLElement {
  const open = make("button", { "aria-label": `Open ${title}` }, "Open");
  // The element shows a failure itself.
  open.addEventListener("click", () => void ball.openKeptWork(key).catch(() => undefined));
  const remove = make("button", { "aria-label": `Delete ${title}` }, "Delete");
  remove.addEventListener(
    "click",
    () => confirm(`Delete "${title}" for good?`) && ball.deleteKeptWork(key),
  );
  return make("li", {}, make("span", {}, title), open, ...(isStored ? [remove] : []));
}

export function setUpHistory(ball: MirrorBall): void {
  let listed = "";

  function show() {
    const history = ball.history();
    for (const [id, verb] of [
      ["undo", "Undo"],
      ["redo", "Redo"],
    ] as const) {
      const step = history[id];
      Object.assign(find(id, HTMLButtonElement), {
        disabled: !step,
        title: step ? `${verb}: ${step}` : verb,
      });
    }
    const work = ball.keptWork();
    if (JSON.stringify(work) === listed) return;
    listed = JSON.stringify(work);
    find("kept-work", HTMLElement).replaceChildren(...work.map((each) => renderWork(ball, each)));
  }

  onClick("undo", () => ball.undo());
  onClick("redo", () => ball.redo());
  onUndoKeys(document, ball);
  ball.addEventListener("edit", show);
  show();
}
