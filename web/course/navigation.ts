// The table of contents, the header's lesson menu, and the text of whichever lesson is open.
import type { MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { find, onFollow } from "./dom";
import { allLessons, currentLesson, type Lesson, type LessonSummary } from "./lesson";
import { renderLesson } from "./lesson_article";

export function setUpNavigation(ball: MirrorBall, onLesson: (lesson: Lesson | null) => void): void {
  const lessons = allLessons(ball);
  const menu = find("lesson-menu", HTMLSelectElement);
  const visitor = make("option");

  /** The empty name is the landing view. The element shows a failure itself. */
  const open = (name: string) => {
    const opened = name ? ball.openLesson(name) : ball.applyLink("v=1");
    opened.catch(show);
  };

  function linkTo(lesson: LessonSummary, ...children: Node[]): HTMLElement {
    const link = make("a", { href: `?lesson=${lesson.name}` }, ...children);
    onFollow(link, () => {
      open(lesson.name);
    });
    return link;
  }

  function pagerLink(label: string, lesson?: LessonSummary): HTMLElement {
    if (!lesson) return make("span");
    return linkTo(lesson, make("small", {}, label), make("b", {}, lesson.title));
  }

  let shown = "";
  function show() {
    const lesson = currentLesson(ball);
    const index = lessons.findIndex(({ name }) => name === lesson?.name);
    visitor.remove();
    if (lesson && index < 0)
      menu.add(Object.assign(visitor, { text: lesson.title, value: lesson.name }));
    menu.value = lesson?.name ?? "";
    // Following a link in the text loads too, and must not move the reader.
    if (JSON.stringify(lesson) === shown) return;
    const first = shown === "";
    shown = JSON.stringify(lesson);

    document.title = lesson ? `${lesson.title} · Mirrorball` : "Mirrorball";
    document.body.dataset.view = lesson ? "lesson" : "landing";
    const place = index < 0 ? "" : `Lesson ${String(index + 1)} of ${String(lessons.length)}`;
    find("lesson-place", HTMLElement).textContent = place;
    const text = find("lesson-text", HTMLElement);
    text.replaceChildren(...(lesson ? [renderLesson(ball, lesson)] : []));
    const pager = find("pager", HTMLElement);
    pager.hidden = index < 0;
    pager.replaceChildren(
      pagerLink("Before", lessons[index - 1]),
      pagerLink("Next", lessons[index + 1]),
    );
    onLesson(lesson);
    if (first) return;
    find("reading", HTMLElement).scrollTop = 0;
    scrollTo(0, 0);
    if (document.activeElement !== menu) text.querySelector("h1")?.focus({ preventScroll: true });
  }

  lessons.forEach((lesson, index) => {
    menu.add(new Option(`${String(index + 1)}. ${lesson.title}`, lesson.name));
    const link = linkTo(lesson, make("b", {}, lesson.title), make("span", {}, lesson.summary));
    find("contents", HTMLElement).append(make("li", {}, link));
  });
  menu.addEventListener("change", () => {
    open(menu.value);
  });
  for (const [id, name] of Object.entries({ home: "", start: "skybox" })) {
    onFollow(find(id, HTMLElement), () => {
      open(name);
    });
  }
  ball.addEventListener("load", show);
  show();
}
