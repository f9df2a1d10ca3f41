// A lesson's text as HTML. Every element is made here from a fixed list of tags, and what the
// lesson says only ever becomes a text node.
import type { MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { onFollow } from "./dom";
import { renderEquation, renderFormula } from "./formula";
import type { Lesson, TextNode } from "./lesson";

const tags: Record<string, keyof HTMLElementTagNameMap | undefined> = {
  heading: "h2",
  paragraph: "p",
  list: "ul",
  item: "li",
  listing: "pre",
  emphasis: "em",
  strong: "strong",
  code: "code",
};

export function renderLesson(ball: MirrorBall, lesson: Lesson): HTMLElement {
  function renderLink(target: string, children: (Node | string)[]): HTMLElement {
    if (!target.startsWith("?")) {
      return make("a", { href: target, target: "_blank", rel: "noopener noreferrer" }, ...children);
    }
    const query = target.slice(1);
    const namesLesson = new URLSearchParams(query).has("lesson");
    const href = namesLesson ? target : `?lesson=${encodeURIComponent(lesson.name)}&${query}`;
    const link = make("a", { href, class: namesLesson ? "" : "try" }, ...children);
    // A failure is shown by the element, which also raises its error event.
    onFollow(link, () => void ball.applyLink(query).catch(() => undefined));
    return link;
  }

  function render(node: TextNode): Node | string {
    if (node.kind === "text") return node.text;
    if (node.kind === "formula") return renderFormula(node);
    if (node.kind === "equation") {
      return make(
        "div",
        { class: "equation", tabindex: "0", role: "group", "aria-label": "Equation" },
        ...renderEquation(node),
      );
    }
    const children = renderAll(node.children);
    if (node.kind === "link") return renderLink(node.target, children);
    return make(tags[node.kind] ?? "span", {}, node.text, ...children);
  }

  /** A browser would end a line after a formula even where a comma follows. */
  function renderAll(nodes: TextNode[]): (Node | string)[] {
    const parts = nodes.map(render);
    nodes.forEach((node, at) => {
      const next = parts[at + 1];
      if (node.kind !== "formula" || typeof next !== "string") return;
      const [punctuation] = /^\p{P}*/u.exec(next)!;
      parts[at] = make("span", { class: "unbroken" }, parts[at]!, punctuation);
      parts[at + 1] = next.slice(punctuation.length);
    });
    return parts;
  }

  return make(
    "article",
    { class: "lesson" },
    make("h1", { tabindex: "-1" }, lesson.title),
    make("p", { class: "summary" }, lesson.summary),
    ...lesson.text.map(render),
  );
}
