// What the buttons of Dear ImGui's panels need a page for.
import type { ExportKind, MirrorBall } from "./api";
import { caveats, embedAddress } from "./links";
import type { Offer, Shell } from "./shell";

async function copy(shell: Shell, text: string, caveat = "", offer?: Offer): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    if (caveat) shell.say(`Copied. ${caveat}`, false, offer);
    else shell.hint("Copied");
  } catch {
    shell.say(
      `${caveat} This page may not use the clipboard. Copy from here:\n${text}`,
      false,
      offer,
    );
  }
}

function share(ball: MirrorBall, shell: Shell, text: string): Promise<void> {
  const leftOut = ball.leftOut();
  const offer = leftOut && {
    label: "Save it all",
    accept: () => void ball.save(leftOut.wholeFile).catch(() => undefined),
  };
  return copy(shell, text, caveats(leftOut?.sentence ?? ""), offer ?? undefined);
}

/** `what` is as PageHost tells it. */
export async function fulfil(ball: MirrorBall, shell: Shell, what: string, detail: string) {
  switch (what) {
    case "pick":
      return ball.pick();
    case "export":
      return ball.save(detail as ExportKind).catch(() => undefined); // The demo shows the error.
    case "copy":
      return copy(shell, detail);
    case "copy link":
      return share(ball, shell, embedAddress(ball.link()));
    case "copy embed code":
      return share(ball, shell, ball.embedCode());
  }
}
