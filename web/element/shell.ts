// The element's shadow tree: the picture, a few buttons, the controls' tray, progress and messages.
import type { Progress } from "./api";
import { icon, make, styleSheet } from "./dom";
import shellStyle from "./shell.css";
import themeStyle from "./theme.css";

const sheet = styleSheet(themeStyle + shellStyle);

const icons = {
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  reset: "M3 8a5 5 0 1 0 1.7-3.7L3 6M3 2.5V6h3.5",
  fullScreen: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  close: "M4 4l8 8M12 4l-8 8",
  release: "M3 8.5l3.5 3.5L13 4.5",
};

export interface ShellActions {
  togglePause(): void;
  reset(): void;
  toggleFullScreen(): void;
  cancel(): void;
}

function label(button: HTMLElement, text: string, outline: string): void {
  button.title = text;
  button.setAttribute("aria-label", text);
  button.replaceChildren(icon(outline));
}

function button(text: string, outline: string, action: () => void, kind = ""): HTMLButtonElement {
  const element = make("button", { class: kind });
  label(element, text, outline);
  element.addEventListener("click", action);
  return element;
}

/** A URL is shown by its file's name. */
function shortName(name: string): string {
  return /^https?:/.test(name) ? (name.split("?")[0]!.split("/").at(-1) ?? name) : name;
}

export class Shell {
  /** Holds the canvas and takes the input. */
  readonly picture = make("div", {
    class: "picture",
    tabindex: "0",
    role: "application",
    "aria-roledescription": "interactive 3D picture",
    "aria-describedby": "keys",
  });
  readonly tray = make("details", { class: "tray", hidden: "" }, make("summary", {}, "Controls"));
  readonly frame = make("div", { class: "frame waiting" });
  readonly #buttons = make("div", { class: "buttons", hidden: "" });
  readonly #pause: HTMLButtonElement;
  readonly #release: HTMLButtonElement;
  readonly #bar = make("progress", { "aria-label": "Progress" });
  readonly #task = make("span");
  readonly #status: HTMLElement;
  readonly #cancel: HTMLButtonElement;
  readonly #message = make("span", { role: "alert" });
  readonly #messageBox: HTMLElement;
  readonly #hint = make("p", { class: "note", hidden: "", "aria-hidden": "true" });
  #poster: HTMLImageElement | null = null;
  #hintTimer = 0;

  constructor(host: HTMLElement, actions: ShellActions) {
    this.#pause = button("Pause", icons.pause, () => actions.togglePause());
    // A finger has no Escape key, and a demo that fills the screen has no outside to tap.
    this.#release = button("Done: scroll the page", icons.release, () => this.picture.blur());
    this.#release.hidden = true;
    const fullScreen = button(
      "Full screen",
      icons.fullScreen,
      () => actions.toggleFullScreen(),
      "always",
    );
    fullScreen.hidden = !document.fullscreenEnabled;
    const reset = button("Reset", icons.reset, () => actions.reset());
    this.#buttons.append(
      this.#release,
      this.#pause,
      reset,
      fullScreen,
      make("slot", { name: "button" }),
    );

    this.#cancel = button("Cancel", icons.close, () => actions.cancel(), "close");
    this.#status = make(
      "p",
      { class: "note status", hidden: "" },
      this.#bar,
      this.#task,
      this.#cancel,
    );
    const dismiss = button("Dismiss", icons.close, () => this.say(""), "close");
    this.#messageBox = make("p", { class: "note", hidden: "" }, this.#message, dismiss);
    const notes = make("div", { class: "notes" }, this.#hint, this.#messageBox, this.#status);

    const keys = make("p", { id: "keys", hidden: "" }, Shell.keys);
    this.frame.append(
      make("div", { class: "stage" }, this.picture, this.#buttons, notes, keys),
      this.tray,
    );
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.frame);
  }

  static readonly keys =
    "Arrows orbit, + and − zoom, Space pauses, Enter explains the centre, Escape lets go";

  set waiting(waiting: boolean) {
    this.frame.classList.toggle("waiting", waiting);
  }

  set hasButtons(shown: boolean) {
    this.#buttons.hidden = !shown;
  }

  set paused(paused: boolean) {
    label(this.#pause, paused ? "Play" : "Pause", paused ? icons.play : icons.pause);
  }

  set poster(address: string | null) {
    this.#poster?.remove();
    this.#poster = address ? make("img", { src: address, alt: "", loading: "lazy" }) : null;
    if (this.#poster) this.picture.append(this.#poster);
  }

  set engaged(engaged: boolean) {
    const { pointer } = this.picture.dataset;
    this.#release.hidden = !engaged || pointer !== "touch";
    this.hint(engaged && !pointer ? Shell.keys : "", 5000);
    if (!engaged) delete this.picture.dataset.pointer;
  }

  showProgress(progress: Progress | null, cancellable: boolean): void {
    this.#status.hidden = progress === null;
    if (!progress) return;
    this.#task.textContent = shortName(progress.name);
    this.#cancel.hidden = !cancellable;
    if (progress.fraction === null) this.#bar.removeAttribute("value");
    else this.#bar.value = progress.fraction;
  }

  /** It stays until it is dismissed or replaced. */
  say(text: string, isError = false): void {
    this.#messageBox.hidden = text === "";
    this.#messageBox.classList.toggle("error", isError);
    this.#message.textContent = text;
  }

  hint(text: string, milliseconds = 1500): void {
    clearTimeout(this.#hintTimer);
    this.#hint.hidden = text === "";
    this.#hint.textContent = text;
    if (text) this.#hintTimer = setTimeout(() => this.hint(""), milliseconds);
  }
}
