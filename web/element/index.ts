// Defines <mirror-ball>. A page may load this more than once, as when two authors each paste it.
import { Controls } from "./controls";
import { MirrorBallElement } from "./mirror_ball";

if (!customElements.get("mirror-ball")) {
  customElements.define("mirror-ball-controls", Controls);
  customElements.define("mirror-ball", MirrorBallElement);
}
