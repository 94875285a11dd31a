// Editing and stopping a command, a table of the reader's own, and the scratch editor.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { commandsIn, quoted } from "../../docs/web/run/shell.js";
import { solutionOf } from "./browser.mjs";
import { newReader, root, scratch, site } from "./reader.mjs";

const inTerminal = (program, ...words) => spawnSync(path.join(root, "build/bin", program), words, { cwd: scratch, encoding: "utf8" });

// Resolves to what the console within this part of the page shows, once it has finished.
async function outcome(tab, within) {
  const console = await tab.page.waitForSelector(`${within} .console:is([data-state=done], [data-state=failed])`);
  return console.evaluate(async (found) => ({
    printed: found.querySelector(".output").textContent,
    status: found.querySelector("[role=status]").textContent,
    files: Object.fromEntries(await Promise.all([...found.querySelectorAll("a")].map(async (link) =>
      [link.download, await (await fetch(link.href)).text()]))),
  }));
}

async function type(tab, selector, text, ...keys) {
  await tab.page.focus(selector);
  await tab.press("Control", "a");
  await tab.page.keyboard.sendCharacter(text);
  await tab.press(...keys);
}

test("words are split as sh splits them, and quoted so that they come back", () => {
  const line = String.raw`a 'b c'"d \" \x"e\ f '' g#h \
    'it'\''s' 价格~面积 # a comment`;
  const { stdout } = spawnSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" });
  const [{ words }] = commandsIn(line);
  assert.deepEqual(words, stdout.split("\n").slice(0, -1));
  assert.deepEqual(commandsIn(`${words.map(quoted).join(" ")} > 'o t'\nb`), [{ words, into: "o t" }, { words: ["b"] }]);
  for (const bad of ["a | b", "a 'b", "a log(x)", "a >", "a >> b"]) assert.throws(() => commandsIn(bad), bad);
});

test("an edited command runs, fails as in the terminal, can be stopped, and costs under 3 MB", async (t) => {
  const tab = await (await newReader(t)).open("book/descent.html");
  const run = async (command) => (await type(tab, ".run textarea", command, "Enter"), outcome(tab, ".run"));
  const { printed, files } = await run("regress-descent --w 50");
  assert.equal(printed, inTerminal("regress-descent", "--w", "50").stdout);
  assert.match(Object.values(files)[0], /<\/svg>/);
  for (const words of [["--rtae", "1"], ["--rate", "fast"], ["--train", "<b>无.csv"]]) {
    const { stderr, status } = inTerminal("regress-descent", ...words);
    assert.deepEqual(await run(`regress-descent ${words.map(quoted).join(" ")}`),
      { printed: stderr, status: `It ended with status ${status}.`, files: {} });
  }
  assert.match((await run("ls")).status, /ls is not one of the book's programs/);
  assert.match((await run("regress-descent | head")).status, /no shell.*\|/);

  await type(tab, ".run textarea", "regress-descent --rate 1e-12 --steps 100000000", "Enter");
  await tab.push(".run", "Stop");
  assert.equal((await outcome(tab, ".run")).status, "Stopped.");
  await tab.whileHostIsDown(async () => assert.match((await run("regress-loss")).status, /connection/));

  const archives = fs.readdirSync(path.join(site, "judge"));
  const sizeOf = (start) => Math.max(...archives.filter((name) => name.startsWith(start)).map((name) => fs.statSync(path.join(site, "judge", name)).size));
  assert.ok(["gnuplot", "regress_", "live_", "data_"].reduce((sum, start) => sum + sizeOf(start), 0) < 3e6);
});

test("chapter 10 fits the reader's file as the terminal does, sends it nowhere, and has a limit", async (t) => {
  const tab = await (await newReader(t)).open("book/fit.html");
  const rows = Array.from({ length: 40 }, (_, n) => `${50 + 3 * n + (n * n) % 7},${(n * 17) % 40},${["<i>east", "西"][n % 2]}`);
  const [table, fresh, huge] = ["it's mine.csv", "new.csv", "huge.csv"].map((name) => path.join(scratch, name));
  fs.writeFileSync(table, ["价格,area,district", ...rows].join("\n"));
  fs.writeFileSync(fresh, "area,district\n12,西\n");
  fs.writeFileSync(huge, Buffer.alloc(50e6 + 1));
  const requests = [];
  tab.page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));

  const [tableInput, freshInput] = await tab.page.$$(".own-table [type=file]");
  await tableInput.uploadFile(table);
  await freshInput.uploadFile(fresh);
  await tab.shows(".own-table > .output", "价格,area,district");
  await type(tab, ".own-table [type=text]", "价格 ~ area + district", "Enter");
  const { printed, files } = await outcome(tab, ".own-table");
  const terminal = inTerminal("regress-fit", "it's mine.csv", "价格 ~ area + district", "--report", "report.html", "--predict", "new.csv");
  assert.equal(printed, terminal.stderr);
  assert.equal(files["predictions.csv"], terminal.stdout);
  assert.equal(files["report.html"], fs.readFileSync(path.join(scratch, "report.html"), "utf8"));
  const onlyFetches = /^GET (data:|blob:|http:\/\/127[\d.:]+\/book\/(mathjax\/|[\w/-]+\.(js|bin)$))/;
  assert.deepEqual(requests.filter((request) => !onlyFetches.test(request)), []);

  await tableInput.uploadFile(huge);
  await tab.shows(".own-table .note", "huge.csv has more than the 50 MB");
  assert.ok(await tab.page.$(".own-table > [hidden] .console"));
});

