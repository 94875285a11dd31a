// Sends an answer to the judge, and records its verdict.
import { element, say } from "./elements.js";
import { judge } from "./judge.js";
import { words } from "./words.js";

// Resolves to the judge's verdict on `text`. Meanwhile `status` shows `label`, or the download.
export async function check(answer, text, answers, status, label) {
  const bar = element("progress", { hidden: true, ariaLabel: label });
  const onProgress = ({ loaded, total }) => {
    Object.assign(bar, { max: total, value: loaded, hidden: loaded >= total });
    say(status, bar.hidden ? label : words.fetching(loaded, total));
  };
  say(status, label);
  status.after(bar);
  const builds = answers.filter((other) => other.number === 0 && other.chapter < answer.chapter && other.solved);
  const earlier = Object.fromEntries(builds.map((build) => [build.name, build.text]));
  const verdict = await judge(answer.name, text, earlier, onProgress).finally(() => bar.remove());
  answer.recordVerdict(text, verdict.solved);
  return verdict;
}
