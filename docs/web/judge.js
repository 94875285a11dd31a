// Judges an answer in the reader's browser. The work is done in a worker, which lasts for the page.

let worker;
let queue = Promise.resolve();

// `earlier` maps the names of the solved earlier builds to their texts, and `onProgress` is told
// {loaded, total} during the download. Resolves to {solved, report, line, column}, where `line` is
// 0 if no line is at fault. Rejects with a message for the reader; calling again retries.
export function judge(name, text, earlier = {}, onProgress = () => {}) {
  const verdict = queue.then(() => ask({ name, text, earlier }, onProgress));
  queue = verdict.catch(() => {
    worker?.terminate();
    worker = undefined;
  });
  return verdict;
}

function ask(question, onProgress) {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("judge/worker.js", import.meta.url), { type: "module" });
    worker.onerror = () =>
      reject(new Error("The compiler could not be downloaded or started. Check your connection, and try again."));
    worker.onmessage = ({ data: { progress, verdict, failure } }) => {
      if (progress) onProgress(progress);
      else if (verdict) resolve(verdict);
      else reject(new Error(failure));
    };
    worker.postMessage(question);
  });
}
