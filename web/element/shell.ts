// The element's shadow tree: the picture, a few buttons, the controls' tray, progress and messages.
import type { Progress } from "./api";
import { icon, make, styleSheet } from "./dom";
import { keepKeysFromPage } from "./gestures";
import shellStyle from "./shell.css";
import themeStyle from "./theme.css";

const sheet = styleSheet(themeStyle + shellStyle);

const icons = {
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  reset: "M3 8a5 5 0 1 0 1.7-3.7L3 6M3 2.5V6h3.5",
  undo: "M6 2.5L3 5.5l3 3M3 5.5h6.5a3.8 3.8 0 0 1 0 7.6H7",
  redo: "M10 2.5l3 3-3 3M13 5.5H6.5a3.8 3.8 0 0 0 0 7.6H9",
  fullScreen: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  close: "M4 4l8 8M12 4l-8 8",
  release: "M3 8.5l3.5 3.5L13 4.5",
};

export interface ShellActions {
  togglePause(): void;
  reset(): void;
  toggleFullScreen(): void;
  cancel(): void;
  undo(): void;
  redo(): void;
  pressBanner(index: number): void;
  dismissBanner(): void;
}

/** As in src/app/banners.hpp. */
export interface Banner {
  text: string;
  isError: boolean;
  button: string;
  canBeDismissed: boolean;
}

/** A button beside a message. */
export interface Offer {
  label: string;
  accept: () => void;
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

function textButton(text: string, action: () => void): HTMLButtonElement {
  const element = make("button", { class: "action" }, text);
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
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #actions: ShellActions;
  readonly #banners = make("div", { class: "banners", role: "status" });
  #shownBanners = "[]";
  #offer: HTMLElement | null = null;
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
    this.#actions = actions;
    this.#undo = button("Undo", icons.undo, () => actions.undo());
    this.#redo = button("Redo", icons.redo, () => actions.redo());
    this.showHistory("", "");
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
      this.#undo,
      this.#redo,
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
    const notes = make(
      "div",
      { class: "notes" },
      this.#hint,
      this.#messageBox,
      this.#status,
      this.#banners,
    );

    const keys = make("p", { id: "keys", hidden: "" }, Shell.keys);
    this.frame.append(
      make("div", { class: "stage" }, this.picture, this.#buttons, notes, keys),
      this.tray,
    );
    keepKeysFromPage(this.frame);
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.frame);
  }

  static readonly keys =
    "Arrows orbit, + and − zoom, Space pauses, Enter explains the centre, Escape lets go";

  get waiting(): boolean {
    return this.frame.classList.contains("waiting");
  }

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

  set banners(banners: Banner[]) {
    // The same buttons stay, and with them the focus.
    if (JSON.stringify(banners) === this.#shownBanners) return;
    this.#shownBanners = JSON.stringify(banners);
    const notes = banners.map((banner, index) => {
      const note = make(
        "p",
        { class: banner.isError ? "note error" : "note" },
        make("span", {}, banner.text),
      );
      if (banner.button)
        note.append(textButton(banner.button, () => this.#actions.pressBanner(index)));
      if (banner.canBeDismissed)
        note.append(button("Dismiss", icons.close, () => this.#actions.dismissBanner(), "close"));
      return note;
    });
    this.#banners.replaceChildren(...notes);
  }

  /** Each names its step, or is empty. The buttons appear with the first step. */
  showHistory(undo: string, redo: string): void {
    for (const [element, verb, step] of [
      [this.#undo, "Undo", undo],
      [this.#redo, "Redo", redo],
    ] as const) {
      Object.assign(element, {
        hidden: !undo && !redo,
        disabled: !step,
        title: step ? `${verb}: ${step}` : verb,
      });
    }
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
  say(text: string, isError = false, offer?: Offer): void {
    this.#offer?.remove();
    this.#offer = offer ? textButton(offer.label, offer.accept) : null;
    if (this.#offer) this.#message.after(this.#offer);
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
