// A formula's tree as MathML, which browsers typeset themselves.
import type { TextNode } from "./lesson";

const tags: Record<string, string | undefined> = {
  variable: "mi",
  name: "mtext",
  number: "mn",
  operator: "mo",
  space: "mspace",
  fraction: "mfrac",
  root: "msqrt",
  subscript: "msub",
  superscript: "msup",
  scripts: "msubsup",
};

const createMath = (tag: string) =>
  document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);

function renderPart(node: TextNode): Element {
  const element = createMath(tags[node.kind] ?? "mrow");
  if (node.kind === "space") {
    element.setAttribute("width", `${String(node.text.length * 0.25)}em`);
    return element;
  }
  // Only a font with a MATH table can stretch a sign or has the mathematical italic letters.
  if (node.kind === "operator") element.setAttribute("stretchy", "false");
  if (node.kind === "variable") element.setAttribute("mathvariant", "normal");
  if (/^[/|·]$/.test(node.text)) {
    for (const side of ["lspace", "rspace"]) element.setAttribute(side, "0.08em");
  }
  if (node.kind === "name" && /^[a-z]{2}/i.test(node.text)) element.classList.add("word");
  // MathML trims ordinary spaces at the ends of a text.
  element.append(node.text.replaceAll(" ", "\u00a0"), ...node.children.map(renderPart));
  return element;
}

export function renderFormula(node: TextNode): Element {
  const math = createMath("math");
  if (node.kind === "equation") math.setAttribute("displaystyle", "true");
  math.append(...node.children.map(renderPart));
  return math;
}

/** The parts between \quad, each a formula of its own, so that a narrow page can wrap them. */
export function renderEquation(node: TextNode): Element[] {
  const parts: TextNode[][] = [[]];
  for (const child of node.children) {
    if (child.kind === "space" && child.text.length > 1) parts.push([]);
    else parts.at(-1)?.push(child);
  }
  return parts.map((children) => renderFormula({ ...node, children }));
}
