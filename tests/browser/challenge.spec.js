import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { copiedBy, expect, test } from "./support/index.js";
import { sharedLink, sharedText } from "./support/sharing.js";
import { exportedSaves, longSave, openTab, reload } from "./support/storage.js";
import { openShare } from "./support/viewer.js";

const written = (number) => number.toLocaleString("en");

async function expectInvitation(game, score) {
  const invitation = await game.expectScreen("Challenge");
  await expect(invitation.getByRole("heading", { level: 3 })).toHaveText(`Beat ${written(score)}`);
  return invitation;
}

test.beforeAll(() => init());
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a friend plays the same tiles, sees how they stand, compares, and sends theirs back", async ({
  game,
  browser,
  site,
}) => {
  await game.call("newGame", { seed: "versus" });
  const start = (await game.state()).board;
  await game.play(5000);
  const sent = await game.state();
  await game.button("Share").click();
  await game.button("Copy").waitFor();
  await expectNoViolations(game.page);
  await game.button("Close").press("Enter");
  await game.expectNoDialog();
  const link = await sharedLink(game);

  const context = await browser.newContext({
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const friend = await openTab(context, site.url);
  await friend.play(10);
  const own = await friend.call("save");
  await friend.page.goto(link);
  await reload(friend);
  const invitation = await expectInvitation(friend, sent.score);
  await expect(invitation).toContainText(/really do add up.*you’re playing is saved/);
  await expect(invitation.getByRole("button")).toHaveText(["", "Play", "Watch their game"]);
  await expectNoViolations(friend.page);
  for (const key of ["Tab", "Enter"]) await friend.page.keyboard.press(key);
  await expect.poll(friend.state).toMatchObject({ board: start, moves: 0 });
  await expect(friend.page).toHaveURL(site.url);
  expect(await exportedSaves(friend)).toContain(own);

  await friend.play(30);
  await friend.pick({ mode: "Classic" });
  expect(await friend.call("save")).toBe(own);
  await friend.page.goto(link);
  await friend.button("Continue").click();
  await expect.poll(friend.state).toMatchObject({ moves: 30 });
  await reload(friend);
  await expect(friend.part("setup")).toHaveText(`Beat ${written(sent.score)}`);
  const toGo = written(sent.score - (await friend.state()).score);
  await expect(friend.part("note")).toHaveText(`You need ${toGo} more to catch up.`);
  await expect(friend.button("Go back")).toBeVisible();
  await friend.node.evaluate((element) => {
    while (["left", "up", "right", "down"].some((direction) => element.move(direction)));
  });
  const { score, best } = await friend.state();
  expect([Game.load(await friend.call("save")).assisted, best < score]).toEqual([false, true]);
  const gap = written(Math.abs(score - sent.score));
  await expect(friend.part("outcome")).toContainText(
    `${score > sent.score ? "winner" : "beats you"} by ${gap}.`,
  );
  await friend.button("Compare").click();
  const rows = [`You ${written(score)}`, `Your friend ${written(sent.score)}`];
  await expect(friend.node.getByRole("listitem")).toContainText(score > sent.score ? rows : rows.reverse());
  await expectNoViolations(friend.page);
  await game.page.goto(await sharedLink(friend, { button: "Send them yours" }));
  await expect(game.screen()).toContainText(score > sent.score ? "Your friend wins" : "You win!");
  await context.close();
});

test("a game too long for a link is sent as a claim", async ({ game, page }) => {
  const save = await longSave(30_000);
  await game.call("replay", save);
  await openShare(game);
  const link = await sharedLink(game, { button: "Challenge a friend" });
  expect(link.length).toBeLessThan(300);
  await page.goto(link);
  const invitation = await expectInvitation(game, Game.load(save).score);
  await expect(invitation).toContainText("can’t be checked");
  await game.button("Play").click();
  await expect(game.part("note")).toContainText("to catch up");
});

test("the system's share sheet gets the text and a picture, and cancelling it copies nothing", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    navigator.canShare = () => true;
    window.copies = window.shares = 0;
    navigator.clipboard.write = navigator.clipboard.writeText = async () => window.copies++;
    navigator.share = async ({ text, files: [file] }) => {
      window.shares++;
      const picture = await createImageBitmap(file);
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      window.shared = { text, corner: [...pen.getImageData(80, 170, 1, 1).data] };
      throw new DOMException("", "AbortError");
    };
  });
  await game.call("newGame", {
    board: [
      [1024, 1024],
      [0, 0],
    ],
    target: 2048,
  });
  await game.call("move", "left");
  await game.button("Share").dblclick();
  await game.part("dialog").getByRole("button", { name: "Share" }).dblclick();
  const { text, corner } = await page
    .waitForFunction(() => window.shared)
    .then((handle) => handle.jsonValue());
  expect(text).toMatch(
    /^2048 · Classic 2×2\nScore 2,048 .*\nCan you beat that.*\nhttp.*#challenge=t48l[a-zA-Z\d]+$/,
  );
  expect(corner).toEqual([0xea, 0x78, 0x21, 255]);
  await game.frame();
  expect(await page.evaluate(() => [window.shares, window.copies])).toEqual([1, 0]);
  await expect(game.part("dialog").getByRole("status")).toBeEmpty();
  await game.button("Copy").click();
  await expect.poll(() => page.evaluate(() => window.copies)).toBe(1);
});

