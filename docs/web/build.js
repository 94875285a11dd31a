// Makes the site, in the build's docs/web: `node build.js DESCRIBE BOOK SITE LIBRARY MODULES`, of
// which the last two are lists of objects and of linked programs, with commas. It is the book, with
// its programs, an editor for each exercise, and the compiler that judges it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { unzipSync } from "fflate";
import { digestOf } from "./digest.js";
import { figureOf } from "./live/names.js";
import { Stage } from "./live/stage.js";
import { pack } from "./pack.js";
import { knownCode } from "./teachers/known.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const checkout = path.join(here, "../..");
const chapters = fs.readdirSync(path.join(checkout, "chapters")).filter((name) => /^\d\d_/.test(name)).map((name) => `chapters/${name}`);
const [describe, book, destination, library, modules] = process.argv.slice(2);
const site = path.resolve("draft"); // It replaces the destination only when it is whole.

const described = (language, ...words) => execFileSync(describe, words, { env: { ...process.env, LANGUAGE: language } });

function compilerFiles() {
  const folder = path.join(here, "node_modules/@yowasp/clang/gen");
  const names = fs.readdirSync(folder).filter((name) => name.startsWith("llvm"));
  const files = Object.fromEntries(names.map((name) => [`compiler/${name}`, fs.readFileSync(path.join(folder, name))]));
  // What serves other processors and other languages would add megabytes.
  const unused = ["*intrin*", "*/__cxx03", "*/altivec.h", "*/opencl*", "*hexagon*", "*/sanitizer", "share", "*.so"];
  const resources = "compiler/llvm-resources.tar";
  files[resources] = execFileSync("tar", ["--delete", "--wildcards", ...unused], { input: files[resources], maxBuffer: Infinity });
  return files;
}

// All that the page needs besides: the headers, the objects, and the names of the builds in order.
function makeKit(exercises) {
  const builds = exercises.filter(({ number }) => number === 0).map(({ name }) => name);
  const objects = [
    ...library.split(","),
    "library/harness",
    "main",
    ...exercises.map(({ name }) => `checks/${name}`),
    ...builds.flatMap((name) => [`results/${name}`, `solutions/${name}`]),
  ];
  return Object.fromEntries([
    ...Object.entries(unzipSync(fs.readFileSync("headers.zip"))).map(([name, bytes]) => [`headers/${name}`, bytes]),
    ...objects.map((name) => [name, fs.readFileSync(name)]),
    ["judge", fs.readFileSync("judge.wasm")],
    ["builds", Buffer.from(builds.join(" "))],
  ]);
}

// The tables that a command may name, as pairs of that name and the file. The real one is not among them.
function tables() {
  return ["data", ...chapters].flatMap((folder) => fs.readdirSync(path.join(checkout, folder))
    .filter((name) => name.endsWith(".csv")).map((name) => [`${folder}/${name}`, path.join(checkout, folder, name)]));
}

// What the scratch editors start from: the name of each one's file in the workbook, and its origin.
function programs(language) {
  const examples = chapters.map((folder) => [`${folder.replace(/.*\/\d+_/, "")}_example`, `${folder}/example.cpp`]);
  return [["scratch", "docs/web/scratch.cpp"], ...examples].filter(([, origin]) => fs.existsSync(path.join(checkout, origin)))
    .map(([name, origin]) => ({ name, origin, starter: `${described(language, "source", path.join(checkout, origin))}` }));
}

// Writes a list of exercises or programs for each edition, and returns the English one.
function addList(name, listIn) {
  const [en, zh] = ["en", "zh"].map(listIn);
  for (const [folder, own, other] of [["", en, zh], ["zh", zh, en]]) {
    const list = own.map((item, k) => ({ ...item, otherStarter: digestOf(other[k].starter) }));
    fs.writeFileSync(path.join(site, folder, name), JSON.stringify(list));
  }
  return en;
}

// The archives that translationOf() in judge/download.js names. A label that a drawn figure has too
// keeps that figure's translation.
function translations(labels) {
  const zh = path.join(checkout, "docs/translations/zh");
  const within = (folder) => fs.readdirSync(path.join(zh, folder)).filter((name) => name.endsWith(".po")).map((name) => `${folder}/${name}`);
  const catalogues = { verdicts: [...within("verdicts"), ...within("shown")] };
  for (const label of labels.filter((label) => label.startsWith("live-"))) {
    catalogues[label] = [`shown/${label.slice("live-".length)}.po`, "live.po"];
  }
  return Object.fromEntries(Object.entries(catalogues).map(([subject, files]) =>
    [`zh-${subject}`, { messages: described("zh", "messages", ...files.map((file) => path.join(zh, file)).filter(fs.existsSync)) }]));
}

