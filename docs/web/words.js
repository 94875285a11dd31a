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

const zh = {
  ...en, // A word that is not translated yet stays English.
  introduction: "在编辑器中写下答案，然后点击“检查”或按 Ctrl+Enter。答案在你的浏览器中编译和评判，首次使用时需要下载编译器。" +
    "输入的内容会随时保存在本浏览器中。",
  manual: "习题的详细说明",
  editor: (title) => `你对“${title}”的答案`,
  task: "题目见上文",
  check: "检查",
  checking: "正在检查……",
  fetching: (loaded, total) => `正在下载编译器：${Math.floor(loaded / 1e6)} / ${Math.floor(total / 1e6)} MB`,
  retry: "重试",
  solved: "✓ 已完成",
  unsolved: "尚未完成",
  edited: "上次检查后已有改动",
  reset: "重置",
  starterAlready: "当前已是起始代码。",
  backups: (count) => `备份（${count}）`,
  restore: "恢复",
  kept: (file) => `你的版本已存入“备份”，文件名为 ${file}。`,
  otherTab: (file) => `另一个标签页修改了这份答案。这里原有的内容已存入“备份”，文件名为 ${file}。`,
  notUtf8: "这个文件不是以 UTF-8 编码保存的，部分内容无法显示。请另存为 UTF-8 后重新载入。" +
    "如果在这里编辑，原文件会存入“备份”。",

  workbook: (solved, all) => `练习册：已完成 ${solved} / ${all} 题`,
  progress: (solved, all) => `共 ${all} 道习题，已完成 ${solved} 道`,
  download: "下载为 zip 文件",
  loadZip: "载入 zip 文件",
  loadFolder: "载入文件夹",
  checkAll: (count) => `检查 ${count} 份尚未通过的答案`,
  checkingOne: (title) => `正在检查“${title}”`,
  checkedAll: (solved, all) => `共检查 ${all} 份，通过 ${solved} 份。`,
  loaded: (files, backups) => `已载入 ${files} 个文件。` + (backups ? `被替换的内容已存为 ${backups} 份备份。` : ""),
  notLoaded: (cause) => `未载入任何文件。${cause}`,
  notZip: (file) => `无法按 zip 格式读取 ${file}。请先解压，再载入文件夹。`,
  notWorkbook: "其中没有以习题命名的文件（如 read_a_line.cpp）。",
  tooLarge: (megabytes, file) => `练习册不能超过 ${megabytes} MB。这一份超出了上限，其中最大的文件是 ${file}。`,
  noRoom: "本浏览器的存储空间不足。",
  full: "本浏览器的存储空间已满，你的答案无法保存。请在离开本页之前下载。",
  blocked: "本浏览器禁止使用存储，你的答案无法保存。请在离开本页之前下载。",
  unavailable: "无法下载编辑器。请刷新页面重试；你的答案不会丢失。",
};

export const words = { en, zh }[document.documentElement.lang.split("-")[0]] ?? en;
