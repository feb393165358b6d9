import { centreOf, fingersOn, shifted } from "./support/fingers.js";
import { animationsEnded, CIRCLE, expect, test } from "./support/index.js";
import { Model, parseBoard } from "./support/model.js";
import { choose } from "./support/you.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

const LONE = { board: parseBoard("0 0 0 0/0 8 0 0/0 0 0 0/0 0 0 0"), seed: "touch" };
const OVER = { board: parseBoard("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2") };
const VECTORS = { left: [-60, 0], up: [0, -60], right: [60, 0], down: [0, 60] };
const LONG_PAGE = '<game-2048 board="0 0 0/0 8 0/0 0 0"></game-2048><p style="height:300vh">Text';

/** Starts a game in which every direction moves, and gives a way to read the directions played. */
async function watch(game) {
  await game.call("newGame", LONE);
  const heard = await game.listen();
  return async () => (await heard()).map(({ detail }) => detail.turn.direction);
}

async function drag({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 3 });
  await mouse.up();
}

test("a slow drag is one move, jitter is none, and five quick swipes are five", async ({ game, page }) => {
  const played = await watch(game);
  const { swipe } = await fingersOn(page);
  const centre = await centreOf(game.part("board"));
  await swipe(shifted(centre, -150, 0), 300, 12, { steps: 40 });
  await swipe(centre, 5, -5);
  await expect.poll(played).toEqual(["right"]);
  const quick = ["down", ...CIRCLE];
  for (const direction of quick) await swipe(centre, ...VECTORS[direction], { steps: 1 });
  await expect.poll(played).toEqual(["right", ...quick]);
});

test("two fingers, a cancelled touch and a pinch make no move, and the pinch zooms", async ({
  game,
  page,
}) => {
  const played = await watch(game);
  const { send, stroke, swipe } = await fingersOn(page);
  const centre = await centreOf(game.part("board"));
  const [left, right] = [shifted(centre, -30, 0), shifted(centre, 30, 0)];
  await stroke([left, right].map((from) => [from, shifted(from, 0, 80)]));
  await swipe(centre, 90, 0, { end: "touchCancel" });
  // A second finger that joins late also calls the swipe off.
  await send("touchStart", [left]);
  await send("touchMove", [right]);
  await send("touchStart", [right, shifted(right, 0, 90)]);
  await send("touchEnd");
  await swipe(centre, 0, 60);
  await stroke(
    [
      [left, shifted(left, -110, 0)],
      [right, shifted(right, 110, 0)],
    ],
    { steps: 10 },
  );
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
  await expect.poll(played).toEqual(["down"]);
});

test("on the full page a swipe beside the board counts, and cannot pull to refresh", async ({
  game,
  page,
}) => {
  const played = await watch(game);
  const { swipe } = await fingersOn(page);
  await swipe({ x: 195, y: 10 }, 0, 250);
  await swipe(await centreOf(game.button("New")), -120, 0);
  await expect.poll(played).toEqual(["down", "left"]);
  expect((await game.state()).moves).toBe(2);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("embedded, only a touch that starts on the board is the game's", async ({ host, page }) => {
  const game = await (await host(LONG_PAGE)).ready();
  const { swipe } = await fingersOn(page);
  await swipe(await centreOf(game.part("board")), 0, -100);
  await expect.poll(game.state).toMatchObject({ moves: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipe({ x: 195, y: 760 }, 0, -500);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect((await game.state()).moves).toBe(1);
});

test("embedded, the wheel scrolls the host, and the board leaves room for a finger", async ({
  host,
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  const game = await (await host(LONG_PAGE)).ready();
  expect((await game.part("board").boundingBox()).height).toBeLessThanOrEqual(320 - 2 * 32);
  await game.part("board").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect((await game.state()).moves).toBe(0);
});

test("a mouse drag is a move wherever it ends, and a click is none", async ({ game, page }) => {
  const played = await watch(game);
  const centre = await centreOf(game.part("board"));
  await game.part("board").click();
  for (const direction of CIRCLE) await drag(page, centre, shifted(centre, ...VECTORS[direction]));
  await drag(page, centre, { x: centre.x, y: 5 });
  expect(await played()).toEqual([...CIRCLE, "up"]);
  expect(await page.evaluate(() => `${getSelection()}`)).toBe("");
});

test("a swipe that starts or lands on the card's button does not press it", async ({ host, page }) => {
  // Without a header, the card lies over the board.
  const game = await (await host('<game-2048 controls="none" keys="page">')).ready();
  await game.call("newGame", OVER);
  const { stroke } = await fingersOn(page);
  // The button moves when the card gains its picture, and a card that has only just come takes no press.
  await game.featuresLoaded();
  await animationsEnded(page);
  const button = await centreOf(game.button("Try again"));
  const [away, within] = [shifted(button, 0, 120), shifted(button, 24, 0)];
  for (const [from, to] of [
    [button, away],
    [away, button],
    [button, within],
  ]) {
    await stroke([[from, to]]);
    await drag(page, from, to);
    expect((await game.state()).board).toEqual(OVER.board);
  }
  await game.button("Try again").tap();
  await expect(game.part("outcome")).toBeHidden();
});

test("a game can be finished with single taps", async ({ game, page }) => {
  await choose(game, { arrows: "on" });
  const options = { rows: 2, cols: 2, seed: "taps" };
  await game.call("newGame", options);
  await game.expectPainted();
  const model = new Model(options);
  for (let turn = 0, blocked = 0; blocked < 4; turn++) {
    const direction = CIRCLE[turn % 4];
    blocked = model.move(direction) ? 0 : blocked + 1;
    const { x, y } = await centreOf(game.part("arrows").getByRole("button", { name: direction }));
    await page.touchscreen.tap(x, y);
  }
  await expect.poll(game.state).toMatchObject({ board: model.board, moves: model.moves, over: true });
});

test("a tap straight after a flick counts", async ({ game, page }) => {
  const heard = await watch(game);
  const { swipe } = await fingersOn(page);
  const [centre, undo] = [await centreOf(game.part("board")), await centreOf(game.part("undo"))];
  for (let count = 0; count < 3; count++) {
    await swipe(centre, 0, -100);
    await page.touchscreen.tap(undo.x, undo.y);
    await expect.poll(heard).toHaveLength(count + 1);
    await expect.poll(() => game.state()).toMatchObject({ moves: 0 });
  }
  await expect(game.button("Redo")).toBeVisible();
});
