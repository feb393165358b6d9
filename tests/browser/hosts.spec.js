// The element among a host's own widgets, styles and scripts.

import { pathToFileURL } from "node:url";
import { contrast, pixelsOf, rgbOf } from "./support/colour.js";
import { centreOf, fingersOn, shifted } from "./support/fingers.js";
import { expect, FOLDER, startSite, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { openYou } from "./support/you.js";

const MIDDLE = 'board="0 0 0/0 2 0/0 0 0"';

/** Gives a way to take the events that have reached the document since the last look. */
async function overhear(page, types) {
  await page.evaluate((all) => {
    window.leaked = [];
    for (const type of all) document.addEventListener(type, ({ key = type }) => window.leaked.push(key));
  }, types);
  return async () => [...new Set(await page.evaluate(() => window.leaked.splice(0)))];
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("keys that the game or its controls use stay from the host, and others reach it", async ({
  host,
  page,
}) => {
  const game = await (await host(`<game-2048 ${MIDDLE}>`)).ready();
  const leaked = await overhear(page, ["keydown", "keypress", "keyup"]);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return leaked();
  };
  await game.node.focus();
  expect(await press("n", "ArrowLeft", "ArrowLeft", "d", "u")).toEqual([]);
  expect(await press("Escape", "x", "Enter", "PageDown")).toEqual(["Escape", "x", "Enter", "PageDown"]);
  await game.part("undo").focus();
  expect(await press("Space", "Enter")).toEqual([]);
  await game.part("setup").click();
  await game.part("dialog").waitFor();
  expect(await press("ArrowDown", "Escape")).toEqual([]);
  await game.expectNoDialog();
  await openYou(game);
  expect(await press("ArrowRight", "f", "Escape")).toEqual([]);
  await game.expectPlay();
  await game.call("newGame");
  await press("p");
  await expect(game.part("autoplay")).toHaveText("Stop");
  expect(await press("Escape")).toEqual([]);
});

test("Esc that stops autoplay leaves the host's dialog open", async ({ host, page }) => {
  const game = await (await host("<dialog><game-2048></game-2048></dialog>")).ready();
  await page.evaluate(() => document.querySelector("dialog").showModal());
  await game.part("board").press("p");
  await expect(game.part("autoplay")).toHaveText("Stop");
  await page.keyboard.press("Escape");
  await expect(game.part("autoplay")).toHaveText("Let the coach play");
  await page.keyboard.press("Escape");
  await expect(game.node).toBeHidden();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  test("a swipe on the board stays from the host, and one beside it does not", async ({ host, page }) => {
    const game = await (await host(`<game-2048 ${MIDDLE}>`)).ready();
    const leaked = await overhear(page, [
      "pointerdown",
      "pointermove",
      "pointerup",
      "touchstart",
      "touchmove",
      "touchend",
    ]);
    const { swipe } = await fingersOn(page);
    await swipe(await centreOf(game.part("board")), 90, 0);
    await expect.poll(game.state).toMatchObject({ moves: 1 });
    expect(await leaked()).toEqual([]);
    await swipe(await centreOf(game.part("title")), 90, 0);
    await page.waitForFunction(() => window.leaked.includes("touchend"));
    expect(await leaked()).toEqual(expect.arrayContaining(["pointerdown", "touchend"]));
  });
});

for (const tag of ["div", "x-field tabindex=0"]) {
  test(`with keys=page, typing works in a closed shadow root of <${tag}>`, async ({ host, page }) => {
    const game = await (
      await host(`<game-2048 keys="page" ${MIDDLE}></game-2048><${tag} id="closed">`)
    ).ready();
    await page.evaluate(() => {
      window.field = document.createElement("input");
      document.querySelector("#closed").attachShadow({ mode: "closed" }).append(window.field);
      window.field.focus();
    });
    await page.keyboard.type("a sad walk");
    expect([await page.evaluate(() => window.field.value), (await game.state()).moves]).toEqual([
      "a sad walk",
      0,
    ]);
  });
}

test("twenty48.js defines the element at once, from another origin, in any character set", async ({
  page,
  site,
}) => {
  const other = await startSite();
  other.headers = { "Access-Control-Allow-Origin": "*" };
  const body = `<script src="${other.url}twenty48.js"></script><game-2048></game-2048>
    <script>window.isDefined = Boolean(document.querySelector("game-2048").ready)</script>`;
  site.routes.set("/old.html", { body, type: "text/html; charset=windows-1252" });
  await page.goto(`${site.origin}/old.html`);
  const game = await new Widget(page).ready();
  expect(await page.evaluate(() => [window.isDefined, "scriptUrl" in window])).toEqual([true, false]);
  await game.play(3);
  await expect(game.part("setup")).toContainText("4×4");
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
  expect(await game.call("hint")).toMatch(/left|right|up|down/);

  other.headers = {};
  await page.reload();
  await expect(game.ready()).rejects.toThrow(/CORS/);
  await expect(game.part("outcome")).toContainText("This site didn’t send one of its files");
  other.close();
});

test("from disk, the game page names the file that plays there", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByRole("link", { name: "2048.html" })).toBeVisible();
});

