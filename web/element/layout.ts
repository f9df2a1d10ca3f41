// Chooses which controls show, and where, from the `controls` attribute and the element's width.
import type { MirrorBall } from "./api";
import { Controls } from "./controls";
import type { Engine } from "./engine";
import { linkValue, queryIn } from "./links";
import type { Shell } from "./shell";

const narrowWidth = 600;
/** From this width an open card of controls leaves enough of the picture. */
const roomForCard = 800;

/** On a phone. Half a row shows that there are more to scroll to. */
const rowsForLesson = 3.5;
const mostRows = 5.5;

const namesIn = (list: string) => list.split(",").flatMap((name) => name.trim() || []);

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
  update(isRunning: boolean): void {
    const asked = this.#ball.getAttribute("controls")?.trim() ?? "lesson";
    const width = this.#shell.frame.clientWidth;
    this.#reserveRoom(asked, width < narrowWidth);
    if (!isRunning) return;
    this.#updateTheme();
    this.updateInsets();
    this.#chooseControls(asked, width);
  }

  /** The buttons, the notes and the card keep clear of Dear ImGui's panels. */
  updateInsets(): void {
    const [right, bottom] = this.#engine().json<number[]>("insets");
    this.#shell.frame.style.setProperty("--panel-right", `${right}px`);
    this.#shell.frame.style.setProperty("--panel-bottom", `${bottom}px`);
  }

  /** The attributes alone decide the element's height, so that the page does not move as it starts. */
  #reserveRoom(asked: string, narrow: boolean): void {
    const { frame, tray } = this.#shell;
    const hasLesson = this.#ball.lesson || linkValue(queryIn(this.#ball, "link"), "lesson");
    let rows = Math.min(namesIn(asked).length, mostRows);
    if (asked === "none") rows = 0;
    if (asked === "lesson") rows = hasLesson ? rowsForLesson : 0;
    if (asked === "full") rows = mostRows;
    frame.classList.toggle("narrow", narrow);
    frame.style.setProperty("--reserved-rows", `${rows}`);
    if (!this.#chosen) tray.hidden = !narrow || rows === 0;
  }

  #chooseControls(asked: string, width: number): void {
    const { frame, tray } = this.#shell;
    const narrow = width < narrowWidth;
    const lesson = this.#ball.currentLesson();
    const chosen = String([asked, narrow, width >= roomForCard, lesson?.name, lesson?.controls]);
    if (chosen === this.#chosen) return;
    this.#chosen = chosen;

    this.#engine().call("setControls", asked);
    // Dear ImGui draws the full panels and a lesson's toolbar, where there is room for them.
    const drawn = !narrow && (asked === "full" || asked === "lesson");
    if (!drawn) this.#engine().call("setControls", "none");

    if (asked === "full") this.#names = "all";
    else if (asked === "lesson") this.#names = lesson?.controls ?? [];
    else this.#names = asked === "none" ? [] : namesIn(asked);

    frame.classList.toggle("panels", drawn && asked === "full");
    frame.style.setProperty("--rows", `${this.#names === "all" ? 99 : this.#names.length}`);
    this.#shell.hasButtons = asked !== "none";
    tray.hidden = this.#names.length === 0 && !(narrow && lesson && asked === "lesson");
    tray.open = narrow || (asked !== "full" && (asked !== "lesson" || width >= roomForCard));
    tray.scrollTop = 0;
    this.#controls.roomy = narrow;
    this.#controls.refresh();
  }

  /** `ui.theme` and `ui.large-text` apply to the HTML too, and the page's scheme to the panels. */
  #updateTheme(): void {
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
