// Drives the menu as a player does, in any language.

import { expect } from "./index.js";

export const TABS = ["games", "statistics", "settings", "help"];

/** Shows one tab, opening the menu first if need be, and gives its panel. */
export async function openTab(game, tab) {
  if (!(await game.node.locator("dialog[open]").count())) await game.part("menu").click();
  await game.node.locator(`#tab-${tab}`).click();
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
  const panel = await openTab(game, "settings");
  for (const [name, value] of Object.entries(settings)) {
    const list = await panel.locator(`#${name}`).elementHandle();
    await list.selectOption(value);
    // The panel is drawn afresh once the setting shows, which for a language takes a download.
    await list.waitForElementState("hidden");
  }
  await closeMenu(game);
}
