// Users' text stays text, by whichever way it comes in.

import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { expect, test } from "./support/index.js";
import { listedGames, openMenu, reload } from "./support/storage.js";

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
  await game.button("Try the same tiles").click();
  await game.play(3);
  await reload(game);
  await openMenu(game);
  await expect(listedGames(game)).toHaveCount(1);
  expect(Game.load(await game.call("save")).seed).toBe(MARKUP);
});

test("in a link's fragment", async ({ game, page, site }) => {
  await page.goto(`${site.url}#game=${MARKUP}`);
  await expect(game.part("notice")).toBeVisible();
});

test("in an imported file and its name", async ({ game }) => {
  await openMenu(game);
  await pick(game, "2 4\n<x-injected> 2");
  await expect(game.node.locator(".preview")).toContainText("<x-injected>");
});

test("in every text of an export file", async ({ game }) => {
  const file = JSON.parse(readFileSync("tests/fixtures/v1/export.json", "utf8"));
  for (const [index, each] of file.games.entries()) each.id = MARKUP + index;
  file.damaged = [MARKUP];
  file.settings = { theme: MARKUP, lang: MARKUP, "tile-images": MARKUP, [MARKUP]: MARKUP };
  await openMenu(game);
  await pick(game, JSON.stringify(file));
  await expect(listedGames(game)).toHaveCount(file.games.length);
  for (const tab of await game.node.getByRole("tab").all()) await tab.click();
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
