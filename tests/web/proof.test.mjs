// Every starter fails in the browser, every solution passes, and every wrong answer gets the
// terminal's diagnosis. One exercise in twelve, and the last build, are proved in Firefox too.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { exercises, openJudge, root } from "./browser.mjs";

const unwrapped = (text) => text.replace(/\s+/g, " ").trim();

async function inTerminal(name) {
  const env = { ...process.env, REGRESS_REAL_TABLE: "" };
  const { stdout } = await promisify(execFile)(path.join(root, "build/tests/exercises/describe"), ["answers", name], { env });
  return JSON.parse(stdout);
}

const lastBuild = exercises.findLast(({ number }) => number === 0);
const sample = exercises.filter((exercise, k) => k % 12 === 2 || exercise === lastBuild);

for (const [program, chosen] of [["chromium", exercises], ["firefox-esr", sample]]) {
  test(program, async (t) => {
    const { judge, close } = await openJudge(program);
    t.after(close);
    for (const { name } of chosen) {
      await t.test(name, async () => {
        for (const { label, text, diagnosis, result, line } of await inTerminal(name)) {
          const verdict = await judge(name, text);
          const story = `${label}\nThe terminal says:\n${diagnosis}${result}\nThe browser says:\n${verdict.report}`;
          assert.equal(verdict.solved, label === "solution", story);
          assert.ok(unwrapped(verdict.report).includes(unwrapped(diagnosis + result).replace(" `./book data` fetches the real one.", "")), story);
          assert.equal(verdict.line, line, story);
        }
      });
    }
  });
}
