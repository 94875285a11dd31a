// Compiles and judges in the reader's browser. The work is done in a worker, which lasts for the page.
import { ask, startWorker } from "./workers.js";

let worker;
let queue = Promise.resolve();

function inTurn(question, onProgress) {
  const result = queue.then(() => ask((worker ??= startWorker("worker")), question, { onProgress }));
  queue = result.catch(() => {
    worker?.terminate();
    worker = undefined;
  });
  return result;
}

// `earlier` maps the names of the solved earlier builds to their texts, and `onProgress` is told
// {loaded, total} during the download. Resolves to {solved, report, line, column, figure}, where
// `line` is 0 if no line is at fault. Rejects with a message for the reader; calling again retries.
export const judge = (name, text, earlier = {}, onProgress) => inTurn({ name, text, earlier }, onProgress);

// The same for a program of the reader's own. Resolves to {program, report, line}, without the
// first if it does not compile.
export const compileProgram = (name, text, earlier, onProgress) => inTurn({ name, text, earlier, isProgram: true }, onProgress);
