import { readdirSync, readFileSync } from "node:fs";
import { expect, FOLDER, test } from "./support/index.js";
import { Model, parseBoard } from "./support/model.js";
import { longSave, reload } from "./support/storage.js";
import { WORDS } from "./support/words.js";
import { choose, openYou } from "./support/you.js";

const set = (game, properties) =>
  game.node.evaluate((element, values) => Object.assign(element, values).state, properties);

test("attributes reflect, react at once, and ignore an unchanged value", async ({ host }) => {
  const game = await (await host('<game-2048 size="3x4" seed="a">')).ready();
  expect((await game.state()).board).toEqual(new Model({ rows: 3, cols: 4, seed: "a" }).board);
  await game.play(5);
  expect((await set(game, { size: "3x4", seed: "a", theme: "dark" })).moves).toBe(5);
  expect((await set(game, { size: 5, mode: "twos" })).board).toEqual(
    new Model({ mode: "twos", rows: 5, cols: 5, seed: "a" }).board,
  );
  await expect(game.node).toHaveAttribute("size", "5");
  const state = await set(game, { size: null, board: parseBoard("4 4/0 0"), target: 8 });
  expect(state).toMatchObject({ board: parseBoard("4 4/0 0"), won: false });
  await game.call("move", "left");
  expect((await game.state()).won).toBe(true);
});

test("properties set before it is defined are honoured, and methods wait for ready", async ({
  host,
  page,
}) => {
  const game = await host("<game-2048>", { script: false });
  await set(game, { size: 3, seed: "early", strings: { newGame: "<b>Again</b>" } });
  const early = await game.node.evaluate(async (element, url) => {
    await import(url);
    try {
      element.move("left");
    } catch ({ message }) {
      return [element.state, message];
    }
  }, `${FOLDER}game-2048.js`);
  expect(early).toEqual([null, expect.stringContaining("not ready")]);
  await game.ready();
  expect((await game.state()).board).toEqual(new Model({ rows: 3, cols: 3, seed: "early" }).board);
  await expect(game.part("new")).toHaveText("<b>Again</b>");
  await page.evaluate((url) => import(url).then(() => {}), `${FOLDER}game-2048.js?again`);
});

for (const [name, value] of Object.entries({
  mode: "<img src=x>",
  size: "9",
  board: "2 3/4 4",
  target: "many",
  theme: "pink",
  controls: "score bell",
  keys: "all",
  motion: "wild",
  "tile-images": "cube.png",
  "storage-limit": "-1",
})) {
  test(`a bad ${name} is named, and leaves a game to play`, async ({ host, page }) => {
    const game = await host(`<game-2048 ${name}="${value}">`, { script: false });
    const heard = await game.listen();
    await page.addScriptTag({ url: `${FOLDER}game-2048.js`, type: "module" });
    await game.ready();
    await expect(game.part("notice")).toContainText(name);
    expect(await heard()).toEqual([
      { type: "game-error", detail: { message: expect.stringContaining(name) } },
    ]);
    await game.play(2);
    await game.expectPainted();
    await game.node.evaluate((element, attribute) => element.removeAttribute(attribute), name);
    await expect(game.part("notice")).toBeHidden();
  });
}

test("controls chooses what shows, down to the bare board", async ({ host }) => {
  const game = await (await host('<game-2048 controls="none">')).ready();
  await expect(game.node.getByRole("button")).toHaveCount(0);
  expect((await game.node.boundingBox()).height).toBeCloseTo(
    (await game.part("board").boundingBox()).height,
    0,
  );
  await set(game, { controls: "score new" });
  await expect(game.node.getByRole("button")).toHaveText(["New"]);
  await expect(game.part("score")).toBeVisible();
  await expect(game.part("title")).toBeHidden();
});

