// Light or dark: the system's choice, until the reader makes one. This runs before the first paint.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let choice = null;
  // A browser may refuse storage. The choice then lasts for this page.
  try { choice = localStorage.getItem("regress-theme"); } catch {}

  const isDark = () => (choice ? choice === "dark" : system.matches);
  const apply = () => {
    root.classList.toggle("dark-mode", isDark());
    root.classList.toggle("light-mode", !isDark());
    document.querySelector(".theme-toggle")?.setAttribute("aria-pressed", isDark());
  };
  root.classList.add("scripted");
  apply();
  system.addEventListener("change", apply);
  addEventListener("DOMContentLoaded", () => {
    apply();
    document.querySelector(".theme-toggle").addEventListener("click", () => {
      choice = isDark() ? "light" : "dark";
      try { localStorage.setItem("regress-theme", choice); } catch {}
      apply();
    });
  });
})();
