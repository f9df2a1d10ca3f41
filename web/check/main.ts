// The "Check this device" page: times the first scene, draws those with known answers, and reports.
import type { MirrorBall } from "../element/api";
import { asError } from "../element/deferred";
import { make } from "../element/dom";
import { describeDevice } from "./device";
import { knownAnswers } from "./known_answers";
import { faultIn, framesPerSecond } from "./measuring";

const smoothFramesPerSecond = 24;
const byId = (id: string) => document.getElementById(id)!;

const report: string[] = [];
const rows = knownAnswers.map((answer) => {
  const [canvas, outcome] = [make("canvas", { "aria-hidden": "true" }), make("b")];
  const item = byId("answers").appendChild(make("li", {}, canvas, answer.title, outcome));
  return { answer, canvas, outcome, item };
});

function addBall(place: string, attributes: Record<string, string>): MirrorBall {
  const ball = make("mirror-ball", { controls: "none", paused: "", ...attributes });
  return byId(place).appendChild(ball);
}

/** Whether playback is smooth. */
async function checkSpeed(): Promise<boolean> {
  const ball = addBall("playback", { settings: "quality.adaptive=false" });
  await ball.ready;
  const firstFrame = performance.now() / 1000;
  const rate = await framesPerSecond(ball);
  const { width, height } = await createImageBitmap(await ball.snapshot());
  const speed = `First frame after ${firstFrame.toFixed(1)} s, then ${rate.toFixed(0)} frames a second at ${width}×${height}.`;
  byId("speed").textContent = speed;
  report.push(speed);
  return rate >= smoothFramesPerSecond;
}

/** How many scenes were drawn wrongly. */
async function checkAnswers(): Promise<number> {
  const ball = addBall("bench", { sky: "black" });
  let wrong = 0;
  for (const { answer, canvas, outcome, item } of rows) {
    const fault = await faultIn(answer, ball, canvas).catch((error) => asError(error).message);
    if (fault) wrong++;
    item.className = fault ? "wrong" : "right";
    outcome.textContent = fault ? "Wrong" : "Right";
    report.push(`${answer.title}: ${fault ? `WRONG, ${fault}` : "right"}`);
  }
  ball.remove();
  return wrong;
}

async function check(): Promise<{ verdict: string; isRight: boolean }> {
  try {
    const isSmooth = await checkSpeed();
    const wrong = await checkAnswers();
    if (wrong > 0) {
      const verdict = `This device draws ${wrong} of ${rows.length} scenes wrongly. Try another browser, and send us the report below.`;
      return { verdict, isRight: false };
    }
    const pace = isSmooth
      ? "and smoothly."
      : "but slowly. Demos will lower their resolution while things move.";
    return { verdict: `This device draws Mirrorball rightly, ${pace}`, isRight: true };
  } catch (error) {
    return { verdict: `Mirrorball cannot run here. ${asError(error).message}`, isRight: false };
  }
}

async function copyReport(): Promise<void> {
  getSelection()?.selectAllChildren(byId("report"));
  try {
    await navigator.clipboard.writeText(byId("report").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    byId("copy").textContent = "Selected: press Ctrl+C";
  }
}

byId("copy").addEventListener("click", () => void copyReport());
void check().then(({ verdict, isRight }) => {
  Object.assign(byId("verdict"), { textContent: verdict, className: isRight ? "right" : "wrong" });
  byId("report").textContent = [verdict, ...describeDevice(), ...report].join("\n");
  byId("reporting").hidden = false;
});
