// How clang and its linker are called, both by the site's build and in the page.

// The stack comes first in memory, so that overflowing it traps.
const linkFlags = `--stack-first -z stack-size=${8 << 20} --max-memory=${512 << 20} --strip-all
  -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o -lc++ -lc++abi -lc-printscan-long-double -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`.split(/\s+/);

// libc++'s headers would bring in <deque> and others that the terminal's do not.
const flagsIn = (tree) =>
  [...new TextDecoder().decode(tree["flags.txt"]).match(/\S+/g), "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-fno-color-diagnostics"];

// From {"a/b": bytes} to the {a: {b: bytes}} that the compiler takes.
export function treeOf(files) {
  const tree = {};
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split("/");
    const last = names.pop();
    names.reduce((folder, name) => (folder[name] ??= {}), tree)[last] = bytes;
  }
  return tree;
}

// Each tool returns the tree of files, in which `output` is what it made; or else only its `log`.
export async function loadToolchain() {
  const { runClang, runLLVM, Exit } = await import("@yowasp/clang");
  await runLLVM(null, {}, { fetchProgress() {} });
  function run(tool, words, tree) {
    const decoder = new TextDecoder();
    let log = "";
    const stderr = (bytes) => bytes && (log += decoder.decode(bytes, { stream: true }));
    try {
      return tool([...words, "-o", "output"], tree, { stderr, decodeASCII: false, synchronously: true });
    } catch (error) {
      return { log: error instanceof Exit ? log : `clang: error: this is too much for it (${error.message})` };
    }
  }
  return {
    compile: (words, tree) => run(runClang, ["clang++", ...flagsIn(tree), ...words], tree),
    link: (objects, flags = []) => run(runLLVM, ["wasm-ld", ...objects.keys(), ...flags, ...linkFlags].map(String), { ...objects }),
  };
}
