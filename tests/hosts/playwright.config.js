import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.js";
import { findChromium } from "../../scripts/lib/browser.js";

export default defineConfig({
  ...base,
  testDir: ".",
  outputDir: "../../test-results/hosts",
  workers: 1,
  // These only end a hang: a test may download a framework or compile the crate.
  timeout: 900_000,
  expect: { timeout: 30_000 },
  use: {
    ...base.use,
    // The whole browser, as players have it, where the other suites prefer its headless shell.
    launchOptions: { executablePath: await findChromium() },
    actionTimeout: 60_000,
    navigationTimeout: 120_000,
  },
  reporter: "list",
});
