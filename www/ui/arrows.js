// The four directions, and an icon for each.

/** @import { Direction } from "../types/core.js" */

export const ARROWS = {
  left: "M19 12H5m7-7-7 7 7 7",
  up: "M12 19V5M5 12l7-7 7 7",
  down: "M12 5v14m7-7-7 7-7-7",
  right: "M5 12h14m-7-7 7 7-7 7",
};
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(ARROWS));
