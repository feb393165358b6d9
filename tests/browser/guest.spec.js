import { expect, FOLDER, LONG, test, Widget } from "./support/index.js";
import { openInLearn, stage } from "./support/learn.js";
import { localItems } from "./support/storage.js";
import { watchWasm } from "./support/wasm.js";
import { openYou, UNDER_YOU } from "./support/you.js";

const CORNER = 'board="0 0 0/0 2 0/0 0 0" seed="guest"';

for (const keys of ["focus", "page"]) {
  test(`with keys=${keys}, typing in the host's fields makes no move`, async ({ host, page }) => {
    const fields = `<input><textarea></textarea><div contenteditable></div>
      <select><option>1<option>2</select><input type="range" value="5" max="9">`;
    const game = await (await host(`${fields}<game-2048 keys="${keys}" ${CORNER}>`)).ready();
    const field = (selector) => page.locator(`body > ${selector}`).first();
    for (const selector of ["input", "textarea", "div"]) {
      await field(selector).pressSequentially("wasd");
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("u");
      expect(await field(selector).evaluate((node) => node.value ?? node.textContent)).toBe("wasud");
    }
    await field("select").press("ArrowDown");
    await field("[type=range]").press("ArrowRight");
    await expect(field("select")).toHaveValue("2");
    await expect(field("[type=range]")).toHaveValue("6");
    expect((await game.state()).moves).toBe(0);

    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press("ArrowLeft");
    expect((await game.state()).moves).toBe(keys === "page" ? 1 : 0);
  });
}

test("it takes no focus, global or storage, and neither scrolls nor shifts the page", async ({
  host,
  page,
}) => {
  const game = await host('<p style="height:2000px"></p><game-2048 size="3x5"></game-2048><p>After', {
    script: false,
  });
  const globals = await page.evaluate(() => Object.keys(window));
  const heightWhenDefined = await page.evaluate(async (url) => {
    await import(url);
    return document.body.offsetHeight;
  }, `${FOLDER}game-2048.js`);
  await game.ready();
  await game.play(20);
  await game.call("newGame");
  await game.expectPainted();
  const seen = await page.evaluate(async () => ({
    height: document.body.offsetHeight,
    scrollY,
    focus: document.activeElement.localName,
    globals: Object.keys(window),
    databases: await indexedDB.databases(),
  }));
  expect(seen).toEqual({ height: heightWhenDefined, scrollY: 0, focus: "body", globals, databases: [] });
  expect(await localItems(page)).toEqual({});
});

for (const [name, attributes] of [
  ["the usual controls", ""],
  ["tabs", 'controls="title score undo hint new picker menu daily learn"'],
]) {
  test(`with ${name}, no screen or sheet changes the host's address, its history or the box`, async ({
    host,
    page,
  }) => {
    const game = await (await host(`<game-2048 ${attributes}></game-2048><p>After`)).ready();
    await game.play(20);
    await page.evaluate(() => history.replaceState("the host's", "", "?page=2#you"));
    const address = () => page.evaluate(() => [location.href, history.length, history.state]);
    const before = await address();
    // These also catch a change that is undone again.
    const changes = await game.node.evaluateHandle((element) => {
      const seen = { sizes: new Set(), navigations: 0 };
      const noteSize = () => seen.sizes.add(`${element.offsetWidth}×${element.offsetHeight}`);
      noteSize();
      new ResizeObserver(noteSize).observe(element);
      navigation.addEventListener("navigate", () => seen.navigations++);
      return seen;
    });

    await game.part("setup").click();
    await game.part("dialog").press("Escape");
    await game.expectPlay();
    for (const screen of UNDER_YOU) await openYou(game, screen);
    await (await openYou(game, "games")).getByRole("listitem").getByRole("button").click();
    await game.expectScreen("Replay");
    await game.button("Delete").click();
    await game.button("Cancel").click();
    await game.expectNoDialog();
    await game.button("Back").click();
    await game.expectScreen("Your games");
    await openYou(game);
    await game.link("Daily", game.node).click();
    await game.expectScreen(/Daily/);
    if (attributes) {
      for (const keys of [["basicsChapter", "slideLesson"], ["analysisTitle"]]) {
        await openInLearn(game, ...keys);
        await stage(game).waitFor();
      }
    }
    await game.backToPlay();
    await game.expectPainted();

    expect(await address()).toEqual(before);
    expect(await changes.evaluate(({ sizes, navigations }) => [[...sizes], navigations])).toEqual([
      [expect.any(String)],
      0,
    ]);
  });
}

