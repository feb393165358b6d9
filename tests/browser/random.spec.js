// Seeded random actions in two tabs, against a plain model. `ACTIONS=20000` makes it a soak test.

import { Game, init } from "../../dist/core.js";
import { LANGUAGES } from "../../www/i18n/languages.js";
import { arrow, CIRCLE, expect, LONG, test } from "./support/index.js";
import { opener, openLearn, stage } from "./support/learn.js";
import { Model } from "./support/model.js";
import { download, localItems, openTab, reload } from "./support/storage.js";
import { phrase } from "./support/words.js";
import { openYou } from "./support/you.js";

const ACTIONS = Number(process.env.ACTIONS ?? 600);
/** The test runner slows down as a test's steps pile up, so a soak is several tests, each with its own seed. */
const ROUND = Math.min(ACTIONS, 1000);
const DRAGS = { left: [-60, 0], right: [60, 0], up: [0, -60], down: [0, 60] };

/** A game as a list of positions, and a place in it. */
class Line {
  at = 0;
  isRanked = true;

  constructor(mode, seed) {
    this.seed = seed;
    this.positions = [new Model({ mode, seed })];
  }

  get now() {
    const { board, score, moves } = this.positions[this.at];
    return { board, score, moves };
  }

  get isInProgress() {
    return this.positions.length > 1 && CIRCLE.some((direction) => this.#copy().move(direction));
  }

  #copy() {
    return Object.assign(Object.create(Model.prototype), structuredClone(this.positions[this.at]));
  }

  move(direction) {
    const next = this.#copy();
    if (next.move(direction)) this.positions.splice(++this.at, Number.POSITIVE_INFINITY, next);
  }

  travel(steps) {
    if (this.positions[this.at + steps]) this.at += steps;
  }
}

function breakableStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

for (let round = 0; round * ROUND < ACTIONS; round++) {
  test(
    `random actions agree with a plain model, and lose no game (${round + 1})`,
    LONG,
    ({ context, site }) => actAtRandom(context, site, 2048 + round),
  );
}