test("a stored game resumes only while its seed and rules match", async ({ host }) => {
  const open = async (attributes) => (await host(`<game-2048 storage-key="blog" ${attributes}>`)).ready();
  let game = await open('seed="a"');
  await game.play(7);
  await reload(game);
  expect((await game.state()).moves).toBe(7);
  expect((await (await open('seed="a" size="5"')).state()).moves).toBe(0);
  game = await open('seed="b"');
  expect((await game.state()).moves).toBe(0);
  const games = (await openYou(game, "games")).getByRole("listitem");
  await expect(games).toHaveCount(1);
  await games.getByRole("button").click();
  await expect(game.screen()).toContainText("Move 7 of 7");
});

test("load takes text or bytes, and a refusal leaves the game alone", async ({ host }) => {
  const game = await (await host("<game-2048>")).ready();
  const save = await longSave(40);
  await game.node.evaluate((element, text) => element.load(new TextEncoder().encode(text)), save);
  await expect(game.call("load", save.slice(0, -5))).rejects.toThrow(/cut off/);
  await expect(game.call("newGame", { rows: 9 })).rejects.toThrow(/rows must/);
  expect(await game.call("save")).toBe(save);
});

test("CSS properties set the colours", async ({ host }) => {
  const names = ["board", "cell", "tile-2", "tile-huge"];
  const style = names.map((name, index) => `--t48-${name}:rgb(0,0,${index})`).join(";");
  const game = await (
    await host(`<div style="${style}"><game-2048 theme="dark" board="2 262144/0 0">`)
  ).ready();
  for (const [index, part] of ["board", "cell", "tile-2", "tile-262144"].entries()) {
    await expect(game.part(part).first()).toHaveCSS("background-color", `rgb(0, 0, ${index})`);
  }
});

test("every public CSS property reaches something on the screen", async ({ host }) => {
  const { cssProperties } = JSON.parse(readFileSync("tests/fixtures/public-names.json", "utf8"));
  const others = { "--t48-font": "Bespoke", "--t48-max-size": "333px" };
  const unseen = new Map(cssProperties.map((name, index) => [name, others[name] ?? `rgb(1, 2, ${index})`]));
  const style = [...unseen].map((declaration) => declaration.join(":")).join(";");
  const game = await (await host(`<game-2048 style="${style}">`)).ready();
  const look = async (direction) => {
    const styles = await game.node.evaluate(async (element, way) => {
      if (way) element.move(way);
      await new Promise(requestAnimationFrame);
      const names = [
        "color",
        "backgroundColor",
        "boxShadow",
        "outlineColor",
        "borderColor",
        "fontFamily",
        "width",
      ];
      return [...element.shadowRoot.querySelectorAll("*")]
        .filter((node) => node.checkVisibility())
        .flatMap((node) => [getComputedStyle(node), getComputedStyle(node, "::after")])
        .flatMap((computed) => names.map((name) => computed[name]))
        .join();
    }, direction);
    for (const [name, value] of unseen) if (styles.includes(value)) unseen.delete(name);
  };
  const tiles = Array.from({ length: 20 }, (_, index) => (index < 18 ? 2 << index : 0));
  await game.call("newGame", { board: [0, 5, 10, 15].map((start) => tiles.slice(start, start + 5)) });
  await game.expectPainted();
  await game.part("board").press("Shift");
  await look("left");
  await game.call("hint");
  await look();
  await game.play(1);
  await (await openYou(game, "games")).getByRole("listitem").getByRole("button").click();
  await game.button("Delete").click();
  await game.part("dialog").waitFor();
  await look();
  // Every other colour wins over the brand, so it shows only alone.
  await set(game, { style: `--t48-brand:${unseen.get("--t48-brand")}` });
  await look();
  expect([...unseen.keys()]).toEqual([]);
});

