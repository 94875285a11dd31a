// An exercise on the page: its editor, its buttons, its verdict and its backups.
import { check } from "./checking.js";
import { makeEditor } from "./editor.js";
import { button, element, say } from "./elements.js";
import * as storage from "./storage.js";
import { words } from "./words.js";

export function addEditor(section, answer, answers) {
  const status = element("span", { role: "status" });
  const note = element("p", { className: "note", role: "status" });
  const report = element("pre", { className: "output", ariaLive: "polite" });
  const backups = element("details", { className: "backups" });
  const checkButton = button(words.check, onCheck, "check");
  const editor = makeEditor({ label: words.editor(answer.label), onEdit, onCheck });
  const controls = element("div", { className: "controls" }, checkButton, status, button(words.reset, onReset));
  const outcome = element("div", { className: "outcome" }, controls, note, report);
  const box = element("div", { className: "answer" }, editor.dom, outcome, backups);

  let shown = null; // The file, as the editor last read or wrote it.
  let typed = false; // Whether the reader typed that here.
  let judged = null; // The text that the report is about.
  let busy = false;

  function onEdit() {
    if (answer.content !== shown || !answer.legible) answer.backUp();
    answer.save(editor.text);
    shown = answer.content;
    typed = true;
    say(note, "");
  }

  async function onCheck() {
    if (busy) return;
    busy = checkButton.ariaDisabled = true; // A disabled button would lose the focus.
    const { text } = editor;
    say(checkButton, words.check);
    say(note, "");
    controls.scrollIntoView({ block: "nearest" });
    try {
      const verdict = await check(answer, text, answers, status, words.checking);
      report.textContent = verdict.report.trimEnd();
      judged = text;
      if (editor.text === text) editor.markLine(verdict.line);
    } catch (error) {
      say(note, error.message);
      say(checkButton, words.retry);
    }
    busy = checkButton.ariaDisabled = false;
    refresh();
    // A reader who has scrolled away meanwhile is not pulled back.
    const { top } = controls.getBoundingClientRect();
    if (top > 0 && top < innerHeight) outcome.scrollIntoView({ block: "nearest" });
  }

  function replaced(backup, otherwise) {
    typed = false;
    judged = null;
    say(report, "");
    say(note, backup ? words.kept(backup) : otherwise);
  }

  function onReset() {
    replaced(answer.reset(), words.starterAlready);
  }

  function listBackups() {
    const all = answer.backups;
    const key = JSON.stringify(all);
    if (backups.key === key) return;
    const restore = (path) => {
      replaced(answer.restore(path), "");
      checkButton.focus(); // The list may be made anew.
    };
    Object.assign(backups, { key, hidden: all.length === 0 });
    backups.replaceChildren(element("summary", {}, words.backups(all.length)), ...all.flatMap(({ path, text }) => [
      element("div", { className: "controls" }, element("span", {}, path), button(words.restore, () => restore(path))),
      element("pre", {}, text.replace(answer.starter.match(/^.*?\*\/\n/s)[0], "")),
    ]));
  }

  function refresh() {
    if (answer.content !== shown) {
      const backup = typed && answer.backUp(shown);
      if (backup) say(note, words.otherTab(backup));
      if (!answer.legible) say(note, words.notUtf8);
      shown = answer.content;
      typed = false;
      editor.show(answer.text);
    }
    const stale = judged !== null && judged !== editor.text;
    box.classList.toggle("solved", answer.solved);
    box.classList.toggle("stale", stale || busy);
    if (!busy) say(status, answer.solved ? words.solved : stale ? words.edited : judged === null ? "" : words.unsolved);
    listBackups();
  }

  // The starter's listing gives way, and so does the terminal's command below it.
  const [listing, command] = [...section.querySelectorAll(":scope > .copyable")].slice(-2);
  command.previousElementSibling.remove();
  command.remove();
  listing.replaceWith(box);
  storage.watch(refresh);

  // The last spoiler is the solution.
  [...section.querySelectorAll(":scope > .spoiler")].slice(0, -1).forEach((hint, i) => {
    hint.firstElementChild.addEventListener("click", () => answer.seeHint(i + 1));
  });
}
