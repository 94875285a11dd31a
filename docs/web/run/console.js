// A Run button, and below it what a program prints, draws and writes.
import { button, element, say } from "../elements.js";
import { words } from "../words.js";
import { ask, startWorker } from "../workers.js";

/** @typedef {import("./worker.js").Command} Command */

/** @type {Record<string, string>} */
const types = { svg: "image/svg+xml", csv: "text/csv" };

export class Console {
  button = button(words.run, () => (this.stop ? this.stop() : this.start()), "check");
  status = element("span", { role: "status" });
  controls = element("div", { className: "controls" }, this.button, this.status);
  output = element("pre", { className: "output", tabIndex: 0 });
  made = element("div", { className: "made" });
  dom = element("div", { className: "console" }, this.controls, this.output, this.made);
  /** @type {(() => void) | undefined} It is set while something runs. */
  stop;

  /** @param {(console: Console) => Promise<Command[]> | Command[]} prepare It throws what the reader is to be told. */
  constructor(prepare) {
    this.prepare = prepare;
  }

  clear() {
    this.stop?.();
    for (const link of this.made.querySelectorAll("a")) URL.revokeObjectURL(link.href);
    for (const part of [this.status, this.output, this.made]) part.replaceChildren();
    delete this.dom.dataset.state;
  }

  /** @param {import("../workers.js").Progress} progress */
  showDownload = ({ loaded, total }) => {
    if (this.stop) say(this.status, loaded < total ? words.downloading(loaded, total) : words.running);
  };

  /**
   * @param {"running" | "done" | "failed"} state
   * @param {string} message
   */
  show(state, message) {
    this.dom.dataset.state = state;
    say(this.button, state === "running" ? words.stop : words.run);
    say(this.status, message);
  }

  async start() {
    this.clear();
    /** @type {Worker | undefined} */
    let worker;
    const end = (/** @type {"done" | "failed"} */ state, /** @type {string} */ message) => {
      if (this.stop !== stop) return; // It has been stopped already.
      worker?.terminate();
      this.stop = undefined;
      this.show(state, message);
    };
    const stop = (this.stop = () => end("failed", words.stopped));
    this.show("running", words.running);
    try {
      for (const command of await this.prepare(this)) {
        if (this.stop !== stop) return;
        worker?.terminate();
        worker = startWorker("program");
        /** @type {import("./worker.js").Outcome} */
        const { status, made } = await ask(worker, command, { onProgress: this.showDownload, onOutput: (text) => this.output.append(text) });
        for (const [path, bytes] of Object.entries(made)) this.showFile(path, bytes);
        if (status !== 0) return end("failed", typeof status === "number" ? words.status(status) : words[status](command.words[0]));
      }
      end("done", words.done);
    } catch (error) {
      end("failed", /** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  showFile(path, bytes) {
    const extension = path.slice(path.lastIndexOf(".") + 1);
    const name = path.slice(path.lastIndexOf("/") + 1);
    const href = URL.createObjectURL(new Blob([bytes.slice()], { type: types[extension] ?? "application/octet-stream" }));
    const text = (/** @type {number} */ size) => new TextDecoder().decode(bytes.subarray(0, size));
    const view = extension === "svg" ? element("img", { src: href, alt: words.drawn(name), width: 520, height: 380 })
      : extension === "html" ? element("iframe", { sandbox: "", srcdoc: text(Infinity), title: name })
        : element("pre", { className: "output" }, text(20_000).split("\n").map((line, k) => (k < 12 ? line : "…")).slice(0, 13).join("\n"));
    this.made.append(element("figure", {}, view, element("figcaption", {}, element("a", { href, download: name }, words.save(name)))));
  }
}
