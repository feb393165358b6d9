// A static file server for this machine only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".zip": "application/zip",
};

/**
 * The file that a URL path names within a folder, or `undefined`.
 * @param {string} folder
 * @param {string} pathname
 */
export async function findFile(folder, pathname) {
  try {
    // Normalising an absolute path drops every "..".
    const file = normalize(`/${decodeURIComponent(pathname).replace(/\/$/, "/index.html")}`);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return { type, body: await readFile(join(folder, file)) };
  } catch {
    return undefined;
  }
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
 * @param {string} folder
 * @param {number} port
 */
export function serve(folder, port) {
  return listen(async (request, response) => {
    const file = await findFile(folder, request.url?.split("?")[0] ?? "");
    response.writeHead(file ? 200 : 404, {
      "Content-Type": file?.type ?? "text/plain",
      "Cache-Control": "no-cache",
      // Lets a page on another local port try the embed snippet.
      "Access-Control-Allow-Origin": "*",
    });
    response.end(file?.body ?? "Not found");
  }, port);
}
