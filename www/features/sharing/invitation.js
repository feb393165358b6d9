// What a challenge's link opens on: the score to beat, and one button.

/** @import { Host } from "../../element/host.js" */
import { nameOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { Challenge, dailyDate, init } from "../../platform/everything.js";
import { html } from "../../ui/dom.js";
import { showCard } from "../../ui/modal.js";

/**
 * @param {Host} host
 * @param {string} fragment
 */
export async function showInvitation(host, fragment) {
  await init();
  const { words } = host;
  const { text } = words;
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
  };
  const click = () => {
    dialog.close();
    host.focus();
    start().catch((error) => host.showError(error));
  };
  const notes = [
    text("challengeAbout"),
    score ? text(isChecked ? "challengeChecked" : "challengeClaimed") : "",
    assisted ? text("challengeAssisted") : "",
  ];
  const play = html("button", { class: "main", click }, text("playNow"));
  host.closeDialogs();
  /** @type {HTMLDialogElement} */
  const dialog = showCard(
    host,
    "invitation",
    score ? text("beat", { score: words.number(score) }) : text("sameTilesTitle"),
    html("b", {}, nameOf(words, rules, date)),
    html("p", { class: "note" }, notes.filter(Boolean).join(" ")),
    play,
  );
  play.focus();
}
