// MathJax reads this when it starts. It looks only inside formulas: all other text stays text.
window.MathJax = {
  jax: ["input/TeX", "output/SVG"],
  extensions: ["tex2jax.js"],
  TeX: { extensions: ["AMSmath.js", "AMSsymbols.js"] },
  tex2jax: { ignoreClass: "no-math", processClass: "math|formulaDsp" },
  SVG: { font: "TeX", scale: 92, blacker: 1, EqnChunk: 200, EqnChunkDelay: 0,
         // Of the page's width: by its container's, a short formula would break in a table's cell.
         linebreaks: { automatic: true, width: "105%" } },
  showMathMenu: false,
  messageStyle: "none",
  positionToHash: false, // place.js decides where to go.
  AuthorInit: () => MathJax.Hub.Register.StartupHook("End", () => {
    // A displayed formula that is still too wide shrinks this far, and then scrolls.
    for (const svg of document.querySelectorAll(".math.display svg")) {
      svg.style.minWidth = `calc(0.75 * ${svg.getAttribute("width")})`;
    }
    dispatchEvent(new Event("typeset"));
  }),
};
