// The buttons that save a picture or a video for a slide.
import type { MirrorBall, VideoOptions } from "../element/api";
import { download } from "../element/dom";
import { find } from "./dom";
import { onClick } from "./notices";

export function setUpSlides(ball: MirrorBall): void {
  const numberIn = (id: string) => find(id, HTMLInputElement).valueAsNumber;
  const size = () => ({ width: numberIn("slide-width"), height: numberIn("slide-height") });

  onClick("save-slide", async () =>
    download(new File([await ball.slide(size())], "mirrorball.png")),
  );
  onClick("save-video", async () => {
    const kind = find("video-kind", HTMLSelectElement).value as VideoOptions["kind"];
    download(await ball.video({ ...size(), kind, seconds: numberIn("video-seconds") }));
  });
}
