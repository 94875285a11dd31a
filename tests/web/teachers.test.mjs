// The page for teachers: what makes a row, what a cell says, and what is left alone.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fingerprint } from "../../docs/web/teachers/fingerprint.js";
import { solutionOf } from "./browser.mjs";
import { exercises, newReader, require, scratch, site } from "./reader.mjs";

const starterOf = (name) => exercises.find((exercise) => exercise.name === name).starter;
const both = (body) => `#include <exercise.hpp>\nusing namespace regress;\nLine both(const Line& f, const Line& s) { ${body} }\n`;
const right = both("return {s(f(0)), f.w * s.w};");
const reversed = both("return {f(s(0)), f.w * s.w};");
const starters = (folder) => Object.fromEntries(exercises.map(({ name, starter }) => [`${folder}/${name}.cpp`, starter]));

const zipOf = (files) => require("fflate").zipSync(
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));
const handedIn = (text) => zipOf({ "workbook/evolve_twice.cpp": text });

// Writes the files into a new folder called "class", and returns it.
function classOf(files) {
  const folder = path.join(fs.mkdtempSync(path.join(scratch, "class-")), "class");
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

async function newTeacher(t, address = "book/teachers.html") {
  const tab = await newReader(t);
  const { page } = tab;
  await page.evaluateOnNewDocument(() => { // Keeps what the judge is asked.
    const { postMessage } = Worker.prototype;
    self.questions = [];
    Worker.prototype.postMessage = function (question) {
      if (question.text) self.questions.push(question);
      postMessage.call(this, question);
    };
  });
  await tab.open(address);
  await page.waitForSelector(".class-table");
  const idle = () => page.waitForSelector(".class-table fieldset:enabled");
  async function add(selector, ...files) {
    const before = await page.$$eval(".grid tbody tr", (rows) => rows.length);
    await (await page.$(`.class-table ${selector}`)).uploadFile(...files);
    await page.waitForSelector(`.grid tbody tr:nth-child(${before + 1})`);
  }
  return Object.assign(tab, {
    idle,
    addFolder: (folder) => add("[webkitdirectory]", folder),
    addZips(files) {
      const folder = classOf(files);
      return add("[multiple]", ...Object.keys(files).map((name) => path.join(folder, name)));
    },
    judge: () => page.click(".class-table .check").then(idle),
    questions: () => page.evaluate(() => self.questions),
    // By each row's name: its problem's first words, or the states of the exercises that it has touched.
    rows: () => page.$eval(".grid table", ({ tHead, tBodies }) => Object.fromEntries([...tBodies[0].rows].map((row) => [
      row.cells[0].textContent,
      row.querySelector(".problem")?.textContent.split(":")[0] ?? [...row.querySelectorAll("button")]
        .map((cell) => `${tHead.rows[0].cells[cell.parentElement.cellIndex].textContent} ${cell.title}`).join(", "),
    ]))),
    async csv() {
      const file = path.join(tab.downloads, "class.csv");
      await page.click(".class-table .check + button");
      while (!fs.existsSync(file)) await new Promise((later) => setTimeout(later, 50));
      return fs.readFileSync(file, "utf8").split("\r\n");
    },
  });
}

test("a fingerprint ignores comments and layout, and nothing else", () => {
  const alike = (a, b) => fingerprint("name", a) === fingerprint("name", b);
  assert.ok(alike("/** Task */\nint f() {\n  return 1; // one\n}\n", "int f(){return/**/1;}"));
  assert.ok(!alike("return x;", "returnx;"));
  assert.ok(!alike('f("// a");', 'f("// b");'));
  assert.ok(!alike("int f(); /* left open", "int f();"));
});

test("each state, the mistakes, and the CSV; nothing is sent or stored", async (t) => {
  const tab = await newTeacher(t);
  await tab.page.evaluate(() => void (localStorage["regress-workbook-1:file:evolve_twice.cpp"] = "// mine"));
  const stored = await tab.stored();
  const requests = [];
  tab.page.on("request", (request) => requests.push(request));
  const markup = '<img src=x onerror="document.title=1">';
  await tab.addZips({
    [`${markup}.zip`]: handedIn(both(`std::cout << R"(${markup})"; return {f.b + s.b, f.w * s.w};`)),
    "=1+1.zip": handedIn(right),
    "copy.zip": handedIn(solutionOf("evolve_twice").replace(/^[^]*?\*\//, "// My own.").replaceAll("\n", "\r\n")),
    "crash.zip": handedIn(both("throw 1;")),
    "endless.zip": handedIn(both("for (;;) {}")),
    "reversed 1.zip": handedIn(reversed),
    "reversed 2.zip": handedIn(reversed),
    "reversed 3.zip": handedIn(`${reversed}// Mine.`),
    "torn.zip": handedIn(right).subarray(0, 60),
    "typo.zip": handedIn(both("return {bias, 1};")),
    "unfinished.zip": handedIn(both("not_written_yet();")),
  });
  await tab.judge();
  assert.deepEqual(await tab.rows(), {
    [`${markup}.zip`]: "1.2 wrong",
    "=1+1.zip": "1.2 solved",
    "copy.zip": "1.2 same as the printed solution",
    "crash.zip": "1.2 wrong",
    "endless.zip": "1.2 ran too long",
    "reversed 1.zip": "1.2 wrong",
    "reversed 2.zip": "1.2 wrong",
    "reversed 3.zip": "1.2 wrong",
    "torn.zip": "Damaged",
    "typo.zip": "1.2 does not compile",
    "unfinished.zip": "1.2 wrong",
  });
  assert.equal((await tab.questions()).filter(({ text }) => text === reversed).length, 1);
  assert.match(await tab.words(".grid tfoot"), /^solved0020+$/);

  const mistakes = await tab.page.$$eval(".mistakes li", (all) => all.map((item) => item.textContent));
  assert.match(mistakes[0], /^3 workbooks, in 1\.2 .*order is reversed/s);
  assert.equal(mistakes.length, 5);

  await tab.page.$$eval(".grid tr", (rows) => rows.find((row) => row.textContent.startsWith("<img")).querySelector("button").click());
  assert.ok((await tab.words("dialog header")).startsWith(markup));
  assert.match(await tab.words("dialog pre.output"), /do not\s+simply\s+add.*<img/s);
  assert.match(await tab.words("dialog pre:last-child"), /R"\(<img/);
  assert.equal(await tab.page.$(".class-table img"), null);
  await tab.press("Escape");

  const [head, ...lines] = await tab.csv();
  assert.match(head, /^\ufeff"workbook","solved","problem","1\.0 build_prediction",.*"1\.\d+ \w+"$/);
  for (const start of [
    `"'=1+1.zip","1","","untouched","untouched","solved","untouched",`,
    `"${markup.replaceAll('"', '""')}.zip","0","","untouched","untouched","wrong","untouched",`,
    `"torn.zip","","Damaged: it cannot be read.","","","",`,
  ]) assert.ok(lines.some((line) => line.startsWith(start)), `${start} is not among\n${lines.join("\n")}`);

  assert.deepEqual(await tab.stored(), stored);
  assert.ok(requests.length > 0);
  const { origin } = new URL(tab.page.url());
  for (const request of requests) {
    const url = new URL(request.url());
    assert.deepEqual([request.method(), url.origin, url.search], ["GET", origin, ""]);
  }
});

test("workbooks are found however they are packed, and nobody is missed", async (t) => {
  const tab = await newTeacher(t);
  const fromMac = Buffer.from("李/workbook/evolve_twice.cpp").toString("latin1");
  const unmarked = Buffer.from(zipOf({ [fromMac.replace(/[^ -~]/g, "?")]: right, "b/evolve_twice.cpp": right }))
    .toString("latin1").replaceAll("???/workbook/evolve_twice.cpp", fromMac);
  const folder = classOf({
    ".DS_Store": "",
    "._mac.zip": "",
    "mac.zip": zipOf({ "a/workbook/evolve_twice.cpp": right, "__MACOSX/a/workbook/._evolve_twice.cpp": "\0" }),
    "windows.ZIP": zipOf({ "workbook\\evolve_twice.cpp": right }),
    ...starters("terminal/workbook"),
    "terminal/workbook/evolve_twice.cpp": right,
    "terminal/workbook/backups/read_a_line.1.cpp": "// old\nint x;",
    "terminal/workbook/film.mp4": Buffer.alloc(5e6),
    ...starters("too deep"), // What the terminal writes when it is given the folder above.
    "too deep/workbook/workbook/evolve_twice.cpp": right,
    "checkout/workbook/evolve_twice.cpp": right,
    "checkout/tests/exercises/solutions/read_a_line.cpp": solutionOf("read_a_line"),
    "portal/workbook.zip": handedIn(right),
    "zips.zip": zipOf({ "a.zip": handedIn(right), "b.zip": "torn" }),
    "folders.zip": Buffer.from(unmarked, "latin1"),
    "idle.zip": zipOf(starters("workbook")),
    "essay/answers.pdf": "%PDF",
    "other.rar": "Rar!",
    "long.zip": handedIn(" ".repeat(4e6 + 1)),
    "huge.zip": "",
  });
  fs.truncateSync(path.join(folder, "huge.zip"), 100e6 + 1);
  await tab.addFolder(folder);
  const found = "1.2 not judged";
  assert.deepEqual(await tab.rows(), {
    "class/mac.zip": found,
    "class/windows.ZIP": found,
    "class/terminal": found,
    "class/too deep/workbook": found,
    "class/checkout": found,
    "class/portal/workbook.zip": found,
    "class/zips.zip/a.zip": found,
    "class/zips.zip/b.zip": "Damaged",
    "class/folders.zip/李": found,
    "class/folders.zip/b": found,
    "class/idle.zip": "No answers",
    "class/essay": "No answers",
    "class/other.rar": "No answers",
    "class/long.zip": "Too large",
    "class/huge.zip": "Too large",
  });

  await tab.push(".class-table", "Clear");
  const one = classOf({ "evolve_twice.cpp": right, "compile_flags.txt": "", "figures/build_loss.svg": "" });
  await tab.addFolder(one);
  await tab.addFolder(one);
  assert.deepEqual(await tab.rows(), { class: found, "class (2)": found });
});

// Students' workbooks hold this very starter, whose code has since changed. Never edit it.
test("a starter of the first release is untouched", async (t) => {
  const released = `/**\nImplement: a little bias on purpose\n*/\n#include <exercise.hpp>\n\nusing namespace regress;\n
double best_shrinkage(const Vector& y_hat, double ideal) {\n    not_written_yet();\n}\n`;
  assert.notEqual(fingerprint("", released), fingerprint("", starterOf("best_shrinkage")));
  const tab = await newTeacher(t);
  await tab.addZips({
    "old.zip": zipOf({ "best_shrinkage.cpp": released, "evolve_twice.cpp": starterOf("evolve_twice").replace("Some", "Many") }),
    "begun.zip": zipOf({ "best_shrinkage.cpp": released.replace("not_written_yet()", "return 1") }),
  });
  assert.deepEqual(await tab.rows(), { "old.zip": "No answers", "begun.zip": "8.3 not judged" });
});

test("a build calls its own workbook's earlier builds, counted or not", async (t) => {
  const tab = await newTeacher(t);
  const second = `int helper();\nconst int used = helper();\n${solutionOf("build_loss")}`;
  await tab.addZips({
    "a.zip": zipOf({ "build_prediction.cpp": `${solutionOf("build_prediction")}int helper() { return 1; }`,
      "build_loss.cpp": second, "evolve_twice.cpp": right }),
    "b.zip": zipOf({ "build_loss.cpp": second }),
  });
  await tab.page.click(".class-table [value='1']");
  await tab.judge();
  assert.deepEqual(await tab.rows(), { "a.zip": "2.0 solved", "b.zip": "2.0 does not compile" });
  assert.ok(!(await tab.questions()).some(({ name }) => name === "evolve_twice"));
});

test("it goes on after a failed download, and after Stop", async (t) => {
  const tab = await newTeacher(t);
  await tab.addZips({ "a.zip": handedIn(right), "b.zip": handedIn(both("for (;;) {}")) });
  await tab.whileHostIsDown(tab.judge);
  assert.match(await tab.words(".class-table [role=status]"), /try again/);

  await tab.page.click(".class-table .check");
  await tab.shows(".class-table [role=status]", "Judging: 1 of 2");
  await tab.push(".class-table", "Stop");
  await tab.idle();
  assert.deepEqual(await tab.rows(), { "a.zip": "1.2 solved", "b.zip": "1.2 not judged" });
  await tab.judge();
  assert.deepEqual(await tab.rows(), { "a.zip": "1.2 solved", "b.zip": "1.2 ran too long" });
  assert.equal((await tab.questions()).filter(({ text }) => text === right).length, 1);
});

test("an answer that the compiler never finishes holds up no other", async (t) => {
  const tab = await newTeacher(t);
  await tab.page.evaluate(() => { // The first answer's two minutes become two seconds.
    const real = setTimeout;
    let limits = 0;
    self.setTimeout = (action, delay) => real(action, delay === 120_000 && ++limits === 1 ? 2000 : delay);
  });
  const doubling = Array.from({ length: 60 }, (_, k) => `#define A${k + 1} A${k} A${k}\n`).join("");
  await tab.addZips({ "a.zip": zipOf({ "read_a_line.cpp": `#define A0\n${doubling}A60`, "evolve_twice.cpp": right }) });
  await tab.judge();
  assert.deepEqual(await tab.rows(), { "a.zip": "1.1 ran too long, 1.2 solved" });
});

test("the Chinese page has the table, in Chinese", async (t) => {
  const tab = await newTeacher(t, "book/zh/teachers.html");
  await tab.addZips({ "李.zip": handedIn(right) });
  await tab.judge();
  assert.deepEqual(await tab.rows(), { "李.zip": "1.2 已完成" });
  assert.match((await tab.csv())[1], /^"李\.zip","1","","未作答","未作答","已完成"/);

  const inChinese = JSON.parse(fs.readFileSync(path.join(site, "zh/exercises.json")));
  const untouched = Object.fromEntries(inChinese.map(({ name, starter }) => [`${name}.cpp`, starter]));
  await tab.addZips({ "王.zip": zipOf({ ...untouched, "evolve_twice.cpp": reversed }) });
  await tab.judge();
  assert.match((await tab.rows())["王.zip"], /^1\.2 [^,]+$/);
  assert.doesNotMatch(await tab.words(".mistakes li"), /[a-z]{2,} [a-z]{2,} [a-z]{2,}/);
});
