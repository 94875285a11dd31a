// Strings among the children become text, never markup.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (label, onclick, className = "") => element("button", { type: "button", className, onclick }, label);

// Leaves the same words alone, so that a screen reader does not repeat them.
export function say(where, text) {
  if (where.textContent !== text) where.textContent = text;
}
