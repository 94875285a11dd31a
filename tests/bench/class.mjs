// Times the page for teachers on a class in Chromium, and prints the rows of bench.py's table. Each
// workbook answers the first twelve exercises, a third of them wrongly, and no two answers are alike.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { serve } from "../../docs/web/serve.js";
import { exercises, launch, require, root } from "../web/browser.mjs";

const students = 120;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "regress-class-"));
const choices = exercises.slice(0, 12).map(({ name }) => {
  const [, solution, ...wrong] = JSON.parse(execFileSync(path.join(root, "build/tests/exercises/describe"), ["answers", name]));
  return { name, solution, wrong };
});
let solutions = 0;
const zips = Array.from({ length: students }, (_, student) => {
  const files = choices.map(({ name, solution, wrong }, k) => {
    const answer = (student + k) % 3 === 0 ? wrong[Math.floor(student / 3) % wrong.length] : solution;
    solutions += answer === solution;
    return [`workbook/${name}.cpp`, Buffer.from(`${answer.text}\nconst int student = ${student};\n`)];
  });
  const zip = path.join(scratch, `${student}.zip`);
  fs.writeFileSync(zip, require("fflate").zipSync(Object.fromEntries(files)));
  return zip;
});

const { server, url } = await serve(path.join(root, "build/web"));
const browser = await launch("chromium");
const session = await browser.target().createCDPSession();
const processes = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo;
const megabytesOf = ({ id }) => fs.readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss:\s*(\d+)/m)[1] / 1024;

const page = await browser.newPage();
await page.goto(`${url}teachers.html`);
await (await page.waitForSelector(".class-table [multiple]")).uploadFile(...zips);
await page.waitForSelector(".class-table .check:enabled");
const start = performance.now();
await page.click(".class-table .check");

const peaks = [0, 0, 0, 0]; // In each quarter of the answers.
for (let done; (done = await page.$eval(".class-table progress", (bar) => !bar.hidden && bar.position)) !== false;) {
  const quarter = Math.min(Math.floor(4 * done), 3);
  const megabytes = (await processes()).filter(({ type }) => type === "renderer").map(megabytesOf);
  if (await page.$(".grid .is-solved")) peaks[quarter] = Math.max(peaks[quarter], ...megabytes);
  await new Promise((later) => setTimeout(later, 1000));
}
const seconds = (performance.now() - start) / 1000;
const processor = (await processes()).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
const [solved, wrong] = await Promise.all(["solved", "wrong"].map((state) => page.$$eval(`.grid .is-${state}`, (all) => all.length)));
await browser.close();
server.close();
fs.rmSync(scratch, { recursive: true });
if (solved !== solutions || solved + wrong !== students * choices.length) throw new Error(`${solved} solved and ${wrong} wrong`);

console.log(`| ${solved} right and ${wrong} wrong answers, by the clock | ${seconds.toFixed(0)} s |`);
console.log(`| processor time, over both cores | ${processor.toFixed(0)} s |`);
console.log(`| the page's peak memory in each quarter | ${peaks.map((peak) => peak.toFixed(0)).join(", ")} MiB |`);
