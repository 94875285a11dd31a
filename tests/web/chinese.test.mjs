// A reader of the Chinese edition needs no English, and has the same workbook.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { solutionOf } from "./browser.mjs";
import { exercises, newReader, scratch, site } from "./reader.mjs";

const inChinese = JSON.parse(fs.readFileSync(path.join(site, "zh/exercises.json")));
const starterIn = (list, name) => list.find((exercise) => exercise.name === name).starter;
const englishWords = /[a-z]{2,} [a-z]{2,} [a-z]{2,}/;

function folderOf(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "workbook-"));
  for (const [name, text] of files) fs.writeFileSync(path.join(folder, `${name}.cpp`), text);
  return folder;
}

// An editor draws only the lines in view.
async function editorShows(tab, within, words) {
  await tab.page.$eval(`${within} .cm-content`, (box) => box.scrollIntoView());
  await tab.shows(`${within} .cm-content`, words);
}

// The names of the archives that the workers have fetched.
const archivesOf = (tab) => tab.page.evaluate(async () =>
  (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url.replace(/.*\/|-\w+\.bin$/g, "")).sort());

test("an editor starts from the Chinese starter, which no listing repeats", async (t) => {
  const tab = await (await newReader(t)).open("book/zh/model.html");
  await editorShows(tab, tab.part("", "read_a_line"), "它的残差是多少？");
  assert.equal(await tab.page.$("[data-exercise] > .copyable:has(+ .answer)"), null);
  assert.deepEqual(await tab.stored(), {});
});

for (const [page, theirs, comment, reset, download] of [
  ["model", inChinese, "What does the line predict", "Reset", "Download"],
  ["zh/model", exercises, "它的残差是多少？", "重置", "下载"],
]) {
  test(`${page}: the other edition's starters are untouched, but not once a comment is edited`, async (t) => {
    const tab = await (await newReader(t)).open(`book/${page}.html`);
    await tab.write("// mine");
    await tab.load(folderOf(theirs.map(({ name, starter }) => [name, starter])));
    assert.match(await tab.words(".workbook > button:last-of-type"), / 1 /);
    await editorShows(tab, tab.part("", "read_a_line"), comment);
    const all = await tab.download(".workbook", download);
    assert.equal(all["workbook/evolve_twice.cpp"], "// mine");
    assert.equal(Buffer.from(all["workbook/read_a_line.cpp"], "latin1").toString(), starterIn(theirs, "read_a_line"));

    const backups = async () => Object.keys(await tab.stored()).filter((key) => key.includes("backups/"));
    await tab.push(tab.part("", "read_a_line"), reset);
    assert.deepEqual(await backups(), []);
    await tab.write(starterIn(theirs, "read_a_line").replace("// ", "//!"), "read_a_line");
    await tab.push(tab.part("", "read_a_line"), reset);
    assert.equal((await backups()).length, 1);
  });
}

test("verdicts, results and figures are Chinese, and an English page fetches no translation", async (t) => {
  const tab = await (await newReader(t)).open();
  const check = async (text, words, name) => {
    await tab.write(text, name);
    await tab.press("Control", "Enter");
    await tab.shows(tab.part(".output", name), words);
    return tab.words(tab.part(".output", name));
  };
  const answer = (body) => starterIn(inChinese, "evolve_twice").replace("not_written_yet();", body);
  await check(answer("return {0, 1};"), "is not solved yet");
  assert.deepEqual(await archivesOf(tab), ["compiler", "gnuplot", "kit"]);

  await tab.open("book/zh/model.html");
  assert.doesNotMatch(await check(answer("return {0, 1};"), "尚未完成"), englishWords);
  await check(answer("return {bias, 1};"), "无法编译");
  assert.doesNotMatch(await check(solutionOf("build_prediction"), "已完成", "build_prediction"), englishWords);
  const figure = await tab.page.$eval(tab.part(".answer figure img", "build_prediction"), async ({ src }) => (await fetch(src)).text());
  assert.match(figure, /进化前的 CP/);

  // Each character takes the two columns that the terminal gives it.
  const columnsEach = await tab.page.$$eval(".columns .wide", (all) => all.map((run) => {
    const digit = run.parentElement.appendChild(Object.assign(document.createElement("span"), { textContent: "0" }));
    return run.getBoundingClientRect().width / run.textContent.length / digit.getBoundingClientRect().width;
  }));
  assert.ok(columnsEach.length > 0);
  for (const columns of columnsEach) assert.ok(Math.abs(columns - 2) < 0.02, `${columns} columns`);

  await tab.page.focus(".scratch .cm-content");
  await tab.page.keyboard.sendCharacter("oops ");
  await tab.press("Control", "Enter");
  await tab.shows(".scratch .output", "无法编译");
});
