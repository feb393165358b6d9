import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // On two cores, a third worker uses the time that the others spend waiting.
  workers: 3,
  timeout: 90_000,
  // On a busy machine, a review can take ten times as long as on an idle one.
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: await findTestBrowser() },
    viewport: { width: 900, height: 900 },
    serviceWorkers: "block",
  },
});
