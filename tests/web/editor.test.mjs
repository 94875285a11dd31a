// The editor and its Check button, with the real judge behind them.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { exercises, solutionOf } from "./browser.mjs";
import { newReader, scratch, site } from "./reader.mjs";

test("every exercise has an editor, and only its own listing gives way", async (t) => {
  const tab = await newReader(t);
  const found = [];
  for (const page of fs.readdirSync(site).filter((name) => name.endsWith(".html"))) {
    if (!fs.readFileSync(path.join(site, page), "utf8").includes("<div data-exercise")) continue;
    await tab.open(`book/${page}`);
    found.push(...await tab.page.$$eval("[data-exercise]:has(.answer + .spoiler):not(:has(> * > .command))",
      (all) => all.map((section) => section.dataset.exercise)));
  }
  assert.deepEqual(found.sort(), exercises.map(({ name }) => name).sort());
});

test("a page without exercises fetches no editor", async (t) => {
  const tab = await (await newReader(t)).open("book/index.html");
  const fetched = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const editors = fetched.map((url) => path.join(scratch, new URL(url).pathname))
    .filter((file) => file.endsWith(".js") && fs.readFileSync(file, "utf8").includes("cm-content"));
  assert.deepEqual(editors, []);
});

test("the Chinese edition shares the scripts and the answers", async (t) => {
  const tab = await (await newReader(t)).open();
  await tab.write("// shared");
  await tab.open("book/zh/model.html");
  assert.equal(await tab.words(tab.part(".cm-content")), "// shared");
});

test("a reader with a keyboard fails to download, makes a mistake and solves it", async (t) => {
  const tab = await (await newReader(t)).open();
  const { starter } = exercises.find(({ name }) => name === "evolve_twice");
  const line = starter.split("\n").findIndex((text) => text.includes("not_written_yet")) + 1;
  await tab.write(starter.replace("not_written_yet();", 'std::cout << "<b>mine</b>"; return {bias, 1};'));
  await tab.whileHostIsDown(async () => {
    await tab.press("Control", "Enter");
    await tab.shows(tab.part(".check"), "Try again");
  });
  assert.match(await tab.words(tab.part(".note")), /download/);

  await tab.press("Escape");
  await tab.press("Tab");
  await tab.press("Enter");
  await tab.page.waitForSelector(tab.part("progress[value]"));
  await tab.shows(tab.part(".output"), `evolve_twice.cpp:${line}:`);
  assert.ok(await (await tab.page.$(tab.part(".output"))).isIntersectingViewport({ threshold: 0.9 }));
  assert.match(await tab.words(tab.part(".fault")), /return \{bias, 1\}/);

  await tab.write(starter.replace("not_written_yet();", 'std::cout << "<b>mine</b>"; return {0, 1};'));
  assert.equal(await tab.page.$(".fault"), null);
  await tab.press("Control", "Enter");
  await tab.shows(tab.part(".output"), "Your code printed:\n    <b>mine</b>");

  await tab.write(solutionOf("evolve_twice"));
  await tab.press("Control", "Enter");
  await tab.shows(".solved-count", "1/");
});

test("Tab indents, and a Reset can be undone, hints and all", async (t) => {
  const tab = await (await newReader(t)).open();
  await tab.page.$eval(tab.part(".spoiler summary"), (hint) => hint.click());
  await tab.write("x");
  await tab.press("Tab");
  await tab.press("Tab");
  await tab.page.keyboard.type(" y");
  const before = await tab.download();
  assert.equal(before["workbook/evolve_twice.cpp"], "        x y");
  await tab.push(tab.part(""), "Reset");
  await tab.shows(tab.part(".cm-content"), "not_written_yet");
  await tab.push(tab.part(""), "Undo");
  await tab.shows(tab.part(".cm-content"), "x y");
  assert.deepEqual(await tab.download(), { ...before, "workbook/backups/evolve_twice.1.cpp": "        x y" });
  assert.doesNotMatch(fs.readFileSync(path.join(tab.downloads, "workbook.zip"), "latin1"), /workbook\/\//);
});

test("a browser that is too old is told which ones work", async (t) => {
  const tab = await newReader(t);
  await tab.page.evaluateOnNewDocument(() => delete WebAssembly.Exception);
  await tab.open();
  await tab.push(tab.part(""), "Check");
  await tab.shows(tab.part(".note"), "Firefox 114");
});

test("a solved build shows its figure, and on a phone its table keeps its rows", async (t) => {
  const tab = await newReader(t);
  await tab.page.setViewport({ width: 360, height: 700 });
  await tab.open("book/regularization.html");
  await tab.write(solutionOf("build_ridge"), "build_ridge");
  await tab.press("Control", "Enter");
  await tab.page.waitForFunction((picture) => document.querySelector(picture)?.naturalWidth, {}, tab.part(".answer figure img", "build_ridge"));
  assert.doesNotMatch(await tab.words(tab.part(".output", "build_ridge")), /\.\/book/);
  const [rows, lines] = await tab.page.$eval(tab.part(".columns", "build_ridge"), (table) =>
    [table.textContent.split("\n").length - 1, table.clientHeight / parseFloat(getComputedStyle(table).lineHeight)]);
  assert.equal(Math.round(lines), rows);
});

test("loaded answers can be checked, builds chain, and a stricter check takes a pass back", async (t) => {
  const tab = await (await newReader(t)).open("book/loss.html");
  const folder = fs.mkdtempSync(path.join(scratch, "workbook-"));
  for (const name of ["build_prediction", "build_loss"]) fs.writeFileSync(path.join(folder, `${name}.cpp`), solutionOf(name));
  await tab.write(solutionOf("build_loss"), "build_loss");
  await tab.press("Control", "Enter");
  await tab.shows(tab.part(".output", "build_loss"), "stands in");
  await tab.load(folder);
  await tab.push(".workbook", "Check 1 ");
  await tab.shows(".workbook summary", ": 2 of");
  await tab.push(tab.part("", "build_loss"), "Check");
  await tab.shows(tab.part(".controls", "build_loss"), "Solved");
  assert.doesNotMatch(await tab.words(tab.part(".output", "build_loss")), /stands in/);

  // As if an earlier release's check had passed this.
  await tab.page.evaluate(() => localStorage.setItem("regress-workbook-1:passed:huber_loss", "// once right"));
  await tab.write("// once right", "huber_loss");
  await tab.shows(".workbook summary", ": 3 of");
  await tab.press("Control", "Enter");
  await tab.shows(".workbook summary", ": 2 of");
  await tab.push(".workbook", "Check 1 ");
  await tab.shows(".workbook p", "0 of 1 passed. Not solved yet: 2.2 ");
});
