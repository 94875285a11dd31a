// The words of the class's table, in each edition.

/** @type {(count: number, noun: string) => string} */
const several = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  addZips: "Add zips",
  addFolder: "Add a folder",
  clear: "Clear",
  chapters: "Chapters to count",
  judge: "Judge",
  stop: "Stop",
  csv: "Download as CSV",
  close: "Close",
  progress: "Progress",
  /** @type {(done: number, all: number) => string} */
  reading: (done, all) => `Reading ${done} of ${all}…`,
  /** @type {(done: number, all: number) => string} */
  judging: (done, all) => `Judging: ${done} of ${several(all, "answer")}…`,
  /** @type {(workbooks: number, done: number, all: number) => string} */
  summary: (workbooks, done, all) => `${several(workbooks, "workbook")}. Judged ${done} of ${several(all, "answer")}.`,
  /** @type {(seconds: number) => string} */
  outOfTime: (seconds) => `It had no verdict after ${seconds} seconds, so it was stopped.`,

  workbook: "workbook",
  problem: "problem",
  states: {
    solved: "solved",
    printed: "same as the printed solution",
    wrong: "wrong",
    does_not_compile: "does not compile",
    overran: "ran too long",
    untouched: "untouched",
    waiting: "not judged",
  },
  damaged: "Damaged: it cannot be read.",
  noAnswers: "No answers: it has no file named after an exercise, or only starters.",
  /** @type {(megabytes: number) => string} */
  answersTooLarge: (megabytes) => `Too large: its answers have more than ${megabytes} MB.`,
  /** @type {(megabytes: number) => string} */
  zipTooLarge: (megabytes) => `Too large: the zip has more than ${megabytes} MB. Unpack it, and add the folder.`,

  mistakes: "The commonest mistakes",
  /** @type {(count: number, exercise: string) => string} */
  mistake: (count, exercise) => `${several(count, "workbook")}, in ${exercise}`,
  example: "Show one",
};

/** @type {typeof en} */
const zh = {
  addZips: "添加 zip 文件",
  addFolder: "添加文件夹",
  clear: "清空",
  chapters: "要统计的章",
  judge: "判题",
  stop: "停止",
  csv: "下载为 CSV",
  close: "关闭",
  progress: "进度",
  reading: (done, all) => `正在读取：${done} / ${all}……`,
  judging: (done, all) => `正在判题：${done} / ${all} 份答案……`,
  summary: (workbooks, done, all) => `共 ${workbooks} 本练习册、${all} 份答案，已判 ${done} 份。`,
  outOfTime: (seconds) => `${seconds} 秒后仍没有判题结果，已将其终止。`,

  workbook: "练习册",
  problem: "问题",
  states: {
    solved: "已完成",
    printed: "与书中解答相同",
    wrong: "答案错误",
    does_not_compile: "无法编译",
    overran: "运行超时",
    untouched: "未作答",
    waiting: "尚未判题",
  },
  damaged: "已损坏：无法读取。",
  noAnswers: "没有答案：其中没有以习题命名的文件，或者只有起始代码。",
  answersTooLarge: (megabytes) => `过大：答案合计超过 ${megabytes} MB。`,
  zipTooLarge: (megabytes) => `过大：zip 文件超过 ${megabytes} MB。请先解压，再添加文件夹。`,

  mistakes: "最常见的错误",
  mistake: (count, exercise) => `${count} 本练习册：${exercise}`,
  example: "查看一例",
};

export const words = document.documentElement.lang.startsWith("zh") ? zh : en;
