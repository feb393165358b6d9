// Drives the You screen as a player does, in any language.

import { expect } from "./index.js";
import { phrase } from "./words.js";

/** The screens under You, with the keys of the links that may lead to each. The first key is also its title. */
const LINKS = {
  games: ["games", "allGames"],
  statistics: ["statistics", "allStatistics"],
  settings: ["settings"],
  backup: ["transfer"],
  help: ["help"],
};
export const UNDER_YOU = Object.keys(LINKS);

/** The keys of the labels that differ from their settings' names. */
const LABELS = { lang: "language", "tile-images": "tiles" };

/** A setting's list or switch, by its name in storage. */
export const setting = (game, name) => game.screen().getByLabel(phrase(LABELS[name] ?? name));

/** What the import form says of the text or file that it was given. */
export const importPreview = (game) => game.screen().getByRole("status");

export const expectNotice = (game, words) => expect(game.part("notice")).toContainText(words);

/** Shows You, or a screen under it, and gives that screen. With no games to list, "games" stays on You. */
export async function openYou(game, name) {
  if (!(await game.part("nav").isVisible())) await game.backToPlay();
  await game.part("menu").click();
  const you = await game.expectScreen(phrase("you"));
  if (!name) return you;
  const link = game.link(new RegExp(LINKS[name].map((key) => phrase(key).source).join("|")));
  if (name === "games" && !(await link.count())) return you;
  await link.click();
  return game.expectScreen(phrase(LINKS[name][0]));
}

/** Changes settings, given by their names in storage, and returns to Play. A switch takes "on" or "off". */
export async function choose(game, settings) {
  await openYou(game, "settings");
  for (const [name, value] of Object.entries(settings)) {
    const control = await setting(game, name).elementHandle();
    if ((await control.getAttribute("role")) !== "switch") await control.selectOption(value);
    else if ((await control.isChecked()) !== (value === "on")) await control.click();
    else continue;
    // The screen is drawn afresh once the setting shows, which for a language takes a download.
    await control.waitForElementState("hidden");
  }
  await game.backToPlay();
}
