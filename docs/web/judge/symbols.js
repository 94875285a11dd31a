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

/** @type {WeakMap<Uint8Array, {name: string, at: number}[]>} */
const parsed = new WeakMap();

/**
 * An object's names, and where each starts. An earlier build is linked many times, and parsed once.
 * @param {Uint8Array} object
 */
function placesIn(object) {
  const places = parsed.get(object) ??
    namesIn(object).map((name) => ({ name: decoder.decode(name), at: name.byteOffset - object.byteOffset }));
  parsed.set(object, places);
  return places;
}

/**
 * All that these objects define.
 * @param {Uint8Array[]} objects
 */
export const definedBy = (objects) => new Set(objects.flatMap(namesIn).map((name) => decoder.decode(name)));

/**
 * These objects, or copies in which a name that an earlier one defines too is changed, unless it is `shared`.
 * @param {Uint8Array[]} objects
 * @param {Set<string>} shared
 */
export function keptApart(objects, shared) {
  const taken = new Set();
  return objects.map((object, place) => {
    const clashes = placesIn(object).filter(({ name }) => taken.has(name));
    for (const { name } of placesIn(object)) if (!shared.has(name)) taken.add(name);
    const copy = clashes.length > 0 ? object.slice() : object;
    for (const { at } of clashes) copy[at] = 128 + ((copy[at] + place) % 128);
    return copy;
  });
}
