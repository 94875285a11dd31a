// The page's side of a worker: one question, some news of its progress, and one answer.
import { language, words } from "./words.js";

/** @typedef {{loaded: number, total: number}} Progress The bytes of a download. */
/** @typedef {{onProgress?: (progress: Progress) => void, onOutput?: (text: string) => void}} Listeners */

/**
 * Starts one of the site's workers, whose `self.name` is the page's language. Throws, with a message
 * for the reader, in a browser that is too old.
 * @param {string} name
 */
export function startWorker(name) {
  // Each came with the oldest release that works of one browser or another.
  const isRecent = "Exception" in (self.WebAssembly ?? {}) && "DecompressionStream" in self &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!isRecent) throw new Error(words.tooOld);
  return new Worker(new URL(`judge/${name}.js`, import.meta.url), { type: "module", name: language });
}

/**
 * Resolves to the worker's result, or rejects with a message for the reader.
 * @param {Worker} worker
 * @param {unknown} question
 * @param {Listeners} listeners
 * @returns {Promise<any>}
 */
export function ask(worker, question, { onProgress, onOutput }) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(words.notStarted));
    worker.onmessage = ({ data: { progress, output, result, failure } }) => {
      if (progress) onProgress?.(progress);
      else if (failure) reject(new Error(failure.name === "DownloadError" ? words.notDownloaded(failure.message) : failure.message));
      else if (result) resolve(result);
      else onOutput?.(output);
    };
    worker.postMessage(question);
  });
}
