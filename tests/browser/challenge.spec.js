import { Game, init } from "../../dist/core.js";
import { expectNoViolations } from "./support/axe.js";
import { expect, test } from "./support/index.js";
import { exportedSaves, longSave, openTab, reload } from "./support/storage.js";
import { openShare } from "./support/viewer.js";

const written = (number) => number.toLocaleString("en");
const copiedLink = async (game) => {
  await expect(game.node.getByText("Copied! Paste it")).toBeVisible();
  return (await game.page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
};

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
  const link = await copiedLink(game);
  await expectNoViolations(game.page);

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
  await expect(invitation).toContainText("really do add up");
  await expect(invitation.getByRole("button")).toHaveText(["", "Play"]);
  await expectNoViolations(friend.page);
  for (const key of ["Tab", "Enter"]) await friend.page.keyboard.press(key);
  await expect.poll(friend.state).toMatchObject({ board: start, moves: 0 });
  await expect(friend.page).toHaveURL(site.url);
  expect(await exportedSaves(friend)).toContain(own);

  await friend.play(30);
  await friend.pick({ mode: "Classic" });
  expect(await friend.call("save")).toBe(own);
  await friend.page.goto(link);
  await friend.button("Play").click();
  await expect.poll(friend.state).toMatchObject({ moves: 30 });
  await reload(friend);
  await expect(friend.part("setup")).toHaveText(`Beat ${written(sent.score)}`);
  const toGo = written(sent.score - (await friend.state()).score);
  await expect(friend.part("note")).toHaveText(
    `You need ${toGo} more to catch up. You’re level with where they were.`,
  );
  await expect(friend.button("Go back")).toBeVisible();
  await friend.node.evaluate((element) => {
    while (["left", "up", "right", "down"].some((direction) => element.move(direction)));
  });
  const { score, best } = await friend.state();
  expect([Game.load(await friend.call("save")).assisted, best < score]).toEqual([false, true]);
  const gap = written(Math.abs(score - sent.score));
  await expect(friend.part("outcome")).toContainText(score > sent.score ? `by ${gap}!` : `${gap} short`);
  await friend.button("Compare").click();
  await expect(friend.node.getByRole("row", { name: /^Score/ }).getByRole("cell")).toHaveText([
    written(score),
    written(sent.score),
  ]);
  await expectNoViolations(friend.page);
  await friend.button("Send them yours").click();
  await game.page.goto(await copiedLink(friend));
  await expectInvitation(game, score);
  await context.close();
});

test("a game too long for a link is sent as a claim", async ({ game, page }) => {
  const save = await longSave(30_000);
  await game.call("replay", save);
  await openShare(game);
  await game.button("Challenge a friend").click();
  const link = await copiedLink(game);
  expect(link.length).toBeLessThan(300);
  await page.goto(link);
  const invitation = await expectInvitation(game, Game.load(save).score);
  await expect(invitation).toContainText("can’t be checked");
  await game.button("Play").click();
  await expect(game.part("note")).toContainText(/to catch up.*can’t be checked/);
});

test("the system's share sheet gets the text and a picture, and cancelling it copies nothing", async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    navigator.canShare = () => true;
    window.copies = 0;
    navigator.clipboard.write = navigator.clipboard.writeText = async () => window.copies++;
    navigator.share = async ({ text, files: [file] }) => {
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
  await game.button("Share").click();
  const { text, corner } = await page
    .waitForFunction(() => window.shared)
    .then((handle) => handle.jsonValue());
  expect(text).toMatch(
    /^2048 · Classic 2×2\nScore 2,048 .*\nCan you beat that.*\nhttp.*#challenge=t48g[\w-]+$/,
  );
  expect(corner).toEqual([0xea, 0x78, 0x21, 255]);
  await game.frame();
  expect(await page.evaluate(() => window.copies)).toBe(0);
  await game.expectNoDialog();
});

test("the page names a picture for its link's preview", async ({ game, page, site }) => {
  const address = await game.page.locator('[property="og:image"]').getAttribute("content");
  const picture = await (await page.request.get(site.url + address.split("/").at(-1))).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
