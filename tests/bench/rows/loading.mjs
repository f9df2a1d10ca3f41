// How long a reader waits: for the page, for a new sky and for a model.
import { execFileSync } from "node:child_process";
import path from "node:path";

import { readScene } from "../../accuracy/scenes.mjs";
import { interleave, saveSideBySide } from "../arena.mjs";
import { folder, panorama, ringModel, sampleModel, standardScene } from "../inputs.mjs";
import { ms, ratio, table, verdict } from "../table.mjs";

const engines = ["three", "mirrorball"];
const roundsOf = (arena) => Math.ceil(arena.rounds / 5);

function waitingTable(title, target) {
  const row = table(title, "Input", "three.js", "Mirrorball", "Ratio", "Target");
  return (label, [theirs, ours]) =>
    row(label, ms(theirs), ms(ours), ratio(ours, theirs), verdict(ours / theirs, target));
}

/** In a new browser, so that no file or shader is cached, but with its GPU process already up. */
async function timeFirstFrame(arena, engine, input) {
  const browser = await arena.launch();
  try {
    const blank = await browser.newPage();
    await blank.evaluate(() => document.createElement("canvas").getContext("webgl2").getError());
    const { page } = await arena.open(engine, input, { within: browser });
    return await page.evaluate(() => window.bench.firstFrame);
  } finally {
    await browser.close();
  }
}

export async function firstFrame(arena, scenes) {
  const row = waitingTable("Page opened to first frame", 0.4);
  for (const input of scenes.map(standardScene)) {
    const measures = engines.map((engine) => () => timeFirstFrame(arena, engine, input));
    row(input.name, await interleave(roundsOf(arena), measures));
  }
}

/** `fileFor` names each round's file. */
function timeLoading(arena, method, fileFor, { rounds = roundsOf(arena), placement } = {}) {
  const input = standardScene("dynamic");
  return arena.with(
    engines.map((engine) => [engine, input]),
    async (contenders) => {
      const measures = contenders.map((each) => async (round) => {
        // Light that is still arriving in one page would slow the other down.
        for (const contender of contenders) await contender.settle();
        return each.time(method, `/bench/${fileFor(round)}?${round}`, placement);
      });
      const times = await interleave(rounds, measures);
      if (placement) for (const each of contenders) each.camera = placement.camera;
      saveSideBySide(
        `loaded-${fileFor(0)}`,
        await Promise.all(contenders.map((each) => each.picture())),
      );
      return times;
    },
  );
}

export async function sky(arena) {
  const row = waitingTable("A new sky to a fully lit frame", 0.15);
  // Mirrorball would know a sky that it has just shown, so each round has another.
  const skies = (width) => (round) => panorama(width + 4 * round);
  row("1k .hdr", await timeLoading(arena, "loadSky", skies(1008)));
  // On a software rasteriser, three.js filters a sky this large for about a minute.
  row(
    "4k .hdr",
    await timeLoading(arena, "loadSky", skies(4096), { rounds: Math.ceil(arena.rounds / 15) }),
  );
}

/** Where Mirrorball stands a model and its camera, so that the peer can draw the same picture. */
function placementOf(arena, name) {
  return arena.with([["mirrorball", standardScene("dynamic")]], async ([ours]) => {
    await ours.time("loadModel", `/bench/${name}`);
    const download = ours.page.waitForEvent("download");
    await ours.page.evaluate(() => document.querySelector("mirror-ball").save("scene"));
    execFileSync("cmake", ["-E", "tar", "xf", await (await download).path(), "scene.json"], {
      cwd: folder,
    });
    const { objects, camera } = readScene(path.join(folder, "scene.json"));
    return { object: objects.at(-1), camera };
  });
}

export async function model(arena) {
  const row = waitingTable("A model to a frame", 0.4);
  const placement = await placementOf(arena, ringModel(4e4)); // The same shape, and so the same place.
  row(
    "OBJ of a million triangles",
    await timeLoading(arena, "loadModel", () => ringModel(1e6), { placement }),
  );
}

/** Each round has a new page, so that the model is the only one and its programs are not yet linked. */
export async function glb(arena) {
  const row = waitingTable("A .glb to a frame", 0.5);
  for (const label of ["DamagedHelmet", "MetalRoughSpheresNoTextures"]) {
    const name = sampleModel(`${label}.glb`);
    if (!name) {
      console.error(`${label}.glb is not in the gltf folder of MIRRORBALL_SAMPLES.`);
      continue;
    }
    const placement = await placementOf(arena, name);
    const pictures = [];
    const measures = engines.map(
      (engine, index) => () =>
        arena.with([[engine, standardScene("dynamic")]], async ([each]) => {
          const milliseconds = await each.time("loadGlb", `/bench/${name}`, placement);
          each.camera = placement.camera;
          pictures[index] ??= await each.picture();
          return milliseconds;
        }),
    );
    row(label, await interleave(roundsOf(arena), measures));
    saveSideBySide(`loaded-${name}`, pictures);
  }
}
