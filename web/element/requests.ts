// What the buttons of Dear ImGui's panels need a page for.
import type { ExportKind, MirrorBall } from "./api";
import { embedAddress } from "./links";
import type { Shell } from "./shell";

async function copy(shell: Shell, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    shell.hint("Copied");
  } catch {
    shell.say(`This page may not use the clipboard. Copy from here:\n${text}`);
  }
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
      return copy(shell, embedAddress(ball.link()));
    case "copy embed code":
      return copy(shell, ball.embedCode());
  }
}
