// Fixtures for the browser tests: a server for dist/ under a sub-folder, and ways to read a game.

import { pipeline } from "node:stream/promises";
import { test as base, expect } from "@playwright/test";
import { findFile, listen } from "../../../scripts/lib/server.js";
import { Model } from "./model.js";

export { expect };

export const CIRCLE = ["left", "up", "right", "down"];
export const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
export const FOLDER = "/games/2048/";

/** Marks a soak or stress test, which `npm run test:long` runs and `npm test` leaves out. */
export const LONG = { tag: "@long" };

/**
 * Serves dist/ under FOLDER. `routes` maps a path to `{ body, type, status, headers }`, and comes first.
 * A body that comes in parts is an async generator.
 */
export async function startSite() {
  const site = { routes: new Map(), requests: [], headers: {} };
  const server = await listen(async (request, response) => {
    const path = request.url.split("?")[0];
    site.requests.push(path);
    const inFolder = path.startsWith(FOLDER) && path.slice(FOLDER.length - 1);
    const file = site.routes.get(path) ?? (inFolder && (await findFile("dist", inFolder)));
    const { body = "", type = "text/html; charset=utf-8", status = 200, headers } = file || { status: 404 };
    response.writeHead(status, { "Content-Type": type, ...site.headers, ...headers });
    // A browser may hang up on a slow body.
    if (typeof body === "function") pipeline(body(), response).catch(() => {});
    else response.end(body);
  }, 0);
  return Object.assign(site, server, { origin: server.url.slice(0, -1), url: server.url + FOLDER.slice(1) });
}

/** From here on, only the test moves the page's clock. It pauses an hour on, since it runs until then. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Waits until nothing in the page's games fades, pops or holds off taps. */
export const animationsEnded = (page) =>
  page.evaluate(async () => {
    const games = [...document.querySelectorAll("game-2048")];
    do await new Promise(requestAnimationFrame);
    while (games.some(({ shadowRoot }) => shadowRoot.getAnimations().length));
  });

/** Gives the text that an action copies, and never what was on the clipboard before. */
export async function copiedBy(page, action) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await action();
  await expect.poll(read).not.toBe("");
  return read();
}

/** One <game-2048>, as a test sees it. */
export class Widget {
  constructor(page, index = 0) {
    this.page = page;
    this.node = page.locator("game-2048").nth(index);
  }

  /** Waits until the game can be played, and has been painted. */
  async ready() {
    await this.node.evaluate(async (element) => {
      await customElements.whenDefined("game-2048");
      await element.ready;
    });
    await this.frame();
    return this;
  }

  /** Waits for the frame that paints all changes so far. */
  frame = () => this.node.evaluate(() => new Promise(requestAnimationFrame));

  /** Waits until every feature that the element has asked for is running. Call it before any worker starts. */
  async featuresLoaded() {
    await this.frame();
    const requests = await this.page.requests();
    const scripts = requests
      .slice(requests.findLastIndex((request) => request.isNavigationRequest()))
      .filter((request) => request.resourceType() === "script")
      .map((request) => request.url());
    // Each import ends with the element's own, once all that the file imports has run too.
    await this.page.evaluate((urls) => Promise.all(urls.map((url) => import(url))).then(() => {}), scripts);
    await this.frame();
  }

  call = (method, ...args) =>
    this.node.evaluate((element, [name, values]) => element[name](...values), [method, args]);
  state = () => this.node.evaluate((element) => element.state);
  /** Any of these parts. A closed dialog stays until its `close` event, which may come after the next has opened. */
  part = (...names) =>
    this.node.locator(`:is(${names.map((name) => `[part~="${name}"]`)}):not(dialog:not([open]))`);
  button = (name) => this.node.getByRole("button", { name, exact: true });
  spoken = () => this.node.locator("[aria-live]");

  /** Waits until every dialog has closed, has heard of that, and is gone. */
  expectNoDialog = () => expect(this.node.locator("dialog")).toHaveCount(0);

  /** The screen that covers Play, if any. */
  screen = () => this.part("screen");

  /** A way to another screen: a link on the game page, and a button in an embed. */
  link = (name, within = this.screen()) =>
    within.getByRole("link", { name }).or(within.getByRole("button", { name }));

  /** Waits until a screen with this title shows, and has been drawn. */
  async expectScreen(title) {
    await expect(this.screen().getByRole("heading", { level: 2 })).toHaveText(title);
    await expect(this.screen()).not.toHaveAttribute("aria-busy");
    return this.screen();
  }

  async expectPlay() {
    await expect(this.screen()).toHaveCount(0);
    await expect(this.part("board")).toBeVisible();
    await this.expectNoDialog();
  }

  /** Leaves whatever screen shows: by the Play tab, or where there are no tabs by Escape. */
  async backToPlay() {
    if (await this.part("play").count()) await this.part("play").click();
    else
      while (await this.screen().count()) {
        const screen = await this.screen().elementHandle();
        await screen.press("Escape");
        await screen.waitForElementState("hidden");
      }
    await this.expectPlay();
  }

