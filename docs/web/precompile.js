// Makes headers.zip in the build's docs/web: what an answer may include, the compiler's flags, and
// exercise.hpp precompiled.
import fs from "node:fs";
import { zipSync } from "fflate";
import { loadToolchain, treeOf } from "./judge/toolchain.js";

// The preprocessor marks each file that it has read. The compiler has those in usr/ already.
const names = new Set(fs.readFileSync("offered", "utf8").match(/(?<=^# 1 ")(include|harness)\/[^"]+/gm));
const files = Object.fromEntries([...names].map((name) => [name, fs.readFileSync(name)]));
files["flags.txt"] = fs.readFileSync(new URL("judge/flags.txt", import.meta.url));

const words = ["-w", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-x", "c++-header"];
files["all.hpp"] = Buffer.from("#include <exercise.hpp>\n");
const { output, log } = (await loadToolchain()).compile([...words, "all.hpp"], treeOf(files));
if (!output) throw new Error(log);
fs.writeFileSync("headers.zip", zipSync({ ...files, "exercise.pch": output }, { level: 0 }));
