// A lesson's text as HTML. Every element is made here from a fixed list of tags, and what the
// lesson says only ever becomes a text node.
import type { MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { onFollow } from "./dom";
import { Formulas } from "./formula";
import { colorLine } from "./glsl_colors";
import type { Lesson, TextNode } from "./lesson";
import { renderAnswer, renderChoice } from "./question";

type Part = Node | string;

const plainTags: Record<string, keyof HTMLElementTagNameMap | undefined> = {
  paragraph: "p",
  quote: "blockquote",
  rule: "hr",
  row: "tr",
  emphasis: "em",
  strong: "strong",
  struck: "del",
  code: "code",
};
/** The title is the page's h1. */
const headings = ["h2", "h2", "h3", "h4", "h5", "h6"] as const;

/** The parser has seen to it that this is one "&name;" or "&#number;". */
const characterOf = (entity: string) =>
  new DOMParser().parseFromString(`<pre>.${entity}`, "text/html").body.textContent.slice(1);

const wordsOf = (node: TextNode): string =>
  node.kind === "entity" ? characterOf(node.text) : node.text + node.children.map(wordsOf).join("");

function renderCode(code: string, isColored: boolean): HTMLElement {
  const lines = code.replace(/\n$/, "").split("\n");
  return make("pre", { tabindex: "0" }, ...(isColored ? lines.map(colorLine) : [code]));
}

class Article {
  readonly #formulas = new Formulas();
  #isInTableHead = false;

  constructor(
    private readonly ball: MirrorBall,
    private readonly lesson: Lesson,
    private readonly openExercise?: (path: string) => void,
  ) {}

  /** A browser would end a line after a formula even where a comma follows. */
  all(nodes: TextNode[]): Part[] {
    const parts = nodes.map((node) => this.#one(node));
    nodes.forEach((node, at) => {
      const next = parts[at + 1];
      if (node.kind !== "formula" || typeof next !== "string") return;
      const [punctuation] = /^\p{P}*/u.exec(next)!;
      parts[at] = make("span", { class: "unbroken" }, parts[at]!, punctuation);
      parts[at + 1] = next.slice(punctuation.length);
    });
    return parts;
  }

  #one(node: TextNode): Part {
    const { kind, text, target, children } = node;
    if (kind === "row") this.#isInTableHead = target === "head";
    switch (kind) {
      case "text":
      case "entity":
        return wordsOf(node);
      case "break":
        return make("br");
      case "formula":
        return this.#formulas.inLine(text);
      case "equation":
        return this.#formulas.equation(text);
      case "link":
        return this.#link(target, this.all(children));
      case "picture":
        return this.#picture(node);
      case "heading": {
        const level = Number(target);
        return make(headings[level - 1]!, { class: `level-${target}` }, ...this.all(children));
      }
      case "list":
        return make(target ? "ol" : "ul", target ? { start: target } : {}, ...this.all(children));
      case "item":
        return make(
          "li",
          target ? { class: target === "x" ? "ticked" : "unticked" } : {},
          ...this.all(children),
        );
      case "table":
        return make(
          "div",
          { class: "table", tabindex: "0" },
          make("table", {}, ...this.all(children)),
        );
      case "cell":
        return make(this.#isInTableHead ? "th" : "td", { class: target }, ...this.all(children));
      case "listing":
        return renderCode(text, /^(glsl|c|cpp)\b/.test(target));
      case "quotation":
        return make(
          "details",
          { class: "quotation" },
          make("summary", {}, captionOf(node)),
          renderCode(text, true),
        );
      case "question":
        return make("div", { class: "question" }, ...this.all(children));
      case "choice": {
        const why = children.find((child) => child.kind === "answer")?.children ?? [];
        const words = children.flatMap((child) => (child.kind === "answer" ? [] : child.children));
        return renderChoice(target === "x", this.all(words), this.all(why));
      }
      case "answer":
        return renderAnswer(this.all(children));
      case "exercise":
        return this.#exercise(node);
      default:
        return make(plainTags[kind] ?? "span", {}, text, ...this.all(children));
    }
  }

  #link(target: string, children: Part[]): HTMLElement {
    if (!target) return make("span", {}, ...children);
    if (!target.startsWith("?")) {
      return make("a", { href: target, target: "_blank", rel: "noopener noreferrer" }, ...children);
    }
    const query = target.slice(1);
    const namesLesson = new URLSearchParams(query).has("lesson");
    const href = namesLesson ? target : `?lesson=${encodeURIComponent(this.lesson.name)}&${query}`;
    const link = make("a", { href, class: namesLesson ? "" : "try" }, ...children);
    // A failure is shown by the element, which also raises its error event.
    onFollow(link, () => void this.ball.applyLink(query).catch(() => undefined));
    return link;
  }

  #picture(node: TextNode): HTMLElement {
    const picture = make("img", { alt: wordsOf(node), referrerpolicy: "no-referrer" });
    const show = async (found: string | Blob | null) => {
      if (!(found instanceof Blob)) return found && picture.setAttribute("src", found);
      // An SVG file at a blob: address could be opened as a page of this origin, and run its script.
      const type = /\.svg$/i.test(node.target) ? "image/svg+xml" : "image/png";
      const reader = new FileReader();
      reader.onload = () => picture.setAttribute("src", reader.result as string);
      reader.readAsDataURL(new Blob([await found.arrayBuffer()], { type }));
    };
    this.ball.lessonPicture(node.target).then(show, () => undefined);
    return picture;
  }

  /** Without an editor beside it, as in a frame, it leads to the course page. */
  #exercise({ text, target }: TextNode): HTMLElement {
    const label = ["Write ", make("code", {}, text || target)];
    if (!this.openExercise) {
      const href = `index.html?lesson=${encodeURIComponent(this.lesson.name)}`;
      return make("a", { class: "exercise", href, target: "_blank" }, ...label);
    }
    const button = make("button", { class: "exercise" }, ...label);
    button.addEventListener("click", () => this.openExercise?.(target));
    return button;
  }
}

/** Its file and, if it is one function, that function's name. */
function captionOf({ text, target }: TextNode): string {
  const definitions = [...text.matchAll(/^\w[^\n(=]*?([\w:]+)\(/gm)];
  return definitions.length === 1 ? `${target} · ${definitions[0]![1]!}` : target;
}

export function renderLesson(
  ball: MirrorBall,
  lesson: Lesson,
  openExercise?: (path: string) => void,
): HTMLElement {
  return make(
    "article",
    { class: "lesson" },
    make("h1", { tabindex: "-1" }, lesson.title),
    make("p", { class: "summary" }, lesson.summary),
    ...new Article(ball, lesson, openExercise).all(lesson.text),
  );
}
