// The worker that compiles. What to try, and what to say of it, is decided by
// tests/exercises/wasi/judge.cpp.
import { textOf } from "../run/system.js";
import { DownloadError, download, translationOf } from "./download.js";
import { definedBy, keptApart } from "./symbols.js";
import { loadToolchain, treeOf } from "./toolchain.js";
import { run } from "./wasi.js";

// A browser has no measure of processor time, so these are twice the terminal's limits.
const seconds = { checks: 6, results: 30 };

let kit; // The files that makeKit() in build.js lists, and `messages` unless the page is English.
let tools;
let runner;
let libraryNames;
const earlierObjects = new Map(); // By the text of the build.

async function load() {
  const files = await download(["compiler", "kit", "gnuplot", ...translationOf("verdicts")], (progress) => postMessage({ progress }));
  const { compiler, gnuplot, ...rest } = treeOf(files);
  // The compiler fetches its parts by name, and has no other way to be given them.
  self.fetch = async (url) =>
    new Response(compiler[url.pathname.split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  tools = await loadToolchain();
  for (const name in compiler) delete compiler[name];
  kit = { ...rest, builds: textOf(rest.builds).split(" "), judge: await WebAssembly.compile(rest.judge), gnuplot: await WebAssembly.compile(gnuplot) };
}

// Warnings are for the answer itself, and not for the judge's copies.
function compile(text, isCopy, optimisation = "-O0") {
  // g++, in the terminal, lets `Line{k, 2.0}` pass with an int k.
  const warnings = ["-Wno-narrowing", isCopy ? "-w" : "-Werror=return-type"];
  const header = ["-include-pch", "exercise.pch", "-Xclang", "-fno-validate-pch"]; // The files have no dates.
  const words = [...header, ...warnings, "-Wfatal-errors", optimisation, "-c", "answer.cpp"];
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
    runner.onerror = () => reject(new DownloadError("runner.js"));
    runner.onmessage = ({ data }) => {
      timer ??= setTimeout(stop, 1000 * limit);
      if (Object.assign(files, data).ending) {
        clearTimeout(timer);
        resolve(files);
      }
    };
    runner.postMessage({ program, environment, gnuplot: kit.gnuplot, messages: kit.messages });
  });
}

// The objects of these builds, and the names of those that are the book's.
function objectsOf(builds, earlier) {
  const borrowed = [];
  const objects = builds.map((other) => {
    const text = earlier[other];
    if (text && !earlierObjects.has(text)) earlierObjects.set(text, compile(text, false).output);
    if (!earlierObjects.get(text)) borrowed.push(other);
    return earlierObjects.get(text) ?? kit.solutions[other];
  });
  return { objects, borrowed };
}

const apart = (objects) => keptApart(objects, (libraryNames ??= definedBy(Object.values(kit.library))));

// Of the copies of a template the linker keeps the first, and the learning layer's are optimised.
function link(objects, flags) {
  const { learning, ...rest } = kit.library;
  return tools.link([learning, ...Object.values(rest), ...objects], flags);
}

// Runs the judge until it has all the attempts that it wants.
async function verdictOf(words, text, attempt) {
  const files = { "answer.cpp": text };
  for (let attempts = 0; ; ++attempts) {
    const said = run(kit.judge, { words: ["judge", ...words], files, messages: kit.messages });
    if (said.summary) {
      const [solved, line, column] = textOf(said.summary).split(" ").map(Number);
      return { solved: solved === 1, report: textOf(said.report), line, column, figure: textOf(said.figure),
        kind: textOf(said.kind), diagnosis: textOf(said.diagnosis) }; // These two are for teachers/.
    }
    if (!said.part) throw new Error("The judge could not make sense of what the compiler or your code said.");
    const outcome = await attempt(textOf(said.text), textOf(said.part), textOf(said.environment));
    for (const [file, content] of Object.entries(outcome)) files[`${attempts}/${file}`] = content;
  }
}

function judge({ name, text, earlier }) {
  if (!kit.checks[name]) throw new Error(`There is no exercise ${name}. Reload the page.`);
  const { objects, borrowed } = objectsOf(kit.builds.slice(0, Math.max(kit.builds.indexOf(name), 0)), earlier);
  const compiled = new Map();
  return verdictOf([name, name in kit.results ? "build" : "exercise", ...borrowed], text, (source, part, environment) => {
    if (!compiled.has(source)) compiled.set(source, compile(source, compiled.size > 0));
    const object = compiled.get(source);
    if (!object.output) return { ending: "not_compiled", err: object.log };
    const program = link([kit.main, ...apart([object.output, ...objects]), kit[part][name]]);
    if (!program.output) return { ending: "not_linked", err: program.log };
    return runWithin(seconds[part], program.output, environment ? [environment] : []);
  });
}

async function makeProgram({ name, text, earlier }) {
  const { objects, borrowed } = objectsOf(/^\s*#\s*include\s*[<"](workbook|build)\.hpp/m.test(text) ? kit.builds : [], earlier);
  const object = compile(text, false, "-O1");
  const program = object.output ? link(apart([object.output, ...objects]), ["--wrap=__main_void"]) : object;
  const ending = program.output ? "linked" : object.output ? "not_linked" : "not_compiled";
  return { ...await verdictOf([name, "program", ...borrowed], text, () => ({ ending, err: program.log ?? "" })), program: program.output };
}

self.onmessage = async ({ data }) => {
  try {
    if (!kit) await load();
    postMessage({ result: await (data.isProgram ? makeProgram : judge)(data) });
  } catch (error) {
    postMessage({ failure: { name: error.name, message: error.message } });
  }
};
