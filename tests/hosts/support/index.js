// Fixtures for the host tests: apps in temporary folders, and the programs that they run.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onPath } from "../../../scripts/lib/browser.js";
import { listen } from "../../../scripts/lib/server.js";
import { root } from "../../../scripts/lib/shell.js";
import { test as base, expect } from "../../browser/support/index.js";
import { Model } from "../../browser/support/model.js";

export { expect };

const scratch = process.env.TWENTY48_SCRATCH;
if (!scratch) throw new Error('Run these tests with "npm run test:hosts".');

const tarball = join(
  scratch,
  readdirSync(scratch).find((name) => name.endsWith(".tgz")),
);
export const newFolder = (name) => mkdtempSync(join(scratch, `${name}-`));

/** A user's shell has none of the checkout's tools, which `npm run` puts on PATH. */
const ENV = {
  ...process.env,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: "1",
  FORCE_COLOR: "0",
};

/** The game that every app shows, after these moves. */
export function modelAfter(directions, options) {
  const model = new Model({ seed: "hosts", ...options });
  for (const direction of directions) model.move(direction);
  return { board: model.board, score: model.score, moves: model.moves };
}

/** The path of the first of these programs that exists. With none the test is skipped, or in CI fails. */
export function need(...names) {
  const path = names.map(onPath).find(Boolean);
  if (path) return path;
  const message = `${names.join(" or ")} is not on PATH, and could not be installed.`;
  if (process.env.CI === "true") throw new Error(message);
  console.warn(`Skipped: ${message}`);
  test.skip(true, message);
}

/** Runs a command to its end, and gives what it printed. */
export function run(cwd, [program, ...args], env) {
  const options = { cwd, env: { ...ENV, ...env }, encoding: "utf8", timeout: test.info().timeout };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

export function copyApp(name) {
  const folder = newFolder(name);
  cpSync(join(root, "tests", "hosts", "apps", name), folder, { recursive: true });
  return folder;
}

export const install = (folder, packages, env) =>
  run(folder, ["npm", "install", "--no-audit", "--no-fund", "--save-exact", ...packages], env);

/** A copy of one of apps/, with the tarball and any other packages installed. */
export function installApp(name, ...packages) {
  const folder = copyApp(name);
  install(folder, [tarball, ...packages]);
  return folder;
}

export const test = base.extend({
  /** Starts a server on a free port, and gives its address. A command that takes no `--port` is a function of the port. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use, info) => {
    const children = [];
    let log = "";
    await use(async (cwd, command, env) => {
      const { url, close } = await listen(() => {}, 0);
      close();
      const { port } = new URL(url);
      const [program, ...args] = Array.isArray(command) ? [...command, `--port=${port}`] : command(port);
      // Its own process group lets its children be stopped with it.
      const child = spawn(program, args, {
        cwd,
        env: { ...ENV, ...env },
        detached: true,
      });
      await once(child, "spawn");
      children.push(child);
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
      while (!(await fetch(url).catch(() => false))) {
        if (child.exitCode !== null) throw new Error(`${program} ended before it answered.`);
        await setTimeout(100);
      }
      return url;
    });
    for (const { pid, exitCode } of children) if (exitCode === null) process.kill(-pid);
    if (info.status !== info.expectedStatus) console.error(log);
  },
});
