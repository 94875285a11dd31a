// The menu on a phone, the copy buttons, names for formulas, and unfolding for print.
(() => {
  const menu = document.querySelector(".menu-toggle");
  const showMenu = (shown) => {
    menu.setAttribute("aria-expanded", shown);
    document.body.classList.toggle("menu-open", shown);
  };
  menu.addEventListener("click", () => showMenu(menu.getAttribute("aria-expanded") !== "true"));
  const sidebar = document.getElementById("the-sidebar");
  const current = sidebar.querySelector("[aria-current]").parentElement;
  if (current.offsetTop + current.offsetHeight > sidebar.clientHeight) {
    sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 4;
  }
  sidebar.addEventListener("click", (event) => {
    if (event.target.closest("a")) showMenu(false);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") showMenu(false);
  });

  // Doxygen writes a listing as a div for each line, and an empty line as one space.
  const textOf = (box) => box.matches("pre")
    ? box.textContent.trimEnd()
    : [...box.querySelectorAll(".line")].map((line) => line.textContent.trimEnd() + "\n").join("");

  for (const box of document.querySelectorAll("main div.fragment, main pre:not(.output)")) {
    // A listing is read now, before MathJax replaces the TeX in its comments.
    const listing = box.matches("pre") ? null : textOf(box);
    const button = Object.assign(document.createElement("button"),
                                 { type: "button", className: "copy", textContent: "Copy" });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(listing ?? textOf(box));
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(box);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    const holder = Object.assign(document.createElement("div"), { className: "copyable" });
    box.replaceWith(holder);
    holder.append(box, button);
  }

  // MathJax draws a formula as a picture, so a screen reader is given its TeX.
  for (const formula of document.querySelectorAll(".math, .formulaDsp")) {
    formula.setAttribute("role", "img");
    formula.setAttribute("aria-label", formula.textContent.trim().slice(2, -2));
  }

  // Folded text is printed, except for what commands print and any details.spoiler.
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [...document.querySelectorAll("details:not([open], .run details, .spoiler)")];
    unfolded.forEach((details) => (details.open = true));
  });
  addEventListener("afterprint", () => unfolded.forEach((details) => (details.open = false)));
})();