  /** Chooses a mode by its label, a size such as "3x4", or both, in the picker. */
  async pick({ mode, size }) {
    await this.part("setup").click();
    const sheet = this.part("dialog");
    if (mode)
      await this.part("mode")
        .filter({ hasText: new RegExp(`^${mode}`) })
        .click();
    if (size) {
      const [rows, cols] = size.split("x");
      if (rows === cols && rows >= 3 && rows <= 6)
        await sheet.getByRole("button", { name: `${rows}×${cols}` }).click();
      else {
        await sheet.waitFor();
        if (await sheet.getByLabel("Rows").isHidden())
          await sheet.getByRole("button", { name: "Other…" }).click();
        await sheet.getByLabel("Rows").selectOption(rows);
        await sheet.getByLabel("Columns").selectOption(cols);
      }
    }
    await sheet.getByRole("button", { name: "Play", exact: true }).click();
    await this.expectNoDialog();
  }

  /** Makes this many real moves, without keys. */
  play(moves) {
    return this.node.evaluate(
      (element, [count, circle]) => {
        const goal = element.state.moves + count;
        for (let turn = 0; element.state.moves < goal && !element.state.over; turn++)
          element.move(circle[turn % 4]);
      },
      [moves, CIRCLE],
    );
  }

  /** Checks that an arrow key plays. It takes one that is not blocked, whichever tiles were dealt. */
  async expectArrowsToPlay() {
    const { board, moves } = await this.state();
    const direction = CIRCLE.find((way) => Object.assign(new Model({ seed: "" }), { board }).move(way));
    await this.page.keyboard.press(arrow(direction));
    expect((await this.state()).moves).toBe(moves + 1);
  }

  /** The board as painted: each visible tile's label, on the cell that it exactly covers, and the cells' own text. */
  painted() {
    return this.node.evaluate(({ shadowRoot }) => {
      const tiles = [...shadowRoot.querySelectorAll('[part~="tile"]')];
      const box = (node) => Object.values(node.getBoundingClientRect().toJSON());
      const covers = (tile, cell) =>
        box(tile).every((edge, index) => Math.abs(edge - box(cell)[index]) < 0.1);
      const board = [...shadowRoot.querySelectorAll('[role="row"]')].map(({ children }, row) =>
        [...children].map((cell, col) => {
          const tile = tiles.find((each) => covers(each, cell));
          const data = tile?.dataset;
          const labelled =
            data?.value === tile?.textContent && `${data?.row},${data?.col}` === `${row},${col}`;
          return labelled ? Number(data.value) : 0;
        }),
      );
      const cells = [...shadowRoot.querySelectorAll('[role="gridcell"]')].map(
        ({ textContent }) => textContent && (Number(textContent) || 0),
      );
      return {
        board,
        tiles: tiles.length,
        cells,
        isBumping: Boolean(shadowRoot.querySelector("[data-blocked]")),
      };
    });
  }

  /** Waits until the painted tiles are exactly the game's, and the board is at rest. */
  async expectPainted() {
    const { board } = await this.state();
    const cells = board.flat();
    await this.frame();
    await expect
      .poll(() => this.painted())
      .toEqual({ board, tiles: cells.filter(Boolean).length, cells, isBumping: false });
  }

  /** Starts to collect the text of whatever matches, however briefly it shows. The result gives it, a line each. */
  async record(selector) {
    const texts = await this.node.evaluateHandle(({ shadowRoot }, wanted) => {
      const seen = new Set();
      const note = () => {
        for (const node of shadowRoot.querySelectorAll(wanted))
          if (node.offsetWidth) seen.add(node.textContent);
      };
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(note).observe(shadowRoot, changes);
      return seen;
    }, selector);
    return () => texts.evaluate((seen) => [...seen].join("\n"));
  }

  /** Starts to collect the element's events; `heard()` gives them. */
  async listen() {
    await this.page.evaluate(() => {
      window.heard = [];
      for (const type of ["game-move", "game-win", "game-over", "game-error"]) {
        document.addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
      }
    });
    return () => this.page.evaluate(() => window.heard);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },

  /** Any uncaught error in a page fails the test. */
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },

  /** The full page, ready to play. */
  game: async ({ page, site }, use) => {
    await page.goto(site.url);
    await use(await new Widget(page).ready());
  },

  /** Opens someone else's page that holds this markup, and gives its first widget. */
  host: async ({ page, site }, use) => {
    await use(async (markup, { headers, script = true } = {}) => {
      const tag = script ? `<script type="module" src="${FOLDER}game-2048.js"></script>` : "";
      const head = `<meta name="viewport" content="width=device-width"><title>Host</title>${tag}`;
      site.routes.set("/host.html", { body: `<!doctype html>${head}<body>${markup}`, headers });
      await page.goto(`${site.origin}/host.html`);
      return new Widget(page);
    });
  },
});