test("forced dark mode repaints the host, and not the board", async ({ host, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.emulateMedia({ colorScheme: "dark" });
  const game = await (await host('<game-2048 board="2 128/0 2048">')).ready();
  await game.expectPainted();
  const places = [{ x: 2, y: 2 }];
  for (const value of [2, 128, 2048])
    places.push(shifted(await game.part(`tile-${value}`).boundingBox(), 30, 30));
  const [beside, ...tiles] = await pixelsOf(page, places);
  expect(contrast(beside, "rgb(0, 0, 0)")).toBeLessThan(2);
  expect(tiles).toEqual(["rgb(238, 228, 218)", "rgb(238, 232, 99)", "rgb(234, 120, 33)"]);
});

test("a card that shows turns dark with the system", async ({ game, page }) => {
  await game.call("hint");
  await expect(game.part("coach")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.part("coach")).toHaveCSS("background-color", "rgb(39, 35, 32)");
});

test("a long title leaves the scores their size and place", async ({ host }) => {
  const boxes = [];
  for (const heading of [
    "",
    "Cupcake 2048",
    "The grand village fête edition of 2048, ".repeat(3),
    "W".repeat(60),
  ]) {
    const game = await (await host(`<game-2048 style="width:24rem" heading="${heading}">`)).ready();
    const [title, scores] = [await game.part("title").boundingBox(), await game.part("scores").boundingBox()];
    expect(overlap(title, scores)).toBe(false);
    boxes.push([scores, await game.part("score").boundingBox()]);
  }
  for (const box of boxes) expect(box).toEqual(boxes[0]);
});

test("text reads on any one colour that a host sets", async ({ host }) => {
  for (const [theme, colour] of [
    ["dark", "#fdeef4"],
    ["light", "#20304a"],
    ["auto", "#777"],
  ]) {
    const style = ["panel", "score", "accent", "tile-2"].map((name) => `--t48-${name}:${colour}`).join(";");
    const game = await (await host(`<game-2048 theme="${theme}" board="2 4/4 8" style="${style}">`)).ready();
    await game.part("setup").click();
    const parts = ["outcome", "score-box", "new", "tile-2", "dialog"].map((name) => game.part(name).first());
    for (const node of parts) {
      const [ink, fill] = [await rgbOf(node, "color"), await rgbOf(node, "background-color")];
      expect(contrast(ink, fill), `${theme} ${node}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("on a small laptop the whole element is in view", async ({ host, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  for (const attributes of ["", 'theme="dark"', 'theme="dark" controls="title score undo new daily"']) {
    const game = await (await host(`<game-2048 ${attributes}>`)).ready();
    await expect(game.node).toBeInViewport({ ratio: 1 });
  }
});

test("the outcome and notices show whole, and cover no tile or button, even on a flat board", async ({
  host,
  page,
}) => {
  const flat = "2 4 2 4 2 4 2 4/4 2 4 2 4 2 4 2";
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [900, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const game = await (await host(`<game-2048 board="${flat}">`)).ready();
    const expectClear = async (kind) => {
      await expect(game.part(kind)).toBeInViewport({ ratio: 1 });
      const card = await game.part(kind).boundingBox();
      for (const part of ["board", "toolbar"])
        expect(overlap(card, await game.part(part).boundingBox()), `${kind}, ${part}, ${width}`).toBe(false);
    };
    await expect(game.button("Try again")).toBeVisible();
    await game.button("Share").waitFor();
    await expectClear("outcome");
    await game.node.evaluate((element) => element.setAttribute("motion", "wrong"));
    await expectClear("notice");
  }
});

test("news of a game goes with that game, and a bad attribute's stays", async ({ game }) => {
  await game.node.evaluate((element) => element.replay("nonsense").catch(() => {}));
  await expect(game.part("notice")).toBeVisible();
  await game.button("New").click();
  await expect(game.part("notice")).toBeHidden();
  await game.node.evaluate((element) => element.setAttribute("motion", "wrong"));
  await game.button("New").click();
  await expect(game.part("notice")).toContainText("motion");
});

test("a set board is back when the picker returns to its mode and size", async ({ host }) => {
  const game = await (await host(`<game-2048 ${MIDDLE}>`)).ready();
  for (const mode of ["Cascade", "Classic"]) await game.pick({ mode });
  for (const size of ["5x5", "3x3"]) await game.pick({ size });
  await game.button("New").click();
  expect((await game.state()).board).toEqual(parseBoard("0 0 0/0 2 0/0 0 0"));
});

test("while it loads, the board has its shape, and the chip names no other", async ({ host, page }) => {
  await page.route("**/*.wasm", () => {});
  for (const [attribute, cells] of [
    ["", 16],
    ['size="3x5"', 15],
  ]) {
    const game = await host(`<game-2048 ${attribute}>`);
    await expect(game.part("cell")).toHaveCount(cells);
    await expect(game.part("setup")).toHaveText("");
  }
});

test("it needs nothing that Safari 16 lacks for its width or its rows, and no field zooms an iPhone", async ({
  host,
}) => {
  const lacking = "<style>::part(game){contain-intrinsic-size:none}</style>";
  const game = await (
    await host(`${lacking}<div style="display:flex"><game-2048></game-2048><p>Beside`)
  ).ready();
  expect((await game.node.boundingBox()).width).toBe(384);
  await expect(game.node.getByRole("row").first()).not.toHaveCSS("display", "contents");
  const smallest = () =>
    game.node
      .locator("select, textarea")
      .evaluateAll((nodes) =>
        Math.min(...nodes.map((node) => Number.parseFloat(getComputedStyle(node).fontSize))),
      );
  await game.play(3);
  await game.part("setup").click();
  await game.part("dialog").waitFor();
  expect(await smallest()).toBe(16);
  await game.page.keyboard.press("Escape");
  for (const screen of ["settings", "statistics", "backup"]) {
    await openYou(game, screen);
    expect(await smallest(), screen).toBe(16);
  }
  await game.call("replay");
  expect(await smallest()).toBe(16);
});

test("the board's focus is on a cell, which is what turns NVDA's focus mode on", async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  for (const rows of [4, 3]) {
    await game.call("newGame", { rows });
    await game.expectPainted();
    await game.part("board").focus();
    const { nodes } = await devtools.send("Accessibility.getFullAXTree");
    const grid = nodes.find(({ role }) => role?.value === "grid");
    const [active] = grid.properties.find(({ name }) => name === "activedescendant").value.relatedNodes;
    expect(nodes.find((node) => node.backendDOMNodeId === active.backendDOMNodeId).role.value).toBe(
      "gridcell",
    );
  }
});

test("with only arrows and Enter, a player starts again after a loss, and Enter ends no game", async ({
  game,
  page,
}) => {
  await game.call("newGame", { board: parseBoard("8 16/0 32"), target: 2048 });
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowLeft");
  await expect(game.part("outcome")).toBeVisible();
  await page.keyboard.press("Enter");
  expect(await game.state()).toMatchObject({ over: false, moves: 0 });
});

test("a feature that cannot be downloaded says so plainly, and loads once it can", async ({ host, page }) => {
  const game = await (await host("<game-2048>")).ready();
  await page.route(`**${FOLDER}*.js`, (route) => route.abort());
  for (const part of ["hint", "setup", "menu"]) {
    await game.part(part).click();
    await expect(game.part("notice")).toContainText("this part hasn’t been downloaded yet");
    if (part !== "menu") await game.button("Close this message").click();
  }
  await page.unrouteAll();
  await game.button("Try again").click();
  await game.expectScreen("You");
  await game.button("Back").click();
  await game.expectPlay();
});
