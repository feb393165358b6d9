// Drives the menu as a player does, in any language.

import { expect } from "./index.js";
import { phrase } from "./words.js";

export const TABS = ["games", "statistics", "settings", "help"];

/** The keys of the labels that differ from their settings' names. */
const LABELS = { lang: "language", "tile-images": "tiles" };

export const menuTab = (game, tab) => game.node.getByRole("tab", { name: phrase(tab) });

/** A setting's list, by its name in storage. */
export const setting = (game, name) =>
  game.node.getByRole("tabpanel").getByRole("combobox", { name: phrase(LABELS[name] ?? name) });

/** What the import form says of the text or file that it was given. */
export const importPreview = (game) => game.node.getByRole("tabpanel").getByRole("status");

export const expectStatus = (game, words) =>
  expect(game.part("dialog").getByRole("status").filter({ hasText: words })).toBeVisible();

/** Shows one tab, opening the menu first if need be, and gives its panel. */
export async function openTab(game, tab) {
  if (!(await game.node.locator("dialog[open]").count())) await game.part("menu").click();
  await menuTab(game, tab).click();
  const panel = game.node.getByRole("tabpanel");
  await expect(panel).not.toBeEmpty();
  return panel;
}

export async function closeMenu(game) {
  await game.page.keyboard.press("Escape");
  await game.expectNoDialog();
}

/** Changes settings, given by their names in storage. */
export async function choose(game, settings) {
  await openTab(game, "settings");
  for (const [name, value] of Object.entries(settings)) {
    const list = await setting(game, name).elementHandle();
    await list.selectOption(value);
    // The panel is drawn afresh once the setting shows, which for a language takes a download.
    await list.waitForElementState("hidden");
  }
  await closeMenu(game);
}
