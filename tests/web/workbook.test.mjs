// Work is never lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { exercises, newReader, require, root, scratch } from "./reader.mjs";

const answer = "workbook/evolve_twice.cpp";
const backup = (k) => `workbook/backups/evolve_twice.${k}.cpp`;

function zipOf(files) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "zip-")), "mine.zip");
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content, "latin1")]);
  fs.writeFileSync(file, require("fflate").zipSync(Object.fromEntries(entries)));
  return file;
}

const fillStorage = (tab) => tab.page.evaluate(() => {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size); } catch {}
  }
});

// Readers' browsers hold these very keys, for starters that have since changed. Never edit them.
test("format 1 is read and written", async (t) => {
  const stored = {
    "regress-workbook-1:file:evolve_twice.cpp": "// Pok\xc3\xa9mon\r\n",
    "regress-workbook-1:passed:evolve_twice": "// Pokémon\n",
    "regress-workbook-1:file:backups/evolve_twice.1.cpp": "// first\n",
    "regress-workbook-1:file:.hints/evolve_twice": "1\n",
    "regress-workbook-1:file:withdrawn_exercise.cpp": "// kept\n",
    "someone-else": "theirs",
  };
  const tab = await (await newReader(t)).open("book/index.html");
  await tab.page.evaluate((all) => void Object.assign(localStorage, all), stored);
  await tab.open("book/index.html");
  assert.match(await tab.words(".solved-count"), /^1\//);
  await tab.open();
  assert.equal(await tab.words(tab.part(".cm-content")), "// Pokémon");
  assert.equal(await tab.words(tab.part(".backups pre")), "// first\n");
  assert.deepEqual(await tab.stored(), stored);

  await tab.write("// é");
  await tab.page.$$eval(tab.part(".spoiler summary"), (all) => [1, 0, 3].forEach((i) => all[i].click()));
  assert.match(await tab.words(".solved-count"), /^0\//);
  assert.deepEqual(await tab.stored(), { ...stored,
    "regress-workbook-1:file:evolve_twice.cpp": "// \xc3\xa9", "regress-workbook-1:file:.hints/evolve_twice": "2\n" });
});

test("typing survives a reload, and Reset and Restore keep what they replace", async (t) => {
  const tab = await (await newReader(t)).open();
  await tab.write("// one");
  await tab.open();
  await tab.push(tab.part(""), "Reset");
  await tab.shows(tab.part(".cm-content"), "not_written_yet");
  await tab.write("// two");
  await tab.push(tab.part(""), "Restore");
  await tab.shows(tab.part(".cm-content"), "// one");
  assert.deepEqual(await tab.download(), { [answer]: "// one", [backup(1)]: "// one", [backup(2)]: "// two" });
});

test("two tabs follow each other, and neither loses its version", async (t) => {
  const first = await (await newReader(t)).open();
  const second = await first.another();
  await first.write("// first");
  await second.shows(second.part(".cm-content"), "// first");
  await second.write("// second");
  await second.write("// other", "read_a_line");
  await first.shows(first.part(".note"), "Another tab");
  await first.shows(first.part(".cm-content", "read_a_line"), "// other");
  assert.deepEqual(await first.download(),
    { [answer]: "// second", [backup(1)]: "// first", "workbook/read_a_line.cpp": "// other" });

  // A change that this tab has not heard of.
  await second.page.close();
  await first.page.evaluate(() => localStorage.setItem("regress-workbook-1:file:evolve_twice.cpp", "// unheard"));
  await first.write("// third");
  assert.ok(Object.values(await first.download()).includes("// unheard"));
});

test("full storage is reported, replaces nothing without its backup, and recovers", async (t) => {
  const tab = await (await newReader(t)).open();
  await tab.write("// saved");
  await fillStorage(tab);
  const before = await tab.stored();
  assert.match(await tab.load(zipOf({ [answer]: "//", "workbook/lasso.cpp": "//" })), /Nothing was loaded.*no room/);
  assert.equal(await tab.words(".unsaved span"), "");
  await tab.push(tab.part(""), "Reset");
  await tab.write("// new");
  await tab.shows(".unsaved:not([hidden])", "is full");
  assert.deepEqual(await tab.stored(), before);
  assert.deepEqual(await tab.download(".unsaved"), { [answer]: "// new", [backup(1)]: "// saved" });

  await tab.page.evaluate(() => localStorage.removeItem("other"));
  await tab.write("// newer");
  await tab.page.waitForSelector(".unsaved[hidden]");
  await tab.open();
  assert.deepEqual(await tab.download(), { [answer]: "// newer", [backup(1)]: "// saved" });
});

test("with storage blocked, a workbook can still be loaded, edited and downloaded", async (t) => {
  const tab = await newReader(t);
  await tab.page.evaluateOnNewDocument(() => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
  }));
  await tab.open();
  await tab.load(zipOf({ "lasso.cpp": "// loaded" }));
  await tab.write("// typed");
  await tab.shows(".unsaved:not([hidden])", "blocks storage");
  assert.deepEqual(await tab.download(".unsaved"), { [answer]: "// typed", "workbook/lasso.cpp": "// loaded" });
});

