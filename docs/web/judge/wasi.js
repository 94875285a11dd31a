// Runs a WASI program in a folder that exists only in memory.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

const mostOutput = 1_000_000;
const earlyOutput = 4000; // More than a verdict shows.

class Flood extends Error {}

export const bytesOf = (data) => (typeof data === "string" ? new TextEncoder().encode(data) : data);

const entriesOf = (tree) =>
  Object.entries(tree).map(([name, data]) => [
    name,
    data.constructor === Object ? new Directory(entriesOf(data)) : new File(bytesOf(data)),
  ]);

// Returns the folder's files, among them `out`, `err` and the word `ending`. A program that is
// stopped returns nothing, so `onWrite` is told as it goes of its first output, and of `call`.
export function run(module, { words = ["program"], environment = [], tree = {} }, onWrite = () => {}) {
  const printed = {};
  const stream = (name) => {
    const buffer = new Uint8Array(mostOutput);
    let size = 0;
    return new ConsoleStdout((bytes) => {
      const part = bytes.subarray(0, mostOutput - size);
      const isEarly = size < earlyOutput;
      buffer.set(part, size);
      printed[name] = buffer.subarray(0, (size += part.length));
      if (isEarly) onWrite({ [name]: printed[name].slice() });
      if (size === mostOutput) throw new Flood();
    });
  };
  const folder = new PreopenDirectory(".", new Map(entriesOf(tree)));
  const streams = [new OpenFile(new File([])), stream("out"), stream("err"), folder];
  const wasi = new WASI(words, environment, streams, { debug: false });
  function fd_write(descriptor, ...rest) {
    const status = wasi.wasiImport.fd_write(descriptor, ...rest);
    const call = folder.dir.contents.get("call");
    if (call && wasi.fds[descriptor]?.file === call) onWrite({ call: call.data });
    return status;
  }

  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write } });
  let ending = "exited";
  try {
    wasi.start(instance);
  } catch (error) {
    ending = error instanceof Flood ? "too_much_output" : /by zero/i.test(error.message) ? "division_by_zero" : "crashed";
  }
  const files = [...folder.dir.contents].filter(([, file]) => file instanceof File);
  return { ...Object.fromEntries(files.map(([name, file]) => [name, file.data])), ...printed, ending };
}
