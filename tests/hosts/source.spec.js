// These build from source, and see only what is committed.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cache } from "../../scripts/lib/setup.js";
import { root } from "../../scripts/lib/shell.js";
import { copyApp, expect, install, modelAfter, newFolder, run, test } from "./support/index.js";

/** The dependencies compile once. The crate is at a new path each time, so it always compiles. */
const CARGO = { CARGO_TARGET_DIR: join(cache, "hosts-target") };

/** A repository with HEAD's files. The checkout itself may be shallow, which cargo cannot fetch from. */
function repository() {
  const folder = newFolder("repository");
  const archive = `${folder}.tar`;
  run(root, ["git", "archive", "--output", archive, "HEAD"]);
  run(folder, ["tar", "-xf", archive]);
  run(folder, ["git", "init"]);
  run(folder, ["git", "add", "."]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  run(folder, ["git", ...author, "commit", "--no-gpg-sign", "--message", "Copy HEAD"]);
  return folder;
}

test("npm installs from a git URL", () => {
  const app = copyApp("node");
  install(app, [`git+${pathToFileURL(repository())}`], CARGO);
  expect(JSON.parse(run(app, ["node", "play.js"]))).toEqual(modelAfter(["left", "up"]));
});

test("cargo takes the crate as a git dependency", () => {
  const app = copyApp("crate");
  run(app, ["cargo", "add", "twenty48", "--git", pathToFileURL(repository()).href]);
  expect(JSON.parse(run(app, ["cargo", "run", "--quiet"], CARGO))).toEqual(modelAfter(["left", "up"]).board);
});

test("cargo package succeeds", () => {
  run(repository(), ["cargo", "package", "--locked"], CARGO);
});
