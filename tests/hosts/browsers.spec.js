import { writeFileSync } from "node:fs";
import { arrow, CIRCLE } from "../browser/support/index.js";
import { expect, modelAfter, need, newFolder, test } from "./support/index.js";
import { KEYS, openSession } from "./support/webdriver.js";

const DIRECTIONS = Array.from({ length: 60 }, (_, turn) => CIRCLE[turn % 4]);

const BROWSERS = {
  Firefox: () => ({
    command: [need("geckodriver"), "--host", "127.0.0.1"],
    capabilities: { "moz:firefoxOptions": { binary: need("firefox-esr", "firefox"), args: ["-headless"] } },
  }),
  WebKit: () => ({
    command: [need("xvfb-run"), "-a", need("WebKitWebDriver"), "--host=127.0.0.1"],
    capabilities: {},
  }),
};

const newGame = (element) => element.newGame({ seed: "hosts" });
const read = (element) => ({ state: element.state, save: element.save() });

/** For each cell, the label of the tile that covers it. */
function painted({ shadowRoot }) {
  const parts = (name) => [...shadowRoot.querySelectorAll(`[part~="${name}"]`)];
  const covers = (tile, cell) =>
    ["left", "top", "right", "bottom"].every(
      (edge) => Math.abs(tile.getBoundingClientRect()[edge] - cell.getBoundingClientRect()[edge]) < 1,
    );
  return parts("cell").map((cell) =>
    Number(parts("tile").find((tile) => covers(tile, cell))?.textContent ?? 0),
  );
}

for (const [name, describe] of Object.entries(BROWSERS)) {
  test(`${name} plays to the same board as Chromium, and reloads it`, async ({
    game,
    page,
    site,
    start,
  }, info) => {
    const { command, capabilities } = describe();
    await game.node.evaluate(newGame);
    for (const direction of DIRECTIONS) await page.keyboard.press(arrow(direction));
    const chromium = await game.node.evaluate(read);
    expect(chromium.state).toMatchObject(modelAfter(DIRECTIONS));

    const home = newFolder(name);
    const driver = await start(home, command, { HOME: home, TMPDIR: home });
    const browser = await openSession(driver, capabilities);
    const expectSameGame = async () => {
      await expect.poll(() => browser.evaluate(read)).toEqual(chromium);
      await expect.poll(() => browser.evaluate(painted)).toEqual(chromium.state.board.flat());
    };
    const photograph = async (file) => {
      await expect
        .poll(() => browser.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length))
        .toBe(0);
      await browser.evaluate(async () => {
        for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
      });
      writeFileSync(info.outputPath(file), await browser.screenshot());
    };
    try {
      console.log(`${name} ${browser.version}`);
      await browser.goto(site.url);
      await browser.evaluate(newGame);
      for (const direction of DIRECTIONS) await browser.press(KEYS[direction]);
      await expectSameGame();
      await browser.reload();
      await expectSameGame();
      const hint = (element) => element.hint();
      expect(await browser.evaluate(hint)).toBe(await game.node.evaluate(hint));
      await photograph("game.png");

      await browser.click(({ shadowRoot }) => shadowRoot.querySelector('[part~="menu"]'));
      const screenText = ({ shadowRoot }) => shadowRoot.querySelector('[part~="screen"]')?.textContent ?? "";
      await expect
        .poll(() => browser.evaluate(screenText))
        .toContain(`${chromium.state.score} points In progress · With help · Classic`);
      await photograph("you.png");
      await browser.click(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll("a")].find((link) => link.textContent === "Settings"),
      );
      const theme = ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll("label")].find((label) => label.textContent === "Theme")?.control
          .value;
      await expect.poll(() => browser.evaluate(theme)).toBe("auto");
      await photograph("settings.png");
    } finally {
      await browser.close();
    }
  });
}
