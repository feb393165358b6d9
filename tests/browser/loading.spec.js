import { readFileSync } from "node:fs";
import { firstWasm } from "./support/files.js";
import { expect, FOLDER, startSite, test, Widget } from "./support/index.js";
import { CACHED_PAGE } from "./support/releases.js";
import { WORDS } from "./support/words.js";
import { openYou } from "./support/you.js";

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'";
const wasmFile = () => ({ body: readFileSync(`dist/${firstWasm()}`), type: "application/octet-stream" });

test("it runs under a strict policy with Trusted Types, menu and all", async ({ host, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
      window.violations.push(violatedDirective),
    );
  });
  const headers = {
    "Content-Security-Policy": `${POLICY}; require-trusted-types-for 'script'; trusted-types 'none'`,
  };
  const game = await (await host("<game-2048>", { headers })).ready();
  await game.play(30);
  await game.expectPainted();
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(187, 173, 160)");
  await openYou(game, "statistics");
  await expect(game.node.getByRole("img", { name: /Your latest scores/ })).toBeVisible();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("the game page runs under a strict policy", async ({ context, page, site }) => {
  site.headers = { "Content-Security-Policy": `${POLICY}; img-src 'self'; manifest-src 'self'` };
  await context.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  });
  await page.goto(site.url);
  const game = await new Widget(page).ready();
  await game.play(3);
  await game.expectPainted();
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  // Only the `onerror` that helps on hosts with clean URLs is refused.
  expect(await page.evaluate(() => window.violations)).toEqual(["script-src-attr"]);
});

test("it runs from another origin, with the wasm as octet-stream", async ({ host }) => {
  const other = await startSite();
  other.headers = { "Access-Control-Allow-Origin": "*" };
  other.routes.set(FOLDER + firstWasm(), wasmFile());
  const markup = `<script type="module" src="${other.url}game-2048.js"></script><game-2048>`;
  const game = await (await host(markup, { script: false })).ready();
  await game.play(3);
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
  other.close();
});

/** `says` is for the site's owner, and `shows` is the key of what the player reads. */
const FAILURES = {
  "a missing wasm file": {
    route: { status: 404 },
    says: /could not be fetched.*HTTP 404/,
    shows: "fileMissing",
  },
  "HTML in its place": {
    route: { body: "\n<!doctype html>" },
    says: /HTML in place of the wasm/,
    shows: "fileMissing",
  },
  "HTML that the browser may cache for good": {
    route: CACHED_PAGE,
    says: /HTML in place of the wasm/,
    shows: "fileMissing",
  },
  "a cut-off wasm file": { route: { body: "\0asm\x01" }, says: /wasm file is damaged/, shows: "fileDamaged" },
  "a policy without the wasm keyword": {
    policy: POLICY.replace(" 'wasm-unsafe-eval'", ""),
    says: /add 'wasm-unsafe-eval'/,
    shows: "wasmBlocked",
  },
  "no WebAssembly": { script: "delete window.WebAssembly", says: /no WebAssembly/, shows: "wasmOff" },
};
for (const [name, { route, policy, script = "", says, shows }] of Object.entries(FAILURES)) {
  test(`${name} gives a visible message and game-error`, async ({ host, page, site }) => {
    if (route) site.routes.set(FOLDER + firstWasm(), route);
    await page.addInitScript(
      `${script};addEventListener("game-error", (event) => { window.message = event.detail.message })`,
    );
    const game = await host("<game-2048>", { headers: policy && { "Content-Security-Policy": policy } });
    await expect(game.ready()).rejects.toThrow(says);
    await expect(game.part("outcome")).toContainText(WORDS.en[shows]);
    expect(await page.evaluate(() => window.message)).toMatch(says);
    if (!route) return;

    site.routes.delete(FOLDER + firstWasm());
    await game.button("Try again").click();
    await game.ready();
    await expect(game.part("outcome")).toBeHidden();
    await game.expectPainted();
  });
}

test("wasm-src says where the wasm file is", async ({ host, site }) => {
  site.routes.set("/elsewhere.wasm", wasmFile());
  await (await host('<game-2048 wasm-src="elsewhere.wasm">')).ready();
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toEqual(["/elsewhere.wasm"]);
});

test("keys pressed while it loads are played", async ({ host, page }) => {
  let release;
  const pressed = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => pressed.then(() => route.continue()));
  const game = await host('<game-2048 keys="page" board="0 0 0/0 2 0/0 0 0" seed="early">');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  release();
  expect((await (await game.ready()).state()).moves).toBe(2);
});

test("importing it on a server does not throw", async () => {
  expect(await import("../../dist/game-2048.js")).toHaveProperty("Game2048Element");
});

for (const [width, height] of [
  [390, 664],
  [412, 850],
  [900, 900],
  [1366, 768],
  [1920, 1080],
]) {
  test(`while the script loads, an empty board holds its place at ${width}×${height}`, async ({
    page,
    site,
  }) => {
    const script = new Promise((resolve) => page.route("**/page-*.js", resolve));
    await page.setViewportSize({ width, height });
    await page.goto(site.url, { waitUntil: "commit" });
    const route = await script;
    const standIn = () =>
      page.locator("game-2048").evaluate((element) => {
        const { content, visibility, left, top, width } = getComputedStyle(element, "::before");
        return content !== "none" && visibility === "visible" && [left, top, width].map(Number.parseFloat);
      });
    await expect.poll(async () => (await standIn())?.[2]).toBeGreaterThan(300);
    const before = await standIn();
    await route.continue();
    const board = await (await new Widget(page).ready()).part("board").boundingBox();
    for (const [index, length] of [board.x, board.y, board.width].entries())
      expect(Math.abs(before[index] - length)).toBeLessThan(4);
  });
}
