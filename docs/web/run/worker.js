// The worker in which a chapter's program, or the reader's, runs once. The page stops it by ending it.
import { archives, download, translationOf } from "../judge/download.js";
import { System } from "./system.js";

/**
 * @typedef {object} Command
 * @property {string[]} words
 * @property {string} [into] The file that takes its standard output.
 * @property {Record<string, Blob>} [files] The reader's files, by name.
 * @property {Uint8Array} [program] Stands in for the chapter's program that the first word names.
 * @property {string} [source] That program's text, in which the book's tables may be named.
 */
/**
 * @typedef {object} Outcome
 * @property {number | "unknown" | "crashed" | "flooded"} status The exit status, or why there is none.
 * @property {import("./system.js").Files} made The files that it wrote.
 */

const mostOutput = 1_000_000;

// Passes output on to the page: its start at once, and the rest a few times a second.
class Screen {
  decoder = new TextDecoder();
  size = 0;
  waiting = "";
  due = 0;

  /** @param {Uint8Array} bytes */
  print = (bytes) => {
    this.waiting += this.decoder.decode(bytes.subarray(0, Math.max(mostOutput - this.size, 0)), { stream: true });
    this.size += bytes.length;
    if (this.size > mostOutput) throw new Error("flooded");
    if (this.size < 4000 || performance.now() > this.due) this.flush();
  };

  flush() {
    postMessage({ output: this.waiting });
    this.waiting = "";
    this.due = performance.now() + 200;
  }
}

/**
 * @param {Command} command
 * @returns {Promise<Outcome>}
 */
async function run({ words, into, files = {}, program, source = "" }) {
  if (!program && !(words[0].startsWith("regress-") && words[0] in archives)) return { status: "unknown", made: {} };
  const tables = Object.keys(archives).filter((label) => label.endsWith(".csv") && [source, ...words].some((text) => text.includes(label)));
  const { gnuplot, [words[0]]: chapter, messages, ...inputs } =
    await download(["gnuplot", ...(program ? translationOf("verdicts") : [words[0]]), ...tables], (/** @type {unknown} */ progress) => postMessage({ progress }));
  for (const [name, file] of Object.entries(files)) inputs[name] = new Uint8Array(await file.arrayBuffer());

  const system = new System(inputs, await WebAssembly.compile(gnuplot), messages);
  const before = new Set(Object.values(system.files()));
  const screen = new Screen();
  /** @type {BlobPart[]} */
  const redirected = [];
  const start = system.load(await WebAssembly.compile(program ?? chapter),
    { words, out: into ? (bytes) => redirected.push(bytes.slice()) : screen.print, err: screen.print });
  /** @type {Outcome["status"]} */
  let status;
  try {
    status = start();
  } catch {
    status = screen.size > mostOutput ? "flooded" : "crashed";
  }
  screen.flush();
  if (into && status === 0) system.write(into, new Uint8Array(await new Blob(redirected).arrayBuffer()));
  const made = Object.entries(system.files()).filter(([path, bytes]) => !before.has(bytes) && !path.includes(".regress-"));
  return { status, made: Object.fromEntries(made) };
}

self.onmessage = ({ data }) => run(data).then(
  (result) => postMessage({ result }),
  ({ name, message }) => postMessage({ failure: { name, message } }));
