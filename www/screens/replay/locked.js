// Stands in for the replay and the review of a daily game whose first try is still to be finished.

/** @import { Host } from "../../element/host.js" */
import { html } from "../../ui/dom.js";
import { ListScreen, titledBox } from "../../ui/list-screen.js";

/**
 * @param {Host} host
 * @param {string} date
 * @param {boolean} isBegun
 * @param {string} parent
 */
export function lockedScreen(host, date, isBegun, parent) {
  /** @param {ListScreen} screen */
  const draw = (screen) => {
    const { text } = screen.words;
    const click = screen.guard(async () => {
      await (await host.feature("daily")).play(date);
      await host.router.go("");
    });
    const play = html(
      "button",
      { class: "main", id: "play", click },
      text(isBegun ? "dailyResume" : "dailyPlay"),
    );
    return [titledBox(text("lockedTitle"), html("p", {}, text("locked")), play)];
  };
  return Object.assign(new ListScreen(host, "dailyTitle", draw, parent), { isOutdated: () => true });
}
