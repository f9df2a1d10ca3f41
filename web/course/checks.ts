// The lesson's checks, under the editor. They run again whenever the typing pauses.
import type { ExerciseResult, MirrorBall } from "../element/api";
import { make } from "../element/dom";
import { find } from "./dom";

const pauseMilliseconds = 450;

function renderResult({ headline, passed, total, checks }: ExerciseResult): HTMLElement[] {
  // The first that fails is the one to read.
  const sorted = checks.toSorted((a, b) => Number(a.passed) - Number(b.passed));
  const rows = sorted.map((check) =>
    make("li", { class: check.passed ? "passed" : "failed" }, check.text),
  );
  return [
    make("h2", { class: passed === total ? "passed" : "" }, headline),
    make("ul", {}, ...rows),
  ];
}

export class Checks {
  private readonly list = find("shader-checks", HTMLElement);
  private checked = "";
  private timer = 0;

  constructor(private readonly ball: MirrorBall) {}

  /** `code` stands for all that the results depend on, and `path` is the file on show. */
  follow(path: string, code: string): void {
    if (path + code === this.checked) return;
    const checked = (this.checked = path + code);
    const run = async () => {
      const results = await this.ball.checkExercises();
      if (checked !== this.checked) return;
      this.list.replaceChildren(...results.filter((it) => it.path === path).flatMap(renderResult));
    };
    clearTimeout(this.timer);
    // The element shows why it cannot draw.
    this.timer = window.setTimeout(() => void run().catch(() => undefined), pauseMilliseconds);
  }
}
