// TeX as MathML, by Temml. It is fetched with the first lesson that a page shows.
import temml from "temml";
import css from "temml/dist/Temml-Local.css";
import font from "temml/dist/Temml.woff2";

// From bytes, so that no policy has to allow the font and a shadow root has it too.
document.fonts.add(new FontFace("Temml", font));

export const styles = new CSSStyleSheet();
styles.replaceSync(css.replace(/@font-face\s*{[^}]*}/g, ""));

/** Temml forgets a \newcommand at the end of its formula, and refuses one for a name that it has. */
const withLastingMacros = (tex: string) =>
  tex
    .replace(/\\DeclareMathOperator\{(\\[a-z]+)\}(\{[^{}]*\})/gi, "\\gdef$1{\\operatorname$2}")
    .replace(/\\def\b/g, "\\gdef")
    .replace(
      /\\(?:re)?newcommand\s*\{?(\\[a-z]+)\}?(?:\[(\d)\])?/gi,
      (_, name: string, count = "0") =>
        `\\gdef${name}${"#1#2#3#4#5#6#7#8#9".slice(0, 2 * Number(count))}`,
    );

/** What one formula defines stays in `macros` for the next. Throws if the TeX is wrong. */
export function typeset(tex: string, isEquation: boolean, macros: Record<string, string>): Node[] {
  const holder = document.createElement("span");
  temml.render(withLastingMacros(tex), holder, {
    displayMode: isEquation,
    throwOnError: true,
    macros,
    maxSize: [50, 500],
  });
  return [...holder.childNodes];
}
