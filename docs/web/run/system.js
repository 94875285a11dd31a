// What a WASI program has for an operating system: files in memory, and gnuplot to call.
import { Directory, Fd, File, OpenFile, PreopenDirectory, WASI, wasi as defined } from "@bjorn3/browser_wasi_shim";

/** @typedef {Record<string, Uint8Array>} Files The contents of files, by path. */
/** @typedef {(bytes: Uint8Array) => void} Listener */
/**
 * @typedef {object} Job
 * @property {string[]} words The command line.
 * @property {string[]} [environment]
 * @property {Listener} [out]
 * @property {Listener} [err]
 * @property {string} [folder] The only folder that it sees.
 * @property {(file: File) => void} [onWrite] Hears of each write to a file.
 */

const messagesPath = "tmp/messages";

/** @param {string | Uint8Array} data */
export const bytesOf = (data) => (typeof data === "string" ? new TextEncoder().encode(data) : data);
/** @param {Uint8Array} [bytes] */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

// The shim copies a whole file at every write that lengthens it. This keeps room in hand.
const writeInPlace = OpenFile.prototype.fd_pwrite;
OpenFile.prototype.fd_pwrite = function (/** @type {Uint8Array} */ bytes, /** @type {bigint} */ offset) {
  const { data } = this.file;
  const size = Math.max(data.length, Number(offset) + bytes.length);
  const hasRoom = size <= data.buffer.byteLength;
  this.file.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * size), 0, size);
  if (!hasRoom) this.file.data.set(data);
  return writeInPlace.call(this, bytes, offset);
};
OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ bytes) {
  const result = this.fd_pwrite(bytes, this.file_pos);
  this.file_pos += BigInt(result.nwritten);
  return result;
};

// Not the shim's console, on which regress-fit would draw its progress.
class Pipe extends Fd {
  /** @param {Listener} [listener] */
  constructor(listener = () => {}) {
    super();
    this.listener = listener;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new defined.Fdstat(defined.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.listener(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

export class System {
  root = new Directory(new Map());

  /**
   * @param {Record<string, string | Uint8Array>} files
   * @param {WebAssembly.Module} [gnuplot]
   * @param {Uint8Array} [messages] The translations that docs/translations/phrasebook.hpp looks in.
   */
  constructor(files, gnuplot, messages) {
    this.gnuplot = gnuplot;
    this.folder("tmp");
    if (messages) this.write(messagesPath, messages);
    this.environment = messages ? [`REGRESS_MESSAGES=${messagesPath}`] : [];
    for (const [path, data] of Object.entries(files)) this.write(path, data);
  }

  /**
   * The folder at a path, which is made if need be.
   * @param {string} path
   */
  folder(path) {
    let folder = this.root;
    for (const name of path.split("/").filter((part) => part !== "" && part !== ".")) {
      const found = folder.contents.get(name);
      folder.contents.set(name, (folder = found instanceof Directory ? found : new Directory(new Map())));
    }
    return folder;
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} data
   */
  write(path, data) {
    const cut = path.lastIndexOf("/") + 1;
    this.folder(path.slice(0, cut)).contents.set(path.slice(cut), new File(bytesOf(data)));
  }

  /** @param {string} path */
  read(path) {
    const cut = path.lastIndexOf("/") + 1;
    const file = this.folder(path.slice(0, cut)).contents.get(path.slice(cut));
    return file instanceof File ? file.data : undefined;
  }

  /**
   * Every file in a folder and below it.
   * @returns {Files}
   */
  files(path = "") {
    return Object.fromEntries([...this.folder(path).contents].flatMap(([name, entry]) =>
      entry instanceof File ? [[path + name, entry.data]] : Object.entries(this.files(`${path}${name}/`))));
  }

  /**
   * Loads a program. Returns a function that calls one of its exports and gives the exit status,
   * or throws if the program crashes.
   * @param {WebAssembly.Module} module
   * @param {Job} job
   * @returns {(entry?: string) => number}
   */
  load(module, { words, environment = [], out, err, folder = "", onWrite }) {
    const streams = [new OpenFile(new File([])), new Pipe(out), new Pipe(err)];
    const wasi = new WASI(words, [...this.environment, ...environment],
      [...streams, new PreopenDirectory(".", this.folder(folder).contents)], { debug: false });
    const memory = () => wasi.inst.exports.memory.buffer;
    /** @type {number | undefined} */
    let status;
    const calls = {
      ...wasi.wasiImport,
      // The shim's would throw, and so run destructors. Coming back from this traps, which runs none.
      proc_exit: (/** @type {number} */ code) => void (status = code),
      // The shim's counts characters, not bytes.
      args_sizes_get(/** @type {number} */ count, /** @type {number} */ size) {
        new DataView(memory()).setUint32(count, words.length, true);
        new DataView(memory()).setUint32(size, bytesOf(words.join(" ")).length + 1, true);
        return 0;
      },
      fd_write(/** @type {number} */ descriptor, /** @type {number[]} */ ...rest) {
        const failure = wasi.wasiImport.fd_write(descriptor, ...rest);
        const open = wasi.fds[descriptor];
        if (open instanceof OpenFile) onWrite?.(open.file);
        return failure;
      },
    };
    const page = {
      run_gnuplot: (/** @type {number} */ start, /** @type {number} */ length) =>
        this.runGnuplot(textOf(new Uint8Array(memory(), start, length))),
    };
    const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: calls, page });
    wasi.inst = { exports: { memory: /** @type {WebAssembly.Memory} */ (exports.memory) } };
    return (entry = "_start") => {
      try {
        /** @type {() => void} */ (exports[entry])();
      } catch (error) {
        if (status === undefined) throw error;
      }
      return status ?? 0;
    };
  }

  /**
   * Does the job that ../wasi/support/process.cpp has left in a folder, and returns the status.
   * @param {string} job
   * @param {string[]} more Further words for gnuplot.
   */
  runGnuplot(job, more = []) {
    if (!this.gnuplot) throw new Error("gnuplot is not loaded");
    const [folder, ...words] = textOf(this.read(`${job}/command`)).split("\n");
    const said = { out: "", err: "" };
    const status = this.load(this.gnuplot, {
      words: [...words, ...more],
      folder,
      out: (bytes) => (said.out += textOf(bytes)),
      err: (bytes) => (said.err += textOf(bytes)),
    })();
    this.write(`${job}/out`, said.out);
    this.write(`${job}/err`, said.err);
    return status;
  }
}
