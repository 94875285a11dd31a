// Runs a check, or the judge, in a folder that exists only in memory.
import { System } from "../run/system.js";

const mostOutput = 1_000_000;
const earlyOutput = 4000; // More than a verdict shows.

// Returns the folder's files, among them `out`, `err` and the word `ending`. A program that is
// stopped returns nothing, so `onWrite` is told as it goes of its first output, and of `call`.
export function run(module, { words = ["program"], environment = [], files = {}, gnuplot, messages }, onWrite = () => {}) {
  const printed = {};
  let ending;
  const stream = (name) => {
    const buffer = new Uint8Array(mostOutput);
    let size = 0;
    return (bytes) => {
      const part = bytes.subarray(0, mostOutput - size);
      const isEarly = size < earlyOutput;
      buffer.set(part, size);
      printed[name] = buffer.subarray(0, (size += part.length));
      if (isEarly) onWrite({ [name]: printed[name].slice() });
      if (size === mostOutput) throw new Error((ending = "too_much_output"));
    };
  };
  const system = new System(files, gnuplot, messages);
  const tellOfCall = (file) => file === system.root.contents.get("call") && onWrite({ call: file.data });
  const start = system.load(module, { words, environment, out: stream("out"), err: stream("err"), onWrite: tellOfCall });
  try {
    start();
  } catch (error) {
    ending ??= /by zero/i.test(error.message) ? "division_by_zero" : "crashed";
  }
  return { ...system.files(), ...printed, ending: ending ?? "exited" };
}
