/**
 * A text's length and its 32-bit FNV-1a hash, by which a page knows a starter that it has not fetched.
 * @param {string} text
 */
export function digestOf(text) {
  let hash = 0x811c9dc5;
  for (let k = 0; k < text.length; ++k) hash = Math.imul(hash ^ text.charCodeAt(k), 0x01000193);
  return `${text.length}:${(hash >>> 0).toString(36)}`;
}
