// `npm run build`: sets up the tools, then writes dist/.

import { setUp } from "./lib/setup.js";
import { main } from "./lib/shell.js";
import { buildWasm } from "./lib/wasm.js";

await main(async () => {
  await setUp();
  buildWasm();
  // It needs packages that set-up may only just have installed.
  const { buildSite } = await import("./lib/site.js");
  await buildSite();
});
