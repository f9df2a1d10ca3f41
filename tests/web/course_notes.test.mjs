// An instructor's own notes and course, on the page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PNG } from "pngjs";

import { courseReady, loading, openCourse } from "./course_page.mjs";
import { plainScene } from "./fixtures.mjs";
import { strictPolicy, useSite } from "./harness.mjs";

const everyday = String.raw`\mathbf{n} \cdot \mathbf{l}
\hat{n}, \vec{v}, \bar{x}
\langle a, b \rangle \in \mathbb{R}^3
\lVert v \rVert \propto \nabla f
\int_{\mathcal{H}^2} L_i(\omega_i)\,\mathrm{d}\omega_i
\begin{pmatrix} a & b \\ c & d \end{pmatrix}
\begin{cases} 1 & x > 0 \\ 0 & \text{otherwise} \end{cases}
\begin{aligned} a &= b \\ &= c \end{aligned}
\underbrace{D F G}_{\text{specular}} \Rightarrow \sqrt[3]{x}
\left\lfloor \frac{a}{b} \right\rfloor \binom{n}{k} 90^\circ
\newcommand{\R}{\mathbb{R}} \newcommand{\wo}{\omega_o} \wo
f(\wo)`.split("\n");

const header = `\`\`\`json\n${JSON.stringify({ version: 1, title: "Week one", scene: plainScene })}\n\`\`\`\n`;
const notes = `${header}
## Two
### Three &times; four

3. third
   - within
4. fourth

| Metal | $F_0$ |
|---|--:|
| Gold | 1.0 |

![A red dot](figures/red%20dot.png)

${everyday.map((tex) => `$$ ${tex} $$`).join("\n\n")}

Broken $\\nope{x}$, and $\\href{javascript:alert(1)}{x}$.
<script>window.ran = true</script> <img src=x onerror="window.ran = true"> [x](javascript:void(window.ran=true))

> [!QUESTION] Which?
> - [ ] This
>   - Because of that.
> - [x] The other
`;
const dot = PNG.sync.write(new PNG({ width: 3, height: 2 }));
const course = {
  version: 1,
  title: "Optics 101",
  parts: [{ title: "First", lessons: [{ lesson: "one.md", title: "Week one" }, "skybox"] }],
};

const site = useSite({
  headers: { "content-security-policy": `${strictPolicy}; img-src 'self' data:` },
  files: {
    "/notes/one.md": notes,
    "/notes/figures/red dot.png": dot,
    "/notes/course.json": JSON.stringify(course),
  },
});

test("ordinary notes keep their structure and their TeX, and none of their HTML runs", async () => {
  const { page } = await openCourse(site, "lesson=/notes/one.md");
  const text = (selector) => page.locator(`#lesson-text ${selector}`).allTextContents();
  assert.deepEqual(await text("h3"), ["Three × four"]);
  assert.deepEqual(await text("ol[start='3'] > li > ul > li"), ["within"]);
  assert.deepEqual(await text("td.right"), ["1.0"]);
  await page.waitForFunction(
    () => document.querySelector("img[alt='A red dot']").naturalWidth === 3,
  );

  assert.equal((await text(".equation math")).length, everyday.length);
  assert.match((await text(".equation math"))[0], /𝐧/);
  assert.deepEqual(await text(".unset"), ["\\nope{x}", "\\href{javascript:alert(1)}{x}"]);
  assert.match((await text("")).join(), /<script>window.ran = true<\/script> <img src=x/);
  assert.deepEqual(await text(":is(script, a, [onerror])"), []);

  assert.equal(await page.isVisible("text=Because of that."), false);
  await page.click("summary:text-is('This')");
  assert.equal(await page.textContent(".choice[open] .reply"), "No.Because of that.");
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.deepEqual(page.errors, []);
});

test("notes without a header are dropped along with their pictures", async () => {
  const { page, ball } = await openCourse(site, "lesson=/notes/one.md");
  await loading(ball, () =>
    ball.evaluate(
      (element, bytes) => {
        const picture = new File([new Uint8Array(bytes)], "dot.png");
        return element.load(new File(["# Plain\n![Dot](img/dot.png)"], "plain.md"), picture);
      },
      [...dot],
    ),
  );
  assert.equal(await page.textContent("#lesson-text h1"), "Plain");
  await page.waitForFunction(() => document.querySelector("img[alt=Dot]").naturalWidth === 3);
});

test("a course file gives the contents, and a lesson is fetched only when it is opened", async () => {
  site.server.requests.length = 0;
  const { page, ball } = await openCourse(site, "course=notes/course.json&lesson=/notes/one.md");
  assert.equal(await page.textContent("#course-title"), "Optics 101");
  assert.deepEqual(await page.locator("#lesson-menu optgroup option").allTextContents(), [
    "1. Week one",
    "2. The skybox",
  ]);
  assert.equal(await page.textContent("#lesson-place"), "Lesson 1 of 2");
  const lessons = () => site.server.requests.filter((name) => /^\/files\/.*\.md$/.test(name));
  assert.deepEqual(lessons(), []);

  await loading(ball, () => page.click("#pager a"));
  assert.match(lessons().join(), /^\/files\/skybox-\w+\.md$/);
  await page.reload();
  await courseReady(page);
  assert.equal(await page.textContent("#lesson-place"), "Lesson 2 of 2");
});
