// Start-up for a page inside an iframe: focus, messages from the parent, and reports of its height.

import { post, serveParent } from "./messages.js";

/** As in frame.css, in rem. */
const LARGEST_BOARD = 36;
/** Between the element's rows, in pixels. */
const GAP = 8;

/** @param {import("../../types/game-2048.js").Game2048Element} game */
export function connectToParent(game) {
  document.documentElement.classList.add("framed");
  addEventListener("focus", () => document.activeElement === document.body && game.focus());
  serveParent(game);
  reportHeight(game);
}

/**
 * Tells the parent the height at which the board would fill the frame's width.
 * @param {HTMLElement} game
 */
function reportHeight(game) {
  const root = /** @type {HTMLElement} */ (game.shadowRoot?.firstElementChild);
  const screens = /** @type {HTMLElement} */ (root.querySelector(".screens"));
  const rows = root.querySelectorAll(".layout > :not(.stage), .tabs");
  let reported = 0;
  const measure = () => {
    const [style, page] = [getComputedStyle(root), document.documentElement];
    const { paddingTop, paddingBottom, paddingLeft } = getComputedStyle(screens);
    const margins = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    const rem = Number.parseFloat(getComputedStyle(page).fontSize);
    let controls = 0;
    for (const row of rows) {
      // The card's room gives way in a low frame, so it counts with the height that it asks for.
      const height = Number.parseFloat(getComputedStyle(row).flexBasis) || row.getBoundingClientRect().height;
      if (height) controls += height + (screens.contains(row) ? GAP : 0);
    }
    const [tall, wide] = ["--rows", "--cols"].map((name) => Number(style.getPropertyValue(name)) * 1.1 + 0.1);
    const width = Math.min(innerWidth - 2 * Number.parseFloat(paddingLeft), LARGEST_BOARD * rem);
    const height = Math.ceil(Math.min((width * tall) / wide, LARGEST_BOARD * rem) + controls + margins);
    page.style.setProperty("--controls", `${controls}px`);
    page.style.setProperty("--flatness", `${Math.max(1, wide / tall)}`);
    if (width > 0 && height !== reported) post({ height });
    reported = height;
  };
  // Measuring changes sizes, which an observer may not do at once.
  const sizes = new ResizeObserver(() => setTimeout(measure));
  for (const node of [root, ...rows]) sizes.observe(node);
  game.addEventListener("game-change", () => requestAnimationFrame(() => setTimeout(measure)));
}
