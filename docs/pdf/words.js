// The words that only the PDF has, in both languages. All others come from the edition's pages.
export const pdfWords = {
  en: {
    subtitle: "A hands-on introduction to regression, in C++",
    version: (number) => `Version ${number}`,
    colophon: [
      "This is the book on paper. Answers, hints and solutions are at the back. The library's reference, " +
        "the chapters' other files and the rest of the manual are in the web edition, which ./book builds.",
      "Chapters 1 to 6 follow Hung-yi Lee's lecture “Regression: Case Study” (National Taiwan University). " +
        "The twenty points that it plots come from evolutions that OpenIntro recorded in 2016. This copy's " +
        "larger table of Pokémon is simulated. Pokémon is a trademark of Nintendo. This book has no " +
        "connection with any of them.",
      "The readings of Beijing's air are from Song Chen (2015), “Beijing PM2.5”, UCI Machine Learning " +
        "Repository, doi:10.24432/C5JS49, under the licence CC BY 4.0 " +
        "(https://creativecommons.org/licenses/by/4.0/). The figures and tables made from them are ours.",
      "The book's text, figures and code are under this licence:",
    ],
    contents: "Contents",
    back: "At the back",
    answers: "Answers",
    hints: "Hints",
    solutions: "Solutions",
    terms: "Index",
    exercise: "Exercise ",
    answer: (name) => `Answer ${name}`,
    to: { answers: ": page #", hints: "Hints: page #", solutions: "Solution: page #" },
    toQuestion: "Question: page #",
    toFigure: " is on page #",
    onPage: " (page #)",
    onTheWeb: " (in the web edition)",
    asBefore: "[the same lines as on page #]",
  },
  zh: {
    subtitle: "用 C++ 动手学回归",
    version: (number) => `版本 ${number}`,
    colophon: [
      "这是本书的纸面版。答案、提示与解答附在书末。程序库参考、各章的其他文件和手册的其余部分见网页版，" +
        "运行 ./book 即可生成。中文版由语言模型翻译。",
      "第 1 至 6 章依照李宏毅在台湾大学的一讲课程《Regression: Case Study》写成。课程中画出的二十个点，" +
        "取自 OpenIntro 在 2016 年记录的进化数据。这份书里较大的宝可梦数据表是模拟生成的。" +
        "宝可梦（Pokémon）是任天堂的商标。本书与上述各方均无关联。",
      "北京空气的观测数据取自 Song Chen (2015), Beijing PM2.5, UCI Machine Learning Repository, " +
        "doi:10.24432/C5JS49，依 CC BY 4.0 许可协议使用（https://creativecommons.org/licenses/by/4.0/）。" +
        "相关图表由本书据此绘制。",
      "本书的文字、插图和代码均采用 MIT 许可证，原文如下：",
    ],
    contents: "目录",
    back: "书末",
    answers: "答案",
    hints: "提示",
    solutions: "解答",
    terms: "索引",
    exercise: "习题 ",
    answer: (name) => `答案 ${name}`,
    to: { answers: "：第#页", hints: "提示：第#页", solutions: "解答：第#页" },
    toQuestion: "题目：第#页",
    toFigure: " 在第#页",
    onPage: "（第#页）",
    onTheWeb: "（见网页版）",
    asBefore: "［此处各行与第#页相同］",
  },
}[document.documentElement.lang.slice(0, 2)];