test("the first release's workbook comes back whole, with a backup of what it replaced", async (t) => {
  execFileSync("tar", ["xzf", path.join(root, "tests/exercises/workbook-1.tar.gz")], { cwd: scratch });
  const folder = path.join(scratch, "workbook");
  const files = Object.fromEntries(fs.readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => [`workbook/${name}`, fs.readFileSync(path.join(folder, name), "latin1")]));
  const tab = await (await newReader(t)).open();
  await tab.write("// reset");
  await tab.push(tab.part(""), "Reset");
  await tab.write("// replaced");
  assert.match(await tab.load(folder), /Loaded 55 files. Kept 2 backups/);
  await tab.shows(tab.part(".cm-content"), "second.w * first.w");
  const all = await tab.download();
  assert.deepEqual([all[backup(3)], all[backup(4)]].sort(), ["// replaced", "// reset"]);
  assert.deepEqual(all, { ...files, [backup(3)]: all[backup(3)], [backup(4)]: all[backup(4)] });

  const other = await (await newReader(t)).open("book/index.html");
  for (const _ of ["once", "twice"]) {
    await other.load(path.join(tab.downloads, "workbook.zip"));
    assert.deepEqual(await other.download(), all);
  }
});

test("files from Windows keep their bytes, and an untouched starter replaces no answer", async (t) => {
  const { starter } = exercises.find(({ name }) => name === "balanced_line");
  const files = {
    [answer]: "\xef\xbb\xbf// Pok\xc3\xa9mon\r\nint x;\r\n",
    "workbook/read_a_line.cpp": "// Pok\xe9mon\r\n",
    "workbook/notes/sketch.png": "\x89PNG\0\xff",
  };
  const onWindows = Object.entries({ ...files, "workbook/balanced_line.cpp": starter.replaceAll("\n", "\r\n") })
    .map(([name, content]) => [`Documents/${name}`.replaceAll("/", "\\"), content]);
  const tab = await (await newReader(t)).open();
  await tab.write("// mine", "balanced_line");
  await tab.load(zipOf(Object.fromEntries(onWindows)));
  assert.equal(await tab.words(tab.part(".cm-content")), "// Pokémonint x;");
  assert.deepEqual(await tab.download(), { ...files, "workbook/balanced_line.cpp": "// mine" });

  await tab.shows(tab.part(".note", "read_a_line"), "UTF-8");
  await tab.write("// edited", "read_a_line");
  assert.equal((await tab.download())["workbook/backups/read_a_line.1.cpp"], files["workbook/read_a_line.cpp"]);
});

test("what is no workbook is refused, with the cause", async (t) => {
  const tab = await (await newReader(t)).open("book/index.html");
  assert.match(await tab.load(path.join(root, "tests/exercises/workbook-1.tar.gz")), /cannot be read as a zip/);
  assert.match(await tab.load(zipOf({ "holiday.jpg": "" })), /named after an exercise/);
  assert.match(await tab.load(zipOf({ [answer]: "", "workbook/a.out": "x".repeat(5e6) })), /4 MB.*a\.out/);
  assert.deepEqual(await tab.stored(), {});
});