async function actAtRandom(context, site, seed) {
  test.setTimeout(60_000 + ROUND * 300);
  await init();
  await context.addInitScript(breakableStorage);
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };

  // Each mode has a place for its game in progress, and so has each challenge.
  const [played, inProgress, bests] = [[], {}, {}];
  const tabs = [];
  for (const _ of [1, 2])
    tabs.push({ game: await openTab(context, site.url), mode: "classic", place: "classic" });
  let [tab, last] = [tabs[0], undefined];
  const line = () => inProgress[tab.place];
  const goTo = (mode, place) => {
    last = { mode, place };
    Object.assign(tab, last);
  };
  const noteNewGame = async (place = tab.mode) => {
    goTo(tab.mode, place);
    inProgress[place] = new Line(tab.mode, Game.load(await tab.game.call("save")).seed);
    played.push(line());
  };
  /** From a challenge, New game returns to the mode's own game if that is in progress. */
  const notePressOfNewGame = async () => {
    if (tab.place !== tab.mode && inProgress[tab.mode]?.isInProgress) goTo(tab.mode, tab.mode);
    else await noteNewGame();
  };
  const key = async () => {
    const direction = CIRCLE[below(4)];
    line().move(direction);
    await tab.game.page.keyboard.press(arrow(direction));
  };
  const travel = (name, steps) => {
    line().travel(steps);
    return tab.game.page.keyboard.press(name);
  };

  const actions = [
    ...Array(22).fill(key),
    ...Array(4).fill(() => travel("Control+z", -1)),
    ...Array(2).fill(() => travel("Control+y", 1)),
    async function swipe() {
      const direction = CIRCLE[below(4)];
      const { mouse } = tab.game.page;
      const { x, y, width, height } = await tab.game.part("board").boundingBox();
      await mouse.move(x + width / 2, y + height / 2);
      await mouse.down();
      await mouse.move(x + width / 2 + DRAGS[direction][0], y + height / 2 + DRAGS[direction][1]);
      await mouse.up();
      line().move(direction);
    },
    async function newGame() {
      await tab.game.part("new").click();
      await notePressOfNewGame();
    },
    async function changeMode() {
      const index = below(3);
      // In a low window, the card may lie over the chip.
      await tab.game.part("setup").press("Enter");
      await tab.game.part("mode").nth(index).press("Enter");
      await tab.game.page.keyboard.press("Escape");
      await tab.game.expectNoDialog();
      const mode = ["classic", "cascade", "twos"][index];
      goTo(mode, mode);
      if (!line()) await noteNewGame();
    },
    async function learn() {
      const { game } = tab;
      const keys = [["chainChapter", "alignLesson"], ["basicsChapter", "puzzles"], ["analysisTitle"]][
        below(3)
      ];
      await openLearn(game);
      for (const key of keys) await opener(game, key).press("Enter");
      await stage(game).waitFor();
      for (let count = 0; count < 6; count++)
        await game.page.keyboard.press([...CIRCLE.map(arrow), "Enter", "u"][below(6)]);
      await game.backToPlay();
    },
    async function takeChallenge() {
      const sent = new Game({ mode: tab.mode, seed: `challenge ${played.length}` });
      while (sent.score < 20) sent.move(CIRCLE[below(4)]);
      await tab.game.page.evaluate((save) => location.assign(`#challenge=${save}`), sent.save());
      await tab.game.button(phrase("playNow")).press("Enter");
      await expect.poll(async () => Game.load(await tab.game.call("save")).seed).toBe(sent.seed);
      await tab.game.expectPlay();
      await noteNewGame(sent.seed);
      line().isRanked = false;
    },
    async function changeLanguage() {
      await tab.game.node.evaluate(
        (element, lang) => element.setAttribute("lang", lang),
        LANGUAGES[below(LANGUAGES.length)],
      );
    },
    async function reopen() {
      await reload(tab.game);
      Object.assign(tab, last);
    },
    async function changeTab() {
      // No player is quicker than the browser is at sharing its storage.
      const { page: left } = tab.game;
      tab = tabs.find((other) => other !== tab);
      const slots = (items) =>
        Object.entries(items)
          .filter(([name]) => !name.includes("earlier"))
          .sort();
      await expect(async () =>
        expect(slots(await localItems(tab.game.page))).toEqual(slots(await localItems(left))),
      ).toPass();
      await key();
    },
    () => tab.game.page.setViewportSize({ width: 320 + below(900), height: 400 + below(500) }),
    async function runOutOfRoom() {
      await tab.game.page.evaluate("isFull = true");
      for (let count = 0; count < 3; count++) await key();
      bests[tab.mode] = Math.max(bests[tab.mode] ?? 0, line().isRanked ? line().now.score : 0);
      await tab.game.page.evaluate("isFull = false");
      // The next write brings the storage up to date.
      await tab.game.part("new").dispatchEvent("click");
      await notePressOfNewGame();
      await tab.game.node.evaluate(({ shadowRoot }) =>
        shadowRoot.querySelector('[part~="notice"] > button')?.click(),
      );
    },
  ];

  await noteNewGame();
  for (let count = 0; count < ROUND; count++) {
    const action = actions[below(actions.length)];
    await action();
    bests[tab.mode] = Math.max(bests[tab.mode] ?? 0, line().isRanked ? line().now.score : 0);
    const shown = await tab.game.page.evaluate(() => document.querySelector("game-2048").state);
    expect(shown, `${count}: ${action.name}`).toMatchObject({
      ...line().now,
      best: bests[tab.mode],
    });
    if (count % 100 === 99) await tab.game.expectPainted();
  }

  await reload(tab.game);
  await openYou(tab.game, "backup");
  const { games } = JSON.parse(await download(tab.game.page, tab.game.button(phrase("exportAll"))));
  const kept = games.map(({ save }) => Game.load(save)).map(({ seed, board }) => [seed, board]);
  const begun = played
    .filter(({ positions }) => positions.length > 1)
    .map(({ seed, now }) => [seed, now.board]);
  expect(Object.fromEntries(kept)).toEqual(Object.fromEntries(begun));
}
