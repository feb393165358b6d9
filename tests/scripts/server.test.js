import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { findFile, serve } from "../../scripts/lib/server.js";

const scratch = mkdtempSync(join(tmpdir(), "twenty48-server-"));
const folder = join(scratch, "site");
mkdirSync(folder);
writeFileSync(join(folder, "index.html"), "inside");
writeFileSync(join(scratch, "outside.txt"), "outside");
// Its path starts with the folder's own, which fools a careless check.
writeFileSync(join(scratch, "site.txt"), "outside");

const server = await serve(folder, 0);
after(() => {
  server.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Sends the path as it is written. `fetch` would resolve its dots first.
 * @param {string} path
 * @param {Record<string, string>} [headers]
 */
async function request(path, headers) {
  const [response] = await once(get(server.url, { path, headers }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("each kind of file has the type that browsers insist on", async () => {
  for (const [name, type] of [
    ["a.html", "text/html"],
    ["a.js", "text/javascript"],
    ["a.css", "text/css"],
    ["a.svg", "image/svg+xml"],
    ["a.wasm", "application/wasm"],
    ["a.webmanifest", "application/manifest+json"],
  ]) {
    writeFileSync(join(folder, name), name);
    const { body, headers } = await request(`/${name}?query`);
    assert.deepEqual([body, headers["content-type"].split(";")[0]], [name, type]);
    assert.equal((await findFile(folder, `/${name}`)).type.split(";")[0], type);
  }
});

test("a rebuilt file shows at once", async () => {
  // The second is shorter: the first response may still be looking for the end of its file.
  for (const content of ["the first build", "the second"]) {
    writeFileSync(join(folder, "built.js"), content);
    const { body, headers } = await request("/built.js");
    assert.deepEqual([body, headers["cache-control"]], [content, "no-cache"]);
  }
});

test("no path leaves the folder", async () => {
  // A backslash separates folders only on Windows.
  for (const up of ["../", "..\\", "..%2f", "..%5c", "%2e%2e/", "/../", "/..\\", "a/../../", "a\\..\\..\\"]) {
    for (const name of ["outside.txt", "site.txt"]) {
      const path = `/${up}${name}`;
      assert.equal((await request(path)).status, 404, path);
      assert.equal(await findFile(folder, path), undefined, path);
    }
  }
});

test("no origin is given CORS headers", async () => {
  for (const path of ["/", "/missing"]) {
    for (const origin of ["https://example.com", "http://localhost:3000", "null"]) {
      const names = Object.keys((await request(path, { origin })).headers);
      assert.deepEqual(
        names.filter((name) => name.startsWith("access-control-")),
        [],
      );
    }
  }
});

test("malformed requests leave it running", { timeout: 10_000 }, async () => {
  for (const path of ["/%", "/%00"]) assert.equal((await request(path)).status, 404, path);
  assert.equal((await request("/", { range: "bytes=4-2" })).body, "inside");
});
