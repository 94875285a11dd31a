// Finds the workbooks among the files that a teacher has chosen, and reads their answers.
import { entriesOfZip, filesOfWorkbook, mostMegabytes } from "../archive.js";
import { bytesOf, decode } from "../workbook.js";
import { fingerprint } from "./fingerprint.js";
import { words } from "./words.js";

/** @typedef {{name: string, chapter: number, number: number, title: string}} Exercise */
/** @typedef {{exercises: Exercise[], known: Set<string>}} Book `known` has the lines of known.js. */
/** @typedef {{text: string, isPrinted: boolean, verdict?: import("./judging.js").Verdict, failure?: string}} Answer */
/** @typedef {{name: string, answers: Map<string, Answer>, problem?: string}} Workbook It keeps no starter. */
/** @typedef {{path: string, size: number, read: () => Promise<ArrayBuffer> | Uint8Array<ArrayBuffer>}} Entry */

const mostZipMegabytes = 100; // A zip is read whole.
const mostZipsDeep = 2; // A class's zip of students' zips.

// Hidden files, what macOS adds to a zip, and a checkout's own files that are named after exercises.
const ignored = /(^|\/)(\.[^./]|__MACOSX\/|tests\/exercises\/|build\/docs\/)/;

const isZip = (/** @type {Entry} */ { path }) => /\.zip$/i.test(path);
const folderOf = (/** @type {Entry} */ { path }) => path.replace(/\/?[^/]*$/, "");
const isAnswer = (/** @type {Entry} */ { path }, /** @type {Book} */ book) =>
  book.exercises.some(({ name }) => path.endsWith(`/${name}.cpp`));

/** @type {(name: string, problem: string) => Workbook} */
const unread = (name, problem) => ({ name, answers: new Map(), problem });

/**
 * @param {Entry[]} entries
 * @param {(entry: Entry) => string} keyOf
 */
function grouped(entries, keyOf) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map(entries.map((entry) => [keyOf(entry), []]));
  for (const entry of entries) groups.get(keyOf(entry))?.push(entry);
  return groups;
}

/**
 * macOS writes UTF-8 names without saying so, and they are then read a byte to a character.
 * @param {string} path
 */
function legible(path) {
  const text = new TextDecoder().decode(bytesOf(path));
  return /[\u0100-\uffff]/.test(path) || text.includes("\ufffd") ? path : text;
}

/**
 * @param {string} folder
 * @param {Entry[]} entries Its answers.
 * @param {Book} book
 * @returns {Promise<Workbook>}
 */
async function readWorkbook(folder, entries, book) {
  const name = folder.replace(/\/workbook$/, "");
  if (entries.reduce((sum, { size }) => sum + size, 0) > mostMegabytes * 1e6) {
    return unread(name, words.answersTooLarge(mostMegabytes));
  }
  await new Promise((later) => setTimeout(later)); // Unpacking never yields, and Stop must be heard.
  const files = await filesOfWorkbook(entries, book.exercises).catch(() => undefined);
  if (!files) return unread(name, words.damaged);
  const answers = new Map();
  for (const [file, content] of files) {
    const [exercise, text] = [file.replace(/\.cpp$/, ""), decode(content)];
    const code = fingerprint(exercise, text);
    if (!book.known.has(`${code} starter`)) answers.set(exercise, { text, isPrinted: book.known.has(`${code} solution`) });
  }
  return { name, answers };
}

/**
 * @param {Entry} zip
 * @param {Book} book
 * @param {AbortSignal} stop
 * @param {number} depth How many zips it lies in.
 * @returns {Promise<Workbook[]>}
 */
async function workbooksInZip(zip, book, stop, depth) {
  if (zip.size > mostZipMegabytes * 1e6) return [unread(zip.path, words.zipTooLarge(mostZipMegabytes))];
  /** @type {Entry[]} */
  let entries;
  try {
    entries = await entriesOfZip(new Blob([await zip.read()]));
  } catch {
    return [unread(zip.path, words.damaged)];
  }
  const inside = entries.map((entry) => ({ ...entry, path: `${zip.path}/${legible(entry.path)}` }))
    .filter(({ path }) => !ignored.test(path.slice(zip.path.length)));
  const found = await workbooksIn(zip.path, inside, book, stop, depth + 1);
  return found.length === 1 ? [{ ...found[0], name: zip.path }] : found;
}

/**
 * A workbook for each folder that holds an answer, however deep, or else one that says there is none.
 * @param {string} name
 * @param {Entry[]} entries
 * @param {Book} book
 * @param {AbortSignal} stop
 */
export async function workbooksIn(name, entries, book, stop, depth = 0) {
  const found = [];
  for (const [folder, files] of grouped(entries.filter((entry) => isAnswer(entry, book)), folderOf)) {
    stop.throwIfAborted();
    const workbook = await readWorkbook(folder, files, book);
    if (workbook.problem || workbook.answers.size > 0) found.push(workbook);
  }
  for (const zip of depth < mostZipsDeep ? entries.filter(isZip) : []) {
    stop.throwIfAborted();
    found.push(...await workbooksInZip(zip, book, stop, depth));
  }
  return found.length > 0 ? found : [unread(name, words.noAnswers)];
}

/**
 * What was handed in, by name: each chosen file, or each thing in the chosen folder, unless that is
 * a workbook itself. Each gets a row at least, so that nobody is missed in silence.
 * @param {File[]} files
 * @param {Book} book
 */
export function submissionsOf(files, book) {
  const entries = files.filter((file) => !ignored.test(file.webkitRelativePath.replace(/^[^/]*/, "")))
    .map((file) => ({ path: file.webkitRelativePath || file.name, size: file.size, read: () => file.arrayBuffer() }));
  const isWorkbook = entries.some((entry) => !folderOf(entry).includes("/") && isAnswer(entry, book));
  return grouped(entries, ({ path }) => path.split("/", isWorkbook ? 1 : 2).join("/"));
}
