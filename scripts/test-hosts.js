// `npm run test:hosts`: the package in other people's tools, and the game in other browsers.

import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installChromium, installFromApt, onPath } from "./lib/browser.js";
import { cache } from "./lib/setup.js";
import { addToPath, main, npm, run, runPackage, say } from "./lib/shell.js";

await main(async () => {
  run(process.execPath, ["scripts/build.js"]);
  await installChromium();
  // Ubuntu has no firefox-esr, and the others should not fail with it.
  provide(["firefox-esr", "firefox"], () => installFromApt(["firefox-esr"]));
  provide(["WebKitWebDriver"], () => installFromApt(["webkit2gtk-driver"]));
  provide(["xvfb-run"], () => installFromApt(["xvfb", "xauth"]));
  provideFromConda("geckodriver", "0.37.1");
  provideFromConda("actionlint", "1.7.12");

  // Outside the checkout, nothing can be resolved from its node_modules by accident.
  const scratch = mkdtempSync(join(tmpdir(), "twenty48-hosts-"));
  try {
    npm(["pack", "--silent", "--pack-destination", scratch]);
    process.env.TWENTY48_SCRATCH = scratch;
    say("Host tests");
    runPackage("@playwright/test/cli.js", ["test", "--config", "tests/hosts", ...process.argv.slice(2)]);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
});

/**
 * Tries to install a program. The tests that need it report a failure to do so.
 * @param {() => unknown} install
 */
function attempt(install) {
  try {
    install();
  } catch (error) {
    say(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {string[]} names If any of these is on PATH, nothing is installed.
 * @param {() => unknown} install
 */
function provide(names, install) {
  if (!names.some(onPath)) attempt(install);
}

/**
 * @param {string} name
 * @param {string} version
 */
function provideFromConda(name, version) {
  provide([name], () => {
    const home = join(cache, `${name}-${version}`);
    if (!existsSync(join(home, "bin", name)) && onPath("micromamba")) {
      say(`Installing ${name} ${version}`);
      run("micromamba", ["create", "-qy", "-p", home, "-c", "conda-forge", `${name}=${version}`]);
    }
    addToPath(join(home, "bin"));
  });
}
