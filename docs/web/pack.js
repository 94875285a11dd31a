// Packs files for judge/download.js. They are compressed here, since a host may not do it.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";

// Puts an archive that is named by its content in the folder `out`, and returns {name, size}.
// The name does not end in .gz, which some hosts would take as an order to unpack it.
export function pack(label, files, out) {
  const entries = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  const hash = entries.flat().reduce((sum, part) => sum.update(part), createHash("sha256"));
  const name = `${label}-${hash.digest("hex").slice(0, 16)}.bin`;
  if (!fs.existsSync(name)) { // The working folder keeps the last one.
    for (const old of fs.readdirSync(".").filter((file) => file.startsWith(`${label}-`))) {
      fs.rmSync(old);
    }
    const zip = zipSync(Object.fromEntries(entries), { level: 0, mtime: "2000-01-02" });
    fs.writeFileSync(`${name}.draft`, gzipSync(zip, { level: 9 }));
    fs.renameSync(`${name}.draft`, name);
  }
  fs.cpSync(name, path.join(out, name));
  return { name, size: fs.statSync(name).size };
}
