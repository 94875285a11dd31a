// Serves a folder on loopback, as the plainest of hosts would: `node serve.js FOLDER`.
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

// Resolves to the server and its address. Port 0 is any that is free.
export async function serve(folder, port = 0) {
  const server = http.createServer(async (request, response) => {
    try {
      const name = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
      const body = await fs.readFile(path.join(folder, path.resolve("/", name)));
      response.setHeader("Content-Type", types[path.extname(name)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404).end("There is no such page.");
    }
  });
  await new Promise((listening, failed) => server.on("error", failed).listen(port, "127.0.0.1", listening));
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // A browser keeps the answers by address, so the port must be the same each time.
  const { url } = await serve(process.argv[2], 8047).catch((error) => {
    console.error(`book: cannot serve the site: ${error.message}`);
    process.exit(1);
  });
  console.log(url);
}