test("the page names a picture for its link's preview", async ({ game, page, site }) => {
  const address = await game.page.locator('[property="og:image"]').getAttribute("content");
  const picture = await (await page.request.get(site.url + address.split("/").at(-1))).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("three friends in three time zones send a daily game round, across midnight", async ({
  browser,
  site,
}) => {
  test.slow();
  const join = async (timezoneId, time) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ serviceWorkers: "block", timezoneId, permissions });
    await context.clock.setFixedTime(time);
    return openTab(context, site.url);
  };
  const finish = async (player, ways) => {
    await expect(player.part("setup")).toHaveText("Daily #68");
    await player.node.evaluate((element, order) => {
      while (order.some((direction) => element.move(direction)));
    }, ways);
    return (await player.state()).score;
  };
  const verdict = (player) => player.screen().getByRole("heading", { level: 3 }).first();
  const list = (player) => player.screen().getByRole("listitem");

  // It is 2 March in Tokyo, and still 1 March in Los Angeles and Berlin.
  const aki = await join("Asia/Tokyo", "2027-03-01T22:50:00Z");
  await aki.part("daily").click();
  await aki.button("Play").click();
  const akis = await finish(aki, ["left", "down", "right", "up"]);
  const message = await sharedText(aki, { nickname: "<b>Aki_*" });
  expect(message).toMatch(
    /^2048 · Daily #68\n.* points\n([⬜🟧🟥🟨🟩🟦🟪]{4}\n){4}Can you beat.*\n[^_*~]+[a-zA-Z\d]$/u,
  );
  const link = message.split("\n").at(-1);

  const bo = await join("America/Los_Angeles", "2027-03-01T22:55:00Z");
  await bo.page.goto(`${link}).`);
  await expect(await expectInvitation(bo, akis)).toContainText("<b>Aki_*");
  await expect(bo.screen().getByRole("img", { name: /empty/ })).toBeVisible();
  await expect(bo.screen().getByRole("button")).toHaveText(["", "Play"]);
  await expect(bo.screen()).not.toContainText("is saved");
  await bo.button("Play").click();
  const bos = await finish(bo, ["left", "right", "up", "down"]);
  expect(bos).toBeLessThan(akis);
  const reply = await sharedText(bo, { button: "Send them yours", nickname: "Bo" });
  expect(reply).toContain("Not enough to win");

  // Berlin's midnight passes in the middle of this game.
  const cy = await join("Europe/Berlin", "2027-03-02T22:59:00Z");
  await cy.part("daily").click();
  await cy.button("Play").click();
  await cy.expectPlay();
  await cy.play(3);
  await cy.page.clock.setFixedTime("2027-03-02T23:05:00Z");
  const cys = await finish(cy, ["up", "right", "left", "down"]);
  await cy.page.goto(`${link}?utm_source=chat`);
  await expect(verdict(cy)).toHaveText(cys > akis ? "You win!" : /Aki.*wins/);
  await expect(cy.button("Watch their game").first()).toBeVisible();
  const third = await sharedLink(cy, { button: "Send them yours" });
  await cy.part("daily").click();
  await expect(await cy.expectScreen("Daily #69")).toContainText("Your streak is one day.");
  await expect(cy.screen()).not.toContainText("On the same tiles");

  for (const [address, heading] of [
    [link, "This is your own link"],
    [reply.split("\n").at(-1), "You win!"],
    [third, cys > akis ? "Your friend wins" : "You win!"],
  ]) {
    await aki.page.goto(address);
    await expect(verdict(aki)).toHaveText(heading);
  }
  await aki.part("daily").click();
  await aki.expectScreen("Daily #68");
  const ranking = [
    ["You", akis],
    ["Bo", bos],
    ["Your friend", cys],
  ].sort((one, other) => other[1] - one[1]);
  await expect(list(aki)).toContainText(
    ranking.map(([name, score], index) => `${index + 1}. ${name} ${written(score)}`),
  );
  await aki.screen().getByText("Bo", { exact: true }).click();
  await expectNoViolations(aki.page);
  await aki.button("Remove").click();
  await expect(list(aki)).toHaveCount(2);
  expect(await copiedBy(aki.page, () => aki.button("Copy").click())).toContain(link);

  await aki.page.goto(`${site.url}#you/settings`);
  await aki.screen().getByLabel("Nickname").fill("Akiko");
  await aki.part("daily").click();
  await bo.page.goto(await sharedLink(aki));
  await expect(verdict(bo)).toHaveText(/Akiko.*wins/);
  await expect(list(bo)).toHaveCount(2);
  await Promise.all([aki, bo, cy].map(({ page }) => page.context().close()));
});
