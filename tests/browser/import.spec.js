import { readFileSync } from "node:fs";
import { Game, init } from "../../dist/core.js";
import { fill } from "../../www/i18n/text.js";
import { expectNoViolations } from "./support/axe.js";
import { fetched } from "./support/files.js";
import { expect, test } from "./support/index.js";
import { parseBoard } from "./support/model.js";
import { download, listedGames, longSave, reload } from "./support/storage.js";
import { openShare } from "./support/viewer.js";
import { phrase, WORDS } from "./support/words.js";
import { choose, importPreview, openYou } from "./support/you.js";

const ORIGINAL = readFileSync("tests/fixtures/original-save.json", "utf8");
const ORIGINAL_BOARD = parseBoard("128 64 4 2/16 8 0 0/4 0 0 0/0 0 0 2");

test.beforeAll(() => init());

async function openForm(game) {
  await openYou(game, "backup");
  return game.node.getByRole("textbox");
}

/** Says whether the page took the file, so that the browser would not leave for it. */
const drop = (target, text) =>
  target.evaluate((node, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "game"));
    const options = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    return ["dragover", "drop"].every((type) => !node.dispatchEvent(new DragEvent(type, options)));
  }, text);

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a file that is dropped while another is read is not lost", async ({ game, page }) => {
  const area = await openForm(game);
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      Blob.prototype.arrayBuffer = arrayBuffer;
      await new Promise((resolve) => Object.assign(window, { finishReading: resolve }));
      return this.arrayBuffer();
    };
  });
  for (const text of ["2 2/0 0", "64 8/0 0"]) expect(await drop(area, text)).toBe(true);
  await page.evaluate(() => window.finishReading());
  await expect(importPreview(game)).toContainText("64");
});

test("a board goes in by keyboard, after a mistake that is named", async ({ game, page }) => {
  await game.play(10);
  const own = await game.call("save");
  const area = await openForm(game);
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  await expect(area).toBeFocused();
  await paste(page, "2 4 8 16\n0 0 0 0\n0 0 0 0\n0 0 0 33");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(importPreview(game)).toContainText("Row 4, column 4 has “33”");
  await expectNoViolations(page, "import form");
  expect(await game.call("save")).toBe(own);

  for (const key of ["Shift+Tab", "Backspace", "2", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.part("notice")).toContainText("Here’s the game you imported");
  await expect(game.part("board")).toBeFocused();
  expect((await game.state()).board).toEqual(parseBoard("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 32"));
  await game.button("Close this message").click();
  await game.part("about").getByRole("button").click();
  await expect.poll(() => game.call("save")).toBe(own);
});

test("a chosen file is labelled unverified, sets no record and reloads", async ({ game, page }) => {
  await openForm(game);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    game.button("Choose a file").click(),
  ]);
  await chooser.setFiles({
    name: "a.txt",
    mimeType: "",
    buffer: Buffer.from(`\ufeff${ORIGINAL}`, "utf16le"),
  });
  await expect(importPreview(game)).toContainText("Score: 1,108");
  expect((await game.state()).score).toBe(0);
  await expect(game.button("Import game")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.part("notice")).toContainText(/1,108.*isn’t checked/);
  await game.play(5);
  const save = await game.call("save");
  await reload(game);
  expect(await game.call("save")).toBe(save);
  expect(Game.load(save).startBoard).toEqual(ORIGINAL_BOARD);
  expect((await game.state()).best).toBe(0);
  await openYou(game, "games");
  await expect(listedGames(game)).toContainText("Score not checked");
});

test("the page takes a paste or a drop anywhere, an export file too", async ({ game, page }) => {
  const save = await longSave(40);
  await paste(page, `https://example.org/#game=${save}`);
  await expect.poll(() => game.call("save")).toBe(save);
  await paste(page, "2 4\n<b>8 2");
  await expect(game.part("notice")).toContainText("Row 2, column 1 has “<b>8”");
  expect(await drop(page.locator("body"), ORIGINAL)).toBe(true);
  await expect.poll(game.state).toMatchObject({ board: ORIGINAL_BOARD, score: 1108 });
  await openYou(game, "backup");
  const file = await download(page, game.button("Export all games"));
  await game.backToPlay();
  await drop(page.locator("body"), file);
  await expect(game.part("notice")).toContainText("You already have all the games");
});

test("a damaged export is refused by every way in, and a quoted one is merged", async ({ game, page }) => {
  const file = readFileSync("tests/fixtures/v1/export.json", "utf8");
  const [own, cut, curly] = [await game.call("save"), file.slice(40), file.replaceAll('"', "”")];
  for (const text of [cut, curly]) {
    expect(() => Game.load(text)).toThrow(/export file/);
    await expect(game.call("load", text)).rejects.toThrow(/export file/);
    await expect(game.call("importAll", text)).rejects.toThrow(/file is damaged/);
  }
  await paste(page, cut);
  await expect(game.part("notice")).toContainText("That file is damaged");
  await (await openForm(game)).fill(curly);
  await game.button("Import game").click();
  await expect(importPreview(game)).toContainText("That file is damaged");
  expect(await game.call("save")).toBe(own);
  expect(await game.call("importAll", `Mine\n\`\`\`\n${file}\n\`\`\``.replace(/^/gm, "> "))).toBe(3);
});

