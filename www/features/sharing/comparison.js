// "On the same tiles": the player among the friends whose links they have opened.

/** @import { Comparison, Entrant } from "../../platform/everything.js" */
/** @import { ListScreen } from "../../ui/list-screen.js" */
import { removeRival } from "../../session/rivals.js";
import { html, icon } from "../../ui/dom.js";
import { NEXT } from "../../ui/icons.js";
import { note, titledBox } from "../../ui/list-screen.js";

/**
 * There is no box while no friend is there.
 * @param {ListScreen} screen It is drawn again after a removal.
 * @param {Comparison} comparison
 * @param {(friend: Entrant) => void} [onRemove]
 */
export function comparisonBoxes(screen, { entrants, mayWatch, own }, onRemove) {
  const { host, words } = screen;
  const { text, number } = words;
  /** @type {(entrant: Entrant, name: string, tag: string | false) => Node[]} */
  const line = ({ place, score }, name, tag) =>
    [
      html("span", {}, `${place}.`),
      html("span", { class: "who" }, html("bdi", {}, name), " ", html("small", { class: "note" }, tag || "")),
      html("span", {}, number(score)),
    ].flatMap((node) => [node, new Text(" ")]);

  /** @param {Entrant} friend */
  const details = (friend) => {
    const { nickname, save, tile, moves, undos, isClaimed, isAssisted } = friend;
    const remove = screen.guard(async () => {
      await removeRival(host.storage, /** @type {string} */ (friend.challenge));
      onRemove?.(friend);
      await screen.redraw();
    });
    const tag = isClaimed ? text("claimedTag") : isAssisted && text("assistedTag");
    const figures = [`${text("bestTile")} ${tile}`, `${text("moves")} ${number(moves)}`];
    if (undos) figures.push(`${text("undos")} ${number(undos)}`);
    return html(
      "details",
      {},
      html("summary", {}, ...line(friend, nickname || text("sender"), tag), icon(NEXT)),
      note(save ? figures.join(" · ") : text("challengeClaimed")),
      ...(save && !mayWatch ? [note(text("watchLater"))] : []),
      html(
        "div",
        { class: "choices" },
        ...(save && mayWatch ? [watchButton(screen, save)] : []),
        html("button", { click: remove }, text("removeRival")),
      ),
    );
  };
  const rows = entrants.map((entrant) =>
    entrant.challenge
      ? html("li", {}, details(entrant))
      : html("li", { class: "own" }, ...line(entrant, text("you"), !own?.isOver && text("currentTag"))),
  );
  return rows.length ? [titledBox(text("sameTilesList"), html("ol", { class: "entrants" }, ...rows))] : [];
}

/** @type {(screen: ListScreen, save: string) => HTMLElement} */
export function watchButton(screen, save) {
  const click = screen.guard(async () => (await screen.host.feature("replay")).open(save));
  return html("button", { click }, screen.words.text("watchSender"));
}
