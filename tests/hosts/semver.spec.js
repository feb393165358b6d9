import { ask, root } from "../../scripts/lib/shell.js";
import { need, run, test, unavailable } from "./support/index.js";

const RELEASE = "bf23138d612aaaafc7298415d0049ff703b3d824";

for (const features of ["--default-features", "--only-explicit-features"]) {
  test(`the crate keeps the released API, with ${features}`, () => {
    if (ask("git", ["cat-file", "-t", RELEASE]) !== "commit") {
      unavailable(
        `This clone lacks the release to compare with, commit ${RELEASE.slice(0, 7)}. ` +
          'If it is shallow, run "git fetch --unshallow"; in GitHub Actions, check out with "fetch-depth: 0".',
      );
    }
    need("cargo-semver-checks");
    // Without a release type, a higher version number would excuse any break.
    run(root, ["cargo", "semver-checks", "--baseline-rev", RELEASE, "--release-type", "minor", features]);
  });
}
