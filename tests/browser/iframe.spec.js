import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pixelsOf } from "./support/colour.js";
import { firstWasm } from "./support/files.js";
import { expect, FOLDER, startSite, test, Widget } from "./support/index.js";
import { Model } from "./support/model.js";
import { download, localItems, reload } from "./support/storage.js";
import { openYou } from "./support/you.js";

const framed = (page) => new Widget(page.frames()[1]).ready();

/** Sends a command to the first frame, and gives the reply. */
const send = (page, command, ...args) =>
  page.evaluate(
    (message) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === message.id && resolve(data));
        frames[0].postMessage(message, "*");
      }),
    { twenty48: 1, id: Math.random(), command, args },
  );

for (const [name, file, sandbox, cors] of [
  ["a cross-origin frame", "embed.html", "", false],
  ["a sandboxed frame", "embed.html", 'sandbox="allow-scripts"', true],
  ["a sandboxed 2048.html", "2048.html", 'sandbox="allow-scripts"', false],
]) {
  test(`in ${name}, keys work after a click outside and one on the board`, async ({ host, page }) => {
    const other = await startSite();
    if (cors) other.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = `<iframe src="${other.url}${file}" ${sandbox} width="400" height="620"></iframe>`;
    await host(`<input>${frame}<p style="height:2000px">`, { script: false });
    const game = await framed(page);
    await game.call("newGame", {
      board: [
        [0, 0, 0],
        [0, 2, 0],
        [0, 0, 0],
      ],
      seed: "frame",
    });
    for (const [index, key] of ["ArrowLeft", "ArrowDown"].entries()) {
      await page.locator("input").click();
      await game.part("board").click();
      // A frame in another process takes the focus by a message, which a key must not overtake.
      await expect(page.locator("iframe")).toBeFocused();
      await expect(game.part("board")).toBeFocused();
      await page.keyboard.press(key);
      await expect.poll(() => game.state()).toMatchObject({ moves: index + 1 });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(game.part("notice")).toBeHidden();
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    other.close();
  });
}

test("the parent sends commands, and hears replies and events", async ({ host, page }) => {
  const listen =
    "<script>heard = []; onmessage = ({ data }) => data.event && heard.push(data.event)</script>";
  await host(`${listen}<iframe src="${FOLDER}embed.html?size=3&seed=frame&utm=x"></iframe>`, {
    script: false,
  });
  const model = new Model({ rows: 3, cols: 3, seed: "frame" });
  expect((await send(page, "state")).result.board).toEqual(model.board);
  const direction = ["left", "right"].find((way) => model.move(way));
  expect((await send(page, "move", direction)).result.direction).toBe(direction);
  const { result: save } = await send(page, "save");
  expect((await send(page, "undo")).result).toBe(true);
  await send(page, "load", save);
  expect((await send(page, "set", "theme", "dark")).result.board).toEqual(model.board);
  expect((await send(page, "move", "north")).error).toMatch(/direction must be/);
  expect((await send(page, "remove")).error).toMatch(/command must be/);
  expect((await send(page, "set", "wasm-src", "x")).error).toMatch(/not an attribute/);
  expect(await page.evaluate(() => window.heard)).toEqual([
    "ready",
    "game-move",
    "game-change",
    "game-change",
  ]);
});

test("the frame ignores everyone but its parent", async ({ host, page }) => {
  await host(`<iframe src="${FOLDER}embed.html?board=0 2/0 0"></iframe><iframe></iframe>`, { script: false });
  await framed(page);
  await page
    .frames()[2]
    .evaluate(() => parent.frames[0].postMessage({ twenty48: 1, command: "move", args: ["left"] }, "*"));
  expect((await send(page, "state")).result.moves).toBe(0);
});

test("a frame never reaches the games of the full page", async ({ game, host, page }) => {
  await game.play(25);
  await host(`<iframe src="${FOLDER}embed.html?storage-key=page"></iframe>`, { script: false });
  expect((await send(page, "state")).result).toMatchObject({ moves: 0, best: 0 });
  await send(page, "set", "storage-key", null);
  expect((await send(page, "set", "storage-key", "page")).result).toMatchObject({ moves: 0, best: 0 });
});

test("2048.html plays from disk, saves, and loads nothing else", async ({ page }) => {
  const requests = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || requests.add(request.url()));
  await page.goto(pathToFileURL("dist/2048.html").href);
  const game = await new Widget(page).ready();
  await game.call("newGame", { seed: "disk" });
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await reload(game);
  const model = new Model({ seed: "disk" });
  for (const direction of ["left", "up", "right"]) model.move(direction);
  expect((await game.state()).board).toEqual(model.board);
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
  expect(requests.size).toBe(1);
});

const frameOf = (address, more = "") => `<iframe src="${address}" width="400" height="620" ${more}></iframe>`;

test("a framed 2048.html keeps games of its own, and takes options and commands", async ({
  game,
  host,
  page,
}) => {
  await game.play(25);
  for (const moves of [0, 3]) {
    await host(frameOf(`${FOLDER}2048.html#theme=dark`), { script: false });
    const guest = await framed(page);
    expect((await send(page, "state")).result.moves).toBe(moves);
    await expect(guest.node).toHaveAttribute("theme", "dark");
    await guest.play(3);
  }
  expect(Object.keys(await localItems(page)).join()).toContain("twenty48:embed/2048.html:");
});

