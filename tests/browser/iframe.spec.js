import { pathToFileURL } from "node:url";
import { expect, FOLDER, startSite, test, Widget } from "./support/index.js";
import { Model } from "./support/model.js";
import { openMenu, reload } from "./support/storage.js";

const framed = (page) => new Widget(page.frames()[1]).ready();

/** Sends a command to the first frame, and gives the reply. */
const send = (page, command, ...args) =>
  page.evaluate(
    (message) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => data.id === message.id && resolve(data));
        frames[0].postMessage(message, "*");
      }),
    { twenty48: 1, id: Math.random(), command, args },
  );

for (const [name, file, sandbox, cors] of [
  ["a cross-origin frame", "embed.html", "", false],
  ["a sandboxed frame", "embed.html", 'sandbox="allow-scripts"', true],
  ["a sandboxed 2048.html", "2048.html", 'sandbox="allow-scripts"', false],
]) {
  test(`in ${name}, keys work after a click outside and one on the board`, async ({ host, page }) => {
    const other = await startSite();
    if (cors) other.headers = { "Access-Control-Allow-Origin": "*" };
    const frame = `<iframe src="${other.url}${file}" ${sandbox} width="400" height="620"></iframe>`;
    await host(`<input>${frame}<p style="height:2000px">`, { script: false });
    const game = await framed(page);
    await game.call("newGame", {
      board: [
        [0, 0, 0],
        [0, 2, 0],
        [0, 0, 0],
      ],
    });
    for (const [index, key] of ["ArrowLeft", "ArrowDown"].entries()) {
      await page.locator("input").click();
      await game.part("board").click();
      await page.keyboard.press(key);
      await expect.poll(() => game.state()).toMatchObject({ moves: index + 1 });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    if (file === "embed.html") {
      await page.mouse.wheel(0, 300);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    }
    other.close();
  });
}

test("the parent sends commands, and hears replies and events", async ({ host, page }) => {
  const listen =
    "<script>heard = []; onmessage = ({ data }) => data.event && heard.push(data.event)</script>";
  await host(`${listen}<iframe src="${FOLDER}embed.html?size=3&seed=frame&utm=x"></iframe>`, {
    script: false,
  });
  const model = new Model({ rows: 3, cols: 3, seed: "frame" });
  expect((await send(page, "state")).result.board).toEqual(model.board);
  const direction = ["left", "right"].find((way) => model.move(way));
  expect((await send(page, "move", direction)).result.direction).toBe(direction);
  const { result: save } = await send(page, "save");
  expect((await send(page, "undo")).result).toBe(true);
  await send(page, "load", save);
  expect((await send(page, "set", "theme", "dark")).result.board).toEqual(model.board);
  expect((await send(page, "move", "north")).error).toMatch(/direction must be/);
  expect((await send(page, "remove")).error).toMatch(/command must be/);
  expect((await send(page, "set", "wasm-src", "x")).error).toMatch(/not an attribute/);
  expect(await page.evaluate(() => window.heard)).toEqual([
    "ready",
    "game-move",
    "game-change",
    "game-change",
  ]);
});

test("the frame ignores everyone but its parent", async ({ host, page }) => {
  await host(`<iframe src="${FOLDER}embed.html?board=0 2/0 0"></iframe><iframe></iframe>`, { script: false });
  await framed(page);
  await page
    .frames()[2]
    .evaluate(() => parent.frames[0].postMessage({ twenty48: 1, command: "move", args: ["left"] }, "*"));
  expect((await send(page, "state")).result.moves).toBe(0);
});

test("a frame never reaches the games of the full page", async ({ game, host, page }) => {
  await game.play(25);
  await host(`<iframe src="${FOLDER}embed.html?storage-key=page"></iframe>`, { script: false });
  expect((await send(page, "state")).result).toMatchObject({ moves: 0, best: 0 });
  await send(page, "set", "storage-key", null);
  expect((await send(page, "set", "storage-key", "page")).result).toMatchObject({ moves: 0, best: 0 });
});

test("2048.html plays from disk, saves, and loads nothing else", async ({ page }) => {
  const requests = new Set();
  page.on("request", (request) => request.url().startsWith("data:") || requests.add(request.url()));
  await page.goto(pathToFileURL("dist/2048.html").href);
  const game = await new Widget(page).ready();
  await game.call("newGame", { seed: "disk" });
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await reload(game);
  const model = new Model({ seed: "disk" });
  for (const direction of ["left", "up", "right"]) model.move(direction);
  expect((await game.state()).board).toEqual(model.board);
  await openMenu(game);
  await expect(game.node.locator(".games li")).toHaveCount(1);
  expect(requests.size).toBe(1);
});
