// Each medal has a shape of its own, so that none is told by colour alone.

/** @import { Medal } from "../../platform/everything.js" */
import { svg } from "../../ui/dom.js";

const SHAPES = {
  bronze: "M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  silver: "M6 .5 11.5 6 6 11.5.5 6z",
  gold: "m6 1 5.5 9.5H.5z",
  star: "m6 0 1.7 4.1 4.3.4-3.3 2.9 1 4.3L6 9.4l-3.7 2.3 1-4.3L0 4.5l4.3-.4z",
};

/** @param {Medal} medal */
export const medalMark = (medal) =>
  svg(
    "svg",
    { class: "medal", viewBox: "0 0 12 12", "aria-hidden": "true" },
    svg("path", { d: SHAPES[medal] }),
  );
