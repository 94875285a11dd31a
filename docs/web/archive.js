// The workbook as a zip to download, and the files of a zip or a folder that the reader has chosen.
import { unzipSync, zipSync } from "fflate";
import { words } from "./words.js";
import { bytesOf, contentOf, files } from "./workbook.js";

export const mostMegabytes = 4; // A browser stores about five.

export function zip() {
  const entries = [...files()].map(([path, content]) => [`workbook/${path}`, bytesOf(content)]);
  return new Blob([zipSync({ workbook: {}, ...Object.fromEntries(entries) })], { type: "application/zip" });
}

// Of some {path, size, read}, those in the workbook: the outermost folder with an exercise's file.
export async function filesOfWorkbook(found, answers) {
  const names = answers.map((answer) => answer.name).join("|");
  const known = new RegExp(`^(|.*?/)(\\.hints/(${names})|(backups/)?(${names})(\\.\\d+)?\\.cpp)$`);
  const [root] = found.flatMap(({ path }) => path.match(known)?.[1] ?? [])
    .sort((a, b) => a.split("/").length - b.split("/").length);
  if (root === undefined) throw new Error(words.notWorkbook);
  const inside = found.filter(({ path }) => path.startsWith(root) && !/\/$|(^|\/)(\.\.|__MACOSX)\//.test(path))
    .sort((a, b) => b.size - a.size);
  if (inside.reduce((sum, { size }) => sum + size, 0) > mostMegabytes * 1e6) {
    throw new Error(words.tooLarge(mostMegabytes, inside[0].path));
  }
  const contents = new Map();
  for (const { path, read } of inside) contents.set(path.slice(root.length), contentOf(new Uint8Array(await read())));
  return contents;
}

export async function entriesOfZip(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unzip = (filter) => {
    try {
      return unzipSync(bytes, { filter });
    } catch {
      throw new Error(words.notZip(file.name));
    }
  };
  const found = [];
  unzip(({ name, originalSize }) => void found.push({
    path: name.replaceAll("\\", "/"), // As Windows PowerShell writes them.
    size: originalSize,
    read: () => unzip((other) => other.name === name)[name],
  }));
  return found;
}

export const readZip = async ([file], answers) => filesOfWorkbook(await entriesOfZip(file), answers);

export const readFolder = (chosen, answers) => filesOfWorkbook(
  chosen.map((file) => ({ path: file.webkitRelativePath, size: file.size, read: () => file.arrayBuffer() })), answers);
