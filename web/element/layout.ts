// Chooses which controls show, and where, from the `controls` attribute and the element's width.
import type { MirrorBall } from "./api";
import { Controls } from "./controls";
import type { Engine } from "./engine";
import type { Shell } from "./shell";

const narrowWidth = 600;
/** From this width an open card of controls leaves enough of the picture. */
const roomForCard = 800;

export class Layout {
  readonly #ball: MirrorBall;
  readonly #shell: Shell;
  /** Asked for each time: a browser may keep removed inputs, and they must not keep the heap. */
  readonly #engine: () => Engine;
  readonly #controls: Controls;
  #names: string[] | "all" = [];
  #chosen = "";

  constructor(ball: MirrorBall, shell: Shell, engine: () => Engine) {
    this.#ball = ball;
    this.#shell = shell;
    this.#engine = engine;
    const adjust = (name: string, value: number) => engine().call("adjust", name, value);
    this.#controls = Controls.create(ball, adjust, () => this.#names);
    shell.tray.append(this.#controls);
  }

  /** Throws if the attribute names a setting that does not exist. */
  update(): void {
    const { frame, tray } = this.#shell;
    const asked = this.#ball.getAttribute("controls")?.trim() ?? "lesson";
    const width = frame.clientWidth;
    const narrow = width < narrowWidth;
    const lessonNames = this.#ball.currentLesson()?.controls ?? [];
    const chosen = String([asked, narrow, width >= roomForCard, lessonNames]);
    if (chosen === this.#chosen) return;
    this.#chosen = chosen;

    this.#engine().call("setControls", asked);
    // Dear ImGui draws the full panels and a lesson's toolbar, where there is room for them.
    const drawn = !narrow && (asked === "full" || asked === "lesson");
    if (!drawn) this.#engine().call("setControls", "none");

    if (asked === "full") this.#names = "all";
    else if (asked === "lesson") this.#names = lessonNames;
    else if (asked === "none") this.#names = [];
    else this.#names = asked.split(",").flatMap((name) => name.trim() || []);

    frame.classList.toggle("narrow", narrow);
    frame.classList.toggle("panels", drawn && asked === "full");
    this.#shell.hasButtons = asked !== "none";
    tray.hidden = this.#names.length === 0;
    tray.open = narrow || (asked !== "full" && (asked !== "lesson" || width >= roomForCard));
    this.#controls.roomy = narrow;
    this.#controls.refresh();
  }

  /** `ui.theme` and `ui.large-text` apply to the HTML too, and the page's scheme to the panels. */
  updateTheme(): void {
    const { frame } = this.#shell;
    const { "ui.theme": theme, "ui.large-text": large } = this.#ball.get();
    frame.style.colorScheme = theme === "auto" ? "" : String(theme);
    frame.classList.toggle("large", large === true);
    const scheme = getComputedStyle(this.#ball).colorScheme;
    const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
    this.#engine().call(
      "setDark",
      scheme.includes("dark") && (prefersDark || !scheme.includes("light")),
    );
  }

  remove(): void {
    this.#controls.remove();
    this.#shell.tray.hidden = true;
    this.#shell.hasButtons = false;
  }
}
