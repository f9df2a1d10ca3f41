// Copying a link or the embed code, and saying what it cannot carry.
import type { MirrorBall } from "../element/api";
import { caveats, siteIsHosted } from "../element/links";
import { addressOf } from "./address";
import { find } from "./dom";
import { onClick, say } from "./notices";

async function copy(ball: MirrorBall, text: string, what: string): Promise<void> {
  const leftOut = ball.leftOut();
  const caveat = caveats(leftOut?.sentence ?? "");
  let outcome = `The ${what} is copied.`;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard on a plain http page, nor in a frame that was not allowed one.
    outcome = "The clipboard cannot be reached from here. Copy this:";
    isCopied = false;
  }
  if (isCopied && !caveat) return say(outcome);

  find("copy-caveat", HTMLElement).textContent = caveat;
  find("copy-outcome", HTMLElement).textContent = isCopied ? "The rest is copied:" : outcome;
  find("copy-save", HTMLElement).hidden = !leftOut;
  const field = find("copy-text", HTMLTextAreaElement);
  field.value = text;
  find("copy-dialog", HTMLDialogElement).showModal();
  field.select();
}

export function setUpSharing(ball: MirrorBall): void {
  onClick("copy-link", () =>
    copy(ball, siteIsHosted ? addressOf(ball) : `?${ball.link()}`, "link"),
  );
  onClick("copy-embed", () => copy(ball, ball.embedCode(), "embed code"));
  onClick("copy-save", () => ball.save(ball.leftOut()?.wholeFile ?? "scene"));
  onClick("save-picture", () => ball.save("picture"));
}
