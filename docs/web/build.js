// Makes the site: `node build.js BUILD_FOLDER`. It is the shipped book, with an editor for each
// exercise and the compiler that judges it.
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";

const here = import.meta.dirname;
const root = path.join(here, "../..");
const build = path.resolve(process.argv[2]);
const site = path.join(build, "web");

fs.rmSync(site, { recursive: true, force: true });
fs.cpSync(path.join(build, "shipped-book"), site, { recursive: true });

const exercises = fs.readdirSync(path.join(root, "chapters"), { recursive: true }).sort().flatMap((file) => {
  const found = file.match(/^(\d+)_\w+\/exercises\/(\d+)_(\w+)\.cpp$/);
  if (!found) return [];
  const starter = fs.readFileSync(path.join(root, "chapters", file), "utf8");
  return { name: found[3], chapter: +found[1], number: +found[2], title: starter.split("\n")[1], starter };
});
fs.writeFileSync(path.join(site, "exercises.json"), JSON.stringify(exercises));

await esbuild.build({
  entryPoints: { exercises: path.join(here, "page.js") },
  outdir: site,
  bundle: true,
  format: "esm",
  minify: true,
});
const style = fs.existsSync(path.join(site, "exercises.css")) ? '<link rel="stylesheet" href="exercises.css">\n' : "";
for (const page of fs.readdirSync(site).filter((name) => name.endsWith(".html"))) {
  const file = path.join(site, page);
  const tags = `${style}<script type="module" src="exercises.js"></script>\n`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("</head>", `${tags}</head>`));
}
