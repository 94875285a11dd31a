// Gives each drawn figure that has a live one a button, which changes between the two.
import { button, element, say } from "../elements.js";
import { words } from "../words.js";
import { figureOf } from "./names.js";
import { LiveView } from "./view.js";

/**
 * @param {HTMLImageElement} picture
 * @param {string} name
 * @param {string} module
 */
function offer(picture, name, module) {
  const status = element("span", { role: "status" });
  const toggle = button(words.takeHold, () => (view?.dom.isConnected ? showLive(false) : start()), "check");
  const controls = element("div", { className: "controls take-hold" }, toggle, status);
  /** @type {LiveView | undefined} */
  let view;

  /** @param {boolean} isLive */
  function showLive(isLive) {
    if (view && isLive) controls.after(view.dom);
    else view?.dom.remove();
    picture.closest("figure")?.classList.toggle("is-live", isLive);
    toggle.classList.toggle("check", !isLive);
    say(toggle, isLive ? words.letGo : words.takeHold);
    say(status, "");
  }

  /** @param {Error} error */
  function fail(error) {
    showLive(false);
    view?.worker.terminate();
    view = undefined;
    say(status, error.message);
  }

  async function start() {
    if (view) return view.scene && showLive(true);
    try {
      say(status, words.running);
      view = new LiveView(name, module, fail);
      await view.open(({ loaded, total }) => say(status, words.downloading(loaded, total)));
      showLive(true);
    } catch (error) {
      fail(/** @type {Error} */ (error));
    }
  }

  picture.closest("figure")?.prepend(controls);
  picture.addEventListener("click", start);
  picture.style.cursor = "pointer";
}

/** @param {Record<string, string>} modules The module that has each live figure, by the figure's name. */
export function addLiveFigures(modules) {
  for (const picture of /** @type {NodeListOf<HTMLImageElement>} */ (document.querySelectorAll("main figure img"))) {
    const name = figureOf(picture.src);
    if (name in modules) offer(picture, name, modules[name]);
  }
}
