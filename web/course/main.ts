// The course page: one <mirror-ball>, with the lessons, their controls and their shaders around it.
import { followAddress, ownCourse } from "./address";
import { keptAppearance, setUpAppearance } from "./appearance";
import { find } from "./dom";
import { expectFormulas } from "./formula";
import { setUpHistory } from "./history";
import { setUpHomework } from "./homework";
import { setUpNavigation } from "./navigation";
import { sayWhy } from "./notices";
import { ShaderEditor } from "./shader_editor";
import { setUpSharing } from "./sharing";
import { setUpSlides } from "./slides";
import { setUpTabs } from "./tabs";
import { setUpTools } from "./tools";
import { setUpTransport } from "./transport";

const landingControls = ["reflection.mode", "compare.view", "sky.rotation"];

function createBall(query: string) {
  const ball = document.createElement("mirror-ball");
  ball.setAttribute("controls", "none");
  ball.setAttribute("remember", "");
  ball.setAttribute("alt", "The scene. Drag to orbit, or click a reflector to explain that pixel.");
  ball.setAttribute("link", [keptAppearance(), query].filter(Boolean).join("&"));
  find("picture", HTMLElement).replaceChildren(ball);
  return ball;
}

async function start(query: string): Promise<void> {
  document.body.dataset.view = new URLSearchParams(query).has("lesson") ? "lesson" : "landing";
  const ball = createBall(query);
  try {
    await ball.ready;
  } catch (error) {
    // The element says why it cannot run. A broken link should still lead to the course.
    if (!query) return;
    await start("");
    sayWhy(error);
    return;
  }
  if (ownCourse) await ball.openCourse(ownCourse).catch(sayWhy);
  const editor = new ShaderEditor(ball);
  setUpTabs(() => editor.show());
  setUpNavigation(
    ball,
    (lesson) => {
      const controls = find("controls", HTMLElement);
      controls.replaceChildren(ball.createControls(lesson?.controls ?? landingControls));
      controls.scrollTop = 0;
      editor.show("");
    },
    (path) => editor.openExercise(path),
  );
  setUpTransport(ball);
  setUpSharing(ball);
  setUpHistory(ball);
  setUpAppearance(ball);
  setUpTools(ball);
  setUpHomework(ball);
  setUpSlides(ball);
  followAddress(ball);
  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
}

expectFormulas(document);
void start(location.search.slice(1));
