// A lesson's formulas as MathML. Where one cannot be set, its TeX is shown, with the reason.
import { formulaScript } from "site:files";

import { asError } from "../element/deferred";
import { make } from "../element/dom";
import { neededForLessons } from "../element/loads";
import { lateScript, once } from "../element/site";
import type * as formulas from "../late/formulas";

let temml: typeof formulas | undefined;

/** From now on a lesson opens once its formulas can be set, in `root`. */
export function expectFormulas(root: DocumentOrShadowRoot): void {
  neededForLessons.push(
    once(async () => {
      temml = await lateScript<typeof formulas>(formulaScript);
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, temml.styles];
    }),
  );
}

/** The formulas of one lesson, which share what they define. */
export class Formulas {
  readonly #macros = {};

  inLine(tex: string): Node {
    return this.#set(tex, false);
  }

  /** What \quad parts is set part by part, so that a narrow page can wrap it. */
  equation(tex: string): HTMLElement {
    const isPlain = !/\\(begin|left|tag|def|newcommand)|\\\\/.test(tex);
    const parts = isPlain ? tex.split(/\\q?quad\b/) : [tex];
    let nodes = parts.map((part) => this.#set(part, true));
    if (nodes.some((node) => node.nodeName === "CODE")) nodes = [this.#set(tex, true)];
    return make(
      "span",
      { class: "equation", tabindex: "0", role: "group", "aria-label": "Equation" },
      ...nodes,
    );
  }

  #set(tex: string, isEquation: boolean): Node {
    try {
      if (!temml) throw new Error("The typesetter could not be fetched.");
      const set = new DocumentFragment();
      set.append(...temml.typeset(tex, isEquation, this.#macros));
      return set;
    } catch (error) {
      return make("code", { class: "unset", title: asError(error).message }, tex);
    }
  }
}
