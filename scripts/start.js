// `npm start` builds and serves the game. `npm run dev` also rebuilds it on change.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { main, Problem, root, say } from "./lib/shell.js";

/** Says whether the build succeeded. The server keeps answering meanwhile. */
async function build() {
  const child = spawn(process.execPath, [join(root, "scripts", "build.js")], { stdio: "inherit" });
  const [status] = await once(child, "exit");
  return status === 0;
}

function rebuildOnChange() {
  let builds = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const rebuild = async () => say((await build()) ? "Rebuilt. Reload the page." : "The build failed.");
  const changed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      builds = builds.then(rebuild);
    }, 100);
  };
  // Editors save by replacing a file, which ends a watch on the file itself, so watch folders.
  for (const folder of ["src", "www"]) watch(join(root, folder), { recursive: true }, changed);
  watch(root, (_, file) => file === "Cargo.toml" && changed());
}

await main(async () => {
  const port = Number(process.env.PORT || 2048);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Problem("PORT must be a whole number from 0 to 65535.");
  }
  if (!(await build())) process.exit(1);
  // It needs packages that the build may only just have installed.
  const { serve } = await import("./lib/server.js");
  const { url } = await serve(join(root, "dist"), port).catch((error) => {
    throw new Problem(`Port ${port} cannot be used (${error.code}): set PORT to another.`);
  });
  if (process.argv.includes("--watch")) rebuildOnChange();
  console.log(`Play at ${url}`);
});
