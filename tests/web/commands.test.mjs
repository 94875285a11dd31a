// Every command that the site shows prints there what it prints in a terminal, and draws the same.
// Firefox runs one in eight. REGRESS_PAGES may name the only pages to try, as in "fit loss".
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../docs/web/serve.js";
import { launch, root } from "./browser.mjs";

const site = path.join(root, "build/web");
const pages = fs.readdirSync(site).filter((name) => name.endsWith(".html"))
  .filter((name) => process.env.REGRESS_PAGES?.split(" ").includes(path.parse(name).name) ?? true)
  .filter((name) => /<code>(export.*\n)?regress-[a-z-]+ /.test(fs.readFileSync(path.join(site, name), "utf8")));

// A real shell splits the words.
function inTerminal({ command, table }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "regress-web-"));
  for (const name of ["data", "chapters"]) fs.symlinkSync(path.join(root, name), path.join(folder, name));
  if (table) fs.writeFileSync(path.join(folder, table.name), `${table.text}\n`);
  const env = { ...process.env, PATH: `${path.join(root, "build/bin")}:${process.env.PATH}`, REGRESS_REAL_TABLE: "" };
  const { stdout, status } = spawnSync("sh", ["-ec", `exec 2>&1\n${command}`], { cwd: folder, env, encoding: "utf8" });
  const figures = path.join(folder, "regress-figures");
  const drawn = fs.existsSync(figures) ? fs.readdirSync(figures) : [];
  const pictures = Object.fromEntries(drawn.map((name) => [name, fs.readFileSync(path.join(figures, name), "utf8")]));
  fs.rmSync(folder, { recursive: true });
  return { printed: stdout, state: status === 0 ? "done" : "failed", pictures };
}

// In the page: presses the Run button of the k-th command, at this position of its slider if it has one.
async function runInPage(k, position) {
  const console = document.querySelectorAll(".console:not(.own-table *, .scratch *)")[k];
  const thumb = console.closest(".slider")?.querySelector("input");
  if (thumb) Object.assign(thumb, { value: position }).dispatchEvent(new Event("input"));
  console.querySelector("button").click();
  while (console.dataset.state === "running") await new Promise((later) => setTimeout(later, 20));
  const pictures = {};
  for (const link of console.querySelectorAll("a[download$='.svg']")) pictures[link.download] = await (await fetch(link.href)).text();
  const table = console.closest("[data-exercise]")?.querySelector("textarea[aria-label$='.csv']");
  return {
    command: console.previousElementSibling.querySelector("textarea").value,
    table: table && { name: table.ariaLabel, text: table.value },
    got: { printed: console.querySelector(".output").textContent, state: console.dataset.state, pictures },
  };
}

// The terminal's gnuplot writes a map as a PNG, so of a figure with one only the words are compared.
function comparable({ pictures, ...rest }, terminal) {
  const essence = ([name, svg]) => [name, terminal.pictures[name]?.includes("<image") ? svg.match(/<text>.*<\/text>/g) : svg];
  return { ...rest, pictures: Object.fromEntries(Object.entries(pictures).map(essence)) };
}

for (const [program, stride] of [["chromium", 1], ["firefox-esr", 8]]) {
  test(program, async (t) => {
    const { server, url } = await serve(path.join(root, "build"));
    const browser = await launch(program);
    t.after(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    let count = 0;
    for (const name of pages) {
      await page.goto(`${url}web/${name}`);
      await page.waitForSelector(".workbook");
      const missed = await page.$$eval("main pre:not(.output, .editable pre)", (all) =>
        all.map((block) => block.textContent).filter((text) => /^regress-/m.test(text) && !text.includes("FILE FORMULA")));
      assert.deepEqual(missed, [], name);
      await page.$$eval(".run-here", (all) => all.forEach((offer) => (offer.click(), document.querySelector("[data-state=running] button").click())));
      // A slider is tried at its two ends and where it starts.
      const runs = await page.$$eval(".console:not(.own-table *, .scratch *)", (all) => all.flatMap((console, k) => {
        const thumb = console.closest(".slider")?.querySelector("input");
        return [...new Set([thumb?.value, thumb?.min, thumb?.max])].map((position) => [k, position]);
      }));
      for (const run of runs.filter(() => count++ % stride === 0)) {
        const { got, ...asked } = await page.evaluate(runInPage, ...run);
        await t.test(asked.command, () => {
          const terminal = inTerminal(asked);
          assert.deepEqual(comparable(got, terminal), comparable(terminal, terminal));
        });
      }
    }
    assert.ok(count > 0);
  });
}
