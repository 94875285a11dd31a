// What every page has: progress in the sidebar, the workbook's buttons, and a warning if work is not
// being saved.
import { readFolder, readZip, zip } from "./archive.js";
import { check } from "./checking.js";
import { button, element, say } from "./elements.js";
import * as storage from "./storage.js";
import { words } from "./words.js";
import { merge } from "./workbook.js";

const countSolved = (answers) => answers.filter((answer) => answer.solved).length;

function download() {
  element("a", { href: URL.createObjectURL(zip()), download: "workbook.zip" }).click();
}

export function addProgress(answers) {
  for (const number of document.querySelectorAll(".parts a > b")) {
    const own = answers.filter((answer) => `${answer.chapter}` === number.textContent);
    if (own.length === 0) continue;
    const count = element("small", { className: "solved-count", role: "img" });
    number.parentElement.append(count);
    storage.watch(() => {
      const solved = countSolved(own);
      say(count, solved === own.length ? "✓" : `${solved}/${own.length}`);
      count.title = count.ariaLabel = words.progress(solved, own.length);
    });
  }
}

// `programs` are the files of the scratch editors.
export function addWorkbook(answers, programs) {
  const status = element("p", { role: "status" });

  const loader = (label, read, properties) => {
    const input = element("input", { type: "file", hidden: true, ...properties });
    input.addEventListener("change", async () => {
      try {
        const files = await read([...input.files], [...answers, ...programs]);
        const backups = merge(files, [...answers, ...programs]);
        say(status, backups === null ? words.notLoaded(words.noRoom) : words.loaded(files.size, backups));
      } catch (error) {
        say(status, words.notLoaded(error.message));
      }
      input.value = ""; // So that the same file can be chosen again.
    });
    return [input, button(label, () => input.click())];
  };

  // A loaded workbook does not say what is solved.
  const unsolved = () => answers.filter((answer) => answer.started && !answer.solved);
  const checkAll = button("", async () => {
    const all = unsolved();
    checkAll.disabled = true;
    try {
      for (const answer of all) await check(answer, answer.text, answers, status, words.checkingOne(answer.label));
      say(status, words.checkedAll(countSolved(all), all.length, all.filter((answer) => !answer.solved).map((answer) => answer.label)));
    } catch (error) {
      say(status, error.message);
    }
    checkAll.disabled = false;
  });

  const summary = element("summary");
  document.querySelector(".search").before(element("details", { className: "workbook" }, summary,
    button(words.download, download), ...loader(words.loadZip, readZip, { accept: ".zip" }),
    ...loader(words.loadFolder, readFolder, { webkitdirectory: true }), checkAll, status,
    element("a", { href: "exercises.html#a-program-of-your-own" }, words.scratch)));
  storage.watch(() => {
    const { length } = unsolved();
    say(summary, words.workbook(countSolved(answers), answers.length));
    say(checkAll, words.checkAll(length));
    checkAll.hidden = length === 0;
  });
}

export function addWarning() {
  const cause = element("span", { role: "alert" });
  const warning = element("div", { className: "unsaved" }, cause, button(words.download, download));
  document.body.append(warning);
  storage.watch(() => {
    const problem = storage.unsaved();
    warning.hidden = !problem;
    say(cause, problem ? words[problem] : "");
  });
}
