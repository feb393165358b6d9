// Looks into a page's storage, and moves games in and out of it.

import { readFileSync } from "node:fs";
import { longGame } from "../../../scripts/bench/players.js";
import { expect, Widget } from "./index.js";

export const SLOT = "twenty48:page:game:classic-4x4-once-0.1-2048";

export const localItems = (page) => page.evaluate(() => ({ ...localStorage }));

/** Every text in the page's IndexedDB store, after adding `additions`. */
export const databaseItems = (page, name = "twenty48:page:", additions = {}) =>
  page.evaluate(
    ([database, texts]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(database);
        request.onupgradeneeded = () => request.result.createObjectStore("texts");
        request.onsuccess = () => {
          const store = request.result.transaction("texts", "readwrite").objectStore("texts");
          for (const [key, text] of Object.entries(texts)) store.put(text, key);
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          store.transaction.oncomplete = () => {
            request.result.close();
            resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
          };
        };
      }),
    [name, additions],
  );

export async function reload(game) {
  await game.page.reload();
  await game.ready();
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return new Widget(page).ready();
}

/** The rows of "Your games". Each leads to its game's viewer. */
export const listedGames = (game) => game.screen().getByRole("listitem");

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await file.path(), "utf8");
}

export const upload = (game, text) =>
  game.node
    .locator("input[type=file]")
    .setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** The save of an 8×8 game with this many moves. */
export const longSave = async (moves) => longGame(moves).save();

/** The saves of every game in an element's export. */
export const exportedSaves = async (game) =>
  JSON.parse(await game.call("exportAll")).games.map(({ save }) => save);

/** Waits until IndexedDB has all that localStorage has. */
export async function backedUp(page, name = "twenty48:page:") {
  const isLevel = async () => {
    const [local, stored] = [await localItems(page), await databaseItems(page, name)];
    const own = Object.entries(local).filter(([key]) => key.startsWith(name));
    return own.every(([key, text]) => stored[`backup:${key.slice(name.length)}`] === text);
  };
  await expect.poll(isLevel).toBe(true);
}
