// The site's judge in a real browser, served from a sub-folder with no special headers.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../../docs/web/serve.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const require = createRequire(path.join(root, "docs/web/"));
export const exercises = JSON.parse(fs.readFileSync(path.join(root, "build/web/exercises.json")));
export const solutionOf = (name) => fs.readFileSync(path.join(root, `tests/exercises/solutions/${name}.cpp`), "utf8");

// `program` is chromium or firefox-esr.
export function launch(program) {
  const isChromium = program === "chromium";
  return require("puppeteer-core").launch({
    browser: isChromium ? "chrome" : "firefox",
    executablePath: execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim(),
    args: isChromium && process.getuid() === 0 ? ["--no-sandbox"] : [],
    timeout: 120_000,
  });
}

export async function openJudge(program) {
  const { server, url } = await serve(path.join(root, "build"));
  const browser = await launch(program);
  const page = await browser.newPage();
  const reload = () => page.goto(`${url}web/index.html`);
  await reload();
  return {
    server,
    reload,
    // The verdict, and the last `progress` of the download if there was one.
    judge: (name, text, earlier = {}) =>
      page.evaluate(async (script, ...question) => {
        let progress;
        const verdict = await (await import(script)).judge(...question, (now) => (progress = now));
        return { ...verdict, progress };
      }, `${url}web/judge.js`, name, text, earlier),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
