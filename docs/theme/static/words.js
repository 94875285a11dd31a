// The words that the scripts show or look for. The theme's other words are in header.html and
// footer.html.
const words = {
  copy: "Copy",
  copied: "Copied",
  selected: "Selected",
  results: (shown, found) => shown < found ? `The best ${shown} of ${found} results`
    : `${found || "No"} result${found === 1 ? "" : "s"}`,
};
