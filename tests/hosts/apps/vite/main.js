import "twenty48";
import { Game, init } from "twenty48/core";

document.querySelector("game-2048").strings = { title: "Guest" };

let heard = 0;
document.addEventListener("game-move", () => {
  document.querySelector("output").value = ++heard;
});

await init();
document.querySelector("#core").textContent = JSON.stringify(new Game({ seed: "hosts" }).board);
