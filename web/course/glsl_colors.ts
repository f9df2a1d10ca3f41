// GLSL or C++ as coloured lines, for a lesson's text and to lie under that of the editor's field.
import { make } from "../element/dom";

const token =
  /(\/\/.*)|(#\w+|\b(?:if|else|for|while|return|break|continue|discard|const|constexpr|auto|struct|uniform|layout|in|out|inout|flat|true|false)\b)|\b(void|bool|u?int|float|[biu]?vec[234]|mat[234]|[iu]?sampler\w+)\b|\b(\d+\.?\d*(?:e-?\d+)?u?)/g;
const classes = ["comment", "keyword", "type", "number"];

export function colorLine(line: string): HTMLElement {
  const row = make("div");
  let done = 0;
  for (const match of line.matchAll(token)) {
    const kind = classes[match.slice(1).findIndex(Boolean)]!;
    row.append(line.slice(done, match.index), make("span", { class: kind }, match[0]));
    done = match.index + match[0].length;
  }
  row.append(line.slice(done));
  return row;
}
