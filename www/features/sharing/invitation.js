// What a challenge's link opens on: the score to beat, and one button.

/** @import { Host } from "../../element/host.js" */
import { nameOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { Challenge, dailyDate, init } from "../../platform/everything.js";
import { html } from "../../ui/dom.js";
import { box, ListScreen, note } from "../../ui/list-screen.js";

/**
 * @param {Host} host
 * @param {string} fragment
 */
export async function invitationScreen(host, fragment) {
  await init();
  const challenge = new Challenge(fragment);
  const game = challenge.game();
  const [{ score, isChecked }, { rules, assisted }, date] = [challenge, game, dailyDate(game)];
  const [save, amendment] = [challenge.start(), challenge.keep(Date.now())];
  game.free();
  challenge.free();

  // If this write fails the game still plays, but without the comparison with the sender's score.
  const stored = score && host.storage.amend([amendment]).catch(() => {});
  const start = async () => {
    await stored;
    // A sender in another time zone may be a day ahead. That game starts as a retry, which leaves the day's result open.
    if (date && date <= today()) await (await host.feature("daily")).play(date);
    else await host.resumeOrStart(save, date ? "retry" : "challenge");
    await host.router.go("", { replaces: true });
  };
  /** @param {ListScreen} screen */
  const draw = (screen) => {
    const { words } = screen;
    const { text } = words;
    const notes = [
      score && text(isChecked ? "challengeChecked" : "challengeClaimed"),
      assisted && text("challengeAssisted"),
    ];
    const invitation = box(
      html("h3", {}, score ? text("beat", { score }) : text("sameTilesTitle")),
      html("b", {}, nameOf(words, rules, date)),
      html("p", {}, text("challengeAbout")),
      note(notes.filter(Boolean).join(" ")),
      html("button", { class: "main", id: "play", click: screen.guard(start) }, text("playNow")),
    );
    invitation.classList.add("invitation");
    return [invitation];
  };
  const screen = new ListScreen(host, "challengeTag", draw, "");
  screen.kind = "invitation";
  screen.node.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target === screen.title) screen.guard(start)();
  });
  return screen;
}
