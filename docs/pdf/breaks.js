// Where the pages break. A script cannot see pages, so a section is measured as columns of their
// size (.measured in pdf.css), which Chromium breaks by the same rules.
import { all, element, pageLink } from "./elements.js";

// The shares of a page that should be filled, in a section and at its end.
const fullWithin = 0.7;
const fullAtEnd = 0.55;
// The factors on the spacing of lines and the size of figures that a section may take, best first.
const stretches = [...Array(13).keys()].flatMap((percent) => [1 - percent / 100, 1 + percent / 100]).slice(1);

/**
 * A paragraph of three lines does not break, since Chromium would leave one alone. A listing breaks only
 * before a statement, and never close to either end of a definition.
 */
export function bindLines() {
  all("main :is(p, li)").filter((text) => text.offsetHeight < 3.9 * parseFloat(getComputedStyle(text).lineHeight))
    .forEach((text) => text.classList.add("short"));
  for (const listing of all(".fragment")) {
    const lines = all(".line", listing);
    const texts = lines.map((line) => line.textContent ?? "");
    const blank = (/** @type {number} */ i) => (texts[i] ?? "").trim() === "";
    const closes = (/** @type {number} */ i) => /^\s*\}/.test(texts[i] ?? "");
    const ends = (/** @type {number} */ i) => /^[^/]*[;}](\s*\/\/.*)?$/.test(texts[i]);
    lines.forEach((line, i) => {
      const nearEnd = [-3, -2, 0, 1, 2].some((step) => blank(i + step));
      const free = blank(i - 1) ? i > 2 && i < lines.length - 2 : ends(i - 1) && !nearEnd && !closes(i) && !closes(i + 1);
      line.classList.toggle("bound", i > 0 && !free);
    });
  }
}

/** @type {(section: HTMLElement, box: DOMRect) => number} */
function pageOf(section, box) {
  const gap = 100; // Between the columns of .measured.
  const { left, width } = section.getBoundingClientRect();
  return Math.floor((box.left - left + gap / 2) / (width + gap));
}

/**
 * The share of each of a section's pages that is filled.
 * @type {(section: HTMLElement) => number[]}
 */
function fills(section) {
  const { top, height } = section.getBoundingClientRect();
  /** @type {number[]} */
  const filled = [];
  const inside = new Range(); // A block's own box runs on to the foot of a page at which it breaks.
  const boxesOf = (/** @type {Element} */ block) => (inside.selectNodeContents(block), [...inside.getClientRects()]);
  for (const box of all("p, li, .line, samp, td, figcaption, #contents a", section).flatMap(boxesOf)) {
    if (box.height === 0) continue;
    const page = pageOf(section, box);
    filled[page] = Math.max(filled[page] ?? 0, (box.bottom - top) / height);
  }
  return filled;
}

/**
 * Where a figure did not fit on its page, lets the text after it fill the gap, and shows the note in its
 * place. It passes no heading and no other figure, and stays with a sentence that leads into it.
 * @type {(section: HTMLElement, figure: HTMLElement, note: HTMLElement) => void}
 */
function float(section, figure, note) {
  const previous = () => (note.hidden ? note : figure).previousElementSibling;
  const wantsText = () => {
    const [page, box] = [section.getBoundingClientRect(), figure.getBoundingClientRect()];
    const before = [...previous()?.getClientRects() ?? []].at(-1);
    return before && pageOf(section, before) < pageOf(section, box) && before.bottom < page.top + (note.hidden ? 0.8 : 0.9) * page.height;
  };
  const leadsOn = () => /[:：]\s*$/.test(previous()?.textContent ?? "");
  // Nor does it come to rest within a sentence, or between a listing and its file's name.
  const interrupts = (/** @type {Element} */ next) => leadsOn() || /^[a-z]/.test(next.matches("p") ? next.textContent ?? "" : "") ||
    next.matches(".origin + figure + *, :has(> .display:only-child)");
  if (leadsOn() || !wantsText()) return;
  for (let next; (next = figure.nextElementSibling) && !next.matches("h2, h3, figure") && (wantsText() || interrupts(next));) {
    next.after(figure);
    note.hidden = false;
  }
}

/**
 * Floats a section's figures, at the least stretch that leaves no page too empty.
 * @type {(section: HTMLElement, toFigure: string) => void}
 */
export function fitToPages(section, toFigure) {
  const figures = all("figure", section);
  const notes = figures.map((figure) =>
    element("p", { className: "pointers floated" }, pageLink(figure, all("figcaption > b", figure)[0].textContent + toFigure)));
  figures.forEach((figure, i) => figure.before(notes[i]));
  const fullness = (/** @type {number} */ stretch) => {
    notes.forEach((note, i) => Object.assign(note, { hidden: true }).after(figures[i]));
    section.style.setProperty("--stretch", `${stretch}`);
    figures.forEach((figure, i) => float(section, figure, notes[i]));
    const filled = fills(section);
    if (filled[filled.length - 1] > 0.97) return 0; // The least error in measuring would start another page.
    return Math.min(...filled.map((fill, page) => fill / (page + 1 < filled.length ? fullWithin : fullAtEnd)));
  };
  section.classList.add("measured");
  /** @type {number[]} */
  const scores = [];
  if (!stretches.some((stretch, i) => (scores[i] = fullness(stretch)) >= 1)) {
    fullness(stretches[scores.indexOf(Math.max(...scores))]);
  }
  section.classList.remove("measured");
  notes.filter((note) => note.hidden).forEach((note) => note.remove());
}
