// Servers for this machine only. This module needs the packages that set-up installs.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join, resolve, sep } from "node:path";
import { lookup } from "mrmime";
import sirv from "sirv";

/**
 * Serves a folder. It sends no CORS headers, so pages from other origins cannot read it.
 * @param {string} folder
 * @param {number} port
 */
export function serve(folder, port) {
  // `dev` looks at the disk for each request, so a rebuild shows at once.
  const files = sirv(folder, { dev: true, etag: true });
  return listen((request, response) => {
    // sirv throws on a range that ends before it starts, and nothing here needs ranges.
    delete request.headers.range;
    files(request, response);
  }, port);
}

/**
 * @param {import("node:http").RequestListener} handle
 * @param {number} port 0 takes any free one.
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function listen(handle, port) {
  const server = createServer(handle);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}

/**
 * The file that a URL path names within a folder, or `undefined`. For tests and benchmarks that alter it.
 * @param {string} folder
 * @param {string} pathname
 */
export async function findFile(folder, pathname) {
  try {
    const inside = resolve(folder) + sep;
    const file = join(inside, decodeURIComponent(pathname).replace(/\/$/, "/index.html"));
    if (!file.startsWith(inside)) return undefined;
    const type = lookup(file) ?? "application/octet-stream";
    return { type: type === "text/html" ? `${type}; charset=utf-8` : type, body: await readFile(file) };
  } catch {
    return undefined;
  }
}
