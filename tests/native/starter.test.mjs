// The program of the lesson "write-your-own", in a window.
import path from "node:path";
import { test } from "node:test";

import { mirrorsTheRedBall, showsSkyAndMirror } from "../support/starter.mjs";
import { openWindow, until } from "./desktop.mjs";
import { program, workspace } from "./program.mjs";

test("the starter shows a sky, and a mirror that follows what moves", async (t) => {
  const window = await openWindow(t, workspace(t), "", path.join(program, "../starter"));
  await until("the sky is there, and upright in the mirror", () => showsSkyAndMirror(window.pixel));
  await until("the red ball is in the mirror", () => mirrorsTheRedBall(window.pixel));
  await until("it has moved on", () => !mirrorsTheRedBall(window.pixel));
  await window.quit("SIGTERM");
});
