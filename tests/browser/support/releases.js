// The files of the built site, and what a server does to them.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { findFile } from "../../../scripts/lib/server.js";
import { FOLDER } from "./index.js";

const HASH = /(?<=-|revision:")[0-9a-f]{10}\b|(?<=-)[0-9A-Z]{8}(?=\.js)/g;

/** What some servers send for any missing file, with the lifetime that they give hashed files. */
export const CACHED_PAGE = { body: "<!doctype html>", headers: { "Cache-Control": "max-age=31536000" } };

/** Serves the next release in place of dist/: every hashed file has a new name, and the old ones are gone. */
export async function release(site, gone = { status: 404 }) {
  const rename = (text) => text.replace(HASH, "$&next");
  const digest = (content) => createHash("sha256").update(content).digest("base64");
  let worker = rename(readFileSync("dist/sw.js", "utf8"));
  for (const name of readdirSync("dist", { recursive: true }).filter((each) => each.includes("."))) {
    const { body, type } = await findFile("dist", `/${name}`);
    const next = /\.(js|html)$/.test(name) ? rename(`${body}`) : body;
    worker = worker.replace(digest(body), digest(next));
    site.routes.set(FOLDER + name, gone);
    site.routes.set(FOLDER + rename(name), { type, body: next });
  }
  site.routes.set(`${FOLDER}sw.js`, { type: "text/javascript", body: worker });
  site.routes.set(FOLDER, site.routes.get(`${FOLDER}index.html`));
}
