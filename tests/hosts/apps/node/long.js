// Long enough for V8 to optimise the calls into wasm, and then to undo that. Node 20 can abort there.

import { Coach } from "twenty48/coach";
import { Game, init } from "twenty48/core";

await init();
const coach = await Coach.create();
let moves = 0;
for (let round = 0; round < 36; round++) {
  const game = new Game({ seed: `${round}`, target: round < 30 ? 64 : 4096 });
  while (!game.won && !game.over) {
    const { best } = await coach.analyse(game, { effort: "quick" });
    if (game.preview(best).moved && game.move(best)) moves++;
  }
  new Game({ board: game.board }).free();
}
coach.dispose();
console.log(moves);
