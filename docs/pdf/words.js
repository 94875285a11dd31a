// The words that only the PDF has, in both languages. All others come from the edition's pages.
const pdfWords = {
  en: {
    subtitle: "A hands-on introduction to regression, in C++",
    note: "This is the book on paper. Where the text says to drag a slider, compare the frames of " +
      "its figure. Hints and solutions are at the back. The library's reference, the chapters' other " +
      "files and the rest of the manual are in the web edition, which ./book builds.",
    contents: "Contents",
    answers: "Hints and solutions",
    hints: "Hints",
    solutions: "Solutions",
    toHints: "Hints: page #",
    toSolution: "Solution: page #",
    toExercise: "Exercise: page #",
    frames: (knob, shown, all) => `${knob}: ${shown} of the slider's ${all} positions`,
  },
  zh: {
    subtitle: "用 C++ 动手学回归",
    note: "这是本书的纸面版。正文请你拖动滑块时，请对比图中的几幅画面。提示与解答附在书末。" +
      "程序库参考、各章的其他文件和手册的其余部分见网页版，运行 ./book 即可生成。",
    contents: "目录",
    answers: "提示与解答",
    hints: "提示",
    solutions: "解答",
    toHints: "提示：第#页",
    toSolution: "解答：第#页",
    toExercise: "题目：第#页",
    frames: (knob, shown, all) => `${knob}：滑块 ${all} 个位置中的 ${shown} 个`,
  },
}[document.documentElement.lang.slice(0, 2)];
