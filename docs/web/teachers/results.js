// What the verdicts add up to: each cell's state, the commonest mistakes, and the CSV.
import { words } from "./words.js";

/** @import {Answer, Exercise, Workbook} from "./workbooks.js" */
/** @typedef {keyof typeof words.states} State */

/**
 * @param {Answer | undefined} answer
 * @returns {State}
 */
export function stateOf(answer) {
  if (!answer) return "untouched";
  if (!answer.verdict) return "waiting";
  const { kind } = answer.verdict;
  if (kind === "solved") return answer.isPrinted ? "printed" : "solved";
  return kind === "overran" || kind === "does_not_compile" ? kind : "wrong";
}

export const numberOf = (/** @type {Exercise} */ { chapter, number }) => `${chapter}.${number}`;

/**
 * @param {Workbook[]} workbooks
 * @param {Exercise[]} exercises
 */
export const countSolved = (workbooks, exercises) => workbooks
  .flatMap(({ answers }) => exercises.filter(({ name }) => answers.get(name)?.verdict?.kind === "solved")).length;

/**
 * Each diagnosis of each exercise, with the workbooks that got it, the commonest first. To have left
 * a function unwritten is no mistake.
 * @param {Workbook[]} workbooks
 * @param {Exercise[]} exercises
 */
export function mistakesIn(workbooks, exercises) {
  return exercises.flatMap((exercise) => {
    /** @type {Map<string, Workbook[]>} */
    const found = new Map();
    for (const workbook of workbooks) {
      const verdict = workbook.answers.get(exercise.name)?.verdict;
      if (!verdict || verdict.kind === "solved" || verdict.kind === "unwritten") continue;
      const diagnosis = verdict.diagnosis.trim();
      found.set(diagnosis, [...found.get(diagnosis) ?? [], workbook]);
    }
    return [...found].map(([diagnosis, makers]) => ({ exercise, diagnosis, makers }));
  }).sort((a, b) => b.makers.length - a.makers.length);
}

// A spreadsheet runs a cell that starts like a formula, quoted or not. An apostrophe makes it text.
const field = (/** @type {string} */ text) => `"${text.replace(/^(?=\s*[-+=@－＋＝＠])/, "'").replaceAll('"', '""')}"`;

/**
 * The byte order mark is how Excel knows UTF-8.
 * @param {Workbook[]} workbooks
 * @param {Exercise[]} exercises
 */
export function csvOf(workbooks, exercises) {
  const head = [words.workbook, words.states.solved, words.problem, ...exercises.map((one) => `${numberOf(one)} ${one.name}`)];
  const rows = workbooks.map((workbook) => workbook.problem
    ? [workbook.name, "", workbook.problem, ...exercises.map(() => "")]
    : [workbook.name, `${countSolved([workbook], exercises)}`, "",
      ...exercises.map(({ name }) => words.states[stateOf(workbook.answers.get(name))])]);
  return `\ufeff${[head, ...rows].map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}
