// Lets the page around the iframe drive the demo by postMessage. docs/embedding.md has the format.
//
// Any site can frame this page, and its requests carry the reader's cookies. So nothing here gives
// out a picture or a file, and nothing takes shader code.
import type { MirrorBall } from "../element/api";
import { asError } from "../element/deferred";

const methods = [
  "get",
  "set",
  "load",
  "cancel",
  "openLesson",
  "lessons",
  "link",
  "applyLink",
  "getCamera",
  "setCamera",
  "step",
  "reset",
  "renderAt",
  "explain",
  "settingsTable",
  "undo",
  "redo",
] as const;

/** These take the place of a load that is running. Any other command waits for it. */
const interrupting = new Set<unknown>(["load", "openLesson", "cancel"]);

interface Request {
  mirrorball?: unknown;
  id?: unknown;
  args?: unknown;
}

export function answerMessages(ball: MirrorBall): void {
  const commands = new Map<unknown, (...args: never[]) => unknown>([
    ...methods.map((name) => [name, ball[name].bind(ball)] as const),
    ["ready", () => ball.ready],
    ["play", () => void (ball.paused = false)],
    ["pause", () => void (ball.paused = true)],
  ]);
  const post = (message: object) => window.parent.postMessage(message, "*");

  const answer = async ({ mirrorball: name, id, args = [] }: Request, turn: Promise<unknown>) => {
    try {
      const command = commands.get(name);
      if (!command) throw new Error(`unknown command "${String(name)}"`);
      await turn;
      const result: unknown = await command(...([args].flat() as never[]));
      post({ mirrorball: "reply", id, result });
    } catch (error) {
      post({ mirrorball: "reply", id, error: asError(error).message });
    }
  };
  let allAnswered: Promise<unknown> | undefined;
  let othersAnswered: Promise<unknown> | undefined;
  addEventListener("message", ({ source, data }: MessageEvent<Request | null>) => {
    if (source !== window.parent || data?.mirrorball === undefined) return;
    const started = ball.ready.catch(() => undefined);
    const interrupts = interrupting.has(data.mirrorball);
    const waitsFor =
      data.mirrorball === "cancel" ? undefined : interrupts ? othersAnswered : allAnswered;
    const answered = answer(data, Promise.all([started, waitsFor]));
    allAnswered = Promise.all([allAnswered, answered]);
    if (!interrupts) othersAnswered = answered;
  });

  const forward = (type: string, detail: unknown) => post({ mirrorball: "event", type, detail });
  for (const type of ["load", "progress", "change"] as const) {
    ball.addEventListener(type, (event) => forward(type, event.detail));
  }
  ball.addEventListener("error", (event) => forward("error", event.message));
}
