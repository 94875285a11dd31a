// The fingerprints of the starters and solutions, for the site's build. Workbooks outlive a release,
// so released.txt keeps the earlier ones: `node known.js CHECKOUT` adds that checkout's to it.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "./fingerprint.js";

const released = new URL("released.txt", import.meta.url);

/**
 * Sorted lines, each a fingerprint and then "starter" or "solution".
 * @param {string} checkout
 */
export function knownCode(checkout = fileURLToPath(new URL("../../..", import.meta.url))) {
  const lines = new Set(fs.readFileSync(released, "utf8").match(/.+/g));
  for (const file of fs.readdirSync(path.join(checkout, "chapters"), { recursive: true, encoding: "utf8" })) {
    const name = file.match(/^\d\w+\/exercises\/\d+_(\w+)\.cpp$/)?.[1];
    if (!name) continue;
    const files = { starter: `chapters/${file}`, solution: `tests/exercises/solutions/${name}.cpp` };
    for (const [role, source] of Object.entries(files)) {
      lines.add(`${fingerprint(name, fs.readFileSync(path.join(checkout, source), "utf8"))} ${role}`);
    }
  }
  return `${[...lines].sort().join("\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) fs.writeFileSync(released, knownCode(process.argv[2]));
