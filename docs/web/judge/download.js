// Fetches the archives that pack.js made, and keeps them in the browser's cache.
import { unzipSync } from "fflate";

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
  return new Response(response.body.pipeThrough(counter)).blob();
}

// It rejects a damaged archive, by gzip's checksum.
async function unpack(blob) {
  const zip = new Response(blob.stream().pipeThrough(new DecompressionStream("gzip")));
  return unzipSync(new Uint8Array(await zip.arrayBuffer()));
}

// `archives` is a list of {name, size}, each named by its content. Resolves to all their files.
// Where the cache is blocked or full, they are only fetched again for the next page.
export async function download(archives, onProgress) {
  const folder = new URL(".", import.meta.url).href;
  const cache = await self.caches?.open(folder).catch(() => undefined);
  for (const { url } of (await cache?.keys()) ?? []) {
    if (!archives.some(({ name }) => url === folder + name)) await cache.delete(url);
  }
  const kept = await Promise.all(
    archives.map(async ({ name }) => unpack(await (await cache?.match(name)).blob())).map((files) => files.catch(() => undefined)),
  );
  const missing = archives.filter((_, k) => !kept[k]);
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const fetched = await Promise.all(
    missing.map(async ({ name }) => {
      const blob = await fetchCounting(name, (bytes) => onProgress({ loaded: (loaded += bytes), total }));
      const files = await unpack(blob);
      await cache?.put(name, new Response(blob)).catch(() => {});
      return files;
    }),
  );
  return Object.assign({}, ...kept, ...fetched);
}
