// The words that the site's scripts show. Every edition loads the same scripts, so the page's
// language chooses among them.
const en = {
  introduction: "Write your answer in the editor and press Check, or Ctrl+Enter. It is compiled and judged in " +
    "your browser, which fetches a compiler the first time. Your answers are saved in this browser as you type.",
  manual: "More about the exercises",
  editor: (title) => `Your answer to ${title}`,
  task: "the task, as above",
  check: "Check",
  checking: "Checking…",
  fetching: (loaded, total) => `Fetching the compiler: ${Math.floor(loaded / 1e6)} of ${Math.floor(total / 1e6)} MB`,
  retry: "Try again",
  solved: "✓ Solved",
  unsolved: "Not solved yet",
  edited: "Changed since this verdict",
  reset: "Reset",
  starterAlready: "This is the starter already.",
  backups: (count) => `Backups (${count})`,
  restore: "Restore",
  kept: (file) => `Your version is kept under Backups, as ${file}.`,
  otherTab: (file) => `Another tab changed this answer. What you had here is under Backups, as ${file}.`,
  notUtf8: "This file was not saved as UTF-8, so some of it cannot be shown. Save it as UTF-8 and load it again. " +
    "If you edit it here, the original is kept under Backups.",

  workbook: (solved, all) => `Your workbook: ${solved} of ${all} solved`,
  progress: (solved, all) => `${solved} of ${all} exercises solved`,
  download: "Download as a zip",
  loadZip: "Load a zip",
  loadFolder: "Load a folder",
  checkAll: (count) => `Check ${count} unsolved answer${count === 1 ? "" : "s"}`,
  checkingOne: (title) => `Checking ${title}`,
  checkedAll: (solved, all) => `${solved} of ${all} passed.`,
  loaded: (files, backups) => `Loaded ${files} file${files === 1 ? "" : "s"}.` +
    (backups ? ` Kept ${backups} backup${backups === 1 ? "" : "s"} of what was replaced.` : ""),
  notLoaded: (cause) => `Nothing was loaded. ${cause}`,
  notZip: (file) => `${file} cannot be read as a zip. Unpack it, and load the folder.`,
  notWorkbook: "No file there is named after an exercise, as read_a_line.cpp is.",
  tooLarge: (megabytes, file) => `A workbook may have ${megabytes} MB. This has more, and its largest file is ${file}.`,
  noRoom: "This browser's storage has no room for it.",
  full: "This browser's storage is full, so your work is not being saved. Download it before you leave this page.",
  blocked: "This browser blocks storage, so your work is not being saved. Download it before you leave this page.",
  unavailable: "The editors could not be fetched. Reload the page to try again; your answers are safe.",
};

export const words = { en }[document.documentElement.lang.split("-")[0]] ?? en;
