// As much of a shell as the book's commands need: quotes, backslashes, comments, and `> FILE`.

export class ShellError extends Error {}

/**
 * The commands in a text, one to a line. Throws a ShellError whose message is the character at fault.
 * @param {string} text
 * @returns {{words: string[], into?: string}[]}
 */
export function commandsIn(text) {
  const token = /[ \t]+|\\\n|#.*|(\n|$)|(>)|((?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\.|[^\s'"\\|&;<>()$`])+)|([^])/gu;
  const commands = [];
  /** @type {{words: string[], into?: string}} */
  let command = { words: [] };
  for (const [, end, arrow, word, stray] of text.matchAll(token)) {
    if (stray) throw new ShellError(stray);
    if (word && command.into === "") command.into = unquoted(word);
    else if (word) command.words.push(unquoted(word));
    else if ((arrow || end !== undefined) && command.into === "") throw new ShellError(">");
    else if (arrow) command.into = "";
    else if (end !== undefined) {
      if (command.words.length > 0) commands.push(command);
      command = { words: [] };
    }
  }
  return commands;
}

/** @param {string} word */
const unquoted = (word) => word.replace(/'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\(.)/gu,
  (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, "$1"));

/**
 * A word as it must be typed.
 * @param {string} word
 */
export const quoted = (word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
