// Recognises a starter or a printed solution by its code, whatever its comments and layout.

const tokens = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|\w+|\S/g;

/**
 * The exercise's name, and the 64-bit FNV-1a hash of the text's tokens.
 * @param {string} name
 * @param {string} text
 */
export function fingerprint(name, text) {
  const code = (text.match(tokens) ?? []).filter((token) => !/^\/\/|^\/\*[^]*\*\/$/.test(token)).join(" ");
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(code)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `${name} ${hash.toString(16)}`;
}
