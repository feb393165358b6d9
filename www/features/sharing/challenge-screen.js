// What a challenge's link opens on: the score to beat or, for tiles that the player has played, who won.

/** @import { Host } from "../../element/host.js" */
/** @import { Comparison, Game, OwnResult } from "../../platform/everything.js" */
import { nameOf } from "../../i18n/names.js";
import { contestLine, contestTitle, friendName } from "../../i18n/results.js";
import { Challenge, dailyDate, init } from "../../platform/everything.js";
import { readSave } from "../../session/collection.js";
import { readResults, readRival } from "../../session/rivals.js";
import { withGame } from "../../session/with-game.js";
import { html } from "../../ui/dom.js";
import { box, ListScreen, note, StandInScreen } from "../../ui/list-screen.js";
import { smallBoard } from "../../ui/small-board.js";
import { comparisonBoxes, watchButton } from "./comparison.js";

class ChallengeScreen extends ListScreen {
  /** @override */
  kind = "challenge";
  #start;
  #link;

  /**
   * @param {Host} host
   * @param {"challengeTag" | "compareTitle"} title
   * @param {string} start The save of a new game with the tiles.
   * @param {string | null | undefined} link The text of the friend's challenge.
   */
  constructor(host, title, start, link) {
    super(host, title, () => withGame(start, (tiles) => this.#boxes(tiles)), "");
    this.#start = start;
    this.#link = link;
    this.node.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target === this.title)
        /** @type {HTMLElement | null} */ (this.node.querySelector("#play"))?.click();
    });
  }

  /** @override Opening a link again brings back a result that was removed. */
  isOutdated() {
    return true;
  }

  /** @param {Game} tiles */
  async #boxes(tiles) {
    const results = await readResults(this.host.storage, tiles, this.#link);
    const { own, rival, entrants } = results;
    const date = dailyDate(tiles);
    const name = note(nameOf(this.words, tiles.rules, date));
    const top =
      own && (rival || results.isOwnLink)
        ? box(name, ...this.#outcome(results, own, date))
        : box(name, ...this.#invitation(results, tiles, date));
    top.classList.add("challenge");
    const list = comparisonBoxes(this, results, ({ challenge }) => {
      if (challenge === rival?.challenge) this.#link = undefined;
    });
    // An invitation names its sender already.
    return entrants.length > 1 ? [top, ...list] : [top];
  }

  /**
   * @param {Comparison} results
   * @param {Game} tiles
   * @param {string | undefined} date
   */
  #invitation({ rival, mayWatch }, tiles, date) {
    const { host, words } = this;
    const { text } = words;
    const notes = [
      rival && text(rival.isClaimed ? "challengeClaimed" : "challengeChecked"),
      rival?.isAssisted && text("challengeAssisted"),
      date && text("firstTryRule"),
      rival?.save && !mayWatch && text("watchLater"),
      host.snapshot.state.moves && !host.snapshot.state.over && text("ownGameSaved"),
    ];
    const about = rival ? text("challengeFrom", { name: friendName(words, rival) }) : text("sameTilesAbout");
    return [
      html("h3", {}, rival ? text("beat", rival) : text("sameTilesTitle")),
      html("p", {}, `${about} ${text("gameInBrief")}`),
      smallBoard(host, tiles.board),
      html(
        "div",
        { class: "choices" },
        html("button", { class: "main", id: "play", click: this.#player(date) }, text("playNow")),
        ...(rival?.save && mayWatch ? [watchButton(this, rival.save)] : []),
      ),
      note(notes.filter(Boolean).join(" ")),
    ];
  }

  /**
   * @param {Comparison} results
   * @param {OwnResult} own
   * @param {string | undefined} date
   */
  #outcome({ rival, contest, isOwnLink, mayWatch }, { score, isOver, entry }, date) {
    const { host, words } = this;
    const { text } = words;
    const isContest = rival && contest && !isOwnLink;
    const send = this.guard(async () => {
      const save = await readSave(host.storage, { text: /** @type {string} */ (entry) });
      await (await host.feature("sharing")).share(save, true);
    });
    const canSend = entry && (isOver || contest === "won");
    const play = this.#player(date, isOver ? undefined : entry);
    const buttons = [
      canSend && html("button", { id: "send", click: send }, text(isContest ? "sendBack" : "share")),
      html("button", { id: "play", click: play }, text(isOver ? "dailyRetry" : "dailyResume")),
      isContest && rival.save && mayWatch && watchButton(this, rival.save),
    ].flatMap((button) => button || []);
    buttons[0].classList.add("main");
    const [heading, sentence] = isContest
      ? [contestTitle(words, contest, rival), contestLine(words, contest, score, rival)]
      : [text("ownLink"), text(isOver ? "dailyResult" : "dailySoFar", { score })];
    return [html("h3", {}, heading), html("p", {}, sentence), html("div", { class: "choices" }, ...buttons)];
  }

  /**
   * @param {string | undefined} date
   * @param {string | null} [entry] Of a game to go on with.
   */
  #player(date, entry) {
    const { host } = this;
    return this.guard(async () => {
      if (date) await (await host.feature("daily")).play(date);
      else if (entry) await host.reopen(entry);
      else await host.resumeOrStart(this.#start, "challenge");
      await host.router.go("", { replaces: true });
    });
  }
}

/**
 * Keeps the friend's result, unless the link is the player's own.
 * @param {Host} host
 * @param {string} fragment
 */
export async function linkScreen(host, fragment) {
  await init();
  const challenge = new Challenge(fragment);
  const [start, link, amendment] = [challenge.start(), challenge.write(), challenge.keep(Date.now())];
  challenge.free();
  const { rival, isOwnLink } = await withGame(start, (tiles) => readResults(host.storage, tiles, link));
  // If this write fails the game still plays, but without the sender's score beside it.
  if (rival && !isOwnLink) await host.storage.amend([amendment]).catch(() => {});
  return new ChallengeScreen(host, "challengeTag", start, link);
}

/** @param {Host} host Compares the game on the board with the result that it answers. */
export function compareScreen(host) {
  return withGame(host.save(), async (game) => {
    const rival = await readRival(host.storage, game, host.entry);
    if (!rival?.challenge) {
      const nobody = () => [box(html("p", {}, host.words.text("noRivals")))];
      return new StandInScreen(host, "compareTitle", nobody, "");
    }
    const challenge = new Challenge(rival.challenge);
    const start = challenge.start();
    challenge.free();
    return new ChallengeScreen(host, "compareTitle", start, rival.challenge);
  });
}
