// What a challenge's link opens on: the score to beat, and one button.

/** @import { Host } from "../../element/host.js" */
import { nameOf } from "../../i18n/names.js";
import { today } from "../../platform/calendar.js";
import { Challenge, dailyDate, init } from "../../platform/extras.js";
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
  const [save, keeping] = [challenge.start(), JSON.parse(challenge.keep(Date.now()))];
  game.free();
  challenge.free();

  // The game can be played without it, only with no word of how it stands.
  const kept = score && host.storage.database.write([keeping]).catch(() => {});
  const start = async () => {
    await kept;
    // A friend to the east may be a day ahead. Their tiles then count as seen, and the day stays open.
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
