import { arrow, CIRCLE, expect, LONG, test, Widget } from "./support/index.js";
import { Model, parseBoard } from "./support/model.js";

const rgb = (hex) =>
  `rgb(${hex
    .match(/../g)
    .map((pair) => Number.parseInt(pair, 16))
    .join(", ")})`;
const FILLS = "EEE4DA EDE0C8 F2B179 F49563 F5794D F55D37 EEE863 EDB04D ECB04D EB9437 EA7821".split(" ");

/** Makes a move, and notes the tiles that can be seen on each frame of a steady clock, however slowly they come. */
const film = (game, direction) =>
  game.node.evaluate(async (element, way) => {
    const [frames, request, start] = [[], window.requestAnimationFrame, performance.now()];
    let now = start;
    window.requestAnimationFrame = (callback) => request(() => callback(now));
    element.move(way);
    for (; now - start < 2500; now += 16) {
      await new Promise(request);
      const tiles = [...element.shadowRoot.querySelectorAll('[part~="tile"]')];
      const seen = tiles.map((tile) => ({
        value: +tile.dataset.value,
        ...tile.getBoundingClientRect().toJSON(),
      }));
      frames.push(seen.filter(({ width }) => width > 0));
    }
    window.requestAnimationFrame = request;
    return frames;
  }, direction);

test("a whole game is played by real keys, and ends on its final board", async ({ game, page }) => {
  await game.call("newGame", { seed: "to the end" });
  const heard = await game.listen();
  const model = new Model({ seed: "to the end" });
  for (let turn = 0, blocked = 0; blocked < 4; turn++) {
    blocked = model.move(CIRCLE[turn % 4]) ? 0 : blocked + 1;
    await page.keyboard.press(arrow(CIRCLE[turn % 4]));
  }
  expect(await game.state()).toMatchObject({ board: model.board, score: model.score, over: true });
  await game.expectPainted();
  await expect(game.part("score")).toHaveText(model.score.toLocaleString("en"));
  const types = (await heard()).map(({ type }) => type);
  expect(types).toEqual([...Array(model.moves).fill("game-move"), "game-over"]);
  await game.button("Try again").click();
  expect(await game.state()).toMatchObject({ moves: 0, best: model.score, over: false });
});

for (const mode of ["classic", "cascade"]) {
  test(`500 quick keys in ${mode} drop nothing and leave no ghost`, LONG, async ({ game, page }) => {
    const options = { mode, rows: 6, cols: 6, seed: "quick" };
    await game.call("newGame", options);
    const model = new Model(options);
    for (let turn = 0; turn < 500; turn++) {
      const direction = CIRCLE[(turn * turn + (turn >> 2)) % 4];
      model.move(direction);
      await page.keyboard.press(arrow(direction), { delay: 5 });
      if (turn % 100 === 50) await page.setViewportSize({ width: 400 + turn, height: 700 });
    }
    expect(await game.state()).toMatchObject({ board: model.board, moves: model.moves });
    await game.expectPainted();
    // These are the tiles, and the spare nodes that wait to be used again.
    expect(await game.part("board").locator('> :not([role="row"])').count()).toBeLessThanOrEqual(36 * 2);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`the colours are the contract's on a ${colorScheme} page`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    await game.call("newGame", { board: parseBoard("2 4 8 16/32 64 128 256/512 1024 2048 0") });
    await game.expectPainted();
    await expect(game.part("board")).toHaveCSS("background-color", rgb("BBADA0"));
    await expect(game.part("board")).toHaveCSS("display", "grid");
    await expect(game.part("cell").last()).toHaveCSS("background-color", rgb("CCC0B3"));
    for (const [index, fill] of FILLS.entries()) {
      await expect(game.part(`tile-${2 << index}`)).toHaveCSS("background-color", rgb(fill));
    }
  });
}

