// Each feature at its usual size and at ten times that, to see whether time grows faster than the job.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { openWindow } from "../../native/desktop.mjs";
import { workspace } from "../../native/program.mjs";
import { homework, right } from "../../support/homework.mjs";
import { watchGpuMemory } from "../../web/imitations.mjs";
import { watchHeaps } from "../../web/watchers.mjs";
import { folder, furnishedRoom, herd, ringModel } from "../inputs.mjs";
import { megabytes, ms, table } from "../table.mjs";
import { timeCommand, timeNativeFrame, timeRender } from "./sweep.mjs";

const timeOnPage = (page, work, argument) =>
  page.evaluate(
    `(async (argument) => {
      const start = performance.now();
      await (${work})(document.querySelector("mirror-ball"), argument);
      return performance.now() - start;
    })(${JSON.stringify(argument)})`,
  );

export async function scenes(arena) {
  const row = table(
    "Rooms and animated models at 960×540",
    "Scene",
    "First frame",
    "Until settled",
    "Frame",
    "Native frame",
    "Native `render`",
    "Wasm heap",
    "GPU memory",
  );
  const inputs = [
    ["A room of 200 objects", furnishedRoom(200)],
    ["A room of 2,000 objects", furnishedRoom(2000)],
    ["1 running fox", herd("Fox.glb", 1)],
    ["10 running foxes", herd("Fox.glb", 10)],
    ["100 running foxes", herd("Fox.glb", 100)],
  ];
  for (const [label, input] of inputs.filter(([, input]) => input)) {
    const onPage = await arena.with([["mirrorball", input]], async ([ours]) => [
      await ours.page.evaluate(() => window.bench.firstFrame),
      await ours.time("snapshot"),
      ...(await arena.frameTimes([ours], { orbiting: true, frames: 3 })),
    ]);
    const native = [
      timeNativeFrame(arena, [input.file, "--orbit"]),
      await timeRender(arena, [input.file]),
    ];
    row(label, ...onPage.map(ms), ...native, ...(await memoryOf(arena, input)).map(megabytes));
  }
}

/** In a page of its own, since counting slows the GL calls. */
function memoryOf(arena, input) {
  return arena.with(
    [["mirrorball", input, { init: [watchHeaps, watchGpuMemory] }]],
    async ([ours]) => {
      await ours.settle();
      return ours.page.evaluate(() => [
        window.heaps[0].deref().buffer.byteLength,
        window.memory.most,
      ]);
    },
  );
}

export async function nativeWindow() {
  const row = table("The native window at 640×400", "Input", "Start to the first picture");
  for (const [label, file] of [
    ["The default scene", "default"],
    ["A room of 200 objects", furnishedRoom(200).file],
    ["A room of 2,000 objects", furnishedRoom(2000).file],
    ["An OBJ of 100,000 triangles", path.join(folder, ringModel(1e5))],
    ["An OBJ of a million triangles", path.join(folder, ringModel(1e6))],
  ]) {
    const endings = [];
    const run = { after: (end) => endings.unshift(end) };
    try {
      const window = await openWindow(run, workspace(run), file);
      row(label, ms(window.millisecondsToPicture));
      await window.quit("SIGTERM");
    } finally {
      for (const end of endings) end();
    }
  }
}

function editAndUndo(arena, count) {
  return arena.with(
    [["mirrorball", undefined, { width: 320, height: 180 }]],
    async ([{ page }]) => {
      // Changes of one setting in a row would be one step.
      const edit = (ball, count) => {
        for (let at = 1; at <= count; at++)
          ball.set({ [at % 2 ? "exposure" : "bloom.strength"]: at / count });
      };
      const undo = (ball, count) => {
        for (let at = 0; at < count; at++) ball.undo();
        if (ball.get().exposure !== 0) throw new Error("Some edits were not undone.");
      };
      return [await timeOnPage(page, edit, count), await timeOnPage(page, undo, count)];
    },
  );
}

function markClass(arena, count) {
  const name = `class-${count}`;
  mkdirSync(path.join(folder, name), { recursive: true });
  const files = Array.from({ length: count }, (_, at) => {
    const answer = `incident *= ${(1 + at * 1e-6).toFixed(6)}; ${right}`;
    writeFileSync(path.join(folder, name, `${at}.zip`), homework(`Student ${at}`, answer));
    return `/bench/${name}/${at}.zip`;
  });
  const grade = async (ball, files) => {
    const read = async (url) => new File([await (await fetch(url)).blob()], url.split("/").pop());
    await ball.grade(await Promise.all(files.map(read)));
  };
  return arena.with(
    [["mirrorball", undefined, { width: 320, height: 180 }]],
    async ([{ page }]) => [
      ms(await timeOnPage(page, grade, files)),
      await timeCommand({ rounds: 1 }, "grade", name),
      await timeCommand({ rounds: 1 }, "grade", name, "--pictures", "baked"),
    ],
  );
}

export async function work(arena) {
  const row = table("Editing and marking", "Work", "Usual", "Ten times that");
  const rows = (labels, usual, large) =>
    labels.forEach((label, at) => row(label, usual[at], large[at]));
  rows(
    ["100 and 1,000 edits on the page", "Undoing them all"],
    (await editAndUndo(arena, 100)).map(ms),
    (await editAndUndo(arena, 1000)).map(ms),
  );
  rows(
    ["Marking 20 and 200 files on the page", "`grade`", "`grade` with pictures"],
    await markClass(arena, 20),
    await markClass(arena, 200),
  );
}
