// Handing homework in, and marking a class's.
import type { Mark, MirrorBall, Source } from "../element/api";
import { download, make } from "../element/dom";
import { zipsIn } from "../element/marking";
import { acceptDrops, gatherInputs, offerDrop, pickFiles } from "../element/user_files";
import { find } from "./dom";
import { onClick, say, sayWhy } from "./notices";

function renderMark({
  file,
  name,
  lesson,
  passed,
  total,
  picture,
  error,
  remarks,
}: Mark): HTMLElement {
  const image =
    picture && make("img", { src: URL.createObjectURL(picture), alt: `What ${file} draws` });
  const notes = [error, ...remarks].filter(Boolean).map((remark) => make("li", {}, remark));
  return make(
    "tr",
    {},
    make("td", {}, image ?? ""),
    make(
      "th",
      { scope: "row" },
      name || "No name",
      make("small", {}, [file, lesson].filter(Boolean).join(" · ")),
    ),
    make(
      "td",
      { class: passed < total || error ? "short" : "" },
      error ? "–" : `${passed} of ${total}`,
    ),
    make("td", {}, make("ul", {}, ...notes)),
  );
}

export function setUpHomework(ball: MirrorBall): void {
  const name = find("student-name", HTMLInputElement);
  name.value = ball.studentName;
  name.addEventListener("input", () => (ball.studentName = name.value));
  onClick("save-homework", async () => {
    await ball.save("homework");
    if (!ball.studentName) say("That homework has no name on it. Type yours, and save it again.");
  });
  onClick("open-homework", () => ball.pick("files"));

  let csv: File | undefined;
  const rows = find("marks", HTMLElement);

  /** Zips that were dropped may turn out to be a sky and a model. */
  async function mark(files: Source[], mayBeOthers: boolean) {
    const marked = await ball.grade(files);
    if (mayBeOthers && marked.marks.every(({ lesson, error }) => error && !lesson))
      return ball.load(files);
    csv = marked.csv;
    for (const { src } of rows.querySelectorAll("img")) URL.revokeObjectURL(src);
    rows.replaceChildren(...marked.marks.map(renderMark));
    find("marks-dialog", HTMLDialogElement).showModal();
  }

  onClick("mark-homework", () =>
    pickFiles("files", (files) => void mark(files, false).catch(sayWhy)),
  );
  onClick("save-marks", () => csv && download(csv));
  ball.addEventListener("dropfiles", (event) => {
    if (event.detail.length < 2 || zipsIn(gatherInputs(event.detail)).length < 2) return;
    event.preventDefault();
    mark(event.detail, true).catch(sayWhy);
  });
  // What is dropped beside the picture counts as dropped on it.
  for (const id of ["reading", "controls"]) {
    acceptDrops(find(id, HTMLElement), new AbortController().signal, (dropped) => {
      dropped
        .then((files) => (offerDrop(ball, files) ? ball.load(files) : undefined))
        .catch(sayWhy);
    });
  }
}
