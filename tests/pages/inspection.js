// The part of the page check that runs inside a page. Each question is answered by a list of
// lines, which are faults unless they are `anchors` or `links`.
window.inspection = (() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const loads = (image) => image.decode().then(() => true, () => false);
  const enter = (input, value) => {
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // Whether a condition comes true. Only a broken page makes this wait long.
  const eventually = async (condition, ms = 20000) => {
    for (const end = Date.now() + ms; !condition(); await pause(2)) {
      if (Date.now() > end) return false;
    }
    return true;
  };

  const textsIn = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes;
  };

  // The pieces of running text, without code and formulas.
  const prose = () => textsIn(document.querySelector("main"))
    .filter((node) => !node.parentElement.closest("pre, code, script, .fragment, .math"));

  const unfold = () => all("details").forEach((details) => (details.open = true));
  const brief = (element) => `${element.textContent.trim().slice(0, 50)} at ${innerWidth}`;
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  const find = async (words) => {
    const status = document.querySelector(".search [role=status]");
    status.textContent = "";
    enter(document.querySelector(".search input"), words);
    await eventually(() => status.textContent);
    return all(".search a");
  };

  const questions = {
    anchors: () => all("[id]").map((element) => "#" + element.id),

    links: () => all("a[href]").map((link) => link.getAttribute("href") || "(empty)")
      .map((address) => address.replace(/\?find=[^#]*/, ""))
      .filter((address) => !/^https?:/.test(address)),

    overflow() {
      unfold();
      const { scrollWidth, clientWidth } = document.documentElement;
      return scrollWidth > clientWidth ? [`sideways overflow: ${scrollWidth} px at ${innerWidth}`] : [];
    },

    // A command must wrap. Anything else that is too wide must scroll, and have the glowing edge.
    clipping() {
      unfold();
      return all("main :not(svg, svg *)").filter((box) => {
        if (box.scrollWidth <= box.clientWidth + 1 || box.clientHeight <= 1) return false;
        const { overflowX, backgroundAttachment } = getComputedStyle(box);
        const signed = overflowX === "auto" && /local.*scroll/.test(backgroundAttachment);
        return overflowX !== "visible" && (!signed || box.matches(".command"));
      }).map((box) => `cut off: ${brief(box)}`);
    },

    buttons() {
      const range = new Range();
      const lines = textsIn(document.querySelector("main"))
        .filter((node) => node.data.trim() && !node.parentElement.matches(".copy"))
        .flatMap((node) => (range.selectNode(node), [...range.getClientRects()]));
      return all(".copy").filter((button) => {
        const place = button.getBoundingClientRect();
        return lines.some((line) => overlap(line, place));
      }).map((button) => `Copy covers text: ${brief(button.parentElement)}`);
    },

    formulas: () => [
      ...(window.MathJax?.Hub?.getAllJax() ?? []).filter((jax) => jax.texError)
        .map((jax) => jax.originalText),
      ...all(".math, .formulaDsp").filter((formula) => !formula.querySelector("svg"))
        .map((formula) => formula.textContent),
      ...prose().map((node) => node.data).filter((text) => /\\[([]|@f[$[]/.test(text)),
    ].map((tex) => `TeX did not typeset: ${tex}`),

    async images() {
      const faults = [];
      for (const image of all("img")) {
        if (!(await loads(image))) faults.push(`missing image: ${image.src}`);
        if (!image.alt.trim()) faults.push(`no alt text: ${image.src}`);
      }
      return faults;
    },

    // Every position must show a frame of its own, and none may move the text below.
    async sliders() {
      const faults = [];
      for (const input of all("input[type=range]")) {
        const figure = input.closest("figure");
        const image = figure.querySelector("img");
        const positions = Number(input.max) + 1;
        const [start, height] = [input.valueAsNumber, figure.offsetHeight];
        const fault = async (position) => {
          const before = image.src;
          enter(input, position);
          if (!(await eventually(() => image.src !== before, 3000))) return "does not change";
          if (!(await loads(image))) return "lacks a frame";
          return figure.offsetHeight !== height && "shifts the page";
        };
        for (let step = 1; step <= positions; ++step) {
          const found = await fault((start + step) % positions);
          if (found) {
            faults.push(`slider ${found}: ${figure.id} at ${input.value}`);
            break;
          }
        }
      }
      return faults;
    },

    // Words from the page's longest stretch of prose must lead back to the page.
    async search() {
      const texts = prose().filter((node) => node.parentElement.closest("p:not(.spoiler *)"));
      const longest = texts.map((node) => node.data).sort((a, b) => b.length - a.length)[0] ?? "";
      const words = longest.trim().split(/\s+/).slice(0, 8).join(" ");
      const found = !words || (await find(words)).some((link) => link.pathname === location.pathname);
      return found ? [] : [`search does not find: ${words}`];
    },
  };

  return {
    eventually,
    find,
    inView: (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    },
    typeset: () => eventually(
      () => !window.MathJax || MathJax.Hub?.Startup.signal.posted.includes("End"), 90000),
    lines: async (question) =>
      (await questions[question]()).map((line) => line.replaceAll("\n", " ")).join("\n"),
  };
})();
