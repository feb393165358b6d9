import "twenty48";
import { Game, init } from "twenty48/core";

await init();
const game = new Game({ seed: "hosts" });
game.move("left");
game.move("up");
const { board, score, moves } = Game.load(game.save());
console.log(JSON.stringify({ board, score, moves }));
