// The terminal's workbook/ folder, kept in the browser. docs/manual/b_exercises.md has the format.
// A file's content is a string with a character for each byte, so any file comes back as it went in.
import { strFromU8, strToU8 } from "fflate";
import { digestOf } from "./digest.js";
import * as storage from "./storage.js";

export const contentOf = (bytes) => strFromU8(bytes, true);
export const bytesOf = (content) => strToU8(content, true);
const encode = (text) => contentOf(new TextEncoder().encode(text));
export const decode = (content) => new TextDecoder().decode(bytesOf(content)).replace(/\r\n?/g, "\n");

const read = (path) => storage.read(`file:${path}`);
const entry = (path, content) => [`file:${path}`, content];
const paths = () => storage.keys().filter((key) => key.startsWith("file:")).map((key) => key.slice("file:".length));
export const files = () => new Map(paths().map((path) => [path, read(path)]));

// Adds a backup of `path` to `all` under the first free number, unless there is one like it, and
// returns its path. A backup of a backup joins the same series.
function addBackup(all, path, content) {
  const [, stem, extension = ""] = path.replace(/^backups\/(.*)\.\d+(\.\w+)$/, "$1$2").match(/^(.+?)(\.\w+)?$/s);
  for (let k = 1; ; ++k) {
    const backup = `backups/${stem}.${k}${extension}`;
    if (!all.has(backup)) all.set(backup, content);
    if (all.get(backup) === content) return backup;
  }
}

// One exercise's part of the workbook, or a program of the reader's own. `otherStarter` is the
// digest of its starter in the other edition.
export class Answer {
  constructor(exercise) {
    Object.assign(this, exercise);
    this.path = `${this.name}.cpp`;
    this.label = `${this.chapter}.${this.number} ${this.title}`;
  }

  get content() { return read(this.path) ?? encode(this.starter); }
  // An untouched starter is read in the page's language, whichever the file is in.
  get text() { return this.isStarter(this.content) ? this.starter : decode(this.content); }
  get started() { return this.text !== this.starter; }
  get solved() { return storage.read(`passed:${this.name}`) === this.text; }
  // False if the file has bytes that its text has lost.
  get legible() { return !/[\0\ufffd]/.test(this.text); }

  get backups() {
    const number = (path) => +path.match(`^backups/${this.name}\\.(\\d+)\\.cpp$`)?.[1];
    return paths().filter(number).sort((a, b) => number(b) - number(a))
      .map((path) => ({ path, text: decode(read(path)) }));
  }

  isStarter(content) {
    const text = decode(content);
    return text === this.starter || digestOf(text) === this.otherStarter;
  }

  save(text) { storage.write(entry(this.path, encode(text))); }

  // Returns the backup's path, or null for the starter, which needs none.
  backUp(content = this.content) {
    if (this.isStarter(content)) return null;
    const path = addBackup(files(), this.path, content);
    storage.write(entry(path, content));
    return path;
  }

  // Returns the backup of what it replaces, and a function that puts that back.
  reset() {
    const backup = this.backUp();
    const paths = [this.path, `.hints/${this.name}`];
    const before = paths.map((path) => entry(path, read(path)));
    storage.write(...paths.map((path) => entry(path, null)));
    return { backup, undo: () => storage.write(...before) };
  }

  // Returns the backup of what it replaces.
  restore(path) {
    const backup = this.backUp();
    storage.write(entry(this.path, read(path)));
    return backup;
  }

  seeHint(number) {
    const path = `.hints/${this.name}`;
    if (!(parseInt(read(path)) >= number)) storage.write(entry(path, `${number}\n`));
  }

  // A failure of the very text that once passed means that the check has changed.
  recordVerdict(text, solved) {
    const key = `passed:${this.name}`;
    if (solved || storage.read(key) === text) storage.write([key, solved ? text : null]);
  }
}

// Takes in the files of another workbook, and keeps a backup of each that they replace. Returns how
// many backups that made, or null if there is no room, in which case nothing has changed.
export function merge(incoming, answers) {
  const before = files();
  const after = new Map([...before, ...incoming]);
  const backups = new Set();
  for (const [path, theirs] of incoming) {
    const ours = before.get(path) ?? theirs;
    const answer = answers.find((one) => one.path === path);
    if (ours === theirs || answer?.isStarter(ours)) continue;
    if (path.startsWith(".hints/")) after.set(path, parseInt(ours) > parseInt(theirs) ? ours : theirs);
    else if (answer?.isStarter(theirs)) after.set(path, ours); // The terminal adds every starter.
    else backups.add(addBackup(after, path, ours));
  }
  const changed = [...new Set([...backups, ...after.keys()])].filter((path) => after.get(path) !== before.get(path));
  return storage.writeIfRoom(changed.map((path) => entry(path, after.get(path)))) ? backups.size : null;
}
