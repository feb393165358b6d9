// What a site owner needs for a contest: strict games, the outcome slot, and results that can be checked.

import { Game, init } from "../../dist/core.js";
import { startContest } from "./support/contest.js";
import { pastedGame } from "./support/embeds.js";
import { CIRCLE, expect, FOLDER, test, Widget } from "./support/index.js";

const WINS = 'board="4 4 0/0 0 0/0 0 0" target="8"';
/** Left fills the board with a 2, and nothing can move. */
const LOSES = 'mode="twos" board="0 8/16 32" target="64"';
const CONTENT = `<p slot="outcome" data-after="win">Prize</p><p slot="outcome" data-after="loss">Bad luck</p>
  <p slot="outcome">Thanks</p>`;

test("a strict game refuses undo and the coach, and says why, until the host lifts it", async ({
  host,
  page,
}) => {
  const game = await (await host('<game-2048 strict seed="a"></game-2048>')).ready();
  await game.play(5);
  await game.featuresLoaded();
  await game.part("board").click();
  await page.keyboard.press("u");
  await expect(game.part("notice")).toContainText("without undo");
  await page.keyboard.press("t");
  await expect(game.part("notice")).toContainText("without hints");
  expect([await game.call("undo"), await game.call("hint")]).toEqual([false, null]);
  await expect(game.part("undo")).toBeDisabled();

  await game.node.evaluate((element) => Object.assign(element, { strict: false }) && null);
  await expect(game.part("undo")).toBeEnabled();
  expect(await game.call("undo")).toBe(true);
  await game.node.evaluate((element) => Object.assign(element, { strict: true }) && null);
  expect(await game.call("redo")).toBe(false);
});

test("no replay or analysis gets round a strict game", async ({ host }) => {
  const markup = '<game-2048 strict seed="a" size="3" controls="menu learn"></game-2048>';
  const game = await (await host(markup)).ready();
  await game.play(5);
  await game.call("replay");
  await expect(game.screen()).toContainText("Finish your game first");
  await game.part("learn").click();
  await game.link(/^Analysis/).click();
  await expect(game.screen()).toContainText("Finish your game first");

  await game.backToPlay();
  await game.play(1000);
  const save = await game.call("save");
  await game.call("replay");
  await game.expectScreen("Replay");
  await game.screen().getByRole("slider").first().fill("5");
  await game.button("Play on from here").click();
  await expect(game.part("notice")).toContainText("without undo");
  expect(await game.call("save")).toBe(save);
});

test("a win's event has a save that verifies, even if a listener moves on", async ({ host, page }) => {
  const game = await (await host(`<game-2048 ${WINS}></game-2048>`)).ready();
  const heard = await game.listen();
  await game.call("move", "down");
  await game.call("undo");
  await page.evaluate(() =>
    document.addEventListener("game-move", ({ target }) => target.move("down"), { once: true }),
  );
  await game.call("move", "left");
  const { detail } = (await heard()).find(({ type }) => type === "game-win");
  expect(detail).toMatchObject({ undos: 1, assisted: false, playedMs: expect.any(Number), won: true });
  await init();
  const board = [
    [4, 4, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];
  expect(Game.verify(detail.save, { board, target: 8 })).toEqual({ score: 8, moves: 1, tile: 8 });
  expect(Game.load(detail.save).verified).toBe(false);
});

for (const hasCard of [true, false]) {
  for (const [rules, shown, hidden] of [
    [WINS, "Prize", "Bad luck"],
    [LOSES, "Bad luck", "Prize"],
  ]) {
    test(`the card shows "${shown}" ${hasCard ? "with" : "without"} the result feature`, async ({
      host,
      page,
    }) => {
      if (!hasCard) await page.route("**/game-status-*.js", (route) => route.abort());
      const game = await (await host(`<game-2048 ${rules} controls="none">${CONTENT}</game-2048>`)).ready();
      await expect(page.getByText("Thanks")).toBeHidden();
      await game.call("move", "left");
      for (const words of [shown, "Thanks"]) await expect(page.getByText(words)).toBeVisible();
      await expect(page.getByText(hidden)).toBeHidden();
      const goOn = hasCard ? "Keep going" : "Close this message";
      await game.button(shown === "Prize" ? goOn : "Try again").click();
      await expect(page.getByText("Thanks")).toBeHidden();
      expect((await game.state()).over).toBe(false);
    });
  }
}

test("a prize outlasts a reload, and long content stays inside a small embed", async ({ host, page }) => {
  const content = `<p slot="outcome">${"Prize ".repeat(200)}</p>`;
  const markup = `<game-2048 ${WINS} controls="none" storage-key="a" style="width:240px">${content}</game-2048>`;
  await (await (await host(markup)).ready()).call("move", "left");
  const game = await (await host(markup)).ready();
  await expect(page.getByText("Prize")).toBeVisible();
  const [card, box] = [await game.part("outcome").boundingBox(), await game.node.boundingBox()];
  expect(card.y + card.height).toBeLessThanOrEqual(box.y + box.height);
  await expect(game.part("outcome").getByText("You made 8!")).toBeInViewport();
});

for (const file of ["embed.html", "2048.html"]) {
  test(`${file} takes strict, a brand and a prize in plain text`, async ({ host, page }) => {
    const options = "strict&board=4 4/0 0&target=8&outcome-win=<b>Wait</b>&--t48-brand=blue";
    await host(`<iframe src="${FOLDER}${file}#${options}" width="400" height="620"></iframe>`, {
      script: false,
    });
    const game = await pastedGame(page);
    await expect(game.part("board")).toHaveCSS("background-color", /oklch/);
    await page.evaluate(() =>
      addEventListener("message", ({ source, data }) => {
        if (data.event !== "game-win") return;
        const args = ["outcome-win", `<b>${data.detail.save.slice(0, 4)}</b>`];
        source.postMessage({ twenty48: 1, command: "set", args }, "*");
      }),
    );
    await game.call("move", "left");
    await expect(game.node.getByText("<b>t48g</b>")).toBeVisible();
    await expect(game.node.getByText("Wait")).toHaveCount(0);
    expect(await game.call("undo")).toBe(false);
  });
}

test("the manual's server gives its page's winner the code", async ({ page }) => {
  const { server, url } = await startContest({ TARGET: "16" });
  try {
    await page.goto(url);
    const game = await new Widget(page).ready();
    await game.node.evaluate((element, circle) => {
      for (let turn = 0; !element.state.won; turn++) element.move(circle[turn % 4]);
    }, CIRCLE);
    await expect(page.getByText("Your code is TILES10.")).toBeVisible();
  } finally {
    server.kill();
  }
});