test("the wasm file decodes text as the crate does", () => {
  const marked = () => Buffer.from("\ufeff２ 4/0 8", "utf16le");
  for (const bytes of [marked(), marked().swap16(), Buffer.from("\ufeff２ 4/0 8")])
    expect(Game.load(bytes).board).toEqual(parseBoard("2 4/0 8"));
  for (const bytes of [marked().subarray(0, -1), marked().subarray(4), Buffer.from("2\xa04/0 8", "latin1")])
    expect(() => Game.load(bytes)).toThrow(/save it as UTF-8/);
});

test("a guest takes files only on its import screen, and leaves the original's game alone", async ({
  host,
  page,
}) => {
  await page.addInitScript((state) => localStorage.setItem("gameState", state), ORIGINAL);
  const game = await (await host('<game-2048 storage-key="guest" keys="page">')).ready();
  expect(await drop(game.node, ORIGINAL)).toBe(false);
  const screen = await openYou(game, "backup");
  await expect(game.part("notice")).toBeHidden();
  expect(await drop(screen, ORIGINAL)).toBe(true);
  await expect(importPreview(game).getByRole("img")).toBeVisible();
  await game.button("Import game").click();
  await expect.poll(game.state).toMatchObject({ board: ORIGINAL_BOARD });
});

test("the original's game is offered once with its best score, and its item stays", async ({
  game,
  page,
}) => {
  await page.evaluate(
    (gameState) => Object.assign(localStorage, { gameState, bestScore: "20400" }),
    ORIGINAL,
  );
  await reload(game);
  await expect(game.part("notice")).toContainText("1,108 points");
  await expectNoViolations(page, "offer");
  expect((await game.state()).score).toBe(0);
  await game.button("Continue it").click();
  await expect.poll(game.state).toMatchObject({ board: ORIGINAL_BOARD, score: 1108 });
  await expect(game.part("notice")).toContainText("20,400");
  await page.reload({ waitUntil: "networkidle" });
  await game.ready();
  await expect(game.button("Continue it")).toBeHidden();
  expect((await game.state()).best).toBe(0);
  await expect(await openYou(game, "statistics")).toContainText("Your best in the original 204820,400");
  expect(await page.evaluate(() => localStorage.gameState)).toBe(ORIGINAL);
});

test("the form draws what it read before anything is replaced", async ({ game, page }) => {
  const own = await game.call("save");
  await (await openForm(game)).fill("x x 2\n4 x 1k\n8 8 x");
  const drawn = game.node.getByRole("img", { name: "empty, empty, 2; 4, empty, 1024; 8, 8, empty" });
  await expect(drawn).toBeVisible();
  await expectNoViolations(page, "preview");
  expect(await game.call("save")).toBe(own);
  await game.node.getByRole("textbox").fill("2 2\n4 4");
  await game.button("Import game").click();
  await expect.poll(game.state).toMatchObject({ board: parseBoard("2 2/4 4") });
});

for (const [kind, text, board] of [
  ["two boards", "2 4 8\n0 0 0\n0 0 2\n\n4 4 4\n0 0 0\n8 0 0", "4 4 4/0 0 0/8 0 0"],
  ["exponents", "1 2 3\n0 0 0\n0 0 11", "2 4 8/0 0 0/0 0 2048"],
]) {
  test(`a paste of ${kind} on the page asks which is meant`, async ({ game, page }) => {
    const own = await game.call("save");
    await paste(page, text);
    const name = parseBoard(board)
      .map((row) => row.map((value) => value || "empty").join(", "))
      .join("; ");
    const reading = game.node.getByRole("button", { name, exact: true });
    await expect(reading).toBeVisible();
    await expectNoViolations(page, "readings");
    expect(await game.call("save")).toBe(own);
    await reading.click();
    await expect.poll(game.state).toMatchObject({ board: parseBoard(board) });
  });
}