test("the manual's sandbox lets a player export", async ({ host, page }) => {
  const [sandbox] = readFileSync("docs/embedding.md", "utf8").match(/(?<=2048\.html".*)sandbox="[^"]+"/);
  await host(frameOf(`${FOLDER}2048.html`, sandbox), { script: false });
  const game = await framed(page);
  await game.play(3);
  await openYou(game, "backup");
  expect(JSON.parse(await download(page, game.button("Export all games"))).games).toHaveLength(1);
});

test("after a failed load, Try again or the retry command brings ready", async ({ host, page, site }) => {
  const wasm = FOLDER + firstWasm();
  const listen =
    "<script>heard = []; onmessage = ({ data }) => data.event && heard.push(data.event)</script>";
  for (const retry of [(game) => game.button("Try again").click(), () => send(page, "retry")]) {
    site.routes.set(wasm, { status: 503 });
    await host(listen + frameOf(`${FOLDER}embed.html`), { script: false });
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["game-error"]);
    site.routes.delete(wasm);
    await retry(new Widget(page.frames()[1]));
    await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["game-error", "ready"]);
  }
});

test("the parent moves games between frames by commands", async ({ host, page }) => {
  await host(frameOf(`${FOLDER}embed.html`), { script: false });
  await (await framed(page)).play(6);
  const { result: file } = await send(page, "exportAll");
  await page.reload();
  await framed(page);
  expect((await send(page, "importAll", file)).result).toBe(1);
});

test("the auto theme shows a dark page through, whether or not that page declares it", async ({
  host,
  page,
}) => {
  const other = await startSite();
  // An emulated preference would override the one that a frame takes from its parent.
  await page.emulateMedia({ colorScheme: null });
  for (const scheme of ["normal", "dark"]) {
    const style = `<style>html{background:#102030;color-scheme:${scheme}}</style>`;
    await host(style + frameOf(`${other.url}embed.html`), { script: false });
    await (await framed(page)).expectPainted();
    await expect.poll(() => pixelsOf(page, [{ x: 14, y: 14 }]), scheme).toEqual(["rgb(16, 32, 48)"]);
  }
  other.close();
});

test("the address and the parent set colours, and nothing but colours", async ({ host, page }) => {
  await host(frameOf(`${FOLDER}embed.html?--t48-board=%23010203#--t48-cell=red`), { script: false });
  const game = await framed(page);
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(game.part("cell").first()).toHaveCSS("background-color", "rgb(255, 0, 0)");
  await send(page, "set", "--t48-board", null);
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(187, 173, 160)");
  await send(page, "set", "--t48-panel", "url(x.png)");
  await expect(game.part("notice")).toContainText("--t48-panel must be a CSS color");
});

test("relative pictures are found beside the frame or the parent, or else reported", async ({
  host,
  page,
  site,
}) => {
  const picture = { body: readFileSync("dist/icon.svg"), type: "image/svg+xml" };
  for (const path of [`${FOLDER}own/2.svg`, "/parents/2.svg"]) site.routes.set(path, picture);
  for (const folder of ["own", "parents", "nowhere"]) {
    await host(frameOf(`${FOLDER}embed.html?board=0 2/0 0&tile-images=${folder}/{value}.svg`), {
      script: false,
    });
    const game = await framed(page);
    if (folder === "nowhere") await expect(game.part("notice")).toContainText("full address");
    else await expect(game.part("tile")).toHaveCSS("background-image", new RegExp(`${folder}/2.svg`));
  }
});

test("at the height that the frame reports, the board fills its width with no room to spare", async ({
  host,
  page,
}) => {
  const follow = "<script>onmessage = ({ data }) => { if (data.height) frame.height = data.height }</script>";
  for (const options of ["", "controls=none", "size=2x4&controls=score arrows", "controls=score new daily"]) {
    await host(
      `${follow}<iframe id="frame" src="${FOLDER}embed.html#${options}" width="400" style="border:0"></iframe>`,
      { script: false },
    );
    const game = await framed(page);
    const spare = () =>
      game.part("game").evaluate((root) => {
        const [header, board] = ["header", "board"].map((name) =>
          root.querySelector(`[part~="${name}"]`).getBoundingClientRect(),
        );
        const { top } = header.height ? header : board;
        return Math.max(Math.abs(376 - board.width), Math.abs(top - 12));
      });
    await expect.poll(spare, options).toBeLessThan(1.5);
  }
});

test.describe("on a host with clean URLs", () => {
  const redirect = (to) => ({ status: 301, headers: { Location: to } });

  test("options in the fragment hold, and the loss of a query is named", async ({ host, page, site }) => {
    site.routes.set(`${FOLDER}embed.html`, redirect(`${FOLDER}embed`));
    site.routes.set(`${FOLDER}embed`, { body: readFileSync("dist/embed.html") });
    await host(frameOf(`${FOLDER}embed.html#size=3`), { script: false });
    expect((await (await framed(page)).state()).board).toHaveLength(3);
    await host(frameOf(`${FOLDER}embed.html?size=3`), { script: false });
    await expect((await framed(page)).part("notice")).toContainText('after "#"');
  });

  test("the game page finds its folder", async ({ page, site }) => {
    site.routes.set(`${FOLDER}index.html`, redirect(FOLDER.slice(0, -1)));
    site.routes.set(FOLDER.slice(0, -1), { body: readFileSync("dist/index.html") });
    await page.goto(`${site.url}index.html`, { waitUntil: "commit" });
    await page.waitForURL(site.url);
    await (await new Widget(page).ready()).expectArrowsToPlay();
  });
});
