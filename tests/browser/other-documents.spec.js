// An element that its host moves into a pop-out window or an iframe.

import { expect, test, Widget } from "./support/index.js";
import { opener, openLearn, stage } from "./support/learn.js";

const MARKUP = '<game-2048 seed="moved" tile-images="garden" controls="score hint learn menu"></game-2048>';

const PLACES = {
  async "a pop-out window"(page) {
    const [popup] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => {
        window.other = open("", "", "width=600,height=800");
      }),
    ]);
    return { frame: popup, input: popup };
  },
  async "an iframe"(page) {
    await page.evaluate(() => {
      const frame = Object.assign(document.createElement("iframe"), { width: 600, height: 800 });
      window.other = document.body.appendChild(frame).contentWindow;
    });
    return { frame: page.frames()[1], input: page };
  },
};

/** The rules of each of the element's style sheets. */
const stylesOf = (game) =>
  game.node.evaluate(({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets.map(({ cssRules }) => cssRules[0]?.cssText),
  );

for (const [name, openPlace] of Object.entries(PLACES)) {
  test(`in ${name}, and back again, it keeps its styles and plays`, async ({ host, page }) => {
    const home = await (await host(MARKUP)).ready();
    await home.play(3);
    await home.featuresLoaded();
    await home.call("hint");
    await expect(home.part("tile-2").first()).toHaveCSS("background-image", /svg/);
    const styles = await stylesOf(home);

    const { frame, input } = await openPlace(page);
    await page.evaluate(() => {
      window.game = document.querySelector("game-2048");
      other.document.body.append(game);
      // A window that is hidden behind its pop-out gets no frames.
      window.realFrames = requestAnimationFrame;
      window.requestAnimationFrame = () => 0;
    });
    const game = new Widget(frame);
    expect(await stylesOf(game)).toEqual(styles);
    await expect(game.part("board")).toHaveCSS("display", "grid");
    await expect(game.part("tile-2").first()).toHaveCSS("background-image", /svg/);

    await game.part("board").focus();
    await input.keyboard.press("u");
    expect((await game.state()).moves).toBe(2);
    await game.call("newGame", {
      board: [
        [0, 0, 0],
        [0, 2, 0],
        [0, 0, 0],
      ],
    });
    await game.expectPainted();
    const { x, y } = await game.part("board").boundingBox();
    await input.mouse.move(x + 150, y + 50);
    await input.mouse.down();
    await input.mouse.move(x + 50, y + 50);
    await input.mouse.up();
    expect((await game.state()).moves).toBe(1);
    await game.expectPainted();

    await input.keyboard.press("p");
    await expect(game.part("coach")).toContainText("Stop");
    await input.keyboard.press("Escape");
    await expect(game.part("coach")).toContainText("The coach has stopped playing.");

    await openLearn(game);
    await opener(game, "analysisTitle").click();
    await expect(stage(game).locator('[part~="tile"]').first()).toBeVisible();
    expect((await stylesOf(game)).length).toBeGreaterThan(styles.length);
    const allStyles = await stylesOf(game);

    await page.evaluate(() => {
      window.requestAnimationFrame = realFrames;
      document.body.prepend(game);
    });
    expect(await stylesOf(home)).toEqual(allStyles);
    await home.expectPlay();
    await home.part("board").focus();
    await home.expectArrowsToPlay();
    await home.expectPainted();
  });
}
