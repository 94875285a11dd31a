// Times the page's verdict on each solution in Chromium, and prints the rows of bench.py's table.
import { exercises, openJudge, solutionOf } from "../web/browser.mjs";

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
