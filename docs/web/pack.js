// Packs files for judge/download.js. They are compressed here, since a host may not do it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";

// Puts an archive that is named by its content in the folder `out`, and returns {name, size}.
// The name does not end in .zst, which some hosts would take as an order to unpack it.
export function pack(label, files, out) {
  const entries = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  const hash = entries.flat().reduce((sum, part) => sum.update(part), createHash("sha256"));
  const stem = `${label.replace(/\W/g, "_")}-`;
  const name = `${stem}${hash.digest("hex").slice(0, 16)}.bin`;
  if (!fs.existsSync(name)) { // The working folder keeps the last one.
    for (const old of fs.readdirSync(".").filter((file) => file.startsWith(stem) && file.endsWith(".bin"))) {
      fs.rmSync(old);
    }
    const zip = zipSync(Object.fromEntries(entries), { level: 0, mtime: "2000-01-02" });
    // The page's decoder reaches back at most 2^25 bytes, and is slow unless it is told the size.
    const options = ["-17", "--long=25", `--stream-size=${zip.length}`];
    fs.writeFileSync(`${name}.draft`, execFileSync("zstd", options, { input: zip, maxBuffer: Infinity }));
    fs.renameSync(`${name}.draft`, name);
  }
  fs.cpSync(name, path.join(out, name));
  return { name, size: fs.statSync(name).size };
}
