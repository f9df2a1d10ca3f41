// The open lesson's text, with its own styles, for a page that has none for it.
import { expectFormulas } from "../course/formula";
import { currentLesson } from "../course/lesson";
import { renderLesson } from "../course/lesson_article";
import css from "../course/lesson_article.css";
import type { MirrorBall } from "../element/api";
import { styleSheet } from "../element/dom";

export function createLessonText(ball: MirrorBall, onLesson: () => void): HTMLElement {
  const host = document.createElement("div");
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet(css)];
  expectFormulas(root);

  let shown = "";
  const show = () => {
    const lesson = currentLesson(ball);
    // Following a link loads too, and must not take the focus from it.
    if (JSON.stringify(lesson) === shown) return;
    shown = JSON.stringify(lesson);
    root.replaceChildren(...(lesson ? [renderLesson(ball, lesson)] : []));
    onLesson();
  };
  ball.addEventListener("load", show);
  ball.ready.then(show, () => undefined);
  return host;
}
