// Fetches the archives that pack.js made, and keeps them in the browser's cache.
import { unzipSync } from "fflate";
import { decompress } from "fzstd";

const patience = 60_000; // Milliseconds without a byte.

async function fetchCounting(url, count) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), patience);
  const response = await fetch(url, { signal: stall.signal, cache: "no-store" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), patience);
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob().finally(() => clearTimeout(timer));
}

async function unpack(blob, { size }) {
  if (blob.size !== size) throw new Error("the file is damaged");
  return unzipSync(decompress(new Uint8Array(await blob.arrayBuffer())));
}

// build.js defines it: the {name, size} of each archive, by its label. A name is made from the content.
export const archives = ARCHIVES;

// The label, in a list, of the archive whose file `messages` has the subject in the page's language.
// For English the list is empty.
export const translationOf = (subject) => [`${self.name}-${subject}`].filter((label) => label in archives);

export class DownloadError extends Error {
  name = "DownloadError";
}

// Resolves to all the files of the archives with these labels, which lie beside the worker.
// Where the cache is blocked or full, they are only fetched again the next time.
export async function download(labels, onProgress) {
  const folder = new URL(".", self.location).href;
  const cache = await self.caches?.open(folder).catch(() => undefined);
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!Object.values(archives).some(({ name }) => url === folder + name)) await cache.delete(url);
  }
  const wanted = labels.map((label) => archives[label]);
  const kept = await Promise.all(
    wanted.map(async (archive) => unpack(await (await cache?.match(archive.name)).blob(), archive)).map((files) => files.catch(() => undefined)),
  );
  const missing = wanted.filter((_, k) => !kept[k]);
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const fetched = await Promise.all(
    missing.map(async (archive) => {
      const blob = await fetchCounting(archive.name, (bytes) => onProgress({ loaded: (loaded += bytes), total }));
      const files = await unpack(blob, archive);
      await cache?.put(archive.name, new Response(blob)).catch(() => {});
      return files;
    }),
  ).catch((error) => {
    throw new DownloadError(error.message);
  });
  return Object.assign({}, ...kept, ...fetched);
}
