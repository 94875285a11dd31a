// The scratch editor, which is `./book run` in the page.
import { solvedBuilds } from "./checking.js";
import { Draft } from "./draft.js";
import { element } from "./elements.js";
import { compileProgram } from "./judge.js";
import { Console } from "./run/console.js";
import { words } from "./words.js";

/**
 * @param {any} file An Answer of workbook.js, for the program.
 * @param {any[]} answers Those to the exercises.
 * @returns {HTMLElement}
 */
export function makeScratchEditor(file, answers) {
  const console = new Console(async () => {
    const { text } = draft.editor;
    const { program, report, line } = await compileProgram(file.name, text, solvedBuilds(answers), console.showDownload);
    if (console.stop) console.output.textContent = report;
    if (draft.editor.text === text) draft.editor.markLine(line);
    if (!program) throw new Error(words.notCompiled);
    return [{ words: [file.path], program, source: text }];
  });
  /** @type {Draft} */
  const draft = new Draft(file, { label: words.program(file.path), onRun: () => console.start(), onReplace: () => console.clear() });
  console.controls.append(draft.resetButton);
  console.controls.after(draft.note);
  return element("div", { className: "answer scratch" },
    element("p", { className: "note" }, words.scratchHelp(file.path)), draft.editor.dom, console.dom, draft.backups);
}
