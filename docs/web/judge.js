// Judges an answer in the reader's browser.

// `earlier` maps the names of the solved earlier builds to their texts, and `onProgress` is told
// {loaded, total} during the download. Resolves to {solved, report, line, column}.
export async function judge(name, text, earlier, onProgress) {
  throw new Error("The compiler is not part of this site yet.");
}
