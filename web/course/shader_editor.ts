// The GLSL behind a lesson, in a plain text field. The element compiles the edits and keeps them.
import type { MirrorBall } from "../element/api";
import { Checks } from "./checks";
import { find } from "./dom";
import { colorLine } from "./glsl_colors";
import { onClick, say, sayWhy } from "./notices";

export class ShaderEditor {
  private readonly menu = find("shader-file", HTMLSelectElement);
  private readonly field = find("shader-code", HTMLTextAreaElement);
  private readonly status = find("shader-status", HTMLElement);
  private readonly checks: Checks;
  private path = "";
  private listed = "";

  constructor(private readonly ball: MirrorBall) {
    this.checks = new Checks(ball);
    this.field.addEventListener("input", () => ball.typeShader(this.path, this.field.value));
    this.menu.addEventListener("change", () => this.show(this.menu.value));
    onClick("shader-reset", () => this.reset(this.path));
    onClick("shader-reset-all", () => this.reset());
    onClick("shader-starter", () => this.useStarter());
    onClick("shader-error-line", () => this.goToError());
    ball.addEventListener("edit", () => this.show(this.path));
  }

  /** With no path, the lesson's first file. It does no work while the editor is out of sight. */
  show(path = this.path): void {
    const files = this.ball.shaderFiles().map((each) => this.ball.shader(each));
    const file = (path && this.ball.shader(path)) || files[0]!;
    this.path = file.path;
    const hasEdits = files.some(({ edited }) => edited);
    find("shader-mark", HTMLElement).hidden = !hasEdits;
    if (find("shader-panel", HTMLElement).hidden) return;

    if (!files.some((each) => each.path === file.path)) files.push(file);
    const options = files.map(
      (each) => new Option(each.path + (each.edited ? " (edited)" : ""), each.path),
    );
    const listed = options.map(({ text }) => text).join();
    if (listed !== this.listed) this.menu.replaceChildren(...options);
    this.listed = listed;
    this.menu.value = file.path;
    if (this.field.value !== file.text) this.field.value = file.text;
    find("shader-starter", HTMLElement).hidden = !file.hasStarter;
    find("shader-reset", HTMLButtonElement).disabled = !file.edited;
    find("shader-reset-all", HTMLButtonElement).disabled = !hasEdits;
    find("shader-error-line", HTMLElement).hidden = files.every(
      ({ errorLine }) => errorLine === null,
    );
    const error = this.ball.shaderError();
    const hint =
      file.hasStarter && !file.edited
        ? "This is the starter. Once you type, your code draws the picture and is checked."
        : "Type, and the picture follows.";
    this.status.textContent = error || hint;
    this.checks.follow(
      file.path,
      JSON.stringify([this.ball.lesson, files.map(({ text }) => text)]),
    );
    this.status.classList.toggle("failed", error !== "");

    const rows = this.field.value.split("\n").map(colorLine);
    if (file.errorLine) rows[file.errorLine - 1]?.classList.add("faulty");
    find("shader-colors", HTMLElement).replaceChildren(...rows);
  }

  openExercise(path: string): void {
    find("shader", HTMLElement).click();
    this.show(path);
    this.selectGap();
  }

  /** An error in a shader is shown under the field, and any other as a notice. */
  private async apply(change: Promise<void>): Promise<void> {
    await change.catch((error: unknown) => this.ball.shaderError() || sayWhy(error));
  }

  private async reset(path?: string): Promise<void> {
    await this.apply(this.ball.resetShader(path));
    say("Undo brings your version back. It is also kept under Your work, in Tools.");
  }

  private async useStarter(): Promise<void> {
    await this.apply(this.ball.useStarter(this.path));
    this.selectGap();
  }

  private selectGap(): void {
    this.selectLine(this.field.value.split("\n").findIndex((line) => line.includes("TODO")) + 1);
  }

  private goToError(): void {
    const files = this.ball.shaderFiles().map((path) => this.ball.shader(path));
    const faulty = files.find(({ errorLine }) => errorLine !== null);
    if (!faulty?.errorLine) return;
    this.show(faulty.path);
    this.selectLine(faulty.errorLine);
  }

  private selectLine(line: number): void {
    const end = this.field.value.split("\n", line).join("\n").length;
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(end, end);
    find("shader-colors", HTMLElement).children[line - 1]?.scrollIntoView({ block: "center" });
    find("shader-scroller", HTMLElement).scrollLeft = 0;
  }
}
