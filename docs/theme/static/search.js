// Search by section. The index is a script, since a page on file:// may not fetch, and is loaded
// at the first use. Matching substrings serves Chinese, which has no spaces, as well as English.
(() => {
  const box = document.querySelector(".search");
  const [input, status, list] = box.children;

  // Lower case without accents, and as long as the original, so that positions carry over.
  const fold = (text) => text.replace(/[À-ž]/g, (c) => c.normalize("NFD")[0])
    .replace(/[‘’]/g, "'").toLowerCase();
  const decoder = document.createElement("textarea");
  const decode = (html) => ((decoder.innerHTML = html), decoder.value);

  let loading;
  const sections = () => (loading ??= new Promise((loaded) => {
    const script = Object.assign(document.createElement("script"), { src: "search-index.js" });
    script.onload = () => loaded(window.searchIndex.map((fields) => {
      const [address, page, title, text] = fields.map(decode);
      return { address, page, title, text, head: fold(title || page), body: fold(text) };
    }));
    document.head.append(script);
  }));

  // Zero unless every term is there. Headings, repeats and the whole phrase count for more.
  const score = ({ address, head, body }, terms) => {
    let total = terms.length > 1 && `${head} ${body}`.includes(terms.join(" ")) ? 10 : 0;
    for (const term of terms) {
      const points = (head.includes(term) ? 8 : 0) + Math.min(body.split(term).length - 1, 5);
      if (points === 0) return 0;
      total += points;
    }
    return address.startsWith("group_") ? total / 3 : total;
  };

  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const excerpt = ({ text, body }, terms) => {
    const term = [terms.join(" "), ...terms].find((candidate) => body.includes(candidate)) ?? "";
    const at = body.indexOf(term);
    const end = at + term.length;
    const before = at > 50 ? "…" + text.slice(at - 50, at).replace(/^\w*/, "") : text.slice(0, at);
    const after = text.length > end + 90
      ? text.slice(end, end + 90).replace(/\w*$/, "") + "…" : text.slice(end);
    return element("span", before, element("mark", text.slice(at, end)), after);
  };

  const result = (section, terms) => {
    const link = element("a", element("b", section.title || section.page),
                         element("small", section.title && section.page), excerpt(section, terms));
    link.href = section.address;
    return element("li", link);
  };

  input.addEventListener("focus", sections);
  input.addEventListener("input", async () => {
    const all = await sections();
    const terms = fold(input.value).split(/\s+/).filter(Boolean);
    const found = all.map((section) => [score(section, terms), section])
      .filter(([points]) => points > 0).sort((a, b) => b[0] - a[0]);
    const shown = found.slice(0, 30);
    list.replaceChildren(...shown.map(([, section]) => result(section, terms)));
    box.classList.toggle("searching", terms.length > 0);
    status.textContent = terms.length === 0 ? ""
      : found.length > shown.length ? `The best ${shown.length} of ${found.length} sections`
      : `${found.length || "No"} section${found.length === 1 ? "" : "s"}`;
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") list.querySelector("a")?.click();
  });
})();
