import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    launchOptions: { executablePath: await findChromium() },
    viewport: { width: 900, height: 900 },
    serviceWorkers: "block",
  },
});
