// Keeps one build's helpers apart from another's, as the terminal's shared libraries do.
// The format is that of the "linking" section in WebAssembly's tool conventions.

const subsections = { comdats: 7, symbols: 8 };
const kinds = { data: 1, section: 3 };
const flags = { undefined: 0x10, explicitName: 0x40 };
const decoder = new TextDecoder();

/**
 * The names of the symbols that an object defines, and of their COMDAT groups.
 * @param {Uint8Array} object
 * @returns {Uint8Array[]} views into the object
 */
function namesIn(object) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (object[at] & 127) * scale;
      if (!(object[at++] & 128)) return value;
    }
  };
  const name = () => {
    const length = number();
    return object.subarray(at, (at += length));
  };
  /** @param {number} end @param {(id: number, end: number) => void} read */
  const eachPart = (end, read) => {
    while (at < end) {
      const id = number();
      const next = number() + at;
      read(id, next);
      at = next;
    }
  };
  /** @param {number} count */
  const skip = (count) => Array.from({ length: count }, number);

  /** @type {Uint8Array[]} */
  const names = [];
  function readSymbol() {
    const [kind, bits] = skip(2);
    const isDefined = !(bits & flags.undefined);
    if (kind !== kinds.data) skip(1);
    if (kind === kinds.section) return;
    if (isDefined) names.push(name());
    else if (kind === kinds.data || bits & flags.explicitName) name();
    if (kind === kinds.data && isDefined) skip(3);
  }
  function readComdat() {
    names.push(name());
    skip(2 * skip(2)[1]);
  }
  eachPart(object.length, (section, end) => {
    if (section !== 0 || decoder.decode(name()) !== "linking") return;
    skip(1);
    eachPart(end, (id) => {
      if (id === subsections.symbols) Array.from({ length: number() }, readSymbol);
      if (id === subsections.comdats) Array.from({ length: number() }, readComdat);
    });
  });
  return names;
}

/**
 * All that these objects define.
 * @param {Uint8Array[]} objects
 */
export const definedBy = (objects) => new Set(objects.flatMap(namesIn).map((name) => decoder.decode(name)));

/**
 * Copies of these objects, in which a name that an earlier one defines too is changed, unless it is `shared`.
 * @param {Uint8Array[]} objects
 * @param {Set<string>} shared
 */
export function keptApart(objects, shared) {
  const taken = new Set();
  return objects.map((object, place) => {
    const copy = object.slice();
    const own = definedBy([copy]);
    for (const name of namesIn(copy)) {
      if (taken.has(decoder.decode(name))) name[0] = 128 + ((name[0] + place) % 128);
    }
    for (const name of own) if (!shared.has(name)) taken.add(name);
    return copy;
  });
}
