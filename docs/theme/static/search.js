// Search by section. The index is a script, since a page on file:// may not fetch, and is loaded
// at the first use. Matching substrings serves Chinese, which has no spaces, as well as English.
(() => {
  const box = document.querySelector(".search");
  const [input, status, list] = box.children;

  // One spelling of a text, as long as the original, so that positions carry over.
  const fold = (text) => text.replace(/[À-ž]/g, (c) => c.normalize("NFD")[0]).toLowerCase()
    .replace(/[‘’]/g, "'").replace(/(?<=\w)[-–](?=\w)/g, " ").replace(/(?<=[iy])z/g, "s")
    .replaceAll("迴", "回").replaceAll("sked", "sced");
  // A query as the book would write it: "p值" has a space there, and "r^2" a raised digit.
  const respell = (query) => query.trim().replace(/\s+/g, " ").replace(/(?<=^r)\^?2$|\^2/gi, "²")
    .replace(/(?<=\p{sc=Han})(?=\w)|(?<=\w)(?=\p{sc=Han})/gu, " ");
  // What the forms of a term share: "overfits" and "Overfitting", or "mean" and "regress::mean()".
  const stem = (term) => fold(term).replace(/^(\w+::)+|\(\)$/g, "")
    .replace(/(?<=\w{3})(ations?|(?<=t)ting|ing|ed|es?|(?<!s)s)\b/g, "");

  // A glossary's "bias (of a model)" or "mean absolute error (MAE)", then "甲、乙 / 丙".
  const namesIn = (entry) => entry.replace(/ ?(\([a-z ]+\)|（.*?）|†|, [^\t]*)/g, "")
    .split(/[\t、/()]/).map((name) => name.trim()).filter(Boolean);

  const decoder = document.createElement("textarea");
  const decode = (html) => ((decoder.innerHTML = html), decoder.value);
  let loading;
  const sections = () => (loading ??= new Promise((loaded) => {
    const script = Object.assign(document.createElement("script"), { src: "search-index.js" });
    script.onload = () => loaded(window.searchIndex.map((fields) => {
      const [address, page, title, text, defined, homes, anchors] = fields.map(decode);
      const terms = homes ? namesIn(defined) : defined.split("\t").filter(Boolean);
      const names = [address.split("#")[1] ?? "", ...anchors.split("\t")].filter((id) => id.includes("."));
      return { address, page, title, text, terms, homes, names, stems: terms.map(stem),
               id: address.match(/(\w+)\.html/)[1], head: fold(title || page), body: fold(text) };
    }));
    document.head.append(script);
  }));

  // The glossary's entries for a query. A name's first words will do, or any part of a Chinese one.
  const entriesFor = (query, all) => {
    const part = stem(query);
    const chinese = /\p{sc=Han}{2}/u.test(part);
    const entries = all.filter((section) => section.homes);
    const [shortest] = entries.flatMap((entry) => entry.stems)
      .filter((name) => (chinese ? name.includes(part) : `${name} `.startsWith(`${part} `)))
      .sort((a, b) => a.length - b.length);
    return entries.filter((entry) => entry.stems.includes(shortest));
  };

  // Zero unless every word is there. Headings, repeats and the whole phrase count for more.
  const mentions = ({ id, head, body }, phrase) => {
    const parts = phrase.split(" ");
    let total = parts.length > 1 && `${head} ${body}`.includes(phrase) ? 10 : 0;
    for (const part of parts) {
      const points = (head.includes(part) ? 8 : 0) + Math.min(body.split(part).length - 1, 5);
      if (points === 0) return 0;
      total += points;
    }
    return id.startsWith("group_") ? total / 3 : total;
  };

  // The anchor at which a section defines a name in the code, such as "api.Line.b" for Line::b.
  const anchorOf = (query, { names }) => {
    const name = query.replace(/^(regress|ublas)::|^\.|\(.*\)$/g, "").replaceAll("::", ".");
    return names.find((anchor) => anchor.endsWith(`.${name}`));
  };

  // The sections that match, best first, each with the words to mark in it. Definitions lead, in
  // the book's order; a term's home is the chapter that the glossary names for it. The
  // library's names and appendix B's come before a chapter's own, and those before members.
  const search = (query, all) => {
    const entries = entriesFor(query, all);
    const phrases = [query, ...entries.flatMap((entry) => entry.terms)].map(fold);
    const stems = phrases.map(stem);
    const parts = phrases.flatMap((phrase) => phrase.split(" ")).sort((a, b) => b.length - a.length);
    const homes = entries.flatMap((entry) => entry.homes.replace(/#\S*/g, "").split("\t"));
    const isCode = /_|::|\(\)/.test(query);
    const exercise = query.match(/^(?:exercise|练习|練習|习题)? ?(\d+\.\d+)$/i)?.[1];
    return all.map((section) => {
      const anchor = anchorOf(query, section);
      const isFree = anchor && !/\.[A-Z]\w*\./.test(anchor);
      const isListed = /^(api|name)\./.test(anchor);
      const names = [isFree && isListed, isFree, isListed, anchor];
      const term = section.terms.find((_, i) => stems.includes(section.stems[i]));
      const home = homes.includes(section.id);
      const near = (text) => stems.some((name) => text.includes(name));
      const rank = [
        exercise && section.title.startsWith(`${exercise} `),
        ...names.map((found) => isCode && found),
        home && term,
        home && section.stems.some(near), // As "k-fold cross-validation" is.
        home && near(stem(section.head)),
        term && !section.homes,
        entries.includes(section),
        ...names,
        stem(section.head) === stems[0],
      ].findIndex(Boolean);
      const points = rank >= 0 ? 1e6 - rank
        : Math.max(...phrases.map((phrase) => mentions(section, phrase)));
      const name = anchor?.split(".").at(-1);
      return { section, points, anchor: (isCode || !term) && anchor,
               sought: [term ?? [], name ?? [], phrases, parts].flat() };
    }).filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  };

  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const excerpt = (text, at, end) => {
    const before = at > 50 ? "…" + text.slice(at - 50, at).replace(/^\w*/, "") : text.slice(0, at);
    const after = text.length > end + 90
      ? text.slice(end, end + 90).replace(/\w*$/, "") + "…" : text.slice(end);
    return element("span", before, element("mark", text.slice(at, end)), after);
  };

  const result = ({ section: { address, page, title, text, body, terms }, anchor, sought }) => {
    const phrase = sought.map(fold).find((candidate) => body.includes(candidate)) ?? "";
    const at = body.indexOf(phrase);
    const end = at + phrase.length;
    const link = element("a", element("b", title || page), element("small", title && page),
                         excerpt(text, at, end));
    const find = terms.includes(sought[0]) ? sought[0] : text.slice(at, end) || title;
    link.href = anchor && !address.endsWith(anchor) ? `${address.split("#")[0]}#${anchor}`
      : address.replace(".html", `.html?${new URLSearchParams({ find })}`);
    return element("li", link);
  };

  input.addEventListener("focus", sections);
  input.addEventListener("input", async () => {
    const all = await sections();
    const query = respell(input.value);
    const found = query ? search(query, all) : [];
    list.replaceChildren(...found.slice(0, 30).map(result));
    list.scrollTop = 0;
    box.classList.toggle("searching", query !== "");
    status.textContent = query && words.results(list.children.length, found.length);
  });
  input.addEventListener("keydown", (event) => {
    // While Chinese is being typed, Enter chooses the characters.
    if (event.key === "Enter" && !event.isComposing) list.querySelector("a")?.click();
  });
})();
