// Whether memory stays flat while a reader goes from lesson to lesson and from sky to sky.
import { watchGl, watchHeaps } from "../../web/watchers.mjs";
import { megabytes, table } from "../table.mjs";

const skies = ["forest", "studio", "night", "interior", "sunset"];

export async function memory(arena) {
  const row = table(
    "Memory over changes of lesson and sky",
    "Changes",
    "Wasm heap",
    "JavaScript heap",
    "GL objects",
  );
  await arena.with(
    [["mirrorball", undefined, { width: 160, height: 90, init: [watchGl, watchHeaps] }]],
    async ([{ page }]) => {
      const devtools = await page.context().newCDPSession(page);
      let changes = 0;
      // Each row comes after whole tours of the course, so that the same lesson is open in all.
      for (const goal of [0.1, 0.5, 1].map((share) => (share * 1000 * arena.rounds) / 15)) {
        while (changes < goal) {
          changes += await page.evaluate(async (skies) => {
            const ball = document.querySelector("mirror-ball");
            for (const [index, { name }] of ball.lessons().entries()) {
              await ball.openLesson(name);
              await ball.load(skies[index % skies.length]);
            }
            return 2 * ball.lessons().length;
          }, skies);
        }
        await devtools.send("HeapProfiler.collectGarbage");
        const { usedSize } = await devtools.send("Runtime.getHeapUsage");
        const [wasm, objects] = await page.evaluate(() => [
          window.heaps[0].deref().buffer.byteLength,
          window.gl.objects.size,
        ]);
        row(changes, megabytes(wasm), megabytes(usedSize), objects);
      }
    },
  );
}
