// The iframe's postMessage API. docs/embedding.md describes the envelope.

/** @import { Game2048Element } from "../../types/game-2048.js" */
import { configure } from "./configure.js";

const PROTOCOL = 1;
const METHODS = [
  "move",
  "undo",
  "redo",
  "newGame",
  "save",
  "load",
  "hint",
  "replay",
  "exportAll",
  "importAll",
];
const EVENTS = ["game-move", "game-win", "game-over", "game-change", "game-error"];

/** @type {(message: object, origin?: string) => void} A sandboxed parent has no origin to name. */
export const post = (message, origin = "null") =>
  parent.postMessage({ twenty48: PROTOCOL, ...message }, origin === "null" ? "*" : origin);

/** @param {Game2048Element} game */
export function serveParent(game) {
  for (const event of EVENTS) {
    game.addEventListener(event, (each) => post({ event, detail: /** @type {CustomEvent} */ (each).detail }));
  }
  game.addEventListener("game-ready", ({ detail }) => post({ event: "ready", detail }));

  /** @type {Promise<unknown>} Commands run one at a time, in the order sent. */
  let last = Promise.resolve();
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || data?.twenty48 !== PROTOCOL || !("command" in data)) return;
    const { id, command, args = [] } = data;
    last = last
      .then(() => run(game, command, args))
      .then(
        (result) => post({ id, result }, origin),
        (error) => post({ id, error: error.message }, origin),
      );
  });
}

/**
 * @param {Game2048Element} game
 * @param {string} command
 * @param {any[]} args
 */
async function run(game, command, args) {
  if (!Array.isArray(args)) throw new Error("args must be an array");
  await (command === "retry" ? game.retry() : game.ready);
  if (METHODS.includes(command)) return Reflect.get(game, command).apply(game, args);
  if (command === "set") {
    const [name, value] = args;
    if (name === "strings") game.strings = value;
    else if (!configure(game, name, value)) throw new Error(`"${name}" is not an attribute that can be set`);
  } else if (command !== "state" && command !== "retry") {
    throw new Error(`command must be one of: ${METHODS.join(", ")}, retry, set, state`);
  }
  return game.state;
}
