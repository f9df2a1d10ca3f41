// Keeps the page's address in step with the demo. Each lesson is one entry in the history.
import type { MirrorBall } from "../element/api";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const intervalMilliseconds = 400;

/** The file of the instructor's own course, if the page was opened with one. */
export const ownCourse = new URLSearchParams(location.search).get("course");

export const inCourse = (query: string) =>
  ownCourse ? `${query}&${new URLSearchParams({ course: ownCourse }).toString()}` : query;

export function addressOf(ball: MirrorBall): string {
  const address = new URL(location.href);
  address.search = inCourse(ball.link());
  address.hash = "";
  return address.href;
}

const lessonIn = (address: string) => new URL(address).searchParams.get("lesson");

export function followAddress(ball: MirrorBall): void {
  let timer = 0;
  let goingBack = false;

  function write() {
    clearTimeout(timer);
    timer = 0;
    const address = addressOf(ball);
    if (goingBack || address === location.href) return;
    try {
      if (lessonIn(address) === lessonIn(location.href)) history.replaceState(null, "", address);
      else history.pushState(null, "", address);
    } catch {
      // A sandboxed frame may not change its address. Copy link still works there.
    }
  }

  const writeSoon = () => (timer ||= window.setTimeout(write, intervalMilliseconds));
  ball.addEventListener("load", write);
  ball.addEventListener("change", writeSoon);
  ball.addEventListener("view", writeSoon);
  addEventListener("popstate", () => {
    goingBack = true;
    const arrived = () => (goingBack = false);
    // With its version, a link stands for the whole state, even if it names no lesson.
    ball.applyLink(`v=1&${location.search.slice(1)}`).then(arrived, arrived);
  });
}
