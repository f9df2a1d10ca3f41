// Frame times beside the peers, and where Mirrorball's time goes.
import { renderNatively } from "../../accuracy/native.mjs";
import { percent } from "../../accuracy/pictures.mjs";
import { differingShare } from "../../web/harness.mjs";
import { median, saveSideBySide } from "../arena.mjs";
import { standardScene, write } from "../inputs.mjs";
import { ms, ratio, table, verdict } from "../table.mjs";

const targets = { dynamic: 0.5, full: 0.33 };

/** How far a played frame is from the settled picture of `mirrorball render`. */
function shareUnlikeRender({ scene }, picture) {
  const file = write("moment", { ...scene, camera: picture.camera });
  return differingShare(picture, renderNatively([file], picture));
}

export async function frames(arena, scenes) {
  const row = table(
    "Frame time at 960×540",
    "Scene",
    "three.js",
    "Mirrorball",
    "Ratio",
    "Target",
    "Unlike `render`",
  );
  for (const input of scenes.map(standardScene)) {
    await arena.with(
      [
        ["three", input],
        ["mirrorball", input],
      ],
      async ([three, ours]) => {
        for (const orbiting of [false, true]) {
          const [theirTime, ourTime] = await arena.frameTimes([three, ours], { orbiting });
          const pictures = [await three.picture(orbiting), await ours.picture(orbiting)];
          saveSideBySide(`frames-${input.name}`, pictures);
          const target = targets[input.name] && verdict(ourTime / theirTime, targets[input.name]);
          const unlike = percent(shareUnlikeRender(input, pictures[1]));
          const label = `${input.name}, ${orbiting ? "orbiting" : "fixed"} camera`;
          row(label, ms(theirTime), ms(ourTime), ratio(ourTime, theirTime), target, unlike);
        }
      },
    );
  }
}

export async function peers(arena, scenes) {
  const row = table(
    "Frame time beside other peers",
    "Scene and peer",
    "Peer",
    "Mirrorball",
    "Ratio",
  );
  for (const input of scenes.map(standardScene)) {
    const entries = [
      ["three", input, { mirror: "standard" }],
      ["babylon", input],
      ["mirrorball", input],
    ];
    await arena.with(entries, async (contenders) => {
      const [standard, babylon, ours] = await arena.frameTimes(contenders, {
        frames: Math.ceil(arena.rounds / 3),
      });
      row(
        `${input.name}, MeshStandardMaterial mirror`,
        ms(standard),
        ms(ours),
        ratio(ours, standard),
      );
      row(`${input.name}, Babylon.js ReflectionProbe`, ms(babylon), ms(ours), ratio(ours, babylon));
      saveSideBySide(
        `peers-${input.name}`,
        await Promise.all(contenders.map((each) => each.picture())),
      );
    });
  }
}

export async function tabulatePasses(arena, title, input, options) {
  const row = table(`Passes of ${title}`, "Pass", "Time", "Draws", "Triangles");
  await arena.with([["mirrorball", input, options]], async ([contender]) => {
    await contender.settle();
    const logs = await contender.page.evaluate(async (count) => {
      const ball = document.querySelector("mirror-ball");
      const logs = [];
      for (let frame = 1; frame <= count; frame++)
        logs.push((await ball.statistics(frame / 60)).passes);
      return logs;
    }, arena.rounds);
    for (const label of new Set(logs.flat().map((pass) => pass.label))) {
      const total = (log, key) =>
        log.reduce((sum, pass) => sum + (pass.label === label ? pass[key] : 0), 0);
      const typical = (key) => median(logs.map((log) => total(log, key)));
      row(label, ms(typical("milliseconds")), typical("draws"), typical("triangles"));
    }
  });
}

export async function passes(arena, scenes) {
  for (const input of scenes.map(standardScene)) await tabulatePasses(arena, input.name, input);
}
