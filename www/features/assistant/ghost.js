// Plays a hint's plan on a ghost of the board. The game itself does not move.

/** @import { Step } from "../../board/line.js" */
/** @import { Host } from "../../element/host.js" */
import { playLine } from "../../board/line.js";
import { MarkedBoard } from "../../board/marked-board.js";
import { html } from "../../ui/dom.js";

/**
 * @param {Host} host
 * @param {Step[]} line
 * @param {() => void} ended
 * @returns {() => void} Takes the ghost away early.
 */
export function showGhost(host, line, ended) {
  const { state, rules } = host.snapshot;
  const ghost = new MarkedBoard(host, rules);
  const node = html("div", { class: "ghost", part: "ghost", inert: true }, ...ghost.frame.children);
  host.frame.append(node);
  ghost.show(state.board);
  const stop = playLine(line, {
    show({ board, turn }) {
      ghost.show(board, turn);
      ghost.marks.show([{ direction: turn.direction, grade: "best" }]);
    },
    end: ended,
  });
  return () => {
    stop();
    node.remove();
  };
}
