// The worker in which the reader's code runs, so that an endless loop can be stopped.
import { run } from "./wasi.js";

self.onmessage = ({ data: { program, environment, gnuplot, messages } }) => {
  const module = new WebAssembly.Module(program);
  postMessage({}); // Its time starts now.
  postMessage(run(module, { environment, gnuplot, messages }, (files) => postMessage(files)));
};