// Resolves to the files that went into the bundles.
async function bundle(archives, live) {
  const { metafile } = await esbuild.build({
    absWorkingDir: here,
    entryPoints: [{ in: "page.js", out: "exercises" }, "judge.js", "judge/worker.js", "judge/runner.js",
      { in: "run/worker.js", out: "judge/program" }, { in: "live/worker.js", out: "judge/live" }],
    outdir: site,
    define: { ARCHIVES: JSON.stringify(archives), LIVE: JSON.stringify(live) },
    external: ["node:*"],
    format: "esm",
    bundle: true,
    splitting: true, // So that only a page with exercises loads the editor.
    minify: true,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

// The module that has each live figure, by the figure's name. That must be a drawn figure's or slider's.
function liveFigures(contents) {
  const drawn = fs.readdirSync(path.join(book, "figures")).map(figureOf);
  const found = {};
  for (const label of Object.keys(contents).filter((label) => label.startsWith("live-"))) {
    for (const name of new Stage(new WebAssembly.Module(contents[label][label])).act("list").names) {
      if (!drawn.includes(name)) throw new Error(`${label} has a live figure ${name}, but no page shows a figure of that name`);
      found[name] = label;
    }
  }
  return found;
}

// `up` leads from an edition's folder to the site's.
function addToPages(folder, up) {
  const tags = `<link rel="stylesheet" href="${up}exercises.css">\n<script type="module" src="${up}exercises.js"></script>\n`;
  for (const page of fs.readdirSync(folder).filter((name) => name.endsWith(".html"))) {
    const file = path.join(folder, page);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("</head>", `${tags}</head>`));
  }
}

// The compiler's package has no file for its licence; its README names LLVM's, which is Apache's.
function addLicences(bundled) {
  const notices = { regress: path.join(here, "../../LICENSE"), "Apache-2.0": "/usr/share/common-licenses/Apache-2.0",
    gnuplot: "sources/gnuplot/Copyright" };
  for (const name of ["doxygen-awesome-css", "libboost-dev", "libfast-float-dev", "libfmt-dev", "libjs-mathjax",
    "libutf8proc-dev", "nlohmann-json3-dev", "wasi-libc"]) {
    notices[name] = `/usr/share/doc/${name}/copyright`;
  }
  for (const name of bundled.flatMap((file) => file.match(/(?<=^node_modules\/)(@[^/]+\/)?[^/]+/g) ?? [])) {
    const folder = path.join(here, "node_modules", name);
    const file = fs.readdirSync(folder).sort().find((file) => /^(licen|readme)/i.test(file));
    notices[name.replace("@", "").replace("/", "-")] = path.join(folder, file);
  }
  fs.mkdirSync(path.join(site, "licences"));
  for (const [name, file] of Object.entries(notices)) {
    if (fs.existsSync(file)) fs.copyFileSync(file, path.join(site, "licences", `${name}.txt`));
    else console.warn(`Add the licence of ${name} before you publish the site: there is no ${file}`);
  }
}

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync(book, site, { recursive: true });
const exercises = addList("exercises.json", (language) => JSON.parse(described(language, "exercises")));
addList("programs.json", programs);
const contents = { compiler: compilerFiles(), kit: makeKit(exercises) };
for (const [label, file] of [...modules.split(",").map((file) => [path.basename(file, ".wasm"), file]), ...tables()]) {
  contents[label] = { [label]: fs.readFileSync(file) };
}
Object.assign(contents, translations(Object.keys(contents)));
const archives = Object.fromEntries(
  Object.entries(contents).map(([label, files]) => [label, pack(label, files, path.join(site, "judge"))]));
addLicences(await bundle(archives, liveFigures(contents)));
addToPages(site, "");
addToPages(path.join(site, "zh"), "../");
fs.writeFileSync(path.join(site, "known.txt"), knownCode());
fs.rmSync(destination, { recursive: true, force: true });
fs.renameSync(site, destination);
