// The index: each term of the glossary, with the pages that define it.
import { all, element, pageLink } from "./elements.js";

/** @typedef {{names: string[], english: string, pages: string[]}} Term */

const chinese = document.documentElement.lang.startsWith("zh");
const collator = new Intl.Collator(chinese ? "zh-u-co-pinyin" : "en");

/**
 * An entry of the English glossary starts "term 繁體 / 简体、别名", and links to its chapters.
 * @type {(entry: HTMLElement) => Term}
 */
function termOf(entry) {
  const [english, others] = [...entry.childNodes].map((node) => (node.textContent ?? "").trim());
  const simplified = others.replace(/.*\/|†|（.*?）/g, "").trim().split("、");
  const pages = all("a", entry).map((a) => (a.getAttribute("href") ?? "").split(".")[0]);
  return { names: chinese ? simplified : [english], english, pages };
}

/**
 * Finds "folds" for "fold", "standardised" for "standardising", and "k-fold cross-validation" for
 * "cross-validation, k-fold".
 * @type {(name: string) => string}
 */
const patternOf = (name) => name.replace(/ \(.*\)| †/g, "").split(", ").reverse().join(" ").split(" ")
  .map((word) => word.replace(/(?<=\w{4})(ing|es?|s)$/, "") + (chinese ? "" : "[a-z]{0,3}")).join("\\s+");

/**
 * Marks where a page has the term in bold, or its start ("nested" for "nested models"), or else first uses it.
 * @type {(term: Term, page: HTMLElement, id: string) => Element | undefined}
 */
function markDefinition(term, page, id) {
  const pattern = [...term.names, term.english].map(patternOf).join("|");
  const mark = element("span", { id, className: "mark" });
  const bolds = all("strong", page);
  const bold = bolds.find(({ textContent }) => new RegExp(`^(${pattern})$`, "i").test(textContent ?? "")) ??
    bolds.find(({ textContent }) => term.names[0].startsWith(textContent + (chinese ? "" : " ")));
  if (bold) return bold.insertBefore(mark, bold.firstChild);
  for (const node of all("p, p > :is(strong, em, a), li, figcaption", page).flatMap((part) => [...part.childNodes])) {
    const at = node instanceof Text ? node.data.search(new RegExp(`(?<![a-z])(${pattern})`, "i")) : -1;
    if (node instanceof Text && at >= 0) return node.parentNode?.insertBefore(mark, node.splitText(at));
  }
}

/**
 * The collator has one reading for each character. These stand in for those that we read otherwise.
 * @type {(name: string) => string}
 */
const asRead = (name) => name.replace(/^长/, "常").replace(/^调/, "条").replace(/^行/, "杭").replace(/^似/, "四").replace(/^重/, "众");

/** @type {(name: string) => string} */
function initialOf(name) {
  const firstOfEach = [..."吖八嚓哒妸发旮哈丌咔垃呣拏喔妑七呥仨他屲夕丫帀"];
  return /^[a-z]/i.test(name) ? name[0].toUpperCase()
    : "ABCDEFGHJKLMNOPQRSTWXYZ"[firstOfEach.findLastIndex((first) => collator.compare(first, asRead(name)) <= 0)];
}

/** @type {(glossary: Document) => HTMLElement} */
export function indexOfTerms(glossary) {
  const terms = all("main li:has(> strong:first-child + br)", glossary).map(termOf)
    .sort((a, b) => collator.compare(asRead(a.names[0]), asRead(b.names[0])));
  /** @type {Record<string, HTMLElement[]>} */
  const byInitial = {};
  for (const [i, term] of terms.entries()) {
    const marks = all("main > section").filter((page) => term.pages.includes(page.id))
      .flatMap((page) => markDefinition(term, page, `term.${i}.${page.id}`) ?? []);
    const english = term.english.replace(" †", "");
    const name = element("span", {}, ...(chinese ? [term.names[0], element("small", {}, english)] : [english]));
    (byInitial[initialOf(term.names[0])] ??= []).push(element("p", {}, name, ...marks.map((mark) => pageLink(mark, "#"))));
  }
  return element("div", { className: "terms" }, ...Object.keys(byInitial).sort()
    .flatMap((initial) => [element("p", { className: "initial" }, initial), ...byInitial[initial]]));
}
