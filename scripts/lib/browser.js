// Finds Chromium for the tests, and installs it if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, Problem, run, runPackage, say } from "./shell.js";

const HEADLESS_SHELL = "chromium-headless-shell";

/** Ubuntu does not count: its chromium package is only a pointer to a snap. */
const isDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * Installs system packages where that needs no password. Says whether it could.
 * @param {string[]} packages Debian's names.
 */
export function installFromApt(packages) {
  if (process.getuid?.() !== 0 || !ask("apt-get", ["--version"])) return false;
  say(`Installing ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-qq", "-y", "--no-install-recommends", ...packages], { env });
  return true;
}

export async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const candidates = [
    process.env.CHROMIUM,
    chromium.executablePath(),
    ...["chromium", "google-chrome", "chromium-browser"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
  ];
  return candidates.find((path) => path && existsSync(path));
}

/** Prefers the headless shell, which opens no browser window for each test and so needs far less time. */
export async function findTestBrowser() {
  return process.env.CHROMIUM ?? onPath(HEADLESS_SHELL) ?? findChromium();
}

export async function installTestBrowser() {
  try {
    if (isDebian && !process.env.CHROMIUM && !onPath(HEADLESS_SHELL)) installFromApt([HEADLESS_SHELL]);
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
  if (!(await findTestBrowser())) await installChromium();
}

export async function installChromium() {
  const installers = [
    () => isDebian && installFromApt(["chromium"]),
    () => runPackage("@playwright/test/cli.js", ["install", "--no-shell", "chromium"]),
  ];
  for (const install of installers) {
    if (await findChromium()) return;
    try {
      install();
    } catch (error) {
      say(/** @type {Error} */ (error).message);
    }
  }
  if (!(await findChromium())) {
    throw new Problem("The tests need Chrome or Chromium: install one, or set CHROMIUM to its path.");
  }
}
