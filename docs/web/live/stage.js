// A chapter's live figures at play: live.cpp, and the gnuplot that it calls.
import { System, textOf } from "../run/system.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Area Between the axes, in parts of the picture. */
/** @typedef {{name: string, x: number, y: number, place: string, canRemove: boolean}} Handle */
/** @typedef {{picture: string, area: Area, map?: string, mapArea: Area, handles: Handle[], canAdd: boolean}} Panel */
/**
 * @typedef {object} Scene
 * @property {Panel[]} panels
 * @property {{name: string, count: number, setting: number, number: string}[]} dials
 * @property {{name: string, number: string}[]} readings
 * @property {string} remark
 * @property {string} help It comes with the first scene only.
 */

const askForArea = "set print '-'; w = 1.0 * GPVAL_TERM_XSIZE / GPVAL_TERM_SCALE; h = 1.0 * GPVAL_TERM_YSIZE / GPVAL_TERM_SCALE; " +
  "print GPVAL_TERM_XMIN / w, 1 - GPVAL_TERM_YMAX / h, (GPVAL_TERM_XMAX - GPVAL_TERM_XMIN) / w, (GPVAL_TERM_YMAX - GPVAL_TERM_YMIN) / h";

export class Stage extends System {
  /** @type {Area[]} One for each picture of the scene that is being drawn. */
  areas = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Module} [gnuplot]
   * @param {Uint8Array} [messages]
   */
  constructor(module, gnuplot, messages) {
    super({}, gnuplot, messages);
    this.call = this.load(module, { words: ["live"] });
    this.call("_initialize");
  }

  /** @param {string} job */
  runGnuplot(job) {
    const status = super.runGnuplot(job, ["-e", askForArea]);
    const [left, top, width, height] = textOf(this.read(`${job}/out`)).split(" ").map(Number);
    this.areas.push({ left, top, width, height });
    return status;
  }

  /**
   * @param {string} request As live.cpp describes.
   * @returns {Scene & {names: string[]}}
   */
  act(request) {
    this.write("request", request);
    this.call("act");
    const reply = JSON.parse(textOf(this.read("reply")));
    for (const panel of reply.panels ?? []) {
      if (panel.map) panel.mapArea = this.areas.shift();
      panel.area = this.areas.shift();
    }
    return reply;
  }
}
