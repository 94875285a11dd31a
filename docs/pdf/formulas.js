// The pages break a long formula into rows, to fit a phone. On paper it gets one row if that fits.
import { all, element } from "./elements.js";

/**
 * A row that starts with an operator continues the last, and any other is an equation of its own.
 * Simultaneous equations, known by a sum on the left, stay one above the other.
 * @type {(tex: string) => string}
 */
function inOneRow(tex) {
  return tex.replace(/\\begin\{(aligned|gathered)\}(.*?)\\end\{\1\}/gs, (whole, _, rows) => {
    if (/^[^&\\]*(\\[a-z,][^&\\]*)* \+ [^&]*&/.test(rows)) return whole;
    return /** @type {string} */ (rows).split("\\\\")
      .map((row) => row.replace(/^[\s&]*\\q?quad|&|\\textstyle/g, "").trim())
      .map((row, i) => (i === 0 || /^([-+=]|\\(le|ge|approx)\b)/.test(row) ? row : `\\qquad ${row}`))
      .join(" ");
  });
}

/** Before typesetting, gives each formula of several rows a twin of one row. */
export function offerWideFormulas() {
  for (const formula of all(".math.display")) {
    const tex = inOneRow(formula.textContent ?? "");
    if (tex !== formula.textContent) formula.after(element("span", { className: "math display wide" }, tex));
  }
}

/** After typesetting, keeps one of each pair. */
export function chooseFormulas() {
  // Read back for printing, a <div> would end its paragraph, and the pages would not be as measured.
  all(".math div").forEach((block) => block.replaceWith(...block.childNodes));
  const tooWide = (/** @type {HTMLElement} */ formula) => all("svg", formula)[0].clientWidth >= formula.clientWidth;
  all(".math.wide").map((wide) => (tooWide(wide) ? wide : wide.previousElementSibling)).forEach((loser) => loser?.remove());
}
