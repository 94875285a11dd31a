// The controls of the page for teachers. Nothing here touches the browser's own workbook.
import { button, element, say } from "../elements.js";
import { words as siteWords } from "../words.js";
import { forgetVerdicts, judgeAll, needed } from "./judging.js";
import { csvOf } from "./results.js";
import { showResults } from "./table.js";
import { words } from "./words.js";
import { submissionsOf, workbooksIn } from "./workbooks.js";

/** @import {Book, Workbook} from "./workbooks.js" */

/** @returns {Promise<Book>} */
async function fetchBook() {
  // The first is the edition's own, and the second lies beside this script.
  const [exercises, known] = await Promise.all(["exercises.json", new URL("known.txt", import.meta.url)].map(async (address) => {
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response.text();
  }));
  return { exercises: JSON.parse(exercises), known: new Set(known.split("\n")) };
}

/**
 * @param {Element} note What stands in the tool's place in a copy without the site's scripts.
 */
export async function addClassTable(note) {
  const book = await fetchBook();
  /** @type {Workbook[]} */
  const workbooks = [];
  let stop = new AbortController();

  const status = element("span", { role: "status" });
  const bar = element("progress", { hidden: true, ariaLabel: words.progress });
  const results = element("div");
  const chapters = [...new Set(book.exercises.map(({ chapter }) => chapter))].map((chapter) =>
    element("input", { type: "checkbox", value: chapter, checked: true, onchange: draw }));
  const counted = () => book.exercises.filter(({ chapter }) => chapters.some((box) => box.checked && +box.value === chapter));
  const work = (exercises = counted()) => workbooks.map((workbook) => needed(workbook, book.exercises, exercises));

  function draw() {
    const answers = work().flat();
    const judged = answers.filter(([, answer]) => answer.verdict).length;
    judgeButton.disabled = judged === answers.length;
    csvButton.disabled = clearButton.disabled = workbooks.length === 0;
    say(status, workbooks.length > 0 ? words.summary(workbooks.length, judged, answers.length) : "");
    return showResults(results, workbooks, counted());
  }

  /**
   * Runs a task that Stop can end, with the other controls off.
   * @param {(stop: AbortSignal) => Promise<void>} task
   */
  async function whileBusy(task) {
    const setBusy = (/** @type {boolean} */ busy) => {
      controls.disabled = busy;
      bar.hidden = stopButton.hidden = !busy;
    };
    stop = new AbortController();
    setBusy(true);
    stopButton.focus();
    const failure = await task(stop.signal).catch((error) => (stop.signal.aborted ? "" : error.message));
    setBusy(false);
    draw();
    if (failure) say(status, failure);
    if (document.activeElement === stopButton || document.activeElement === document.body) {
      (judgeButton.disabled ? csvButton : judgeButton).focus({ preventScroll: true });
    }
  }

  /** @type {(text: string, value: number, max: number) => void} */
  const showProgress = (text, value, max) => {
    say(status, text);
    Object.assign(bar, { max, value });
  };

  const read = (/** @type {File[]} */ files) => whileBusy(async (stop) => {
    const submissions = [...submissionsOf(files, book)];
    const found = [];
    for (const [k, [name, entries]] of submissions.entries()) {
      showProgress(words.reading(k + 1, submissions.length), k, submissions.length);
      found.push(...await workbooksIn(name, entries, book, stop));
    }
    for (const workbook of found) { // Every download from the site is called workbook.zip.
      let { name } = workbook;
      for (let k = 2; workbooks.some((other) => other.name === name); ++k) name = `${workbook.name} (${k})`;
      workbooks.push({ ...workbook, name });
    }
    workbooks.sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang, { numeric: true }));
    // Once the teacher has chosen chapters, the choice is theirs.
    const begun = book.exercises.filter(({ name }) => workbooks.some(({ answers }) => answers.has(name)));
    if (!isChosen && begun.length > 0) chapters.forEach((box) => (box.checked = begun.some(({ chapter }) => chapter === +box.value)));
  });

  const judge = () => whileBusy((stop) => {
    const show = draw();
    const all = work();
    const total = all.flat().length;
    let judged = all.flat().filter(([, answer]) => answer.verdict).length;
    const count = () => showProgress(words.judging(judged, total), judged, total);
    count();
    return judgeAll(all, stop, {
      onDownload: ({ loaded, total }) => (loaded < total ? showProgress(siteWords.fetching(loaded, total), loaded, total) : count()),
      onVerdict(answer) {
        ++judged;
        count();
        show(answer);
      },
    });
  });

  function download() {
    const href = URL.createObjectURL(new Blob([csvOf(workbooks, counted())], { type: "text/csv" }));
    element("a", { href, download: "class.csv" }).click();
  }

  function clear() {
    workbooks.length = 0;
    forgetVerdicts();
    draw();
  }

  /** @type {(label: string, properties: object) => HTMLElement[]} */
  const chooser = (label, properties) => {
    const input = element("input", { type: "file", hidden: true, ...properties, onchange: async () => {
      await read([...input.files]);
      input.value = ""; // So that the same file can be chosen again.
    } });
    return [input, button(label, () => input.click())];
  };

  let isChosen = false;
  const judgeButton = button(words.judge, judge, "check");
  const csvButton = button(words.csv, download);
  const clearButton = button(words.clear, clear);
  const stopButton = Object.assign(button(words.stop, () => stop.abort()), { hidden: true });
  const controls = element("fieldset", {},
    element("div", { className: "strip" }, ...chooser(words.addZips, { accept: ".zip", multiple: true }),
      ...chooser(words.addFolder, { webkitdirectory: true }), clearButton),
    element("div", { className: "strip", role: "group", ariaLabel: words.chapters, onchange: () => (isChosen = true) },
      words.chapters, ...chapters.map((box) => element("label", {}, box, box.value))),
    element("div", { className: "strip" }, judgeButton, csvButton));
  note.replaceWith(element("div", { className: "class-table" }, controls,
    element("div", { className: "strip" }, stopButton, bar, status), results));
  draw();

  // The verdicts are kept nowhere else, and may have taken minutes.
  addEventListener("beforeunload", (event) => {
    if (workbooks.some(({ answers }) => [...answers.values()].some(({ verdict }) => verdict))) event.preventDefault();
  });
}
