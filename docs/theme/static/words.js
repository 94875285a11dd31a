// The words that the scripts show or look for. The theme's other words are in header.html and
// footer.html.
const words = {
  copy: "Copy",
  copied: "Copied",
  selected: "Selected",
  results: (shown, found) => shown < found ? `The best ${shown} of ${found} results`
    : `${found || "No"} result${found === 1 ? "" : "s"}`,
  // A caption that names one of these would be false of its figure's negative.
  shades: /\b(black|white|pale|dark)(e?r|e?st)?\b/i,
};
