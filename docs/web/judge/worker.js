// The worker that compiles. What to try, and what to say of it, is decided by
// tests/exercises/wasi/judge.cpp.
import { download } from "./download.js";
import { loadToolchain, treeOf } from "./toolchain.js";
import { run } from "./wasi.js";

// A browser has no measure of processor time, so these are twice the terminal's limits.
const seconds = { checks: 6, results: 30 };

const textOf = (bytes) => new TextDecoder().decode(bytes);

let kit; // The files that makeKit() in build.js lists.
let tools;
let runner;
const earlierObjects = new Map(); // By the text of the build.

async function load() {
  // build.js defines ARCHIVES.
  const files = await download(ARCHIVES, (progress) => postMessage({ progress })).catch((error) => {
    throw new Error(
      `The compiler could not be downloaded (${error.message}). Check your connection and try again, or reload the page.`,
    );
  });
  const { compiler, ...rest } = treeOf(files);
  // The compiler fetches its parts by name, and has no other way to be given them.
  self.fetch = async (url) =>
    new Response(compiler[url.pathname.split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  tools = await loadToolchain();
  for (const name in compiler) delete compiler[name];
  kit = { ...rest, judge: await WebAssembly.compile(tools.link([rest["judge.o"]]).output) };
}

// Warnings are for the answer itself, and not for the judge's copies.
function compile(text, isCopy) {
  const warnings = isCopy ? ["-w", "-Wno-narrowing"] : ["-Werror=return-type"];
  const header = ["-include-pch", "exercise.pch", "-Xclang", "-fno-validate-pch"]; // The files have no dates.
  const words = [...header, ...warnings, "-Wfatal-errors", "-c", "answer.cpp"];
  return tools.compile(words, { ...kit.headers, "answer.cpp": text });
}

function runWithin(limit, program, environment) {
  return new Promise((resolve, reject) => {
    const files = {};
    let timer;
    function stop() {
      runner.onmessage = null;
      runner.terminate();
      runner = undefined;
      resolve({ ...files, ending: "out_of_time" });
    }
    runner ??= new Worker(new URL("runner.js", import.meta.url), { type: "module" });
    runner.onerror = () => reject(new Error("The check could not be started. Check your connection, and try again."));
    runner.onmessage = ({ data }) => {
      timer ??= setTimeout(stop, 1000 * limit);
      if (Object.assign(files, data).ending) {
        clearTimeout(timer);
        resolve(files);
      }
    };
    runner.postMessage({ program, environment });
  });
}

// The objects of the builds before this one, and the names of those that are the book's.
function buildsBefore(name, earlier) {
  const builds = textOf(kit.builds).split(" ");
  const borrowed = [];
  const objects = builds.slice(0, Math.max(builds.indexOf(name), 0)).map((other) => {
    const text = earlier[other];
    if (text && !earlierObjects.has(text)) earlierObjects.set(text, compile(text, false).output);
    if (!earlierObjects.get(text)) borrowed.push(other);
    return earlierObjects.get(text) ?? kit.solutions[other];
  });
  return { objects, borrowed };
}

async function judge({ name, text, earlier }) {
  if (!kit.checks[name]) throw new Error(`There is no exercise ${name}. Reload the page.`);
  const { objects, borrowed } = buildsBefore(name, earlier);
  const compiled = new Map();
  async function attempt(source, part, environment) {
    if (!compiled.has(source)) compiled.set(source, compile(source, compiled.size > 0));
    const object = compiled.get(source);
    if (!object.output) return { ending: "not_compiled", err: object.log };
    // Of the copies of a template the linker keeps the first, and the library's are optimised.
    const program = tools.link([...Object.values(kit.library), object.output, ...objects, kit[part][name]]);
    if (!program.output) return { ending: "not_linked", err: program.log };
    return runWithin(seconds[part], program.output, environment ? [environment] : []);
  }

  const words = ["judge", name, String(name in kit.results), ...borrowed];
  const attempts = [];
  for (;;) {
    const said = run(kit.judge, { words, tree: { ...attempts, "answer.cpp": text } });
    if (said.summary) {
      const [solved, line, column] = textOf(said.summary).split(" ").map(Number);
      return { solved: solved === 1, report: textOf(said.report), line, column,
        kind: textOf(said.kind), diagnosis: textOf(said.diagnosis) }; // These two are for teachers/.
    }
    if (!said.part) throw new Error("The judge could not make sense of what the compiler or your code said.");
    attempts.push(await attempt(textOf(said.text), textOf(said.part), textOf(said.environment)));
  }
}

self.onmessage = async ({ data }) => {
  try {
    if (!kit) await load();
    postMessage({ verdict: await judge(data) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
