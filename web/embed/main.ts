// embed.html: one demo that fills an iframe. Its URL holds the element's attributes and settings.
import { icon, make } from "../element/dom";
import { createLessonText } from "./lesson_text";
import { answerMessages } from "./messages";

const query = new URLSearchParams(location.search);
const ball = make("mirror-ball");

function takeParameter(name: string): string | null {
  const value = query.get(name);
  query.delete(name);
  return value;
}

const isOn = (value: string | null) => value !== null && value !== "false" && value !== "0";

for (const name of ["controls", "alt", "poster"]) {
  const value = takeParameter(name);
  if (value !== null) ball.setAttribute(name, value);
}
ball.paused = isOn(query.get("paused"));
const showsText = isOn(takeParameter("text"));
// As a link, and not as attributes, so that one damaged value does not cost the rest.
ball.setAttribute("link", [takeParameter("settings") ?? "", query.toString()].join("&"));
ball.toggleAttribute("reset-to-link");

const heading = make("h1", {}, "Mirrorball");
const main = make("main", {}, heading, ball);
ball.addEventListener("load", () => {
  document.title = heading.textContent = ball.currentLesson()?.title ?? "Mirrorball";
});

if (showsText) {
  const section = make("section", { tabindex: "0", "aria-label": "Lesson" });
  // The lesson's controls go beside its text, and leave the picture clear.
  if ((ball.controls ?? "lesson") === "lesson") {
    ball.controls = "";
    section.append(ball.createControls());
  }
  section.append(createLessonText(ball, () => (section.scrollTop = 0)));
  main.append(section);
}

if (window.parent !== window) {
  const label = "Open in a new tab";
  const link = make(
    "a",
    { slot: "button", href: location.href, target: "_blank", title: label, "aria-label": label },
    icon("M9.5 2.5h4v4M13.5 2.5L8 8M12 10v3.5H2.5V4H6"),
  );
  const follow = () => {
    const address = new URL(location.href);
    address.search = `${ball.link()}${ball.currentLesson() ? "&text" : "&controls=full"}`;
    link.href = address.href;
  };
  for (const type of ["pointerdown", "focus"]) link.addEventListener(type, follow);
  ball.append(link);
  answerMessages(ball);
}

document.body.append(main);
