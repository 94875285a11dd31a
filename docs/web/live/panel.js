// One picture of a live figure, with its handles under the pointer, the finger or the keys.
import { element } from "../elements.js";
import { words } from "../words.js";

/** @typedef {import("./stage.js").Area} Area */

const percent = (/** @type {number} */ part) => `${100 * part}%`;
const within = (/** @type {number} */ part) => Math.min(Math.max(part, 0), 1);
/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * The part of a map's picture that lies between its axes. As pixels it costs nothing to show again.
 * @param {string} svg
 * @param {Area} area
 * @param {HTMLCanvasElement} canvas
 */
async function paint(svg, { left, top, width, height }, canvas) {
  const image = element("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [across, down] = [canvas.width / width, canvas.height / height];
  canvas.getContext("2d")?.drawImage(image, -left * across, -top * down, across, down);
}

export class PanelView {
  map = element("canvas", { width: 900, height: 720, hidden: true });
  picture = element("div", { className: "picture", ariaHidden: "true" });
  area = element("div", { className: "area" });
  dom = element("div", { className: "panel" }, this.map, this.picture, this.area);
  /** @type {{x: number, y: number, button: HTMLButtonElement}[]} Where each handle is, or is on its way to. */
  handles = [];
  /** The handle that last had the focus, or -1. */
  chosen = -1;
  canAdd = false;
  isAdding = false;

  /**
   * @param {(verb: string, ...numbers: number[]) => void} request
   * @param {() => void} onChoose
   */
  constructor(request, onChoose) {
    this.request = request;
    this.onChoose = onChoose;
    this.area.addEventListener("click", (/** @type {MouseEvent} */ event) => {
      if (event.target !== this.area) return;
      if (this.canAdd) this.add(...this.placeOf(event));
      else if (this.handles.length === 1) this.move(0, ...this.placeOf(event));
    });
    this.area.addEventListener("pointerdown", (/** @type {PointerEvent} */ event) => event.target !== this.area && this.grasp(event));
    // It would give the focus to the uppermost handle, or in Safari to none.
    this.area.addEventListener("mousedown", (/** @type {Event} */ event) => event.preventDefault());
  }

  /**
   * Starts a drag. Where handles overlap, it takes the nearest.
   * @param {PointerEvent} press
   */
  grasp(press) {
    const [x, y] = this.placeOf(press);
    const distances = this.handles.map((handle) => Math.hypot(handle.x - x, handle.y - y));
    const k = distances.indexOf(Math.min(...distances));
    const { button, ...from } = this.handles[k];
    button.setPointerCapture(press.pointerId);
    button.focus({ preventScroll: true });
    button.onpointermove = (event) => {
      const [u, v] = this.placeOf(event);
      if (button.hasPointerCapture(event.pointerId)) this.move(k, from.x + u - x, from.y + v - y);
    };
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf({ clientX, clientY }) {
    const { left, bottom, width, height } = this.area.getBoundingClientRect();
    return [(clientX - left) / width, (bottom - clientY) / height];
  }

  add(x = 0.5, y = 0.5) {
    this.isAdding = true;
    this.request("add", x, y);
  }

  remove() {
    if (this.chosen >= 0) this.request("remove", this.chosen);
  }

  /**
   * @param {number} k
   * @param {number} x
   * @param {number} y
   */
  move(k, x, y) {
    Object.assign(this.handles[k], { x: within(x), y: within(y) });
    this.request("move", k, within(x), within(y));
  }

  /** @param {number} k */
  makeHandle(k) {
    const button = element("button", { type: "button", className: "handle", ariaDescription: words.handleKeys });
    button.addEventListener("focus", () => ((this.chosen = k), this.onChoose()));
    button.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      const stride = event.shiftKey ? 0.05 : 0.01;
      const arrow = arrows[event.key];
      if (arrow) this.move(k, this.handles[k].x + stride * arrow[0], this.handles[k].y + stride * arrow[1]);
      else if (event.key === "Delete" || event.key === "Backspace") this.remove();
      else return;
      event.preventDefault();
    });
    this.area.append(button);
    return { x: 0, y: 0, button };
  }

  /**
   * @param {import("./stage.js").Panel} panel
   * @param {boolean} isLatest Whether no request is waiting.
   */
  show({ picture, area, map, mapArea, handles, canAdd }, isLatest) {
    if (map && this.map.hidden) paint(map, mapArea, this.map);
    if (map) this.map.hidden = false;
    this.picture.replaceChildren(new DOMParser().parseFromString(picture, "image/svg+xml").documentElement);
    for (const [side, part] of Object.entries(area)) this.map.style[side] = this.area.style[side] = percent(part);
    this.canAdd = canAdd;

    for (const { button } of this.handles.splice(handles.length)) {
      if (button === document.activeElement) this.handles.at(-1)?.button.focus({ preventScroll: true });
      button.remove();
    }
    if (this.chosen >= handles.length) this.chosen = -1;
    handles.forEach(({ name, x, y, place }, k) => {
      const isNew = !this.handles[k];
      const handle = (this.handles[k] ??= this.makeHandle(k));
      if (isLatest || isNew) Object.assign(handle, { x: within(x), y: within(y) });
      Object.assign(handle.button.style, { left: percent(within(x)), top: percent(1 - within(y)) });
      handle.button.ariaLabel = `${name} (${place})`;
      if (isNew && this.isAdding) handle.button.focus({ preventScroll: true });
    });
    if (isLatest) this.isAdding = false;
  }
}
