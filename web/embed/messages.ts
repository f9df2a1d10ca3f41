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
] as const;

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

  const answer = async ({ mirrorball: name, id, args = [] }: Request) => {
    try {
      const command = commands.get(name);
      if (!command) throw new Error(`unknown command "${String(name)}"`);
      await ball.ready.catch(() => undefined);
      const result: unknown = await command(...([args].flat() as never[]));
      post({ mirrorball: "reply", id, result });
    } catch (error) {
      post({ mirrorball: "reply", id, error: asError(error).message });
    }
  };
  addEventListener("message", ({ source, data }: MessageEvent<Request | null>) => {
    if (source === window.parent && data?.mirrorball !== undefined) void answer(data);
  });

  const forward = (type: string, detail: unknown) => post({ mirrorball: "event", type, detail });
  for (const type of ["load", "progress", "change"] as const) {
    ball.addEventListener(type, (event) => forward(type, event.detail));
  }
  ball.addEventListener("error", (event) => forward("error", event.message));
}
