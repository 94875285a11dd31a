// Sends answers to the judge, one at a time, and records its verdicts.
import { element, say } from "./elements.js";
import { judge } from "./judge.js";
import { words } from "./words.js";

let queue = Promise.resolve();

// Resolves to the judge's verdict on `text`. Meanwhile `status` shows `label`, or the download.
export function check(answer, text, answers, status, label) {
  const bar = element("progress", { hidden: true, ariaLabel: label });
  const onProgress = ({ loaded, total }) => {
    Object.assign(bar, { max: total, value: loaded, hidden: loaded >= total });
    say(status, bar.hidden ? label : words.fetching(loaded, total));
  };
  say(status, label);
  status.after(bar);
  const verdict = queue.then(async () => {
    const builds = answers.filter((other) => other.number === 0 && other.chapter < answer.chapter && other.solved);
    const earlier = Object.fromEntries(builds.map((build) => [build.name, build.text]));
    const verdict = await judge(answer.name, text, earlier, onProgress);
    answer.recordVerdict(text, verdict.solved);
    return verdict;
  }).finally(() => bar.remove());
  queue = verdict.catch(() => {});
  return verdict;
}
