// The way beyond the lessons: the full panels, one's own files, and exports.
import type { Explanation, ExportKind, MirrorBall } from "../element/api";
import { find } from "./dom";
import { onClick, say } from "./notices";

/** The diagram's numbers, for those who cannot see it. */
function describe(pixel: Explanation | null): string {
  if (!pixel) return "";
  const list = (numbers: number[]) => `(${numbers.map((number) => number.toFixed(3)).join(", ")})`;
  const vectors = (["position", "incident", "normal", "reflected", "sampled"] as const).map(
    (name) => `${name} ${list(pixel[name])}`,
  );
  return [...vectors, `face ${pixel.face} at ${list(pixel.uv)}`].join("\n");
}

export function setUpTools(ball: MirrorBall): void {
  const panels = ["inspector", "settings", "scene"];

  function show() {
    const open = ball.get()["ui.panel"];
    for (const panel of panels) {
      find(`${panel}-button`, HTMLElement).setAttribute("aria-pressed", String(panel === open));
    }
    const controls = open === "none" ? "none" : "full";
    if (ball.controls !== controls) ball.controls = controls;
  }

  for (const panel of panels) {
    onClick(`${panel}-button`, () => {
      ball.set({ "ui.panel": ball.get()["ui.panel"] === panel ? "none" : panel });
    });
  }
  onClick("explain-middle", async () => {
    const pixel = await ball.explain(ball.clientWidth / 2, ball.clientHeight / 2);
    if (!pixel) say("No reflector is in the middle of the picture.");
  });
  ball.addEventListener("view", () => {
    const [output, text] = [find("explanation", HTMLElement), describe(ball.explanation())];
    if (output.textContent !== text) output.textContent = text;
  });
  onClick("open-files", () => {
    ball.pick("files");
  });
  onClick("open-folder", () => {
    ball.pick("folder");
  });
  for (const source of ["sky", "scene"] as const) {
    const menu = find(`${source}-menu`, HTMLSelectElement);
    menu.addEventListener("change", () => {
      ball[source] = menu.value;
      menu.value = "";
    });
  }
  const [kind, size] = [
    find("export-kind", HTMLSelectElement),
    find("bake-size", HTMLSelectElement),
  ];
  const isBake = () => kind.value.startsWith("bake");
  kind.addEventListener("change", () => (size.hidden = !isBake()));
  onClick("export", () => ball.save(kind.value as ExportKind, isBake() ? Number(size.value) : 0));
  ball.addEventListener("change", show);
  ball.addEventListener("load", show);
  show();
}
