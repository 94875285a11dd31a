// The judge's report, which is laid out for a terminal, on a page.
import { element } from "./elements.js";
import { language } from "./words.js";

// The Chinese characters and marks, to each of which a terminal gives two columns.
const wide = /([\u3001-\u9fff\uff01-\uff60]+)/;

/** @param {string} text */
const inColumns = (text) => element("span", { className: "columns" },
  ...text.split(wide).map((piece, k) => (k % 2 ? element("span", { className: "wide" }, piece) : piece)));

/**
 * Chinese may break between any two characters, so the terminal's breaks within a sentence go.
 * @param {string} text
 */
const rejoined = (text) => text.replace(/([^。？！：\n])\n {2}(\S)/g,
  (_, before, after) => (wide.test(before) && wide.test(after) ? before + after : `${before} ${after}`));

/**
 * A paragraph in columns scrolls on a narrow screen, where the others wrap.
 * @param {string} report
 * @returns {(string | HTMLElement)[]}
 */
export const paragraphsOf = (report) => (report.trimEnd().match(/[^]+?(\n\n|$)/g) ?? [])
  .map((text) => (/\S {2,}\S|^ +\d+ \| /m.test(text) ? inColumns(text) : language === "zh" ? rejoined(text) : text));