test("each example opens in a scratch editor, and runs", async (t) => {
  const tab = await newReader(t);
  for (const folder of fs.readdirSync(path.join(root, "chapters")).filter((name) => fs.existsSync(path.join(root, "chapters", name, "example.cpp")))) {
    await tab.open(`book/${folder.slice(3)}.html`);
    await tab.page.waitForSelector(".scratch");
    await tab.push(".scratch", "Run");
    const { printed, status } = await outcome(tab, ".scratch");
    if (status.startsWith("Done")) assert.match(printed, /\d/);
    else assert.match(printed, /Name \w+ files/); // It takes the reader's own.
  }
});

test("a scratch program gets its arguments and the reader's files", async (t) => {
  const tab = await (await newReader(t)).open("book/exercises.html");
  await (await tab.page.waitForSelector(".scratch summary")).click();
  fs.writeFileSync(path.join(scratch, "my notes.txt"), "read");
  await (await tab.page.$(".scratch [type=file]")).uploadFile(path.join(scratch, "my notes.txt"));
  await tab.page.type(".scratch [type=text]", "'my notes.txt'");
  const text = "#include <regress/support/files.hpp>\nint main(int, char** words) { std::cout << regress::read_file(words[1]); }";
  await type(tab, ".scratch .cm-content", text, "Control", "Enter");
  assert.match((await outcome(tab, ".scratch")).printed, /^\s*read$/);
});

test("the scratch editor draws, calls the reader's builds, explains failures, and is saved", async (t) => {
  const tab = await (await newReader(t)).open("book/exercises.html");
  await tab.page.waitForSelector(".scratch");
  await tab.push(".scratch", "Run");
  assert.match((await outcome(tab, ".scratch")).files["guess.svg"], /<\/svg>/);

  const textOf = (body) => `#include <workbook.hpp>\nint main() {\n${body}\n}`;
  const start = (body) => type(tab, ".scratch .cm-content", textOf(body), "Control", "Enter");
  const run = async (body) => (await start(body), outcome(tab, ".scratch"));
  assert.match((await run("oops;")).printed, /scratch.cpp:3:1/);
  assert.match(await tab.words(".fault"), /oops/);
  assert.match((await run("regress::Vector v(2); return v[5] > 0;")).printed, /Your program stopped.*index 5/s);
  assert.match((await run(`struct Last { ~Last() { std::cout << "unwound "; } };
    try {
      try { Last last; throw regress::UsageError("thrown"); } catch (const std::logic_error&) {} catch (...) { throw; }
    } catch (int) {} catch (const std::exception& error) { std::cout << error.what(); }`)).printed, /unwound thrown$/);
  assert.match((await run('for (;;) { std::cout << "again and again\\n"; }')).status, /megabyte/);
  await start('std::cout << "before"; for (volatile int i = 0;; i = 0) {}');
  await tab.shows(".scratch .output", "before");
  await tab.push(".scratch", "Stop");

  const call = "std::cout << chapter1::predict_one(1, 2, 3);";
  assert.match((await run(call)).printed, /stands in.*build_prediction.*7$/s);
  const mine = solutionOf("build_prediction").replace(/predict_one\([^)]*\) \{/, '$& std::cout << "mine ";');
  await tab.page.evaluate((text) => Object.assign(localStorage, {
    "regress-workbook-1:file:build_prediction.cpp": text, "regress-workbook-1:passed:build_prediction": text }), mine.replace(/[^ -~\n]/g, ""));
  assert.match((await run(call)).printed, /mine 7$/);
  assert.equal((await tab.download())["workbook/scratch.cpp"], textOf(call));
});
