import { expect, FOLDER, test, Widget } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { openYou } from "./support/you.js";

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

const CODES = [
  ..."QWERTYUIOP",
  "BracketLeft",
  ..."ASDFGHJKL",
  "Semicolon",
  ..."ZXCVBNM",
  "Comma",
  "Period",
  "Slash",
].map((name) => (name.length > 1 ? name : `Key${name}`));
/** What those keys type, and what Help should name for moves, undo, redo, a new game, a hint and autoplay. */
const LAYOUTS = {
  AZERTY: ["azertyuiop^qsdfghjklmwxcvbn,;:!", "Z Q S D|H J K L|U|Ctrl+Z|Shift+U|Ctrl+Shift+Z|Ctrl+Y|N|T|P"],
  Dvorak: ["',.pyfgcrl/aoeuidhtns;qjkxbmwvz", ", A O E|D H T N|U|Ctrl+Z|Shift+U|Ctrl+Shift+Z|Ctrl+Y|B|Y|P"],
  Bépo: ["bépoè^vdljzauie,ctsrnàyx.k'qghf", "É A U I|C T S R|V|Ctrl+Z|Shift+V|Ctrl+Shift+Z|Ctrl+Y|N|È|P"],
  Russian: ["йцукенгшщзхфывапролджячсмитьбю.", "Ц Ф Ы В|Р О Л Д|Г|Ctrl+Я|Shift+Г|Ctrl+Shift+Я|Ctrl+Н|Т|Е|З"],
};
const keysIn = async (help) => (await help.getByRole("cell").locator("kbd").allTextContents()).slice(1);

for (const [name, [typed, expected]] of Object.entries(LAYOUTS)) {
  test(`on ${name}, Help names the keys that work`, async ({ game, page }) => {
    const layout = CODES.map((code, index) => [code, typed[index]]);
    await page.evaluate((entries) => {
      navigator.keyboard.getLayoutMap = async () => new Map(entries);
    }, layout);
    const help = await openYou(game, "help");
    await expect(help).not.toContainText("QWERTY");
    const named = await keysIn(help);
    expect(named.join("|")).toBe(expected);
    await game.backToPlay();

    const eventFor = (label) => {
      const [code, key] = layout.find(([, each]) => each.toUpperCase() === label.at(-1));
      return { code, key, modifiers: (label.includes("Ctrl") ? 2 : 0) + (label.includes("Shift") ? 8 : 0) };
    };
    const [wasd, vi, undo, controlUndo, redo, controlRedo, otherRedo, newGame, hint, autoplay] = named;
    const ways = [];
    for (const label of `${wasd} ${vi}`.split(" ")) ways.push(await directionOf(game, eventFor(label)));
    expect(ways.join(" ")).toBe("up left down right left down up right");

    await game.call("newGame", { seed: "layout" });
    await game.play(3);
    const devtools = await page.context().newCDPSession(page);
    const press = (label) =>
      devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...eventFor(label) });
    const moves = [];
    for (const label of [undo, controlUndo, undo, redo, controlRedo, otherRedo]) {
      await press(label);
      moves.push((await game.state()).moves);
    }
    expect(moves).toEqual([2, 1, 0, 1, 2, 3]);
    await press(hint);
    await expect(game.part("coach")).toContainText("Use a hint?");
    await press(autoplay);
    await expect(game.part("coach")).toContainText("Let the coach play?");
    await press(newGame);
    expect((await game.state()).moves).toBe(0);
  });
}

test("where the browser does not tell the layout, Help says that it names positions", async ({
  host,
  page,
}) => {
  const expectPositions = async (game) => {
    const help = await openYou(await game.ready(), "help");
    await expect(help).toContainText("On any other, press the key in the same place.");
    expect(await keysIn(help)).toEqual(expect.arrayContaining(["W A S D", "U", "N", "T", "P"]));
  };
  await host(`<iframe src="${FOLDER}2048.html" sandbox="allow-scripts" width="400" height="620"></iframe>`);
  await expectPositions(new Widget(page.frameLocator("iframe")));
  for (const script of [
    "delete Navigator.prototype.keyboard",
    "navigator.keyboard.getLayoutMap = async () => new Map()",
  ])
    await expectPositions(await host(`<script>${script}</script><game-2048>`));
});

test("Help leaves out the keys that do nothing", async ({ host }) => {
  const game = await (await host('<game-2048 controls="menu">')).ready();
  const help = await openYou(game, "help");
  await expect(help.getByRole("rowheader", { name: "Undo" })).toBeVisible();
  await expect(help.getByRole("rowheader", { name: /Hint|coach|New game/ })).toHaveCount(0);
});

test("in another window, the game hears that window's keys and leaves its fields alone", async ({
  host,
  page,
}) => {
  const game = await (await host('<game-2048 keys="page" board="0 0 0/0 2 0/0 0 0"></game-2048>')).ready();
  const element = await game.node.elementHandle();
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    element.evaluate((node) => {
      const { document } = open();
      document.body.append(document.createElement("input"), node);
    }),
  ]);
  const moves = () => page.evaluate((node) => node.state.moves, element);
  await popup.getByRole("textbox").pressSequentially("wasd");
  await page.keyboard.press("ArrowLeft");
  expect(await moves()).toBe(0);
  await popup.getByRole("textbox").blur();
  await popup.keyboard.press("ArrowLeft");
  expect(await moves()).toBe(1);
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
  for (const name of ["New", "Hint", "Not now", "Undo", "Redo"]) {
    // The card's buttons go with the next move.
    if (name === "Not now") await game.button("Hint").click();
    if (name === "Redo") await game.button("Undo").click();
    await game.button(name).click();
    await game.expectArrowsToPlay();
  }
  await game.pick({ size: "6x7" });
  await game.expectArrowsToPlay();
  await openYou(game, "settings");
  await game.backToPlay();
  await game.expectArrowsToPlay();
});

test("the picker's lists keep the arrows for someone who tabs to them", async ({ host, page }) => {
  const game = await (await host("<game-2048>")).ready();
  await game.part("setup").press("Enter");
  await game.button("Other…").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect(game.part("cell")).toHaveCount(20);
  await page.keyboard.press("ArrowDown");
  await expect(game.part("cell")).toHaveCount(24);
  expect((await game.state()).moves).toBe(0);
  await page.keyboard.press("Escape");
  await expect(game.part("board")).toBeFocused();
});

test("N starts a new game, which Go back undoes, and a held N starts only one", async ({ game, page }) => {
  await game.play(10);
  const [played, save] = [await game.state(), await game.call("save")];
  await page.keyboard.down("n");
  expect((await game.state()).moves).toBe(0);
  const dealt = await game.call("save");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("n");
  await page.keyboard.up("n");
  expect(await game.call("save")).toBe(dealt);
  await game.button("Go back").click();
  await expect.poll(game.state).toEqual(played);

  await openYou(game);
  await page.keyboard.press("n");
  expect(await game.call("save")).toBe(save);
});

test("Space after clicking New game does not start another", async ({ game, page }) => {
  await game.button("New").click();
  await game.play(3);
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  expect((await game.state()).moves).toBe(3);
});
