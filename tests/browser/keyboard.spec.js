import { expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";

const MIDDLE = { board: parseBoard("0 0 0/0 2 0/0 0 0") };

/** Sends a key as a layout or an input method would, and says which way the tile went. */
async function directionOf(game, key) {
  await game.call("newGame", MIDDLE);
  const heard = await game.listen();
  const devtools = await game.page.context().newCDPSession(game.page);
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
  return (await heard())[0]?.detail.turn.direction;
}

test("letters go by their place on the keyboard", async ({ game }) => {
  const ways = ["left", "up", "right", "down"];
  for (const [layout, codes, keys] of [
    ["QWERTY", "AWDS", "awds"],
    ["Caps Lock", "AWDS", "AWDS"],
    ["AZERTY", "AWDS", "qzds"],
    ["Russian", "AWDS", "фцвы"],
    ["an input method", "AWDS", Array(4).fill("Process")],
    ["vi", "HKLJ", "hklj"],
  ]) {
    for (const [index, way] of ways.entries()) {
      expect(await directionOf(game, { code: `Key${codes[index]}`, key: keys[index] }), layout).toBe(way);
    }
  }
  expect(await directionOf(game, { code: "KeyQ", key: "a" })).toBeUndefined();
});

test("Ctrl, Cmd and Alt combinations stay the browser's", async ({ game }) => {
  await game.call("newGame", MIDDLE);
  const taken = await game.node.evaluate(() =>
    ["ctrlKey", "metaKey", "altKey"].flatMap((modifier) =>
      ["ArrowLeft", "KeyS", "KeyL", "KeyU"].filter((code) => {
        const key = code.replace("Key", "");
        const event = new KeyboardEvent("keydown", {
          code,
          key,
          [modifier]: true,
          bubbles: true,
          cancelable: true,
        });
        return !document.body.dispatchEvent(event);
      }),
    ),
  );
  expect(taken).toEqual([]);
  expect((await game.state()).moves).toBe(0);
});

test("a held arrow never scrolls, even when the game is over", async ({ host, page }) => {
  const game = await (await host('<game-2048 board="2 4/4 2"></game-2048><p style="height:3000px">')).ready();
  await game.node.focus();
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("ArrowDown");
  await page.waitForTimeout(200);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("arrows work on load and after every control, with no click", async ({ game, host }) => {
  await game.expectArrowsToPlay();
  await game.pick({ mode: "Twos", size: "5x5" });
  await game.expectArrowsToPlay();
  await (await host('<game-2048 keys="page">')).ready();
  for (const name of ["New game", "Twos", "Cascade"]) {
    await game.button(name).click();
    await game.expectArrowsToPlay();
  }
  await game.part("size").focus();
  await game.part("size").selectOption("6x6");
  await game.expectArrowsToPlay();
});

test("the size list keeps the arrows for someone who tabs to it", async ({ host, page }) => {
  const game = await (await host("<game-2048>")).ready();
  await game.button("Twos").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect(game.part("cell")).toHaveCount(25);
  await page.keyboard.press("ArrowDown");
  await expect(game.part("cell")).toHaveCount(36);
  expect((await game.state()).moves).toBe(0);
  await page.keyboard.press("Escape");
  await expect(game.part("board")).toBeFocused();
});

test("Space after clicking New game does not start another", async ({ game, page }) => {
  await game.button("New game").click();
  await game.play(3);
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  expect((await game.state()).moves).toBe(3);
});
