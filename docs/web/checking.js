// Sends an answer to the judge, and records its verdict.
import { element, say } from "./elements.js";
import { judge } from "./judge.js";
import { words } from "./words.js";

// The texts of the solved builds, by name.
export const solvedBuilds = (answers) =>
  Object.fromEntries(answers.filter((answer) => answer.number === 0 && answer.solved).map((build) => [build.name, build.text]));

// Resolves to the judge's verdict on `text`. Meanwhile `status` shows `label`, or the download.
export async function check(answer, text, answers, status, label) {
  const bar = element("progress", { hidden: true, ariaLabel: label });
  const onProgress = ({ loaded, total }) => {
    Object.assign(bar, { max: total, value: loaded, hidden: loaded >= total });
    say(status, bar.hidden ? label : words.fetching(loaded, total));
  };
  say(status, label);
  status.after(bar);
  const earlier = solvedBuilds(answers.filter((other) => other.chapter < answer.chapter));
  const verdict = await judge(answer.name, text, earlier, onProgress).finally(() => bar.remove());
  answer.recordVerdict(text, verdict.solved);
  return verdict;
}
