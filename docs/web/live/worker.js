// The worker of one live figure. Each question is {module, request}, and its answer is a scene.
import { download, translationOf } from "../judge/download.js";
import { Stage } from "./stage.js";

/** @type {Stage | undefined} */
let stage;

/** @param {string} module */
async function load(module) {
  const files = await download([module, "gnuplot", ...translationOf(module)], (/** @type {unknown} */ progress) => postMessage({ progress }));
  return new Stage(await WebAssembly.compile(files[module]), await WebAssembly.compile(files.gnuplot), files.messages);
}

self.onmessage = async ({ data: { module, request } }) => {
  try {
    stage ??= await load(module);
    postMessage({ result: stage.act(request) });
  } catch (error) {
    const { name, message = `${error}` } = /** @type {Error} */ (error);
    postMessage({ failure: { name, message } });
  }
};
