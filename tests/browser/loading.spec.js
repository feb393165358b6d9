import { readdirSync, readFileSync } from "node:fs";
import { expect, FOLDER, startSite, test } from "./support/index.js";
import { openMenu, openTab } from "./support/storage.js";

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'";
const wasmName = () => readdirSync("dist").find((name) => name.startsWith("lean-"));
const wasmFile = () => ({ body: readFileSync(`dist/${wasmName()}`), type: "application/octet-stream" });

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
  await openMenu(game, "Stats");
  await expect(game.node.getByRole("img", { name: /Recent scores/ })).toBeVisible();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

for (const [name, policy, files] of [
  ["no policy", undefined, []],
  ["a strict policy", `${POLICY}; require-trusted-types-for 'script'`, ["css", "js"]],
  ["a policy against inline styles", "style-src 'self'", ["css"]],
  ["a policy against inline scripts", "script-src 'self' 'wasm-unsafe-eval'", ["js"]],
]) {
  test(`under ${name}, the game page fetches only the code that it must`, async ({ context, site }) => {
    if (policy) site.headers = { "Content-Security-Policy": policy };
    const game = await openTab(context, site.url);
    await game.play(3);
    await game.expectPainted();
    await expect(game.page.locator("body")).toHaveCSS("margin", "0px");
    const fetched = site.requests.flatMap((path) => path.match(/\/page-\w+\.(\w+)$/)?.[1] ?? []);
    expect(fetched.sort()).toEqual(files);
  });
}

test("it runs from another origin, with the wasm as octet-stream", async ({ host }) => {
  const other = await startSite();
  other.headers = { "Access-Control-Allow-Origin": "*" };
  other.routes.set(FOLDER + wasmName(), wasmFile());
  const markup = `<script type="module" src="${other.url}game-2048.js"></script><game-2048>`;
  const game = await (await host(markup, { script: false })).ready();
  await game.play(3);
  await openMenu(game);
  await expect(game.node.locator(".games li")).toHaveCount(1);
  other.close();
});

const FAILURES = {
  "a missing wasm file": { route: { status: 404 }, says: /could not be fetched.*HTTP 404/ },
  "HTML in its place": { route: { body: "\n<!doctype html>" }, says: /HTML in place of the wasm/ },
  "a cut-off wasm file": { route: { body: "\0asm\x01" }, says: /wasm file is damaged/ },
  "a policy without the wasm keyword": {
    policy: POLICY.replace(" 'wasm-unsafe-eval'", ""),
    says: /add 'wasm-unsafe-eval'/,
  },
  "no WebAssembly": { script: "delete window.WebAssembly", says: /no WebAssembly/ },
};
for (const [name, { route, policy, script = "", says }] of Object.entries(FAILURES)) {
  test(`${name} gives a visible message and game-error`, async ({ host, page, site }) => {
    if (route) site.routes.set(FOLDER + wasmName(), route);
    await page.addInitScript(
      `${script};addEventListener("game-error", (event) => { window.message = event.detail.message })`,
    );
    const game = await host("<game-2048>", { headers: policy && { "Content-Security-Policy": policy } });
    await expect(game.ready()).rejects.toThrow(says);
    await expect(game.part("outcome")).toContainText(says);
    expect(await page.evaluate(() => window.message)).toMatch(says);
    if (!route) return;

    site.routes.delete(FOLDER + wasmName());
    await game.button("Retry").click();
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
