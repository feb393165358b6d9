// `npm run test:long`: the soak and stress tests in the browser.

import { installTestBrowser } from "./lib/browser.js";
import { main, run, runPackage, say } from "./lib/shell.js";

await main(async () => {
  run(process.execPath, ["scripts/build.js"]);
  await installTestBrowser();
  say("Long browser tests");
  runPackage("@playwright/test/cli.js", ["test", "--grep=@long", ...process.argv.slice(2)]);
});
