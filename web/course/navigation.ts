// The table of contents, the header's lesson menu, and the text of whichever lesson is open.
import type { LessonSummary, MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { absoluteAddress } from "../element/downloads";
import { inCourse } from "./address";
import { find, onFollow } from "./dom";
import { currentLesson, type Lesson } from "./lesson";
import { renderLesson } from "./lesson_article";

export function setUpNavigation(
  ball: MirrorBall,
  onLesson: (lesson: Lesson | null) => void,
  openExercise: (path: string) => void,
): void {
  const course = ball.course();
  const lessons = course.parts.flatMap((part) => part.lessons);
  const menu = find("lesson-menu", HTMLSelectElement);
  const visitor = make("option");

  /** The empty name is the landing view. The element shows a failure itself. */
  const open = (name: string) => {
    const opened = name ? ball.openLesson(name) : ball.applyLink("v=1");
    opened.catch(show);
  };

  function linkTo(lesson: LessonSummary, ...children: Node[]): HTMLElement {
    const link = make(
      "a",
      { href: `?${inCourse(new URLSearchParams({ lesson: lesson.name }).toString())}` },
      ...children,
    );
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
    const index = lessons.findIndex(({ name }) => name === absoluteAddress(lesson?.name ?? ""));
    visitor.remove();
    if (lesson && index < 0)
      menu.add(Object.assign(visitor, { text: lesson.title, value: lesson.name }));
    menu.value = (lessons[index] ?? lesson)?.name ?? "";
    // Following a link in the text loads too, and must not move the reader.
    if (JSON.stringify(lesson) === shown) return;
    const isFirst = shown === "";
    shown = JSON.stringify(lesson);

    document.title = lesson ? `${lesson.title} · Mirrorball` : "Mirrorball";
    document.body.dataset.view = lesson ? "lesson" : "landing";
    const place = index < 0 ? "" : `Lesson ${String(index + 1)} of ${String(lessons.length)}`;
    find("lesson-place", HTMLElement).textContent = place;
    const text = find("lesson-text", HTMLElement);
    text.replaceChildren(...(lesson ? [renderLesson(ball, lesson, openExercise)] : []));
    const pager = find("pager", HTMLElement);
    pager.hidden = index < 0;
    pager.replaceChildren(
      pagerLink("Before", lessons[index - 1]),
      pagerLink("Next", lessons[index + 1]),
    );
    onLesson(lesson);
    if (isFirst) return;
    find("reading", HTMLElement).scrollTop = 0;
    scrollTo(0, 0);
    if (document.activeElement !== menu) text.querySelector("h1")?.focus({ preventScroll: true });
  }

  find("course-title", HTMLElement).textContent = course.title;
  find("course-summary", HTMLElement).textContent = course.summary;
  for (const part of course.parts) {
    const group = part.title ? menu.appendChild(make("optgroup", { label: part.title })) : menu;
    const list = make("ol");
    for (const lesson of part.lessons) {
      group.append(
        new Option(`${String(lessons.indexOf(lesson) + 1)}. ${lesson.title}`, lesson.name),
      );
      const link = linkTo(lesson, make("b", {}, lesson.title), make("span", {}, lesson.summary));
      list.append(make("li", {}, link));
    }
    find("contents", HTMLElement).append(part.title && make("h2", {}, part.title), list);
  }
  const first = lessons[0]!;
  if (first.name !== "skybox") {
    find("start", HTMLElement).replaceWith(
      Object.assign(linkTo(first, new Text(`Start with ${first.title}`)), { id: "start" }),
    );
  } else {
    onFollow(find("start", HTMLElement), () => open(first.name));
  }
  menu.addEventListener("change", () => {
    open(menu.value);
  });
  onFollow(find("home", HTMLElement), () => open(""));
  ball.addEventListener("load", show);
  show();
}
