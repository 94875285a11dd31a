// The menu on a phone, the copy buttons, and what the style sheets and screen readers cannot tell
// from the page as it is written.
(() => {
  const menu = document.querySelector(".menu-toggle");
  const showMenu = (shown) => {
    menu.setAttribute("aria-expanded", shown);
    document.body.classList.toggle("menu-open", shown);
  };
  menu.addEventListener("click", () => showMenu(menu.getAttribute("aria-expanded") !== "true"));
  const sidebar = document.getElementById("the-sidebar");
  const parts = sidebar.querySelector(".parts");
  const current = parts.querySelector("[aria-current]").parentElement;
  if (current.offsetTop + current.offsetHeight > sidebar.clientHeight) {
    parts.scrollTop = current.offsetTop - sidebar.clientHeight / 4;
  }
  sidebar.addEventListener("click", (event) => {
    if (event.target.closest("a")) showMenu(false);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") showMenu(false);
  });

  // Doxygen writes a listing as a div for each line, and an empty line as one space.
  const textOf = (box) => box.matches("pre")
    ? box.innerText.trimEnd()
    : [...box.querySelectorAll(".line")].map((line) => line.textContent.trimEnd() + "\n").join("");

  for (const box of document.querySelectorAll("main div.fragment, main pre:not(.output)")) {
    // A listing is read now, before MathJax replaces the TeX in its comments.
    const listing = box.matches("pre") ? null : textOf(box);
    const button = Object.assign(document.createElement("button"),
                                 { type: "button", className: "copy", textContent: words.copy });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(listing ?? textOf(box));
        button.textContent = words.copied;
      } catch {
        getSelection().selectAllChildren(box);
        button.textContent = words.selected;
      }
      setTimeout(() => (button.textContent = words.copy), 1500);
    });
    const holder = Object.assign(document.createElement("div"), { className: "copyable" });
    box.replaceWith(holder);
    holder.append(box, button);
  }

  document.querySelectorAll("main pre > *").forEach(keepWhole);

  // MathJax draws a formula as a picture, so a screen reader is given its TeX.
  for (const formula of document.querySelectorAll(".math, .formulaDsp")) {
    formula.setAttribute("role", "img");
    formula.setAttribute("aria-label", formula.textContent.trim().slice(2, -2));
  }

  // Folded text is printed, except for hints and solutions.
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [...document.querySelectorAll("details:not([open], .spoiler)")];
    unfolded.forEach((details) => (details.open = true));
  });
  addEventListener("afterprint", () => unfolded.forEach((details) => (details.open = false)));
})();
