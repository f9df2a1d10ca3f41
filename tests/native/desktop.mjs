// The real window on a virtual X display, worked with xdotool and read from the display's memory.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "./program.mjs";

const WIDTH = 640;
export const HEIGHT = 400;

/** Resolves to the first truthy value of `probe`. */
export async function until(what, probe) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`gave up waiting until ${what}`);
}

/** The window fills the display. Both close when the test ends. */
export async function openWindow(test, space, line, executable = program) {
  const server = spawn(
    "Xvfb",
    [
      "-displayfd",
      "1",
      "-nolisten",
      "tcp",
      "-screen",
      "0",
      `${WIDTH}x${HEIGHT}x24`,
      "-fbdir",
      space.folder,
    ],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  test.after(() => server.kill());
  const [number] = await once(server.stdout, "data");
  const env = { ...space.env, DISPLAY: `:${String(number).trim()}` };
  const start = performance.now();
  const child = spawn(executable, line.split(" "), { cwd: space.folder, env });
  test.after(() => child.kill());
  const exited = once(child, "exit");

  const window = {
    messages: "",
    /** xdotool's commands, split at spaces. */
    act: (commands) => execFileSync("xdotool", commands.split(" "), { env }),
    /** Dear ImGui needs frames in which to see the pointer arrive, and the button go down and up. */
    click: (x, y) =>
      window.act(`mousemove ${x} ${y} sleep 0.3 mousedown 1 sleep 0.1 mouseup 1 sleep 0.4`),
    pixel(x, y) {
      const screen = fs.readFileSync(space.at("Xvfb_screen0"));
      const at = screen.length - 4 * (WIDTH * HEIGHT - (y * WIDTH + x));
      return [screen[at + 2], screen[at + 1], screen[at]];
    },
    /** Waits until a pixel has about this sRGB colour, or passes this check. */
    shows: (x, y, wanted) =>
      until(`(${x}, ${y}) is ${wanted}`, () => {
        const color = window.pixel(x, y);
        return Array.isArray(wanted)
          ? color.every((c, i) => Math.abs(c - wanted[i]) < 6)
          : wanted(color);
      }),
    /** By its key, or by a signal. Gives the status, or the signal that ended it. */
    async quit(signal) {
      if (signal) child.kill(signal);
      else window.act("key ctrl+q");
      const [code, ending] = await exited;
      const status = code ?? ending;
      server.kill();
      await once(server, "exit");
      return status;
    },
  };
  child.stderr.on("data", (text) => (window.messages += text));
  await window.shows(WIDTH / 2, HEIGHT / 4, (color) => Math.max(...color) > 60);
  window.millisecondsToPicture = performance.now() - start;
  window.act(`mousemove 5 5 search --name Mirrorball windowfocus --sync`);
  return window;
}
