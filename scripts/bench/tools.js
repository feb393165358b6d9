// What the benchmarks share.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium, installChromium } from "../lib/browser.js";
import { serve } from "../lib/server.js";
import { root } from "../lib/shell.js";

/**
 * Runs a benchmark with a browser, and a server for dist/.
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<void>} measure
 */
export async function withBrowser(measure) {
  await installChromium();
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const server = await serve(join(root, "dist"), 0);
  try {
    await measure(browser, server.url);
  } finally {
    await browser.close();
    server.close();
  }
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds of processor time, so that other work on the machine does not count. */
export const cpuMs = () => process.cpuUsage().user / 1000 + process.cpuUsage().system / 1000;