/** A replay of 300 moves on 5×5, each of which took a second. */
function timedReplay() {
  const digits = [..."0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  digits.push(...Array.from({ length: 64 }, (_, index) => String.fromCharCode(0xc0 + index)), "¤", "¾");
  const source = new Game({ seed: "timed", rows: 5, cols: 5 });
  const ways = [];
  while (source.moves < 300) ways.push(["left", "down", "right", "up"].find((way) => source.move(way)));
  const [header, records] = source.toVerse().split("_");
  const timed = records.replace(/.../gs, (record, at) => {
    const low = ((digits.indexOf(record[1]) & 7) << 7) | digits.indexOf(record[2]);
    const bits = at < 6 ? low : low | (1 << 10) | (248 << 13);
    return [14, 7, 0].map((shift) => digits[(bits >> shift) & 127]).join("");
  });
  return { source, ways, text: `${header}_${timed}` };
}

test("a replay keeps its clock and its tiles, and goes out again", async ({ game, page }) => {
  const { source, ways, text } = timedReplay();
  await (await openForm(game)).fill(text);
  await expect(importPreview(game)).toContainText("It took 5:00.00");
  await game.button("Import game").click();
  await expect.poll(game.state).toMatchObject({ moves: 300 });
  await reload(game);
  await openYou(game, "games");
  await listedGames(game).getByRole("link").click();
  await expect(await game.expectScreen("Replay")).toContainText("It took 5:00.00");
  await expect(game.node.getByRole("group", { name: "Time to each tile" })).toContainText(/256 at \d:\d\d/);

  await openShare(game);
  const [file] = await Promise.all([page.waitForEvent("download"), game.button("Save as .vrs").click()]);
  expect(file.suggestedFilename()).toMatch(/\.vrs$/);
  expect(readFileSync(await file.path(), "latin1")).toBe(source.toVerse());
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.keyboard.press("Escape");
  await game.button("Go to the start").click();
  await openShare(game);
  await game.button("Copy this position").click();
  await expect(game.node.getByText("Copied.")).toBeVisible();
  expect(Game.load(await page.evaluate(() => navigator.clipboard.readText())).board).toEqual(
    source.startBoard,
  );
  await game.button("Copy its board code").click();
  await expect(game.node.getByText("boards have a board code")).toBeVisible();

  await page.keyboard.press("Escape");
  await game.button("Play the same tiles").click();
  await expect.poll(game.state).toMatchObject({ moves: 0, board: source.startBoard });
  await reload(game);
  await game.node.evaluate((element, moves) => moves.map((way) => element.move(way)), ways);
  expect((await game.state()).board).toEqual(source.board);
});

test("a position is copied as a board code", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.call("replay", "65536 0 0/0 4 0/0 0 2");
  await openShare(game);
  await game.button("Copy its board code").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("g00020001");
});

test("a fault is named in Chinese too", async ({ game }) => {
  await choose(game, { lang: "zh-Hans" });
  await (await openForm(game)).fill("２，４\n８，５");
  await game.button(phrase("importGo")).click();
  const fault = fill(WORDS["zh-Hans"].faultExponents, { first: 2, second: 2, quote: "5" });
  await expect(importPreview(game)).toContainText(fault);
});

test("a short save of ours needs no importer", async ({ game, site }) => {
  await game.play(1);
  await game.featuresLoaded();
  site.requests.length = 0;
  await game.call("load", await longSave(5000));
  expect([(await game.state()).moves, fetched(site, /\.(js|wasm)$/)]).toEqual([5000, []]);
});

test("a long load runs in a worker, shows progress and reloads whole", async ({ game, page }) => {
  const save = await longSave(120_000);
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  const shares = await game.node.evaluate(async (element, text) => {
    const seen = new Set();
    const watch = () => seen.add(element.shadowRoot.querySelector("progress")?.value);
    new MutationObserver(watch).observe(element.shadowRoot, { subtree: true, attributes: true });
    await element.load(text);
    return [...seen].filter((share) => share > 0 && share < 1);
  }, save);
  expect(shares.length).toBeGreaterThan(3);
  expect(workers).toHaveLength(1);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(game.part("notice")).toBeHidden();
  const { board, score } = Game.load(save);
  expect(await game.state()).toMatchObject({ board, score, moves: 120_000 });
  await expect(game.call("load", save.slice(0, -9))).rejects.toThrow(/cut off/);
  // Translations of an error are chosen by its cause, so that has to come back from the worker too.
  const causeOf = (element, text) => element.load(text).catch((error) => error.cause);
  expect(await game.node.evaluate(causeOf, save.slice(0, -9))).toMatchObject({ kind: "CutOff" });
  await expect(game.call("load", "[".repeat(20_000))).rejects.toThrow(/16 levels/);
  await reload(game);
  expect(await game.call("save")).toBe(save);
});

test("a long load works where workers are refused", async ({ host }) => {
  const headers = { "Content-Security-Policy": "worker-src 'none'" };
  const game = await (await host("<game-2048>", { headers })).ready();
  const save = await longSave(40_000);
  await game.call("load", save);
  expect(await game.call("save")).toBe(save);
});

test("a pasted position is not told that its moves do not add up", async ({ game, page }) => {
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2 4 8\n0 0 16\n0 0 1024");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(game.part("notice")).toContainText("Here’s the game you imported. It won’t set a record.");
});
