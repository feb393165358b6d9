// `npm test`: the linters, the type check, and the tests of the scripts, of Rust and in the browser.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installTestBrowser } from "./lib/browser.js";
import { ask, main, root, run, runPackage, say } from "./lib/shell.js";

await main(async () => {
  run(process.execPath, ["scripts/build.js"]);
  if (!ask("cargo", ["fmt", "--version"]) || !ask("cargo", ["clippy", "--version"])) {
    run("rustup", ["component", "add", "rustfmt", "clippy"]);
  }

  say("Formatting, lints and types");
  const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
  for (const crate of [[], fuzz]) run("cargo", ["fmt", "--all", ...crate, "--check"]);
  for (const build of [
    ["--all-features", "--all-targets"],
    ["--all-features", "--target", "wasm32-unknown-unknown"],
    [...fuzz, "--no-default-features", "--target-dir", "target"],
  ]) {
    run("cargo", ["clippy", "--quiet", "--locked", ...build, "--", "-D", "warnings"]);
  }
  runPackage("@biomejs/biome/bin/biome", ["check", "--error-on-warnings"]);
  for (const project of ["tsconfig.json", "tsconfig.worker.json"])
    runPackage("typescript/bin/tsc", ["-p", project]);

  runPackage("publint/src/cli.js", ["--strict"]);

  say("Script tests");
  const scriptTests = readdirSync(join(root, "tests", "scripts")).map((name) => `tests/scripts/${name}`);
  run(process.execPath, ["--test", ...scriptTests], { stdio: "inherit" });

  say("Rust tests");
  run("cargo", ["test", "--locked", "--all-features"], { stdio: "inherit" });

  say("Browser tests");
  await installTestBrowser();
  runPackage("@playwright/test/cli.js", ["test", "--grep-invert=@long", ...process.argv.slice(2)]);
});
