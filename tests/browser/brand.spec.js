// --t48-brand, and a host's own words and forms around the game.

import { contrast, rgbOf } from "./support/colour.js";
import { expect, test } from "./support/index.js";

const VALUES = Array.from({ length: 18 }, (_, index) => 2 << index);
const BOARD = [0, 6, 12].map((start) => VALUES.slice(start, start + 6).join(" ")).join("/");
const HUES = Array.from({ length: 24 }, (_, index) => index * 15);
const BRANDS = [
  ...["black", "white", "grey", "#777"],
  ...["100% 50%", "60% 25%", "70% 85%"].flatMap((rest) => HUES.map((hue) => `hsl(${hue} ${rest})`)),
];

for (const theme of ["auto", "dark"]) {
  test(`any brand gives readable digits and distinct neighbours: ${theme}`, async ({ host }) => {
    const game = await (await host(`<game-2048 theme="${theme}" board="${BOARD}"></game-2048>`)).ready();
    await game.expectPainted();
    const palettes = await game.node.evaluate(
      (element, [brands, values]) => {
        const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
        const read = (part, property = "backgroundColor") => {
          canvas.fillStyle = getComputedStyle(element.shadowRoot.querySelector(`[part~="${part}"]`))[
            property
          ];
          canvas.fillRect(0, 0, 1, 1);
          return `rgb(${canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
        };
        return brands.map((brand) => {
          element.style.setProperty("--t48-brand", brand);
          const tiles = values.map((value) => [read(`tile-${value}`), read(`tile-${value}`, "color")]);
          return { brand, tiles, cell: read("cell"), gain: [read("gain"), read("gain", "color")] };
        });
      },
      [BRANDS, VALUES],
    );
    const faults = palettes.flatMap(({ brand, tiles, cell, gain }) => [
      contrast(...gain) < 4.5 && `${brand}: the accent's text`,
      ...tiles.flatMap(([fill, ink], index) => [
        contrast(fill, ink) < 4.5 && `${brand}: the digits of ${VALUES[index]}`,
        contrast(fill, cell) < 1.15 && `${brand}: ${VALUES[index]} and a cell`,
        index && contrast(fill, tiles[index - 1][0]) < 1.2 && `${brand}: ${VALUES[index]} and its half`,
      ]),
    ]);
    expect(faults.filter(Boolean)).toEqual([]);
    expect(new Set(palettes.map(({ tiles }) => tiles[4][0])).size).toBeGreaterThan(HUES.length);
  });
}

test("the host's own colours win over its brand, and high contrast keeps its own", async ({ host }) => {
  const style = "--t48-brand:blue;--t48-tile-4:#010203;--t48-board:#040506;--t48-accent:#070809";
  const game = await (
    await host(`<div style="${style}"><game-2048 board="${BOARD}"></game-2048></div>`)
  ).ready();
  await expect(game.part("tile-4")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  expect(await rgbOf(game.part("tile-4"), "color")).toBe("rgb(255, 255, 255)");
  await expect(game.part("board")).toHaveCSS("background-color", "rgb(4, 5, 6)");
  await expect(game.part("gain")).toHaveCSS("background-color", "rgb(7, 8, 9)");
  await expect(game.part("tile-8")).toHaveCSS("background-color", /oklch/);
  await game.node.evaluate((element) => element.setAttribute("theme", "contrast"));
  await expect(game.part("tile-8")).toHaveCSS("background-color", "rgb(255, 225, 77)");
});

test("at 260 px a host's words keep to their boxes", async ({ host }) => {
  const game = await (await host('<game-2048 heading="Puzzle 2" style="width:260px"></game-2048>')).ready();
  const lines = await game.part("title").evaluate((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);

  await game.node.evaluate((element) => {
    element.heading = "A very long heading that cannot fit on two lines of a narrow game";
    element.strings = { best: "Allerhöchstpunktzahlrekord" };
  });
  await expect(game.part("title")).toHaveCSS("-webkit-line-clamp", "2");
  const label = game.node.getByText("Allerhöchst");
  await expect(label).toHaveCSS("text-overflow", "ellipsis");
  const [words, box] = [await label.boundingBox(), await game.part("score-box").last().boundingBox()];
  expect(words.x).toBeGreaterThanOrEqual(box.x);
  expect(words.x + words.width).toBeLessThanOrEqual(box.x + box.width);
});

test("a form around the game hears nothing from the size lists", async ({ host, page }) => {
  const markup = '<form oninput="this.id=1" onchange="this.id=1"><game-2048></game-2048></form>';
  await (await (await host(markup)).ready()).pick({ size: "3x4" });
  await expect(page.locator("form")).not.toHaveAttribute("id");
});

test("a failure to load goes once the same button has worked", async ({ host, page }) => {
  const game = await (await host("<game-2048></game-2048>")).ready();
  await page.context().setOffline(true);
  await game.part("setup").click();
  await expect(game.part("notice")).toBeVisible();
  await page.context().setOffline(false);
  await game.part("setup").press("Enter");
  await expect(game.part("dialog")).toBeVisible();
  await expect(game.part("notice")).toHaveCount(0);
});
