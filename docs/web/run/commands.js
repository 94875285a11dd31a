// Lets the reader edit and run each `regress-…` command on the page.
import { button, element } from "../elements.js";
import { words } from "../words.js";
import { Console } from "./console.js";
import { ShellError, commandsIn } from "./shell.js";

// The site's programs are always on the path.
const settingPath = /^export PATH=.*\n/gm;

/**
 * The commands in a text. Throws what the reader is to be told.
 * @param {string} text
 */
export function commandsTyped(text) {
  try {
    return commandsIn(text.replace(settingPath, ""));
  } catch (error) {
    throw error instanceof ShellError ? new Error(words.noShell(error.message)) : error;
  }
}

/**
 * Lays a text field over a block of text, which goes on giving it its size and is what is printed.
 * @param {HTMLElement} block
 * @param {string} label
 * @param {string} text
 */
function makeEditable(block, label, text) {
  const field = element("textarea", { ariaLabel: label, spellcheck: false, autocapitalize: "off", autocomplete: "off", rows: 1 });
  field.setAttribute("autocorrect", "off");
  const mirror = element("code");
  const set = (/** @type {string} */ value) => (mirror.textContent = `${(field.value = value)} `);
  field.addEventListener("input", () => (mirror.textContent = `${field.value} `));
  const holder = element("div", { className: "editable" });
  block.replaceWith(holder);
  holder.append(block, field);
  block.replaceChildren(mirror);
  block.ariaHidden = "true";
  set(text);
  return { field, holder, set };
}

/**
 * Puts a console below a block, to run the commands in it.
 * @param {HTMLElement} block
 * @param {string} text
 * @param {() => Record<string, Blob>} files
 */
export function makeRunnable(block, text, files) {
  const { field, holder, set } = makeEditable(block, words.command, text);
  const console = new Console(() => commandsTyped(field.value).map((command) => ({ ...command, files: files() })));
  const reset = button(words.reset, () => (show(text), field.focus()));
  /** @param {string} next */
  function show(next) {
    set((text = next));
    console.clear();
    reset.hidden = true;
  }
  field.addEventListener("input", () => (reset.hidden = field.value === text));
  field.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    console.start();
  });
  reset.hidden = true;
  console.controls.append(reset);
  (holder.closest(".copyable") ?? holder).after(console.dom);
  return { console, show };
}

/**
 * An exercise shows a small table, and then a command that names it. That table can be edited too.
 * @param {HTMLElement} block
 * @param {string} command
 * @returns {() => Record<string, Blob>}
 */
function tableAbove(block, command) {
  const name = command.match(/ (\w+\.csv)\b/)?.[1];
  const blocks = [...block.closest("[data-exercise]")?.querySelectorAll("pre") ?? []];
  const table = blocks[blocks.findIndex((other) => other === block) - 1];
  if (!name || !table) return () => ({});
  const { field } = makeEditable(table, name, (table.textContent ?? "").trimEnd());
  return () => ({ [name]: new Blob([`${field.value}\n`]) });
}

/**
 * A command within a sentence gets a small button, which runs it below the paragraph.
 * @param {Element} code
 */
function offerToRun(code) {
  const offer = button(words.run, () => {
    const block = element("pre", { className: "command" });
    const holder = element("div", {}, block);
    if (code.closest("p")) code.closest("p")?.after(holder);
    else code.closest("li")?.append(holder);
    offer.remove();
    const { console } = makeRunnable(block, code.textContent ?? "", () => ({}));
    console.start();
    console.button.focus();
  }, "run-here");
  code.after(offer);
}

export function addConsoles() {
  for (const code of document.querySelectorAll("main :is(p, li) > code")) {
    if (/^regress-\S+ [^|]+$/.test(code.textContent ?? "")) offerToRun(code);
  }
  for (const block of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main pre:not(.output)"))) {
    const slider = block.closest(".slider");
    const thumb = slider?.querySelector("input");
    const frames = JSON.parse(slider?.getAttribute("data-frames") ?? "[]");
    const text = () => (thumb ? frames[thumb.valueAsNumber][2] : (block.textContent ?? "").trimEnd());
    const command = text();
    if (!/^(regress-.*\n?)+$/.test(command.replace(settingPath, "").replaceAll("\\\n", ""))) continue;
    const { show } = makeRunnable(block, command, tableAbove(block, command));
    thumb?.addEventListener("input", () => show(text()));
  }
}
