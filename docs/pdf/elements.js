// Finding and making the elements of the document that is printed.

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A link that shows its target's page number where the text has "#". make.sh supplies the number.
 * @type {(target: Element, text: string) => HTMLElement}
 */
export function pageLink(target, text) {
  const [before, after] = text.split("#");
  return element("a", { href: `#${target.id}` }, before, element("span", { className: "folio" }), after);
}

/**
 * The "7" of chapter 7, or the "A" of appendix A. Other pages have "".
 * @type {(page: Element) => string}
 */
export const numberOf = (page) => page.querySelector("h1 small")?.textContent?.match(/\d+|\b[A-Z]\b/)?.[0] ?? "";
