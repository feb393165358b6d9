import assert from "node:assert";
import "twenty48";
import { Coach } from "twenty48/coach";
import { Game, init } from "twenty48/core";

await init();
const game = new Game({ seed: "hosts" });
game.move("left");
game.move("up");
const { board, score, moves } = Game.load(game.save());
const coach = await Coach.create();
const { best } = await coach.analyse(game, { effort: "quick" });
coach.dispose();
assert(game.move(best));
console.log(JSON.stringify({ board, score, moves }));
