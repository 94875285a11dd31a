// Commands and output wrap, but not within an --option, nor a line whose spaces set out columns.
// The PDFs use this too.
function keepWhole(text) {
  const whole = /(^.*\S[ \u3000]{2,}\S.*$|(?<!\S)--?[a-z][\w-]*)/m;
  text.replaceChildren(...text.textContent.split(whole).map((piece, i) => i % 2
    ? Object.assign(document.createElement("span"), { className: "whole", textContent: piece })
    : piece));
}
