// Puts the reader in the right place: where they had got to, after Back or a reload or in the other
// edition; otherwise at the words that search asks for with ?find=, or at the #section. Typesetting
// moves everything, so the browser's own attempt comes too early.
(() => {
  const folds = [...document.querySelectorAll("main details")];
  const left = history.state;
  const query = new URLSearchParams(location.search);
  const wanted = query.get("find");
  const section = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  left?.open.forEach((open, i) => folds[i]?.toggleAttribute("open", open));

  // Both editions have the same blocks and folds, so their numbers carry a place across.
  const blocks = [...document.querySelectorAll(
    "main :is(h1, h2, h3, p, li, tr, figure, summary, pre, .fragment):not(.edition *)")];
  const twin = blocks[query.get("block")];
  query.getAll("open").forEach((i) => folds[i]?.toggleAttribute("open", true));
  const language = document.querySelector(".language");
  const aim = () => {
    const edge = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
    const block = blocks.findIndex((one) =>
      !one.closest("details:not([open])") && one.getBoundingClientRect().bottom > edge);
    if (block < 0) return;
    language.search = scrollY === 0 ? "" : new URLSearchParams([
      ["block", block], ["top", Math.round(blocks[block].getBoundingClientRect().top)],
      ...folds.flatMap((fold, i) => (fold.open ? [["open", i]] : []))]);
    language.hash = blocks.slice(0, block + 1).findLast((one) => one.matches("h2, h3"))?.id ?? "";
  };
  // A page that is in English only leads to the Chinese front page.
  const fileOf = ({ pathname }) => pathname.split("/").pop().replace(".html", "") || "index";
  if (language && fileOf(language) === fileOf(location)) {
    for (const type of ["pointerdown", "click"]) language.addEventListener(type, aim);
  }

  // Marks the first such words from the section's heading on, or rather the same words in bold.
  const mark = (text) => {
    const pattern = new RegExp(text.replace(/[^\p{L}\d ]/gu, ".").replaceAll(" ", "\\s+"), "u");
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    walker.currentNode = section ?? walker.root;
    const nodes = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const heading = node.parentElement.closest("h2, h3");
      if (heading && heading !== section) break;
      // A member's heading in the reference has no height.
      const hidden = node.parentElement.closest(".spoiler, .math, .output, .slider, .entry h3");
      if (!hidden && pattern.test(node.data)) nodes.push(node);
    }
    const bold = nodes.filter((node) => node.parentElement.matches("strong"));
    const node = bold.find(({ data }) => data === text) ?? bold[0] ?? nodes[0];
    if (!node) return null;
    const { index, 0: found } = pattern.exec(node.data);
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + found.length);
    const marked = document.createElement("mark");
    range.surroundContents(marked);
    folds.filter((fold) => fold.contains(marked)).forEach((fold) => (fold.open = true));
    return marked;
  };
  const marked = wanted && mark(wanted);

  // A reader who has already set off is not pulled back.
  let moved = false;
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(type, () => (moved = true), { once: true, passive: true });
  }
  const arrive = () => {
    if (left) scrollTo(0, left.y);
    else if (twin) {
      // It may be shorter in this language, and must still be seen.
      const { top, height } = twin.getBoundingClientRect();
      scrollBy(0, top - Math.max(query.get("top"), 80 - height));
    } else if (marked) marked.scrollIntoView({ block: "center", inline: "center" });
    else section?.scrollIntoView();
  };

  // Back within the page, after the browser has had its go.
  addEventListener("popstate", ({ state }) => state && requestAnimationFrame(() => scrollTo(0, state.y)));

  const remember = () => history.replaceState({ y: scrollY, open: folds.map((fold) => fold.open) },
                                              "", location.pathname + location.hash);
  addEventListener("typeset", () => {
    if (!moved) arrive();
    remember();
    let pause; // Browsers limit how often the history may be written.
    for (const type of ["scroll", "toggle"]) {
      addEventListener(type, () => (clearTimeout(pause), (pause = setTimeout(remember, 100))), true);
    }
    addEventListener("click", ({ target }) => {
      remember();
      // A link to the address that is already shown would replace this place, and not follow it.
      if (target.closest("a")?.href === location.href) history.pushState(null, "");
    }, true);
  });
})();
