// Turns an edition's front page into the whole book as one typeset document, for make.sh to print.
// It ends by setting data-outcome on <html> to "ready", or to what went wrong.

const manualPages = ["programs", "exercises"];
const framesShown = 4;

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function read(address, type) {
  const response = await fetch(address).catch(() => Promise.reject(`cannot read ${address}`));
  return new DOMParser().parseFromString(await response.text(), type);
}

const pageName = (url) => url.pathname.match(/(\w*)(\.\w+)?$/)[1];

// A link that shows its target's page number where the text has "#". make.sh supplies the number.
function pageLink(target, text) {
  const [before, after] = text.split("#");
  return element("a", { href: `#${target.id}` }, before, element("span", { className: "folio" }), after);
}

// The sidebar's first list is the front page, and then come the chapters, appendices and manual.
async function readParts() {
  const parts = all(".parts > ul").slice(0, 4).map(async (list, i) => {
    const links = all(":scope > li > a", list).filter((a) => i < 3 || manualPages.includes(pageName(a)));
    return { title: list.previousElementSibling?.textContent, pages: await Promise.all(links.map(readPage)) };
  });
  return Promise.all(parts);
}

// The ids of all the pages will share one document, so each gets its page's name in front.
async function readPage(link) {
  const name = pageName(link);
  const main = (await read(link.href, "text/html")).querySelector("main");
  const page = element("section", { id: name }, ...main.childNodes);
  all("[id]", page).forEach((target) => (target.id = `${name}.${target.id}`));
  for (const a of all("a[href]", page)) {
    const url = new URL(a.getAttribute("href"), link.href);
    if (url.protocol === "file:") a.setAttribute("href", `#${pageName(url)}${url.hash.replace("#", ".")}`);
  }
  return page;
}

// The first, the last and the one that the page starts at, and then the middle of the widest gap.
function chooseFrames(count, start) {
  const chosen = [...new Set([0, start, count - 1])];
  while (chosen.length < Math.min(framesShown, count)) {
    const distances = Array.from({ length: count }, (_, i) => Math.min(...chosen.map((c) => Math.abs(c - i))));
    chosen.push(distances.indexOf(Math.max(...distances)));
  }
  return chosen.sort((a, b) => a - b);
}

function spreadSlider(slider) {
  const frames = JSON.parse(slider.dataset.frames);
  const picture = slider.closest("figure").querySelector("img");
  const shown = chooseFrames(frames.length, slider.querySelector("input").valueAsNumber).map((i) => {
    const [src, numbers, command] = frames[i];
    return element("div", {}, element("img", { src, alt: picture.alt }), numbers, element("samp", {}, command));
  });
  const title = pdfWords.frames(slider.querySelector("label span").textContent, shown.length, frames.length);
  slider.replaceWith(element("div", { className: "frames" }, element("b", {}, title), ...shown));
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

// Hints and solutions are kept apart, so that looking up a hint does not show the solution.
function moveAnswers() {
  const part = (name) => element("div", { className: name }, element("h2", { id: `answers.${name}` }, pdfWords[name]));
  const [hints, solutions] = [part("hints"), part("solutions")];
  for (const exercise of all("[data-exercise]")) {
    const heading = exercise.querySelector("h3");
    const move = (spoilers, to, text) => {
      const id = `${to.className}.${exercise.dataset.exercise}`;
      const title = element("h3", { id }, ...heading.cloneNode(true).childNodes);
      const back = element("p", { className: "pointers" }, pageLink(heading, pdfWords.toExercise));
      to.append(element("div", { className: "answer" }, element("header", {}, title, back), ...spoilers));
      return pageLink(title, text);
    };
    const spoilers = all(".spoiler", exercise);
    spoilers.at(-1).querySelector("summary").remove();
    exercise.append(element("p", { className: "pointers" }, move(spoilers.slice(0, -1), hints, pdfWords.toHints),
                            move(spoilers.slice(-1), solutions, pdfWords.toSolution)));
  }
  return element("section", { id: "answers" }, element("h1", {}, pdfWords.answers),
                 element("div", { className: "contents" }, hints, solutions));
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

function runningHeads(pages) {
  return element("style", {}, ...pages.map((page) => {
    const title = [...page.querySelector("h1").childNodes].map((node) => node.textContent.trim()).join(" · ");
    return `#${page.id} { page: ${page.id}; } @page ${page.id} { @bottom-left { content: ${JSON.stringify(title)}; } }\n`;
  }));
}

async function typeset() {
  const done = new Promise((resolve) => addEventListener("typeset", resolve));
  for (const script of all("script[src*=math]", await read("index.html", "text/html"))) {
    document.head.append(element("script", { src: script.getAttribute("src"), async: false }));
  }
  await done;
}

// What scrolls sideways on a screen is shrunk until it fits. Output wraps, unless it has columns.
function shrinkToFit() {
  all("pre > *, .frames samp").forEach(keepWhole);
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

  const answers = moveAnswers();
  book.append(answers);
  book.prepend(element("section", { id: "cover" }, element("p", { className: "name" }, title),
                       element("p", {}, pdfWords.subtitle), element("p", { className: "note" }, pdfWords.note)),
               contents([...parts, { pages: [answers] }]));
  document.head.append(runningHeads([...pages, answers]));
  for (const label of all("h1 small")) {
    label.append(label.nextSibling.splitText(1).previousSibling); // The space, which would indent the title.
  }
  all(".files").forEach((files) => files.remove());
  all("details").forEach(unfold);
  all(".slider").forEach(spreadSlider);
  for (const a of all("a[href^='#']")) {
    if (!document.getElementById(decodeURIComponent(a.hash.slice(1)))) a.replaceWith(...a.childNodes);
  }
  for (const table of all(".table table:has(th)")) {
    table.createTHead().append(table.rows[0]); // So that it is repeated on each page.
  }
  await Promise.all(all("figure img").map(traceHeatMaps));
  await typeset();
  const error = document.querySelector(".MathJax_Error, .noError, .merror");
  if (error) throw `a formula could not be typeset: ${error.textContent}`;
  shrinkToFit();
  // Chromium would quietly shrink every page to make room for it.
  const wide = pages.find((page) => page.scrollWidth > page.clientWidth + 1);
  if (wide) throw `something in ${wide.id}.html is wider than the paper`;
  all("script").forEach((script) => script.remove());
  return "ready";
}

assemble().catch(String).then((outcome) => (document.documentElement.dataset.outcome = outcome));
