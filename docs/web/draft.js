// A file of the workbook in an editor: saved as it is typed, with Reset and the backups.
import { makeEditor } from "./editor.js";
import { button, element, say } from "./elements.js";
import * as storage from "./storage.js";
import { words } from "./words.js";

export class Draft {
  note = element("p", { className: "note", role: "status" });
  backups = element("details", { className: "backups" });
  resetButton = button(words.reset, () => this.reset());
  /** @type {string | null} The file, as the editor last read or wrote it. */
  shown = null;
  /** Whether the reader typed that here. */
  typed = false;
  /** @type {(() => void) | null} Takes back the last Reset, until the file changes again. */
  undo = null;

  /**
   * @param {any} answer An Answer of workbook.js.
   * @param {{label: string, onRun: () => void, onReplace: () => void}} options
   */
  constructor(answer, { label, onRun, onReplace }) {
    this.answer = answer;
    this.onReplace = onReplace;
    this.editor = makeEditor({ label, onEdit: () => this.save(), onCheck: onRun });
    storage.watch(() => this.refresh());
  }

  save() {
    const { answer } = this;
    if (answer.content !== this.shown || !answer.legible) answer.backUp();
    answer.save(this.editor.text);
    this.shown = answer.content;
    this.typed = true;
    say(this.note, "");
  }

  /**
   * @param {string | null} backup What holds the version that has gone.
   * @param {string} otherwise
   */
  replaced(backup, otherwise) {
    this.typed = false;
    this.onReplace();
    say(this.note, backup ? words.kept(backup) : otherwise);
  }

  reset() {
    if (this.undo) {
      this.undo();
      return this.replaced(null, "");
    }
    const { backup, undo } = this.answer.reset();
    this.undo = backup ? undo : null;
    this.replaced(backup, words.starterAlready);
  }

  listBackups() {
    /** @type {{path: string, text: string}[]} */
    const all = this.answer.backups;
    const key = JSON.stringify(all);
    if (this.backups.key === key) return;
    const restore = (/** @type {string} */ path) => {
      this.replaced(this.answer.restore(path), "");
      this.backups.firstElementChild.focus();
    };
    const task = this.answer.starter.match(/^\/\*\*.*?\*\/\n/s)?.[0] ?? "";
    const summary = this.backups.firstElementChild ?? this.backups.appendChild(element("summary"));
    say(summary, words.backups(all.length));
    Object.assign(this.backups, { key, hidden: all.length === 0 });
    while (summary.nextSibling) summary.nextSibling.remove();
    summary.after(...all.flatMap(({ path, text }) => [
      element("div", { className: "controls" }, element("span", {}, path), button(words.restore, () => restore(path))),
      element("pre", {}, text.replace(task, "")),
    ]));
  }

  refresh() {
    const { answer } = this;
    if (answer.content !== this.shown) {
      const backup = this.typed && answer.backUp(this.shown);
      if (backup) say(this.note, words.otherTab(backup));
      if (!answer.legible) say(this.note, words.notUtf8);
      this.shown = answer.content;
      this.typed = false;
      this.editor.show(answer.text);
    }
    if (answer.started) this.undo = null;
    say(this.resetButton, this.undo ? words.undoReset : words.reset);
    this.listBackups();
  }
}
