// Turns an edition's front page into the whole book as one typeset document, for make.sh to print.
// It ends by setting data-outcome on <html> to "ready", or to what went wrong.
import { bindLines, fitToPages } from "./breaks.js";
import { all, element, numberOf, pageLink } from "./elements.js";
import { chooseFormulas, offerWideFormulas } from "./formulas.js";
import { indexOfTerms } from "./terms.js";
import { pdfWords } from "./words.js";

// The pages of the manual that the chapters rely on. An edition takes those that are in its language.
const manualPages = ["programs", "exercises", "tables", "regress_fit"];

async function read(address, type) {
  const response = await fetch(address).catch(() => Promise.reject(`cannot read ${address}`));
  return new DOMParser().parseFromString(await response.text(), type);
}

const pageName = (url) => url.pathname.match(/(\w*)(\.\w+)?$/)[1];

// The sidebar's first list is the front page, and then come the chapters, appendices and manual.
async function readParts() {
  const parts = all(".parts > ul").slice(0, 4).map(async (list, i) => {
    const links = all(":scope > li > a:not([hreflang])", list).filter((a) => i < 3 || manualPages.includes(pageName(a)));
    return { title: list.previousElementSibling?.textContent, pages: await Promise.all(links.map(readPage)) };
  });
  return Promise.all(parts);
}

// The ids of all the pages will share one document, so each gets its page's name in front.
async function readPage(link) {
  const name = pageName(link);
  const main = (await read(link.href, "text/html")).querySelector("main");
  const page = element("section", { id: name }, ...main.childNodes);
  // Such a section tells how to work the site's controls.
  all("#in-the-browser, #in-the-browser ~ :not(h2, #in-the-browser ~ h2 ~ *)", page).forEach((part) => part.remove());
  all("[id]", page).forEach((target) => (target.id = `${name}.${target.id}`));
  for (const a of all("a[href]", page)) {
    const url = new URL(a.getAttribute("href"), link.href);
    if (url.protocol === "file:") a.setAttribute("href", `#${pageName(url)}${url.hash.replace("#", ".")}`);
  }
  return page;
}

// The frames that the chapter names for paper, or else the ends and the one that the page starts at.
function spreadSlider(slider) {
  const frames = JSON.parse(slider.dataset.frames);
  const picture = slider.closest("figure").querySelector("img");
  const chosen = slider.dataset.paper.match(/\d+/g) ??
    new Set([1, slider.querySelector("input").valueAsNumber + 1, frames.length]);
  const shown = [...chosen].map((number) => {
    const [src, numbers, command] = frames[number - 1];
    return element("div", {}, Object.assign(picture.cloneNode(), { src }), numbers, element("samp", {}, command));
  });
  const title = element("b", {}, slider.querySelector("label span").textContent);
  slider.replaceWith(element("div", { className: "frames" }, title, ...shown));
  picture.remove();
}

// gnuplot embeds a heat map as a PNG with a pixel for each cell. This draws the cells as squares,
// which overlap a little so that no viewer shows seams.
async function traceHeatMaps(picture) {
  const svg = await read(picture.src, "image/svg+xml");
  for (const map of all("image", svg)) {
    const bitmap = await new Promise((loaded) =>
      element("img", { src: map.href.baseVal, onload: (event) => loaded(event.target) }));
    const { width, height } = bitmap;
    const canvas = element("canvas", { width, height }).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const pixels = canvas.getImageData(0, 0, width, height).data;
    const paths = {};
    for (let i = 0; i < width * height; ++i) {
      const colour = `rgb(${pixels.slice(4 * i, 4 * i + 3)})`;
      paths[colour] = `${paths[colour] ?? ""}M${i % width} ${Math.floor(i / width)}h1.5v1.5h-1.5z`;
    }
    const box = ["x", "y", "width", "height"].map((name) => `${name}="${map.getAttribute(name)}"`).join(" ");
    map.outerHTML = `<svg ${box} viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">${
      Object.entries(paths).map(([colour, d]) => `<path stroke="none" fill="${colour}" d="${d}"/>`).join("")}</svg>`;
    picture.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  }
}

const backPage = (id, ...children) =>
  element("section", { id }, element("h1", {}, pdfWords[id]), element("div", { className: "contents" }, ...children));

// Moves what would give a question away to a page at the back, and returns a link to it there.
function moveBack(spoilers, page, name, question, title) {
  const heading = element("h3", { id: `${page.id}.${name}` }, ...title);
  const header = element("header", {}, heading, pointers(pageLink(question, pdfWords.toQuestion)));
  page.lastChild.append(element("div", { className: "answer" }, header, ...spoilers));
  return pageLink(heading, pdfWords.to[page.id]);
}

