// Labelled HTML inputs made from the settings table. Dear ImGui tells a screen reader nothing and
// is too small for a finger, so these are how a lesson is worked.
import type { MirrorBall, SettingInfo, SettingValue } from "./api";
import controlsStyle from "./controls.css";
import { make, styleSheet } from "./dom";
import { keepKeysFromPage, onSlide } from "./gestures";
import themeStyle from "./theme.css";

const sheet = styleSheet(themeStyle + controlsStyle);

interface Row {
  element: HTMLElement;
  show(value: SettingValue): void;
}

/** `adjust` takes a number for any type: 0 or 1 for a switch, an index for a choice. */
export type Adjust = (name: string, value: number) => void;

function makeInput(info: SettingInfo, adjust: (value: number) => void): Row {
  const shared = { id: info.name, name: info.name, "aria-describedby": `${info.name}-help` };
  if (info.type === "switch") {
    const input = make("input", { ...shared, type: "checkbox" });
    input.addEventListener("change", () => adjust(Number(input.checked)));
    return { element: input, show: (value) => (input.checked = value === true) };
  }
  if (info.type === "choice") {
    const options = info.choices.map((value) => make("option", { value }, value));
    const select = make("select", shared, ...options);
    select.addEventListener("change", () => adjust(select.selectedIndex));
    return { element: select, show: (value) => (select.value = String(value)) };
  }
  const fineStep = 10 ** Math.floor(Math.log10((info.max - info.min) / 100));
  const step = info.type === "integer" ? "1" : fineStep.toPrecision(1);
  const range = { type: "range", min: `${info.min}`, max: `${info.max}`, step };
  const input = make("input", { ...shared, ...range });
  const text = make("input", {
    class: "value",
    "aria-label": `${info.label}, typed`,
    inputmode: info.min < 0 ? "text" : "decimal",
    autocomplete: "off",
  });
  let shown = "";
  text.addEventListener("change", () => {
    const typed = Number.parseFloat(text.value.replace("−", "-").replace(",", "."));
    if (Number.isFinite(typed)) adjust(typed);
    text.value = shown;
  });
  onSlide(input, adjust);
  return {
    element: make("span", { class: "slider" }, input, text),
    show(value) {
      input.value = String(value);
      text.value = shown = String(Number(Number(value).toPrecision(4))).replace("-", "−");
    },
  };
}

function makeRow(info: SettingInfo, adjust: Adjust): Row {
  const input = makeInput(info, (value) => adjust(info.name, value));
  const help = make("p", { id: `${info.name}-help`, class: "help", hidden: "" }, info.help);
  // A finger cannot hover, so the tooltip also opens by a button.
  const why = make("button", {
    class: "why",
    title: info.help,
    "aria-label": "Help",
    "aria-describedby": `${info.name}-label`,
    "aria-expanded": "false",
  });
  why.addEventListener("click", () => {
    help.hidden = !help.hidden;
    why.setAttribute("aria-expanded", String(!help.hidden));
  });
  const label = make("label", { id: `${info.name}-label`, for: info.name }, info.label);
  const element = make("div", { class: `row ${info.type}` }, label, input.element, why, help);
  return { element, show: (value) => input.show(value) };
}

/** It listens to its demo only while it is on the page, so a discarded one is collected. */
export class Controls extends HTMLElement {
  readonly #list = make("div", { class: "list" });
  #source!: {
    ball: MirrorBall;
    adjust: Adjust;
    names: () => string[] | "all" | null;
    check: (names: string[]) => void;
  };
  #rows = new Map<string, Row>();
  #key = "";
  #listening = new AbortController();

  /** `names` gives null while the demo is not running. `check` reports those that are unknown. */
  static create(
    ball: MirrorBall,
    adjust: Adjust,
    names: () => string[] | "all" | null,
    check: (names: string[]) => void = () => undefined,
  ): Controls {
    const controls = new Controls();
    controls.#source = { ball, adjust, names, check };
    keepKeysFromPage(controls.#list);
    const root = controls.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(controls.#list);
    return controls;
  }

  set roomy(roomy: boolean) {
    this.#list.classList.toggle("roomy", roomy);
  }

  connectedCallback(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#source.ball.addEventListener("load", () => this.refresh(), { signal });
    this.#source.ball.addEventListener("change", () => this.#showValues(), { signal });
    this.refresh();
  }

  disconnectedCallback(): void {
    this.#listening.abort();
  }

  refresh(): void {
    const names = this.#source.names();
    if (names === null) return;
    // The same inputs stay, and with them the focus.
    if (String(names) !== this.#key) this.#build(names);
    this.#showValues();
  }

  #build(names: string[] | "all"): void {
    const table = this.#source.ball.settingsTable();
    const chosen =
      names === "all"
        ? table
        : [...new Set(names)].flatMap((name) => table.filter((it) => it.name === name));
    if (names !== "all") this.#source.check(names);
    this.#key = String(names);
    this.#rows = new Map();
    this.#list.replaceChildren();
    chosen.forEach((info, index) => {
      if (names === "all" && info.group !== chosen[index - 1]?.group) {
        this.#list.append(make("h3", {}, info.group));
      }
      const row = makeRow(info, this.#source.adjust);
      this.#rows.set(info.name, row);
      this.#list.append(row.element);
    });
  }

  #showValues(): void {
    if (this.#rows.size === 0) return;
    const values = this.#source.ball.get();
    for (const [name, row] of this.#rows) row.show(values[name]!);
  }
}
