// Links to the game's page, and the clipboard.

/** @import { Host } from "../element/host.js" */
/** @import { Words } from "../i18n/words.js" */
import { windowOf } from "../platform/frames.js";
import { html } from "./dom.js";

/** Chat and mail programs cut longer links. This holds about 23,000 moves. */
export const LONGEST_LINK = 8000;

/**
 * It is empty if the host has named no page, or if it would be too long.
 * @param {Host} host
 * @param {string} fragment
 */
export function linkFor({ element }, fragment) {
  const base = element.getAttribute("share-url");
  const url = base && URL.canParse?.(base, document.baseURI) !== false && new URL(base, document.baseURI);
  const link = url ? `${url.href.split("#")[0]}#${fragment}` : "";
  return link.length <= LONGEST_LINK ? link : "";
}

/**
 * Where the clipboard is refused, the text is offered for copying by hand.
 * @param {Words} words
 * @param {HTMLElement} status Shows the result.
 * @param {string} label
 * @param {string} content
 */
export async function copyText({ text }, status, label, content) {
  try {
    // Only the window that has the focus may write.
    await windowOf(status).navigator.clipboard.writeText(content);
    status.replaceChildren(text("copied"));
  } catch {
    const box = html("textarea", { readonly: true, "aria-label": label }, content);
    status.replaceChildren(text("copyByHand"), box);
    box.select();
  }
}
