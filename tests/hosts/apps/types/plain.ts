import "twenty48";
import { Game, init } from "twenty48/core";

await init();
const game = new Game({ mode: "cascade", seed: "hosts" });
game.move("left")?.gained satisfies number | undefined;
game.board satisfies number[][];
// @ts-expect-error: no such direction.
game.move("sideways");
// @ts-expect-error: no such mode.
new Game({ mode: "threes" });

const element = document.createElement("game-2048");
element.size = 5;
element.move("up");
// @ts-expect-error: no such direction.
element.move("sideways");
element.addEventListener("game-move", ({ detail }) => {
  detail.score satisfies number;
  // @ts-expect-error: only game-error has a message.
  detail.message;
});
