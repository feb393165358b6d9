// Users' text stays text, by whichever way it comes in.

import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { CIRCLE, expect, test } from "./support/index.js";
import { listedGames, reload } from "./support/storage.js";
import { WORDS } from "./support/words.js";
import { expectNotice, importPreview, openYou, UNDER_YOU } from "./support/you.js";

const MARKUP = `"'></p><x-injected></x-injected>`;

const pick = (game, text) =>
  game.node
    .locator("input[type=file]")
    .setInputFiles({ name: `${MARKUP}.txt`, mimeType: "text/html", buffer: Buffer.from(text) });

test.beforeAll(() => init());

// Defining the element hears of one made anywhere in the page, however briefly.
test.beforeEach(({ context }) =>
  context.addInitScript(() =>
    customElements.define(
      "x-injected",
      class extends HTMLElement {
        connectedCallback() {
          throw new Error("Markup was parsed.");
        }
      },
    ),
  ),
);

test("in a seed, through a link, the viewer and the list of games", async ({ game, page, site }) => {
  const shared = new Game({ seed: MARKUP });
  for (const direction of ["left", "up", "right"]) shared.move(direction);
  await page.goto(`${site.url}#game=${shared.save()}`);
  await game.button("Go to the start").click();
  await game.button("Play the same tiles").click();
  await game.expectPlay();
  await game.play(3);
  await reload(game);
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(1);
  expect(Game.load(await game.call("save")).seed).toBe(MARKUP);
});

test("in a link's fragment", async ({ game, page, site }) => {
  const claim = `challenge=${new Game().save()}&score=`;
  for (const start of ["game=", "challenge=", "analyse=", claim]) {
    await page.goto(`${site.url}#${start}${MARKUP}`);
    await game.button("Close this message").click();
  }
});

test("in a challenge's seed and a host's strings, through the card, the comparison and the copy", async ({
  game,
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const strings = Object.fromEntries(Object.keys(WORDS.en).map((key) => [key, MARKUP]));
  await game.node.evaluate((element, words) => Object.assign(element, { strings: words }) && 0, strings);
  const sent = new Game({ seed: MARKUP, rows: 2, cols: 3 });
  while (CIRCLE.some((direction) => sent.move(direction)));
  await page.goto(`${site.url}#challenge=${sent.save()}`);
  // Every label is the same here. A screen's main button follows the one that leads back.
  const mainButton = game.screen().getByRole("button").nth(1);
  await mainButton.click();
  await expect(game.part("title", "setup")).toHaveText([MARKUP, MARKUP]);
  await expect(game.part("note")).toContainText(MARKUP);
  await game.play(500);
  await game.part("outcome").getByRole("button").nth(1).click();
  await expect(game.screen().getByRole("listitem")).toHaveCount(2);
  await mainButton.click();
  await game.part("dialog").getByRole("textbox").fill("<x-injected>");
  await game.part("dialog").getByRole("button").nth(1).click();
  await expect(game.part("dialog").getByRole("status")).toHaveText(MARKUP);
  const pasted = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(pasted).toEqual(["text/plain"]);
});

test("in an imported file and its name", async ({ game }) => {
  await openYou(game, "backup");
  await pick(game, "2 4\n<x-injected> 2");
  await expect(importPreview(game)).toContainText("<x-injected>");
});

test("in every text of an export file", async ({ game }) => {
  const file = JSON.parse(readFileSync("tests/fixtures/v1/export.json", "utf8"));
  for (const [index, each] of file.games.entries()) each.id = MARKUP + index;
  file.damaged = [MARKUP];
  file.settings = { theme: MARKUP, lang: MARKUP, "tile-images": MARKUP, [MARKUP]: MARKUP };
  await openYou(game, "backup");
  await pick(game, JSON.stringify(file));
  await expectNotice(game, "All done!");
  await openYou(game, "games");
  await expect(listedGames(game)).toHaveCount(file.games.length);
  for (const name of UNDER_YOU) await expect((await openYou(game, name)).getByRole("alert")).toHaveCount(0);
});

test("in every attribute, and in the iframe's query", async ({ host, page, site }) => {
  const { attributes } = JSON.parse(readFileSync("tests/fixtures/public-names.json", "utf8"));
  const game = await (await host("<game-2048></game-2048>")).ready();
  await game.node.evaluate(
    (element, [names, value]) => {
      for (const name of names) element.setAttribute(name, `${value}{value}`);
    },
    [attributes, MARKUP],
  );
  await expect(game.part("notice")).toBeVisible();
  await game.play(3);
  await game.expectPainted();

  await page.goto(`${site.url}embed.html?${new URLSearchParams(attributes.map((name) => [name, MARKUP]))}`);
  await expect(game.part("notice")).toBeVisible();
});