test("large pairs give the right tile, label and score", async ({ game }) => {
  await game.call("newGame", { board: parseBoard("32768 32768/65536 65536/131072 131072") });
  await game.call("move", "left");
  await game.expectPainted();
  expect((await game.state()).board.map(([first]) => first)).toEqual([65536, 131072, 262144]);
  await expect(game.part("score")).toHaveText("458,752");
  await expect(game.part("gain")).toHaveText("+458,752");
});

test("tiles slide through the places between, and a cascade plays pass by pass", async ({ host }) => {
  const game = await (
    await host('<game-2048 mode="cascade" motion="slow" board="8 8 16 32 64/0 0 0 0 0">')
  ).ready();
  await game.expectPainted();
  const frames = await film(game, "left");
  const places = new Set(frames.map((tiles) => tiles.find(({ value }) => value === 64)?.x));
  expect(places.size).toBeGreaterThan(8);
  const leftmost = frames.map(
    (tiles) => tiles.filter(({ value }) => value > 4).sort((a, b) => a.x - b.x)[0].value,
  );
  expect([...new Set(leftmost)]).toEqual([8, 16, 32, 64, 128]);
});

test("the frame loop sleeps on a still board", async ({ game, page }) => {
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => ++window.frameCount && request(callback);
  });
  const framesInAWhile = () =>
    page.evaluate(async () => {
      window.frameCount = 0;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return window.frameCount;
    });
  await game.play(3);
  expect(await page.evaluate(() => window.frameCount)).toBeGreaterThan(0);
  await expect.poll(framesInAWhile).toBe(0);
  await game.expectPainted();
});

test("a blocked move is shown and announced, and changes nothing", async ({ game }) => {
  await game.call("newGame", { board: parseBoard("2 0/4 0") });
  const shown = await game.node.evaluate(async (element) => {
    element.move("left");
    await new Promise(requestAnimationFrame);
    return element.shadowRoot.querySelector('[part="board"]').dataset.blocked;
  });
  expect(shown).toBe("left");
  await expect(game.spoken()).toHaveText("Left is blocked.");
  expect((await game.state()).moves).toBe(0);
});

test("a win is shown once, and play goes on", async ({ game, page }) => {
  const heard = await game.listen();
  await game.call("newGame", { board: parseBoard("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0") });
  await page.keyboard.press("ArrowLeft");
  await expect(game.part("outcome")).toContainText("You made 2048!");
  await game.button("Keep going").click();
  await page.keyboard.press("ArrowDown");
  await expect(game.part("outcome")).toBeHidden();
  expect((await heard()).map(({ type }) => type)).toEqual(["game-move", "game-win", "game-move"]);
});

test("the picker changes mode and size, and explains the mode", async ({ host }) => {
  const game = await (await host("<game-2048>")).ready();
  const cascade = game.part("mode").filter({ hasText: /^Cascade/ });
  await game.part("setup").click();
  await expect(cascade).toContainText("chain");
  await cascade.click();
  await expect.poll(game.state).toMatchObject({ board: new Model({ mode: "cascade", seed: "" }).board });
  await game.button("3×3").click();
  await expect(game.part("cell")).toHaveCount(9);
  await expect(cascade).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("3×3")).toHaveAttribute("aria-pressed", "true");
  await game.expectPainted();
});

test("the page has one control for both, which names the game on the board", async ({ game }) => {
  await expect(game.part("setup")).toHaveText("Classic 4×4");
  await game.pick({ mode: "Cascade", size: "3x4" });
  await expect(game.part("setup")).toHaveText("Cascade 3×4");
  await expect(game.part("about")).toContainText("chain");
  await expect(game.part("cell")).toHaveCount(12);
  await game.expectPainted();
});

test("two games on a page are independent", async ({ host, page }) => {
  const first = await (
    await host('<game-2048 board="0 2/0 0"></game-2048><game-2048 board="0 2/0 0">')
  ).ready();
  const second = await new Widget(page, 1).ready();
  await second.part("board").click();
  await page.keyboard.press("ArrowLeft");
  expect([(await first.state()).moves, (await second.state()).moves]).toEqual([0, 1]);
});
