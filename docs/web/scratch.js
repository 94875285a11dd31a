// The scratch editor, which is `./book run` in the page.
import { solvedBuilds } from "./checking.js";
import { Draft } from "./draft.js";
import { element } from "./elements.js";
import { compileProgram } from "./judge.js";
import { commandsTyped } from "./run/commands.js";
import { Console } from "./run/console.js";
import { labelled, mostMegabytes } from "./run/own_table.js";
import { words } from "./words.js";

/**
 * @param {any} file An Answer of workbook.js, for the program.
 * @param {any[]} answers Those to the exercises.
 * @returns {HTMLElement}
 */
export function makeScratchEditor(file, answers) {
  const typed = element("input", { type: "text", spellcheck: false, autocapitalize: "off" });
  const picker = element("input", { type: "file", multiple: true });
  const console = new Console(async () => {
    const { text } = draft.editor;
    /** @type {File[]} */
    const chosen = [...picker.files];
    if (chosen.reduce((sum, { size }) => sum + size, 0) > mostMegabytes * 1e6) throw new Error(words.filesTooLarge(mostMegabytes));
    const [command] = commandsTyped(`${file.path} ${typed.value}`);
    const { program, report, line } = await compileProgram(file.name, text, solvedBuilds(answers), console.showDownload);
    if (console.stop) console.output.textContent = report;
    if (draft.editor.text === text) draft.editor.markLine(line);
    if (!program) throw new Error(words.notCompiled);
    return [{ ...command, files: Object.fromEntries(chosen.map((one) => [one.name, one])), program, source: text }];
  });
  /** @type {Draft} */
  const draft = new Draft(file, { label: words.program(file.path), onRun: () => console.start(), onReplace: () => console.clear() });
  console.controls.append(draft.resetButton);
  console.controls.after(draft.note);
  return element("div", { className: "answer scratch" },
    element("p", { className: "note" }, words.scratchHelp(file.path)), draft.editor.dom,
    element("details", {}, element("summary", {}, words.inputs), labelled(words.arguments, typed), labelled(words.files, picker)),
    console.dom, draft.backups);
}
