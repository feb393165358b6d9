import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { CIRCLE, expect, FOLDER, test } from "./support/index.js";
import { Model, parseBoard } from "./support/model.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

test.beforeAll(() => init());

test("wasm slides as independent implementations do", () => {
  for (const line of fixture("slides.jsonl").trim().split("\n")) {
    const { merge, board, direction, after, gained, over } = JSON.parse(line);
    const game = new Game({ merge, board });
    expect(game.preview(direction)).toEqual({ board: after, gained, moved: `${after}` !== `${board}` });
    expect([game.board, game.over]).toEqual([board, over]);
    game.free();
  }
});

test("golden games are the same in wasm, and in a model written from the manual", () => {
  for (const { options, start, moves, end, score } of JSON.parse(fixture("golden.json"))) {
    for (const game of [new Game(options), new Model(options)]) {
      expect(game.board).toEqual(parseBoard(start));
      for (let turn = 0; game.moves < moves && turn < moves * 4; turn++) game.move(CIRCLE[turn % 4]);
      expect([game.board, game.score]).toEqual([parseBoard(end), score]);
    }
  }
});

test("a move reports its slides and merges pass by pass", () => {
  const game = new Game({ mode: "cascade", board: parseBoard("2 2 4/0 0 0"), seed: "report" });
  expect(game.move("up")).toBeNull();
  const at = (col) => ({ row: 0, col });
  const turn = game.move("left");
  expect(turn).toMatchObject({ direction: "left", gained: 12 });
  expect(turn.passes).toEqual([
    {
      slides: [
        { from: at(1), to: at(0), value: 2 },
        { from: at(2), to: at(1), value: 4 },
      ],
      merges: [{ ...at(0), value: 4 }],
    },
    { slides: [{ from: at(1), to: at(0), value: 4 }], merges: [{ ...at(0), value: 8 }] },
  ]);
  expect(game.board[turn.spawn.row][turn.spawn.col]).toBe(turn.spawn.value);
});

test("a bad option or direction is named, and the module stays usable", () => {
  const bad = {
    mode: ["hard", 1, null],
    rows: [1, 9, 2.5, "4", -4, 2 ** 32 + 4],
    cols: [Number.NaN, Number.POSITIVE_INFINITY],
    merge: ["twice"],
    fourChance: [-0.1, 1.1, "0.5", Number.NaN],
    target: [0, 2, 100, 2 ** 64, 2048n],
    seed: [7, {}, "x".repeat(1_000_001)],
    board: [
      "2 2/2 2",
      [],
      [[2, 2]],
      [[2, 2], [2]],
      parseBoard("1 0/0 0"),
      parseBoard("2 0/0 -2"),
      Array(1e9),
    ],
    colour: ["red"],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) expect(() => new Game({ [name]: value })).toThrow(new RegExp(`^"?${name}`));
  }
  expect(() => new Game("classic")).toThrow(/options must be an object/);
  const game = new Game({ seed: undefined, board: parseBoard("0 2/0 0") });
  for (const value of ["north", 0, undefined]) expect(() => game.move(value)).toThrow(/direction must be/);
  expect(game.move("left")).toBeTruthy();
});

test("core.js runs in a worker", async ({ host, page, site }) => {
  const body = `import { init, Game } from "${FOLDER}core.js";
    await init();
    postMessage(new Game({ seed: "worker" }).board);`;
  site.routes.set("/worker.js", { body, type: "text/javascript" });
  await host("", { script: false });
  const board = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
      }),
  );
  expect(board).toEqual(new Game({ seed: "worker" }).board);
});

test("a game made before init says what is missing", async () => {
  const early = await import("../../dist/core.js?early");
  for (const use of [() => new early.Game(), () => early.Game.load("2 2/0 0")])
    expect(use).toThrow("await init()");
  await early.init();
  expect(early.Game.load(new early.Game().save())).toBeInstanceOf(early.Game);
});
