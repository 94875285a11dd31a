// MathJax reads this when it starts. It looks only inside formulas: all other text stays text.
window.MathJax = {
  jax: ["input/TeX", "output/SVG"],
  extensions: ["tex2jax.js"],
  TeX: { extensions: ["AMSmath.js", "AMSsymbols.js"] },
  tex2jax: { ignoreClass: "no-math", processClass: "math|formulaDsp" },
  SVG: { font: "TeX", scale: 92, blacker: 1, EqnChunk: 200, EqnChunkDelay: 0 },
  showMathMenu: false,
  messageStyle: "none",
};
