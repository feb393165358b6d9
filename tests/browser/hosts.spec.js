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

/** In an embed, the `outcome` part covers the whole board, and the card lies within it. */
const cardOf = (game) => game.part("outcome").locator("> *");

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
  expect(await press("ArrowLeft", "ArrowLeft", "d", "u")).toEqual([]);
  expect(await press("Escape", "n", "Enter", "PageDown")).toEqual(["Escape", "n", "Enter", "PageDown"]);
  await game.part("undo").focus();
  expect(await press("Space", "Enter")).toEqual([]);
  await game.part("size").focus();
  expect(await press("ArrowDown", "Escape")).toEqual([]);
  await openYou(game, "games");
  expect(await press("ArrowRight", "f", "Escape")).toEqual([]);
  await game.expectNoDialog();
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
  await expect(game.part("autoplay")).toHaveText("Autoplay");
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
  await expect(game.part("size")).toContainText("4×4");
  await expect((await openYou(game, "games")).getByRole("listitem")).toHaveCount(1);
  expect(await game.call("hint")).toMatch(/left|right|up|down/);

  other.headers = {};
  await page.reload();
  await expect(game.part("outcome")).toContainText("CORS");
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
    await expect(game.part("score")).toHaveCSS("font-size", "20px");
    boxes.push(scores);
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
    await game.part("menu").click();
    const parts = ["score-box", "new", "tile-2", "dialog"].map((name) => game.part(name).first());
    for (const node of [cardOf(game), ...parts]) {
      const [ink, fill] = [await rgbOf(node, "color"), await rgbOf(node, "background-color")];
      expect(contrast(ink, fill), `${theme} ${node}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("on a small laptop the whole element is in view", async ({ host, page }) => {
  await page.setViewportSize({ width: 1366, height: 657 });
  for (const theme of ["auto", "dark"]) {
    const game = await (await host(`<game-2048 theme="${theme}">`)).ready();
    await expect(game.node).toBeInViewport({ ratio: 1 });
  }
});

test("the outcome and notices cover no score or control, even on a flat board", async ({ host, page }) => {
  const flat = "2 4 2 4 2 4 2 4/4 2 4 2 4 2 4 2";
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [900, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const game = await (await host(`<game-2048 board="${flat}" motion="wrong">`)).ready();
    await expect(game.button("Try again")).toBeVisible();
    const notice = await game.part("notice").boundingBox();
    const card = await cardOf(game).boundingBox();
    for (const part of ["scores", "toolbar", "picker"]) {
      const box = await game.part(part).boundingBox();
      expect([overlap(card, box), overlap(notice, box)], `${part} at ${width}`).toEqual([false, false]);
    }
    expect(overlap(notice, await game.part("board").boundingBox())).toBe(false);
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
  for (const mode of ["Cascade", "Classic"]) await game.button(mode).click();
  for (const size of ["5x5", "3x3"]) await game.part("size").selectOption(size);
  await game.button("New").click();
  expect((await game.state()).board).toEqual(parseBoard("0 0 0/0 2 0/0 0 0"));
});

test("while it loads, the size list reads as the board looks", async ({ host, page }) => {
  await page.route("**/*.wasm", () => {});
  for (const [attribute, size] of [
    ["", "4x4"],
    ['size="3x5"', "3x5"],
  ]) {
    await expect((await host(`<game-2048 ${attribute}>`)).part("size")).toHaveValue(size);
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
  for (const tab of ["settings", "statistics", "games"]) {
    await openYou(game, tab);
    expect(await smallest(), tab).toBe(16);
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
  await game.part("hint").click();
  await expect(game.part("notice")).toContainText(
    "The coach could not load. This part of the game has not been downloaded yet",
  );
  await game.part("menu").click();
  await expect(game.part("notice")).toContainText(
    "The menu could not load. This part of the game has not been downloaded yet",
  );
  await page.unrouteAll();
  await openYou(game, "games");
});
