// The GLSL behind a lesson, in a plain text field. The element compiles the edits and keeps them.
import type { MirrorBall } from "../element/api";
import { find } from "./dom";
import { colorLine } from "./glsl_colors";
import type { Lesson } from "./lesson";
import { onClick, sayWhy } from "./notices";

const typingPauseMilliseconds = 350;
const withoutLesson = ["passes/reflector.glsl", "lib/parallax.glsl", "lib/tonemap.glsl"];

export class ShaderEditor {
  private readonly menu = find("shader-file", HTMLSelectElement);
  private readonly field = find("shader-code", HTMLTextAreaElement);
  private readonly status = find("shader-status", HTMLElement);
  private lesson: Lesson | null = null;
  private path = "";
  private timer = 0;

  constructor(private readonly ball: MirrorBall) {
    this.field.addEventListener("input", () => {
      this.paint();
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => void this.flush(), typingPauseMilliseconds);
    });
    this.field.addEventListener("blur", () => void this.flush());
    addEventListener("pagehide", () => void this.flush());
    this.menu.addEventListener("change", () => {
      this.path = this.menu.value;
      this.refresh();
    });
    onClick("shader-reset", () => this.apply(ball.resetShader(this.path)));
    onClick("shader-reset-all", () => this.apply(ball.resetShader()));
    onClick("shader-starter", () => this.useStarter());
    onClick("shader-error-line", () => {
      this.goToError();
    });
    // Opening homework replaces the edits.
    ball.addEventListener("load", () => {
      this.refresh();
    });
  }

  setLesson(lesson: Lesson | null): void {
    void this.flush();
    this.lesson = lesson;
    this.path = "";
    this.refresh();
  }

  /** Shows what the element holds. It does no work while the editor is out of sight. */
  refresh(): void {
    const edited = this.ball.editedShaders();
    find("shader-mark", HTMLElement).hidden = edited.length === 0;
    if (find("shader-panel", HTMLElement).hidden) return;
    const own = this.lesson?.shaders.length ? this.lesson.shaders : withoutLesson;
    this.path ||= own[0] ?? "";
    // An edit made in another lesson still changes this picture, so its file is offered too.
    const paths = [...new Set([...own, ...edited, this.path])];
    this.menu.replaceChildren(
      ...paths.map((path) => new Option(edited.includes(path) ? `${path} (edited)` : path, path)),
    );
    this.menu.value = this.path;
    const { text } = this.ball.shader(this.path);
    if (this.timer === 0 && this.field.value !== text) this.field.value = text;
    find("shader-starter", HTMLElement).hidden = this.lesson?.starters[this.path] === undefined;
    find("shader-reset", HTMLButtonElement).disabled = !edited.includes(this.path);
    find("shader-reset-all", HTMLButtonElement).disabled = edited.length === 0;
    find("shader-error-line", HTMLElement).hidden = !this.errorPlace();
    const error = this.ball.shaderError();
    this.status.textContent = error || "Type, and the picture follows.";
    this.status.classList.toggle("failed", error !== "");
    this.paint();
  }

  private async flush(): Promise<void> {
    if (this.timer === 0) return;
    clearTimeout(this.timer);
    this.timer = 0;
    await this.apply(this.ball.editShader(this.path, this.field.value));
  }

  private async apply(change: Promise<void>): Promise<void> {
    await change.catch((error: unknown) => this.ball.shaderError() || sayWhy(error));
    this.refresh();
  }

  private async useStarter(): Promise<void> {
    const starter = this.lesson?.starters[this.path];
    if (starter === undefined) return;
    const { edited } = this.ball.shader(this.path);
    if (edited && !confirm(`Replace your edits of ${this.path} with the starter?`)) return;
    await this.apply(this.ball.editShader(this.path, starter));
    this.selectLine(starter.split("\n").findIndex((line) => line.includes("TODO")) + 1);
  }

  private errorPlace(): { path: string; line: number } | null {
    const [, path, line] = /^([\w/]+\.glsl):(\d+)/.exec(this.ball.shaderError()) ?? [];
    return path ? { path, line: Number(line) } : null;
  }

  private goToError(): void {
    const place = this.errorPlace();
    if (!place) return;
    this.path = place.path;
    this.refresh();
    this.selectLine(place.line);
  }

  private selectLine(line: number): void {
    const end = this.field.value.split("\n", line).join("\n").length;
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(end, end);
    find("shader-colors", HTMLElement).children[line - 1]?.scrollIntoView({ block: "center" });
    find("shader-scroller", HTMLElement).scrollLeft = 0;
  }

  private paint(): void {
    const rows = this.field.value.split("\n").map(colorLine);
    const place = this.errorPlace();
    if (place?.path === this.path) rows[place.line - 1]?.classList.add("faulty");
    find("shader-colors", HTMLElement).replaceChildren(...rows);
  }
}
