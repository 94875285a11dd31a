// Shows a class's results: the table, the commonest mistakes, and an answer beside its verdict.
import { button, element, say } from "../elements.js";
import { paragraphsOf } from "../report.js";
import { countSolved, mistakesIn, numberOf, stateOf } from "./results.js";
import { words } from "./words.js";

/** @import {Answer, Exercise, Workbook} from "./workbooks.js" */
/** @import {State} from "./results.js" */

const mistakesShown = 10;

/** @type {Record<State, string>} */
const marks = { solved: "✓", printed: "=", wrong: "✗", does_not_compile: "!", overran: "∞", untouched: "·", waiting: "?" };

const labelOf = (/** @type {Exercise} */ exercise) => `${numberOf(exercise)} ${exercise.title}`;

const legend = () => element("p", { className: "legend" }, ...Object.entries(marks).map(([state, mark]) =>
  element("span", {}, element("b", { className: `mark is-${state}` }, mark), words.states[/** @type {State} */ (state)])));

/**
 * @param {HTMLElement} parent
 * @param {Workbook} workbook
 * @param {Exercise} exercise
 */
function openAnswer(parent, workbook, exercise) {
  const answer = /** @type {Answer} */ (workbook.answers.get(exercise.name));
  const title = `${workbook.name}: ${labelOf(exercise)}`;
  const dialog = element("dialog", { ariaLabel: title, onclose: () => dialog.remove() },
    element("header", {}, element("b", {}, title), button(words.close, () => dialog.close())),
    element("p", {}, words.states[stateOf(answer)]),
    element("pre", { className: "output" }, ...paragraphsOf(answer.verdict?.report ?? answer.failure ?? "")),
    element("pre", {}, answer.text));
  parent.append(dialog);
  dialog.showModal();
}

/**
 * Fills `box`, and returns what to call when an answer has got its verdict.
 * @param {HTMLElement} box
 * @param {Workbook[]} workbooks
 * @param {Exercise[]} exercises
 * @returns {(answer: Answer) => void}
 */
export function showResults(box, workbooks, exercises) {
  /** @type {Map<Answer, () => void>} */
  const painters = new Map();
  const totals = exercises.map(() => element("td"));
  const mistakes = element("div", { className: "mistakes" });

  function rowOf(/** @type {Workbook} */ workbook) {
    const row = element("tr", {}, element("th", { scope: "row" }, workbook.name));
    if (workbook.problem) {
      row.append(element("td", { colSpan: exercises.length + 1, className: "problem" }, workbook.problem));
      return row;
    }
    const total = element("td");
    const count = () => say(total, `${countSolved([workbook], exercises)}`);
    count();
    row.append(total, ...exercises.map((exercise) => {
      const answer = workbook.answers.get(exercise.name);
      const mark = answer ? button("", () => openAnswer(box, workbook, exercise)) : element("span", { role: "img" });
      const paint = () => {
        const state = stateOf(answer);
        const title = words.states[state];
        Object.assign(mark, { className: `mark is-${state}`, textContent: marks[state], title, ariaLabel: title });
      };
      paint();
      if (answer) painters.set(answer, () => [paint, count].forEach((update) => update()));
      return element("td", {}, mark);
    }));
    return row;
  }

  function addUp() {
    exercises.forEach((exercise, k) => say(totals[k], `${countSolved(workbooks, [exercise])}`));
    const commonest = mistakesIn(workbooks, exercises).slice(0, mistakesShown);
    mistakes.hidden = commonest.length === 0;
    mistakes.replaceChildren(element("h3", {}, words.mistakes), element("ol", {}, ...commonest.map(({ exercise, diagnosis, makers }) =>
      element("li", {}, element("b", {}, words.mistake(makers.length, labelOf(exercise))), " ",
        button(words.example, () => openAnswer(box, makers[0], exercise)), element("p", {}, diagnosis)))));
  }

  const heading = (/** @type {string} */ text, title = "") => element("th", { scope: "col", title }, text);
  const table = element("table", {},
    element("thead", {}, element("tr", {}, heading(words.workbook), heading(words.states.solved),
      ...exercises.map((exercise) => heading(numberOf(exercise), exercise.title)))),
    element("tbody", {}, ...workbooks.map(rowOf)),
    element("tfoot", {}, element("tr", {}, element("th", { scope: "row" }, words.states.solved), element("td"), ...totals)));
  addUp();
  box.replaceChildren(...workbooks.length === 0 ? [] : [legend(), element("div", { className: "grid" }, table), mistakes]);
  return (answer) => {
    painters.get(answer)?.();
    addUp();
  };
}
