// Makes the site, in the build's docs/web: `node build.js DESCRIBE BOOK SITE`. It is the book, with
// an editor for each exercise and the compiler that judges it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { unzipSync } from "fflate";
import { pack } from "./pack.js";
import { knownCode } from "./teachers/known.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const [describe, book, destination] = process.argv.slice(2);
const site = path.resolve("draft"); // It replaces the destination only when it is whole.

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
    "judge.o",
    ...["data", "harness", "learning", "tables"].map((name) => `library/${name}`),
    ...exercises.map(({ name }) => `checks/${name}`),
    ...builds.flatMap((name) => [`results/${name}`, `solutions/${name}`]),
  ];
  return Object.fromEntries([
    ...Object.entries(unzipSync(fs.readFileSync("headers.zip"))).map(([name, bytes]) => [`headers/${name}`, bytes]),
    ...objects.map((name) => [name, fs.readFileSync(name)]),
    ["builds", Buffer.from(builds.join(" "))],
  ]);
}

// Resolves to the files that went into the bundles.
async function bundle(archives) {
  const { metafile } = await esbuild.build({
    absWorkingDir: here,
    entryPoints: [{ in: "page.js", out: "exercises" }, "judge.js", "judge/worker.js", "judge/runner.js"],
    outdir: site,
    define: { ARCHIVES: JSON.stringify(archives) },
    external: ["node:*"],
    format: "esm",
    bundle: true,
    splitting: true, // So that only a page with exercises loads the editor.
    minify: true,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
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
  const notices = { regress: path.join(here, "../../LICENSE"), "Apache-2.0": "/usr/share/common-licenses/Apache-2.0" };
  for (const name of ["doxygen-awesome-css", "libboost-dev", "libfmt-dev", "libjs-mathjax", "wasi-libc"]) {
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

const exercises = execFileSync(describe, ["exercises"], { encoding: "utf8" });
fs.rmSync(site, { recursive: true, force: true });
fs.cpSync(book, site, { recursive: true });
fs.writeFileSync(path.join(site, "exercises.json"), exercises);
const archives = [
  pack("compiler", compilerFiles(), path.join(site, "judge")),
  pack("kit", makeKit(JSON.parse(exercises)), path.join(site, "judge")),
];
addLicences(await bundle(archives));
addToPages(site, "");
addToPages(path.join(site, "zh"), "../");
fs.writeFileSync(path.join(site, "known.txt"), knownCode());
fs.rmSync(destination, { recursive: true, force: true });
fs.renameSync(site, destination);
