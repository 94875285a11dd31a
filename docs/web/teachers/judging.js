// Has the site's judge work through a class, in workers of its own, so that they can be stopped.
import { ask, startWorker } from "../workers.js";
import { words } from "./words.js";

/** @import {Answer, Exercise, Workbook} from "./workbooks.js" */
/**
 * @typedef {object} Verdict
 * @property {"solved" | "wrong" | "unwritten" | "broke" | "overran" | "does_not_compile"} kind
 * @property {string} report
 * @property {string} diagnosis
 */
/** @typedef {{name: string, text: string, earlier: Record<string, string>}} Question */
/** @typedef {(progress: import("../workers.js").Progress) => void} OnDownload */

const mostWorkers = 2; // Each has a compiler, which takes most of a gigabyte.
const answersPerWorker = 200; // A worker keeps each earlier build that it has compiled.
const mostSeconds = 120; // The judge limits a check's time, but not the compiler's.

class OutOfTime extends Error {}

// One worker, and a new one whenever that has failed or has served its term.
class Judge {
  /** @type {Worker | undefined} */
  #worker;
  #asked = 0;

  /**
   * @param {AbortSignal} stop
   * @param {OnDownload} onDownload
   */
  constructor(stop, onDownload) {
    this.stop = stop;
    this.onDownload = onDownload;
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * Loads the compiler by judging an empty file, so that a later failure is the answer's own.
   * @param {string} name Any exercise's.
   */
  async prepare(name) {
    if (this.#worker && this.#asked < answersPerWorker) return;
    this.close();
    this.#asked = 0;
    await this.ask({ name, text: "", earlier: {} });
  }

  /**
   * @param {Question} question
   * @param {number} [seconds]
   * @returns {Promise<Verdict>}
   */
  ask(question, seconds) {
    this.stop.throwIfAborted();
    const worker = (this.#worker ??= startWorker("worker"));
    ++this.#asked;
    const settled = new AbortController();
    return new Promise((resolve, reject) => {
      this.stop.addEventListener("abort", () => reject(this.stop.reason), { signal: settled.signal });
      const timer = seconds && setTimeout(() => reject(new OutOfTime()), 1000 * seconds);
      settled.signal.onabort = () => clearTimeout(timer);
      ask(worker, question, { onProgress: this.onDownload }) // A build's figure is not kept.
        .then(({ kind, report, diagnosis }) => resolve({ kind, report, diagnosis }), reject);
    }).catch((error) => {
      this.close();
      throw error;
    }).finally(() => settled.abort());
  }
}

/**
 * The workbook's answers that need a verdict, in order: those that are counted, and the builds that
 * a counted one may call.
 * @param {Workbook} workbook
 * @param {Exercise[]} exercises
 * @param {Exercise[]} counted
 * @returns {[Exercise, Answer][]}
 */
export function needed({ answers }, exercises, counted) {
  const lastBuild = counted.findLast(({ name, number }) => number === 0 && answers.has(name))?.chapter ?? 0;
  return exercises.flatMap((exercise) => {
    const answer = answers.get(exercise.name);
    return answer && (counted.includes(exercise) || (exercise.number === 0 && exercise.chapter < lastBuild))
      ? [[exercise, answer]] : [];
  });
}

/**
 * Each question that has been asked, with a number in place of each earlier build.
 * @type {Map<string, Promise<Verdict>>}
 */
const verdicts = new Map();
/** @type {Map<string, number>} */
const buildNumbers = new Map();

export function forgetVerdicts() {
  verdicts.clear();
  buildNumbers.clear();
}

/**
 * @param {Judge} judge
 * @param {Question} question
 */
function verdictOn(judge, question) {
  const builds = Object.entries(question.earlier).map(([name, text]) => {
    if (!buildNumbers.has(text)) buildNumbers.set(text, buildNumbers.size);
    return [name, buildNumbers.get(text)];
  });
  const key = `${question.name} ${builds}\n${question.text}`;
  const verdict = verdicts.get(key) ?? judge.ask(question, mostSeconds).catch((error) => {
    const report = words.outOfTime(mostSeconds);
    if (error instanceof OutOfTime) return /** @type {Verdict} */ ({ kind: "overran", report, diagnosis: report });
    verdicts.delete(key);
    throw error;
  });
  verdicts.set(key, verdict);
  return verdict;
}

/**
 * Gives each answer that lacks one a verdict, or else a failure. Rejects if it is stopped, or if the
 * compiler cannot be had.
 * @param {[Exercise, Answer][][]} workbooks What is `needed` of each.
 * @param {AbortSignal} stop
 * @param {{onDownload: OnDownload, onVerdict: (answer: Answer) => void}} listeners
 */
export async function judgeAll(workbooks, stop, { onDownload, onVerdict }) {
  const waiting = workbooks.filter((answers) => answers.some(([, answer]) => !answer.verdict));
  if (waiting.length === 0) return;

  const work = async (/** @type {Judge} */ judge) => {
    for (let answers; (answers = waiting.shift());) {
      /** @type {Question["earlier"]} */
      const solvedBuilds = {};
      for (const [{ name, number }, answer] of answers) {
        if (!answer.verdict) {
          await judge.prepare(name);
          try {
            answer.verdict = await verdictOn(judge, { name, text: answer.text, earlier: number === 0 ? solvedBuilds : {} });
          } catch (error) {
            stop.throwIfAborted();
            answer.failure = /** @type {Error} */ (error).message;
          }
          onVerdict(answer);
        }
        if (number === 0 && answer.verdict?.kind === "solved") solvedBuilds[name] = answer.text;
      }
    }
  };

  const judges = Array.from({ length: Math.min(mostWorkers, navigator.hardwareConcurrency) }, () => new Judge(stop, onDownload));
  try {
    await judges[0].prepare(waiting[0][0][0].name); // The others then find the download in the cache.
    const failed = (await Promise.allSettled(judges.map(work))).find((ending) => ending.status === "rejected");
    if (failed) throw failed.reason;
  } finally {
    judges.forEach((judge) => judge.close());
  }
}