test("no public name has disappeared, and the manifest lists them all", async ({ host }) => {
  const names = JSON.parse(readFileSync("tests/fixtures/public-names.json", "utf8"));
  const controls = "title score undo redo hint autoplay new picker menu setup daily learn arrows";
  const game = await (await host(`<game-2048 controls="${controls}">`)).ready();
  // A part or a slot exists only while it shows, so this goes everywhere that has one.
  const shown = { cssParts: [], slots: [] };
  const visit = async (part) => {
    await game.part(part).first().waitFor();
    const { cssParts, slots } = await game.node.evaluate(({ shadowRoot }) => ({
      cssParts: [...shadowRoot.querySelectorAll("[part]")].flatMap((node) => [...node.part]),
      slots: [...shadowRoot.querySelectorAll("slot")].map(({ name }) => name),
    }));
    shown.cssParts.push(...cssParts);
    shown.slots.push(...slots);
  };
  await visit("intro");
  await game.part("setup").click();
  await visit("dialog");
  await game.page.keyboard.press("Escape");
  for (const name of [undefined, "help"]) {
    await openYou(game, name);
    await visit("screen");
  }
  await choose(game, { clock: "on" });
  await game.call("hint");
  await visit("hints");
  await game.button("Show me").click();
  await visit("ghost");
  await game.button("Autoplay").click();
  await visit("speed");
  await game.call("newGame", { board: parseBoard("2 4/4 8") });
  await visit("outcome");
  await set(game, { motion: "wrong" });
  await visit("notice");

  const found = await game.node.evaluate(async (element, folder) => {
    const { shadowRoot, constructor: Element } = element;
    const core = await import(`${folder}core.js`);
    const { Coach } = await import(`${folder}coach.js`);
    const rules = shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
    return {
      attributes: Element.observedAttributes,
      members: [Element, Object.getPrototypeOf(Element)].flatMap(({ prototype }) =>
        Object.getOwnPropertyNames(prototype),
      ),
      cssProperties: rules.flatMap((rule) => rule.cssText.match(/--t48-[\w-]+/g) ?? []),
      core: Object.keys(core),
      coach: [Coach, Coach.prototype].flatMap(Object.getOwnPropertyNames),
      game: [...Object.getOwnPropertyNames(core.Game), ...Object.getOwnPropertyNames(core.Game.prototype)],
    };
  }, FOLDER);
  Object.assign(found, shown);
  found.events = await game.node.evaluate(async () => {
    const [types, element] = [new Set(), document.createElement("game-2048")];
    element.dispatchEvent = ({ type }) => types.add(type);
    Object.assign(element, { board: "8 8/4 2", target: 16, seed: "events", motion: "wrong", theme: "dark" });
    document.body.append(element);
    await element.ready;
    while (["left", "up", "right", "down"].some((direction) => element.move(direction)));
    element.undo();
    element.theme = "light";
    await new Promise(setTimeout);
    return [...types];
  });
  found.strings = Object.keys(WORDS.en);
  found.files = readdirSync("dist");
  found.entries = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports);
  for (const [kind, expected] of Object.entries(names)) {
    expect(
      expected.filter((name) => !found[kind].includes(name)),
      kind,
    ).toEqual([]);
  }

  const [manifest] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations;
  for (const kind of ["attributes", "events", "cssParts", "cssProperties", "slots"]) {
    const real = [...new Set(found[kind])].filter((name) => !/^tile-\d+$/.test(name));
    expect(manifest[kind].map(({ name }) => name).sort(), kind).toEqual(real.sort());
    expect(names[kind].toSorted(), kind).toEqual(real);
  }
});

test("a bad attribute leaves the others in force, and the game in play", async ({ host }) => {
  const game = await (await host('<game-2048 size="9" mode="cascade" seed="a">')).ready();
  expect((await game.state()).board).toEqual(new Model({ mode: "cascade", seed: "a" }).board);
  expect((await set(game, { mode: "twos" })).board).toEqual(new Model({ mode: "twos", seed: "a" }).board);
  await game.play(3);
  expect((await set(game, { mode: "threes" })).moves).toBe(3);
});

test("the seed holds in the modes that a player picks", async ({ host }) => {
  const game = await (await host('<game-2048 seed="a">')).ready();
  for (const start of [() => game.pick({ mode: "Twos" }), () => game.button("New").click()]) {
    await start();
    expect(await game.state()).toMatchObject({
      board: new Model({ mode: "twos", seed: "a" }).board,
      moves: 0,
    });
    await game.play(3);
  }
});
