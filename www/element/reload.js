// Reloads the page without losing a game. An element that stores nothing hands its games over in sessionStorage.

/** @import { Controller } from "./controller.js" */
/** @typedef {{ signature: string } & import("../session/game-session.js").Handover} Handover */
import { refreshScripts } from "../platform/downloads.js";
import { RULE_ATTRIBUTES } from "./attributes.js";

/** @type {Set<Controller>} Those of the elements that are in the page. */
export const connected = new Set();

/** @type {(() => Promise<unknown>)[]} What must be done for a reload to get the latest release. */
export const beforeReload = [refreshScripts];

/** @type {Handover[] | undefined} From before the reload, until each is taken. */
let handovers;

/** Frames of one origin share a sessionStorage. */
const storageKey = () => `twenty48-reload:${location.pathname}${location.search}`;

/** @param {HTMLElement} element Elements that are alike are told apart by their order. */
const signatureOf = (element) =>
  JSON.stringify(["id", ...RULE_ATTRIBUTES].map((name) => element.getAttribute(name)));

/** Resolves with `false`, and does not reload, if a game would be lost. */
export async function reloadSafely() {
  await Promise.all(beforeReload.map((prepare) => prepare()));
  /** @type {Handover[]} */
  const unstored = [];
  for (const controller of connected) {
    const { session, element } = controller;
    controller.sync();
    await session.settled();
    if (controller.isUnsaved) return false;
    if (session.name) continue;
    unstored.push({ signature: signatureOf(element), ...(await session.handOver()) });
  }
  try {
    if (unstored.length) sessionStorage.setItem(storageKey(), JSON.stringify(unstored));
  } catch {
    return false;
  }
  location.reload();
  return true;
}

/** @param {Controller} controller Gets back what it held before `reloadSafely`. Its game has yet to open. */
export function restoreAfterReload({ session, element }) {
  if (session.name) return;
  handovers ??= takeHandovers();
  const index = handovers.findIndex(({ signature }) => signature === signatureOf(element));
  if (index < 0) return;
  session.takeOver(handovers.splice(index, 1)[0]);
}

/** @returns {Handover[]} */
function takeHandovers() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "reload") return [];
  try {
    const text = sessionStorage.getItem(storageKey());
    sessionStorage.removeItem(storageKey());
    return JSON.parse(text ?? "[]");
  } catch {
    // Storage that is refused holds nothing.
    return [];
  }
}
