// Chapter 10's form, which writes and runs the regress-fit command for a file of the reader's.
import { element, say } from "../elements.js";
import { words } from "../words.js";
import { makeRunnable } from "./commands.js";
import { quoted } from "./shell.js";

export const mostMegabytes = 50;

/**
 * @param {string} label
 * @param {Element} input
 */
export const labelled = (label, input) => element("label", { className: "field" }, element("span", {}, label), input);

/** @param {Element} place The form goes after this. */
export function addOwnTable(place) {
  const picker = () => element("input", { type: "file", accept: ".csv,.tsv,.txt,text/*" });
  const [table, newRows] = [picker(), picker()];
  const formula = element("input", { type: "text", placeholder: "price ~ area + district", spellcheck: false, autocapitalize: "off" });
  const start = element("pre", { className: "output" });
  const refusal = element("p", { className: "note", role: "alert" });
  const block = element("pre", { className: "command" });
  const command = element("div", { hidden: true }, block);
  place.after(element("aside", { className: "own-table" },
    element("p", { className: "aside-title" }, words.ownTable), element("p", {}, words.ownTableHelp(mostMegabytes)),
    labelled(words.table, table), start, labelled(words.formula, formula), labelled(words.newRows, newRows), refusal, command));

  /** @type {Record<string, Blob>} */
  let files = {};
  const { console, show } = makeRunnable(block, "", () => files);

  function writeCommand() {
    files = {};
    const [tableName, newName] = [table, newRows].map((input) => {
      const [file] = input.files;
      if (!file) return "";
      // A name must not pass for an option, or for the other file's.
      const name = (file.name in files ? "new-" : "") + file.name.replace(/^-/, "./-");
      files[name] = file;
      return quoted(name);
    });
    command.hidden = !tableName;
    show(`regress-fit ${tableName} ${quoted(formula.value)} --report report.html` +
      (newName && ` --predict ${newName} > predictions.csv`));
  }

  for (const input of [table, newRows]) {
    input.addEventListener("change", async () => {
      const [file] = input.files;
      const isTooLarge = file?.size > mostMegabytes * 1e6;
      say(refusal, isTooLarge ? words.tableTooLarge(file.name, mostMegabytes) : "");
      if (isTooLarge) input.value = "";
      writeCommand();
      // The columns' names, for writing the formula.
      say(start, (await table.files[0]?.slice(0, 2000).text() ?? "").split(/\r\n?|\n/, 3).join("\n"));
    });
  }
  formula.addEventListener("input", writeCommand);
  formula.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.isComposing && !command.hidden) console.start();
  });
}