const pointers = (...children) => element("p", { className: "pointers" }, ...children);

// The questions of "Check yourself" and "Things to try" are lettered through their chapter: 7a, 7b.
function moveAnswers(pages) {
  const answers = backPage("answers");
  for (const page of pages) {
    const tries = `h2[id$=".things-to-try"] ~ .run:not([id$=".things-to-try"] ~ h2 ~ *)`;
    all(`aside:has(details), ${tries}`, page).forEach((question, i) => {
      const name = numberOf(page) + String.fromCharCode("a".charCodeAt(0) + i);
      question.id = `question.${name}`;
      question.querySelector("summary")?.remove();
      const command = all(":scope > .command", question).map((typed) => typed.cloneNode(true));
      const spoilers = [...command, question.querySelector("details, .output")];
      question.append(pointers(moveBack(spoilers, answers, name, question, [pdfWords.answer(name)])));
      question.lastChild.lastChild.prepend(pdfWords.answer(name));
    });
  }
  return answers;
}

// Hints and solutions are kept apart, so that looking up a hint does not show the solution.
function moveHintsAndSolutions() {
  const [hints, solutions] = [backPage("hints"), backPage("solutions")];
  for (const exercise of all("[data-exercise]")) {
    const heading = exercise.querySelector("h3");
    const move = (spoilers, page) =>
      moveBack(spoilers, page, exercise.dataset.exercise, heading, heading.cloneNode(true).childNodes);
    const spoilers = all(".spoiler", exercise);
    spoilers.at(-1).querySelector("summary").remove();
    exercise.append(pointers(move(spoilers.slice(0, -1), hints), move(spoilers.slice(-1), solutions)));
    heading.prepend(pdfWords.exercise); // Sections have such numbers too.
  }
  return [hints, solutions];
}

// A page may show in the open the output that is folded just above. And commands that differ by an
// option print the same table, which then gives way to the number of the page that has it.
function printOutputsOnce() {
  all(".run:has(+ .output) > details").forEach((folded) => folded.remove());
  const printed = new Map();
  let count = 0;
  for (const output of all(".output")) {
    const blocks = output.textContent.split(/(?<=\n\n)/);
    output.replaceChildren();
    for (const text of blocks) {
      const first = printed.get(text.trim());
      if (!first) {
        output.append(element("samp", { id: `output.${count++}` }, text));
        if (text.trim().split("\n").length >= 3) printed.set(text.trim(), output.lastChild);
      } else if (!output.lastChild?.matches("i")) {
        output.append(element("i", {}, pageLink(first, pdfWords.asBefore), text.match(/\n*$/)[0]));
      }
    }
  }
}

// Paper cannot follow a link. One to a section gains its page, and one out of the PDF says where to look.
function spellOutLinks() {
  for (const a of all("a[href^='#']")) {
    const target = document.getElementById(decodeURIComponent(a.hash.slice(1)));
    const inProse = !a.matches(".code, :has(.folio)");
    if (inProse && target?.matches("h2, h3")) a.after(pageLink(target, pdfWords.onPage));
    if (!target) a.replaceWith(...a.childNodes, inProse ? pdfWords.onTheWeb : "");
  }
}

function numberSections(page) {
  all("h2[id]", page).forEach((heading, i) =>
    heading.prepend(element("span", { className: "section-number" }, `${numberOf(page)}.${i + 1} `)));
}

async function frontMatter(title) {
  const version = pdfWords.version(document.documentElement.dataset.version);
  const licence = (await (await fetch("LICENSE")).text()).trim().split("\n\n");
  const paragraphs = (texts, properties) => texts.map((text) => element("p", properties, text));
  return [
    element("section", { id: "cover" }, ...paragraphs([title], { className: "name" }),
            ...paragraphs([pdfWords.subtitle], {}), ...paragraphs([version], { className: "version" })),
    element("section", { id: "colophon" }, element("p", {}, element("b", {}, `${title} · ${version}`)),
            ...paragraphs(pdfWords.colophon, {}), ...paragraphs(licence, { className: "licence", lang: "en" })),
  ];
}

// A plain block breaks between pages as the text around it does, which a <details> does not.
function unfold(details) {
  const summary = details.querySelector("summary");
  summary?.replaceWith(element("div", { className: "fold-title" }, ...summary.childNodes));
  details.replaceWith(element("div", { className: "unfolded" }, ...details.childNodes));
}

