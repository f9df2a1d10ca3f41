// mirrorball grade, on a class that hands in all sorts.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { endless, homework, ownLesson, right, wrong } from "../support/homework.mjs";
import { root, workspace } from "./program.mjs";

function marks(space, line) {
  const { status, stdout, stderr } = space.run(`grade ${line} --json`);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const scores = (rows) => rows.map(({ passed, total }) => `${passed}/${total}`);

test("a folder becomes a table with pictures, and each bad file fails alone", (t) => {
  const space = workspace(t);
  fs.mkdirSync(space.at("class/deep"), { recursive: true });
  space.write("class/a.zip", homework("Zoë", right));
  space.write("class/b.zip", homework("=1+1", wrong));
  space.write("class/c.zip", homework("C", endless));
  space.write("class/d.zip", homework("D", "return nothing;"));
  space.write("class/deep/a.zip", homework("Idle", ""));
  space.write("class/e.zip", "PK\x03\x04 cut short");
  space.write("class/f.ZIP", homework("F", right));
  space.write("class/._f.zip", "what macOS adds");

  const rows = marks(space, "class -o marks.csv");
  assert.deepEqual(scores(rows), ["5/5", "1/5", "0/5", "0/5", "0/5", "0/0", "5/5"]);
  assert.deepEqual(
    rows.map(({ name }) => name),
    ["Zoë", "=1+1", "C", "D", "Idle", "", "F"],
  );
  assert.match(rows[1].remarks[0], /gives \(0, 0, 0\), but should give \(0, 1, 0\)/);
  assert.match(rows[2].remarks[0], /never ends/);
  assert.match(rows[3].remarks[0], /^lib\/reflect\.glsl:2/);
  assert.match(rows[5].error, /e\.zip.*damaged/);

  assert.deepEqual(space.list("marks-pictures"), ["1-a.png", "2-b.png", "5-a.png", "7-f.png"]);
  assert.notDeepEqual(space.read(rows[0].picture), space.read(rows[1].picture));
  assert.deepEqual(space.read(rows[0].picture), space.read(rows[6].picture));
  assert.match(String(space.read("marks.csv")), /\r\n"class\/b.zip","'=1\+1","reflection",1,5,/);
  assert.match(space.run("grade class/a.zip").stdout, /class\/a\.zip +Zoë +reflection +5 of 5/);
});

test("only the instructor's checks count", (t) => {
  const space = workspace(t);
  const easy = ownLesson.replace(/^reflectRay.*\n/m, "");
  const more = {
    "extras/week1.md": easy,
    "extras/shaders/course/calls.glsl":
      "vec4 resultOfCheck(int i) { return vec4(0.0, 0.6, -0.8, 0.0); }",
  };
  fs.mkdirSync(space.at("class"));
  space.write("class/week1.md", easy);
  space.write("class/a.zip", homework("A", wrong, { lesson: "https://school/week1.md", more }));
  space.write("b.zip", homework("B", right));
  space.write("week1.md", ownLesson);
  assert.deepEqual(scores(marks(space, "b.zip class week1.md")), ["5/5", "1/2"]);
  assert.deepEqual(scores(marks(space, "b.zip class --lesson week1.md")), ["2/2", "1/2"]);
  assert.match(marks(space, "b.zip class")[1].error, /give its lesson, week1\.md/);
});

test("the first release's homework is marked, but not the solution that its editor opened on", (t) => {
  const space = workspace(t);
  const shipped = fs.readFileSync(path.join(root, "shaders/lib/reflect.glsl"), "utf8");
  const more = { "extras/shaders/lib/reflect.glsl": `${shipped}// Done.\n` };
  space.write("right.zip", homework(null, right));
  space.write("untouched.zip", homework(null, "", { more }));
  space.write("typed.zip", homework("Typed it just so", "", { more }));
  assert.deepEqual(scores(marks(space, "right.zip untouched.zip typed.zip")), [
    "5/5",
    "0/5",
    "5/5",
  ]);
});

test("a shader that hangs the compiler is cut off", (t) => {
  const space = workspace(t);
  const doublings = Array.from(
    { length: 40 },
    (_, i) => `vec3 f${i + 1}(vec3 v) { return f${i}(f${i}(v).yzx); }`,
  );
  const code = `vec3 f0(vec3 v) { return sin(v); }\n${doublings.join("\n")}\nvec3 reflectRay(vec3 i, vec3 n) { return f40(i); }`;
  space.write("a.zip", homework("A", "", { more: { "extras/shaders/lib/reflect.glsl": code } }));
  space.write("b.zip", homework("B", right));
  const rows = marks(space, "a.zip b.zip --timeout 4");
  assert.deepEqual(scores(rows), ["0/5", "5/5"]);
  assert.equal(rows[0].name, "A");
  assert.match(rows[0].remarks[0], /took too long/);
});

test("what cannot be marked at all is a failure, and no input is written over", (t) => {
  const space = workspace(t);
  space.write("a.zip", homework("A", right));
  space.write("junk.zip", "junk");
  for (const line of ["absent.zip", "junk.zip", "a.zip -o a.zip", "a.zip --lesson nope"]) {
    const { status, stderr } = space.run(`grade ${line}`);
    assert.equal(status, 1, line);
    assert.match(stderr, new RegExp(line.split(" ").at(-1)));
  }
  assert.equal(space.run("grade").status, 2);
});
