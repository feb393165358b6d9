// Places on the screen, and real touches there.

import { expect } from "@playwright/test";

/** `boundingBox` gives `null` if the page replaces the node between finding it and measuring it. */
export async function boxOf(locator) {
  let box;
  await expect(async () => {
    box = await locator.boundingBox();
    expect(box).not.toBeNull();
  }).toPass();
  return box;
}

export const centreOf = async (locator) => {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
};

export const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

export const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** The box that each node's one line of text paints, which is lower than the line itself. */
export const inkOf = (locator) =>
  locator.evaluateAll((nodes) =>
    nodes.map((node) => {
      const context = document.createElement("canvas").getContext("2d");
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(node);
      context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const metrics = context.measureText(node.textContent);
      const range = new Range();
      range.selectNodeContents(node);
      const { x, y, width } = range.getBoundingClientRect();
      const { fontBoundingBoxAscent: baseline, actualBoundingBoxAscent: ascent } = metrics;
      return { x, y: y + baseline - ascent, width, height: ascent + metrics.actualBoundingBoxDescent };
    }),
  );

/** The browser may turn these into taps, scrolls and zooms. A page may hear one after it is sent. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points = []) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });

  /** Each stroke is one finger's `[from, to]`. */
  async function stroke(strokes, { steps = 4, end = "touchEnd" } = {}) {
    const at = (share) =>
      strokes.map(([from, to]) => shifted(from, (to.x - from.x) * share, (to.y - from.y) * share));
    await send("touchStart", at(0));
    for (let step = 1; step <= steps; step++) await send("touchMove", at(step / steps));
    await send(end);
  }

  const swipe = (from, right, down, options) => stroke([[from, shifted(from, right, down)]], options);
  return { send, stroke, swipe };
}