function contents(parts) {
  const entry = (target, heading, className) => {
    const link = pageLink(target, "#");
    link.prepend(element("span", {}, ...heading.cloneNode(true).childNodes));
    return Object.assign(link, { className });
  };
  return element("section", { id: "contents" }, element("h1", {}, pdfWords.contents),
    ...parts.flatMap(({ title, pages }) => [
      element("p", { className: "part" }, title ?? ""),
      ...pages.flatMap((page) => [entry(page, page.querySelector("h1"), "major"),
                                  ...all("h2[id]", page).map((heading) => entry(heading, heading, "minor"))]),
    ]));
}

function runningHeads(sections) {
  return element("style", {}, ...sections.map(({ id, title: own }) => {
    const title = own || [...document.querySelector(`#${id} h1`).childNodes].map((node) => node.textContent.trim()).join(" · ");
    return `#${id} { page: ${id}; } @page ${id} { @bottom-left { content: ${JSON.stringify(title)}; } }\n`;
  }));
}

async function typeset() {
  const done = new Promise((resolve) => addEventListener("typeset", resolve));
  for (const script of all("script[src*=math]", await read("index.html", "text/html"))) {
    await new Promise((onload) => document.head.append(element("script", { src: script.getAttribute("src"), onload })));
    if (MathJax.SVG) MathJax.SVG.linebreaks.automatic = false; // It would go by the window, and not the paper.
  }
  await done;
}

// What scrolls sideways on a screen is shrunk until it fits. Output wraps, unless it has columns.
function shrinkToFit() {
  all("pre > :is(code, samp), .frames samp").forEach(keepWhole);
  const boxes = all(".fragment, pre, .table").map((box) => {
    const padding = parseFloat(getComputedStyle(box).paddingRight);
    return [box, box.scrollWidth > box.clientWidth ? box.clientWidth / (box.scrollWidth + padding) : 1, box.offsetHeight];
  });
  for (const [box, scale, height] of boxes) {
    if (scale < 1) box.style.zoom = 0.99 * scale;
    box.classList.toggle("short", height < 260);
  }
}

async function assemble() {
  const parts = await readParts();
  const pages = parts.flatMap((part) => part.pages);
  const book = element("main", {}, ...pages);
  const title = document.querySelector(".book-title").textContent;
  pages[0].querySelector("h1").textContent = document.querySelector(".parts a").textContent;
  document.title = title;
  document.body.replaceChildren(book);

  pages.filter(numberOf).forEach(numberSections);
  const glossary = await read(new URL("../glossary.html", import.meta.url), "text/html"); // The English one.
  const terms = backPage("terms", indexOfTerms(glossary)); // While the answers are still in their chapters.
  const back = [moveAnswers(pages), ...moveHintsAndSolutions(), terms];
  // The manual's pages are too short for each to start a sheet.
  book.append(element("section", { id: "manual", title: parts[3].title }, ...parts[3].pages), ...back);
  book.prepend(...await frontMatter(title), contents([...parts, { title: pdfWords.back, pages: back }]));
  document.head.append(runningHeads(all("#contents ~ section")));
  for (const label of all("h1 small")) {
    label.append(label.nextSibling.splitText(1).previousSibling); // The space, which would indent the title.
  }
  all(".files").forEach((files) => files.remove());
  printOutputsOnce();
  all("details").forEach(unfold);
  all(".slider").forEach(spreadSlider);
  spellOutLinks();
  for (const table of all(".table table:has(th)")) {
    table.createTHead().append(table.rows[0]); // So that it is repeated on each page.
  }
  await Promise.all(all("figure img").map(traceHeatMaps));
  offerWideFormulas();
  await typeset();
  const error = document.querySelector(".MathJax_Error, .noError, .merror");
  if (error) throw `a formula could not be typeset: ${error.textContent}`;
  chooseFormulas();
  shrinkToFit();
  bindLines();
  // Chromium would quietly shrink every page to make room for it.
  const wide = pages.find((page) => page.scrollWidth > page.clientWidth + 1);
  if (wide) throw `something in ${wide.id}.html is wider than the paper`;
  all("#colophon ~ section").forEach((section) => fitToPages(section, pdfWords.toFigure));
  all("script").forEach((script) => script.remove());
  return "ready";
}

assemble().catch(String).then((outcome) => (document.documentElement.dataset.outcome = outcome));
