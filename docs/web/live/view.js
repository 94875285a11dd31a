// A live figure on the page: its panels, sliders and readout. Every number and picture in it comes
// from the worker.
import { button, element, say } from "../elements.js";
import { words } from "../words.js";
import { ask, startWorker } from "../workers.js";
import { PanelView } from "./panel.js";

export class LiveView {
  help = element("p");
  pictures = element("div", { className: "panels" });
  sliders = element("div");
  readout = element("p", { className: "readout" });
  remark = element("p", { className: "remark", role: "status" });
  // A screen reader hears the numbers once they have come to rest.
  spoken = element("p", { className: "spoken", role: "status" });
  addButton = button(words.addPoint, () => this.panels[0].add());
  removeButton = button(words.removePoint, () => this.panels[0].remove());
  dom = element("div", { className: "live" }, this.help, this.pictures, this.sliders, this.readout, this.remark, this.spoken,
    element("div", { className: "controls" }, this.addButton, this.removeButton, button(words.reset, () => this.request(`open ${this.name}`))));

  /** @type {PanelView[]} */
  panels = [];
  /** @type {{input: HTMLInputElement, number: HTMLElement}[]} */
  dials = [];
  /** @type {string[]} */
  waiting = [];
  isBusy = false;
  speaking = 0;

  /**
   * @param {string} name
   * @param {string} module
   * @param {(error: Error) => void} onFailure
   */
  constructor(name, module, onFailure) {
    this.name = name;
    this.module = module;
    this.onFailure = onFailure;
    this.worker = startWorker("live");
  }

  /** @param {(progress: import("../workers.js").Progress) => void} onProgress */
  async open(onProgress) {
    this.show(await ask(this.worker, { module: this.module, request: `open ${this.name}` }, { onProgress }));
  }

  /**
   * The worker draws one scene at a time, so a newer move of a thing replaces one that still waits.
   * @param {string} request
   */
  async request(request) {
    const thing = request.match(/^(move \d+ \d+|turn \d+) /)?.[0];
    if (thing && this.waiting.at(-1)?.startsWith(thing)) this.waiting.pop();
    this.waiting.push(request);
    if (this.isBusy) return;
    this.dom.ariaBusy = `${(this.isBusy = true)}`;
    try {
      while (this.waiting.length > 0) this.show(await ask(this.worker, { module: this.module, request: this.waiting.shift() }, {}));
    } catch (error) {
      this.onFailure(/** @type {Error} */ (error));
    }
    this.dom.ariaBusy = `${(this.isBusy = false)}`;
  }

  /** @param {number} k */
  makePanel(k) {
    const panel = new PanelView((verb, ...numbers) => this.request([verb, k, ...numbers].join(" ")), () => this.showButtons());
    this.pictures.append(panel.dom);
    return panel;
  }

  /**
   * @param {number} k
   * @param {string} name
   * @param {number} count
   */
  makeDial(k, name, count) {
    const input = element("input", { type: "range", min: 0, max: count - 1, oninput: () => this.request(`turn ${k} ${input.value}`) });
    const number = element("span", { className: "setting", ariaHidden: "true" });
    this.sliders.append(element("label", {}, element("span", {}, name), input, number));
    return { input, number };
  }

  showButtons() {
    const { canAdd = false, handles = [] } = this.scene?.panels[0] ?? {};
    this.addButton.hidden = this.removeButton.hidden = !canAdd && !handles.some(({ canRemove }) => canRemove);
    this.addButton.ariaDisabled = `${!canAdd}`;
    this.removeButton.ariaDisabled = `${!handles[this.panels[0].chosen]?.canRemove}`;
  }

  /** @param {import("./stage.js").Scene} scene */
  show(scene) {
    this.scene = scene;
    const isLatest = this.waiting.length === 0;
    if (scene.help) say(this.help, scene.help);
    scene.panels.forEach((panel, k) => (this.panels[k] ??= this.makePanel(k)).show(panel, isLatest));
    scene.dials.forEach(({ name, count, setting, number }, k) => {
      const dial = (this.dials[k] ??= this.makeDial(k, name, count));
      if (isLatest) dial.input.valueAsNumber = setting;
      say(dial.number, (dial.input.ariaValueText = number));
    });
    this.readout.replaceChildren(...scene.readings.flatMap(({ name, number }) =>
      [element("span", {}, `${name} `, element("b", {}, number)), " "]));
    say(this.remark, scene.remark);
    this.showButtons();
    clearTimeout(this.speaking);
    this.speaking = window.setTimeout(() => say(this.spoken, this.readout.textContent), 600);
  }
}
