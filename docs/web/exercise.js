// An exercise on the page: its editor, its buttons and its verdict.
import { check } from "./checking.js";
import { Draft } from "./draft.js";
import { button, element, say } from "./elements.js";
import { paragraphsOf } from "./report.js";
import * as storage from "./storage.js";
import { words } from "./words.js";

export function addEditor(section, answer, answers) {
  let judged = null; // The text that the report is about.
  let busy = false;

  const status = element("span", { role: "status" });
  const report = element("pre", { className: "output", ariaLive: "polite" });
  const figure = element("figure", { hidden: true });
  const checkButton = button(words.check, onCheck, "check");
  const { editor, note, backups, resetButton } = new Draft(answer, { label: words.editor(answer.label), onRun: onCheck, onReplace });
  const controls = element("div", { className: "controls" }, checkButton, status, resetButton);
  const outcome = element("div", { className: "outcome" }, controls, note, report);
  const box = element("div", { className: "answer" }, editor.dom, outcome, figure, backups);

  function showFigure(svg) {
    URL.revokeObjectURL(figure.firstChild?.src);
    const src = svg && URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    figure.replaceChildren(...(svg ? [element("img", { src, alt: words.verdictFigure, width: 520, height: 380 })] : []));
    figure.hidden = !svg;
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
      report.replaceChildren(...paragraphsOf(verdict.report));
      showFigure(verdict.figure);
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

  function onReplace() {
    judged = null;
    say(report, "");
    showFigure("");
  }

  function refresh() {
    const stale = judged !== null && judged !== editor.text;
    box.classList.toggle("solved", answer.solved);
    box.classList.toggle("stale", stale || busy);
    if (!busy) say(status, answer.solved ? words.solved : stale ? words.edited : judged === null ? "" : words.unsolved);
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
