// Stands in for the replay and the review of a strict game that is still to be finished: a daily game's first try, or a host's.

/** @import { Host } from "../../element/host.js" */
import { html } from "../../ui/dom.js";
import { StandInScreen, titledBox } from "../../ui/list-screen.js";

/**
 * @param {Host} host
 * @param {string} date
 * @param {boolean} isBegun
 * @param {string} parent
 */
export function lockedScreen(host, date, isBegun, parent) {
  /** @param {StandInScreen} screen */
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
  return new StandInScreen(host, "dailyTitle", draw, parent);
}

/**
 * @param {Host} host
 * @param {string} parent
 */
export function strictScreen(host, parent) {
  /** @param {StandInScreen} screen */
  const draw = ({ words: { text } }) => {
    const play = html(
      "button",
      { class: "main", id: "play", click: () => host.router.go("") },
      text("playNow"),
    );
    return [titledBox(text("strictLockedTitle"), html("p", {}, text("strictLocked")), play)];
  };
  return new StandInScreen(host, "replayTitle", draw, parent);
}
