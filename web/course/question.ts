// A lesson's questions. Each choice explains itself once it is chosen, the wrong ones too.
import { make } from "../element/dom";

export function renderChoice(
  isRight: boolean,
  words: (Node | string)[],
  why: (Node | string)[],
): HTMLElement {
  const verdict = make("strong", {}, isRight ? "Right." : "No.");
  const reply = make("div", { class: "reply" }, verdict, ...why);
  return make(
    "details",
    { class: isRight ? "choice right" : "choice" },
    make("summary", {}, ...words),
    reply,
  );
}

export const renderAnswer = (blocks: (Node | string)[]) =>
  make("details", { class: "answer" }, make("summary", {}, "The answer"), ...blocks);
