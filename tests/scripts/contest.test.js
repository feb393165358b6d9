// The server in docs/contests.md, run as it stands there.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Game, init } from "../../dist/core.js";
import { SERVER_CODE, startContest } from "../browser/support/contest.js";

await init();

async function start(context, settings) {
  const { url, server } = await startContest({ TARGET: "16", ...settings });
  context.after(() => server.kill() && once(server, "exit"));
  return {
    enter: async () => (await (await fetch(url)).text()).match(/seed="(.*?)"/)[1],
    claim: async (seed, body) => {
      const reply = await fetch(`${url}claim/${seed}`, { method: "POST", body });
      return `${reply.status} ${await reply.text()}`;
    },
  };
}

function win(options) {
  const game = new Game({ target: 16, ...options });
  for (let turn = 0; !game.won; turn++) game.move(["left", "up", "right", "down"][turn % 4]);
  return game.save();
}

test("it is under 80 lines", () => assert.ok(SERVER_CODE.split("\n").length < 80));

test("a win gets the prize, once", async (context) => {
  const { enter, claim } = await start(context);
  const seed = await enter();
  const replies = await Promise.all([claim(seed, win({ seed })), claim(seed, win({ seed }))]);
  assert.match(replies.sort().join(), /^200 .*TILES10.*,403 .*has been used/);
});

test("nothing else does", async (context) => {
  const { enter, claim } = await start(context);
  const board = Array(4).fill([8, 8, 0, 0]);
  for (const [saveFor, reply] of [
    [() => win({ seed: "prepared" }), /^403 .*"seed" differs/],
    [(seed) => win({ seed, board }), /^403 .*"board" differs/],
    [(seed) => win({ seed, fourChance: 1 }), /^403 .*"fourChance" differs/],
    [(seed) => new Game({ seed, target: 16 }).save(), /^403 .*not reached 16/],
    [() => "hello", /^403 .*unknown format/],
    [() => "x".repeat(20_001), /^413 /],
  ]) {
    const seed = await enter();
    assert.match(await claim(seed, saveFor(seed)), reply);
  }
  assert.match(await claim("own", win({ seed: "own" })), /^403 .*unknown/);
});

test("nor does a late win", async (context) => {
  const { enter, claim } = await start(context, { MINUTES: "0" });
  const seed = await enter();
  assert.equal(await claim(seed, win({ seed })), "403 Your time is up.");
});

test("verify takes bytes, and without a seed any seed passes", () => {
  const game = Game.load(win({ seed: "any" }));
  const found = Game.verify(new TextEncoder().encode(game.save()), { target: 16 });
  assert.deepEqual(found, { score: game.score, moves: game.moves, tile: 16 });
});