test("mounting again and again leaks no listener and no wasm memory", LONG, async ({ host, page, site }) => {
  await page.addInitScript(watchWasm);
  await host("");
  const devtools = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { objectId } = (await devtools.send("Runtime.evaluate", { expression })).result;
    return (await devtools.send("DOMDebugger.getEventListeners", { objectId })).listeners.length;
  };
  const mount = (times) =>
    page.evaluate(async (count) => {
      window.kept ??= [];
      for (let each = 0; each < count; each++) {
        const game = Object.assign(document.createElement("game-2048"), { keys: "page", storageKey: "leak" });
        window.kept.push(document.body.appendChild(game));
        await game.ready;
        game.newGame({ seed: "x".repeat(300) });
        game.remove();
      }
      await new Promise((resolve) => setTimeout(resolve));
      return window.wasmMemories.at(-1).buffer.byteLength;
    }, times);
  const before = [await listeners("window"), await listeners("document")];
  const bytes = await mount(10);
  expect(await mount(200)).toBe(bytes);
  expect([await listeners("window"), await listeners("document")]).toEqual(before);
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);

  await page.evaluate(() => document.body.append(window.kept.at(-1)));
  const game = new Widget(page);
  await game.call("newGame", {
    board: [
      [0, 0, 0],
      [0, 2, 0],
    ],
  });
  await page.keyboard.press("ArrowLeft");
  expect((await game.state()).moves).toBe(1);
});

test("moving the element, or putting it back later, keeps its game", async ({ host, page }) => {
  const game = await (await host("<game-2048></game-2048><div></div>")).ready();
  await game.play(9);
  const save = await game.call("save");
  await game.node.evaluate(async (element) => {
    document.querySelector("div").append(element);
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(element);
  });
  expect(await game.call("save")).toBe(save);
  await game.node.focus();
  await page.keyboard.press("u");
  expect((await game.state()).moves).toBe(8);
  await game.expectPainted();
});

test("the host's rules, direction and transforms do not break it", async ({ host, page }) => {
  const rules =
    "box-sizing:content-box;font:italic 40px/3 serif;letter-spacing:9px;text-indent:3em;text-transform:uppercase";
  const plain = await (await host(`<div style="width:320px"><game-2048 ${CORNER}>`)).ready();
  await plain.expectPainted();
  const { height } = await plain.node.boundingBox();
  const game = await (
    await host(
      `<style>*{${rules}}html{font-size:10px}</style><div dir="rtl" style="width:320px;scale:.5"><game-2048 ${CORNER}>`,
    )
  ).ready();
  await game.part("board").click();
  await page.keyboard.press("ArrowLeft");
  await game.expectPainted();
  const cells = game.part("cell");
  expect((await cells.nth(0).boundingBox()).x).toBeLessThan((await cells.nth(1).boundingBox()).x);
  expect((await game.node.boundingBox()).height).toBeCloseTo(height / 2, 0);
});

test("it sizes to its container", async ({ host }) => {
  for (const [style, controls, side] of [
    ["width:200px", "none", 200],
    ["width:560px", "", 560],
    ["width:560px;height:240px", "none", 240],
  ]) {
    const game = await (await host(`<game-2048 style="${style}" controls="${controls}">`)).ready();
    const { width, height } = await game.part("board").boundingBox();
    expect([Math.round(width), Math.round(height)]).toEqual([side, side]);
  }
});
