// The built files. Only this module knows the name of a wasm file or of a feature's script.

import { readdirSync, readFileSync } from "node:fs";

export const filesLike = (pattern) => readdirSync("dist").filter((name) => pattern.test(name));

/** The wasm file that the game needs to start. */
export const firstWasm = () => readFileSync("dist/index.html", "utf8").match(/[\w-]+\.wasm/)[0];

/** These match a file's name, its path or its whole address. */
export const COACH_WASM = /\bcoach-\w+\.wasm$/;
export const YOU_SCRIPT = /\byou-\w+\.js$/;

/** The names of the files that a site has been asked for and that match, once each. */
export const fetched = (site, pattern) => [
  ...new Set(site.requests.filter((path) => pattern.test(path)).map((path) => path.split("/").at(-1))),
];
