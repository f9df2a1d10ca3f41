// The one line in which the page confirms an action or says why it failed.
import { asError } from "../element/deferred";
import { find } from "./dom";

let timer = 0;

export function say(message: string): void {
  const notice = find("notice", HTMLElement);
  notice.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.textContent = ""), 3000 + 40 * message.length);
}

export function sayWhy(error: unknown): void {
  say(asError(error).message);
}

/** If the action fails, the notice says why. */
export function onClick(id: string, action: () => unknown): void {
  const run = async () => {
    try {
      await action();
    } catch (error) {
      sayWhy(error);
    }
  };
  find(id, HTMLElement).addEventListener("click", () => void run());
}
