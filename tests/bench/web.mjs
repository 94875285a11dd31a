// Measures the site in Chromium: `node web.mjs [verdicts] [frames] [downloads]`, or all three.
// bench.py prints the head of the first table.
import fs from "node:fs";
import path from "node:path";
import { serve } from "../../docs/web/serve.js";
import { exercises, launch, openJudge, root, solutionOf } from "../web/browser.mjs";

const site = path.join(root, "build/web");

// The page's verdict on each solution.
async function verdicts() {
  const { judge, reload, close } = await openJudge("chromium");
  const earlier = {};

  async function time({ name, number }) {
    const start = performance.now();
    const { solved, report, progress } = await judge(name, solutionOf(name), earlier);
    if (!solved) throw new Error(report);
    if (number === 0) earlier[name] = solutionOf(name);
    return { seconds: (performance.now() - start) / 1000, progress };
  }

  const row = (name, { seconds }) => console.log(`| ${name} | ${seconds.toFixed(2)} s |`);

  const first = await time(exercises[1]);
  row(`the first, with ${(first.progress.total / 1e6).toFixed(1)} MB from loopback`, first);
  await reload();
  row("the first on a later page", await time(exercises[1]));
  const timings = [];
  for (const exercise of exercises) timings.push(await time(exercise));
  timings.sort((a, b) => a.seconds - b.seconds);
  row(`median of ${timings.length} solutions`, timings[timings.length >> 1]);
  row("slowest", timings.at(-1));
  await close();
}

// In the page: moves a handle to and fro, each time once the last move has been painted.
async function drag(count) {
  const live = document.querySelector(".live");
  const start = performance.now();
  for (let k = 0; k < count; ++k) {
    const drawn = new Promise((done) => new MutationObserver((_, observer) => (observer.disconnect(), done()))
      .observe(live.querySelector(".picture"), { childList: true }));
    live.querySelector(".handle").dispatchEvent(new KeyboardEvent("keydown", { key: k % 20 < 10 ? "ArrowUp" : "ArrowDown" }));
    await drawn;
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / 1000;
}

// The processor time is that of all Chromium's processes, and so includes painting without a GPU.
async function frames() {
  const count = 100;
  const { server, url } = await serve(site);
  const browser = await launch("chromium");
  const session = await browser.target().createCDPSession();
  const processorTime = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 900 });
  console.log("\n| figure in Chromium | frames a second | processor time a frame |\n| --- | --- | --- |");
  for (const folder of fs.readdirSync(path.join(root, "chapters")).filter((name) => fs.existsSync(path.join(root, "chapters", name, "live.cpp")))) {
    await page.goto(`${url}${folder.slice(3)}.html`, { waitUntil: "networkidle0" });
    for (const toggle of await page.$$(".take-hold button")) {
      await toggle.click();
      await (await page.waitForSelector(".live .panel")).scrollIntoView();
      await page.evaluate(drag, count); // The compilers warm up.
      const before = await processorTime();
      const seconds = await page.evaluate(drag, count);
      const spent = await processorTime() - before;
      const name = await page.$eval(".is-live figcaption b", (number) => number.textContent);
      console.log(`| ${name} | ${(count / seconds).toFixed(0)} | ${(1000 * spent / count).toFixed(0)} ms |`);
      await toggle.click();
    }
  }
  await browser.close();
  server.close();
}

function downloads() {
  const archives = fs.readdirSync(path.join(site, "judge")).filter((name) => name.endsWith(".bin"));
  const sizes = (start) => archives.filter((name) => name.startsWith(start)).map((name) => fs.statSync(path.join(site, "judge", name)).size / 1e6);
  console.log("\n| download | size |\n| --- | --- |");
  for (const [name, start] of Object.entries({ "gnuplot, for all that follow": "gnuplot", "a chapter's program": "regress_",
    "a chapter's figures to take hold of": "live_", "the compiler": "compiler", "the library and the checks": "kit" })) {
    const ends = new Set([Math.min, Math.max].map((end) => end(...sizes(start)).toFixed(1)));
    console.log(`| ${name} | ${[...ends].join(" to ")} MB |`);
  }
}

const parts = { verdicts, frames, downloads };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
