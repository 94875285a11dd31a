// localStorage, under a prefix that holds the format's version, since others may share the origin.
// What cannot be written waits in memory, where reading finds it, and is tried again at each write.
const prefix = "regress-workbook-1:";
const waiting = new Map(); // In the order of writing. Null stands for a removal.
const events = new EventTarget();

let problem = null;
let keeping;

// Why some work is not saved, "full" or "blocked", or else null.
export const unsaved = () => waiting.size ? problem : null;

function attempt(action) {
  try {
    return action(localStorage);
  } catch (error) {
    problem = error.name === "QuotaExceededError" ? "full" : "blocked";
    return null;
  }
}

export const read = (key) => waiting.has(key) ? waiting.get(key) : attempt((store) => store.getItem(prefix + key));

export function keys() {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  const all = new Set([...stored.map((key) => key.slice(prefix.length)), ...waiting.keys()]);
  return [...all].filter((key) => waiting.get(key) !== null);
}

// Writes [key, value] pairs in order and stops at a failure, so no file is replaced before its
// backup is safe.
export function write(...entries) {
  for (const [key, value] of entries) {
    waiting.delete(key);
    waiting.set(key, value);
  }
  attempt((store) => {
    for (const [key, value] of waiting) {
      if (value === null) store.removeItem(prefix + key);
      else store.setItem(prefix + key, value);
      waiting.delete(key);
    }
    problem = null;
  });
  announce();
  // Otherwise a browser may clear the storage to make room. Some ask the reader, so ask once.
  keeping ??= navigator.storage?.persist?.();
}

// Writes all of the pairs or, if they do not fit, none. Returns which.
export function writeIfRoom(entries) {
  const before = entries.map(([key]) => [key, read(key)]).reverse();
  write(...entries);
  if (problem !== "full") return true;
  write(...before);
  return false;
}

// Calls `listener` now, and whenever this tab or another has changed anything.
export function watch(listener) {
  events.addEventListener("change", listener);
  listener();
}

// Not at once: a write may come from within an editor's update.
const announce = () => queueMicrotask(() => events.dispatchEvent(new Event("change")));

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(prefix) === false) return;
  // Another tab's newer value wins over one that waits here. An editor keeps its own as a backup.
  if (/:file:\w+\.cpp$/.test(key)) waiting.delete(key.slice(prefix.length));
  announce();
});
addEventListener("pageshow", announce); // A page that Back returns to has missed the events.
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
