// The way beyond the lessons: the full panels, one's own files, exports and homework.
import type { ExportKind, MirrorBall } from "../element/api";
import { find } from "./dom";
import { onClick } from "./notices";

async function explainMiddle(ball: MirrorBall): Promise<string> {
  const pixel = await ball.explain(ball.clientWidth / 2, ball.clientHeight / 2);
  if (!pixel) return "No reflector is in the middle of the picture.";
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
    find("explanation", HTMLElement).textContent = await explainMiddle(ball);
  });
  for (const id of ["open-files", "open-homework"]) {
    onClick(id, () => {
      ball.pick("files");
    });
  }
  onClick("open-folder", () => {
    ball.pick("folder");
  });
  for (const id of ["sky-menu", "scene-menu"]) {
    const menu = find(id, HTMLSelectElement);
    menu.addEventListener("change", () => {
      ball[id === "sky-menu" ? "sky" : "scene"] = menu.value;
      menu.value = "";
    });
  }
  onClick("save-homework", () => ball.save("homework"));
  onClick("export", () => ball.save(find("export-kind", HTMLSelectElement).value as ExportKind));
  ball.addEventListener("change", show);
  ball.addEventListener("load", show);
  show();
}
