// Mirrorball as a contender: the element at its defaults, driven through its public members.
import { height, publish, query, width } from "./stopwatch.mjs";

await customElements.whenDefined("mirror-ball");
const ball = document.createElement("mirror-ball");
Object.assign(ball.style, { width: `${width}px`, height: `${height}px` });
for (const name of ["scene", "lesson"]) {
  if (query.has(name)) ball.setAttribute(name, query.get(name));
}
ball.setAttribute("controls", query.get("controls") ?? "none");
ball.setAttribute("settings", ["quality.adaptive=false", ...query.getAll("set")].join("&"));
ball.setAttribute("paused", "");
document.body.append(ball);
await ball.ready;
if (ball.get().pipeline === "pathtraced") await ball.renderAt(0);

publish({
  gl: ball.shadowRoot.querySelector("canvas").getContext("webgl2"),
  draw(time, camera) {
    if (camera) ball.setCamera(camera);
    return ball.renderAt(time);
  },
  /** Starts again, since the number of samples has changed. */
  traceTo(samples) {
    ball.set({ "pathtraced.samples": samples });
    return ball.renderAt(0);
  },
  snapshot: () => ball.snapshot(),
  loadSky: (url) => ball.load(url),
  loadModel: (url) => ball.load(url),
  loadGlb: (url) => ball.load(url),
});
