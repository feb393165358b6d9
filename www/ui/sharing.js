// Links to the game's page, and the clipboard.

/** @import { Host } from "../element/host.js" */
/** @import { Words } from "../i18n/words.js" */
import { linkTo } from "../platform/everything.js";
import { windowOf } from "../platform/frames.js";
import { html } from "./dom.js";

/** @param {Host} host The page that links lead to. It is empty if the host has named none. */
export function sharedPage({ element }) {
  const base = element.getAttribute("share-url");
  return base && URL.canParse?.(base, document.baseURI) !== false ? new URL(base, document.baseURI).href : "";
}

/**
 * It is empty if the host has named no page, or if it would be too long for a chat message.
 * @param {Host} host
 * @param {string} fragment
 */
export function linkFor(host, fragment) {
  const page = sharedPage(host);
  return (page && linkTo(page, fragment)) ?? "";
}

/**
 * Says whether it worked. Where the clipboard is refused, the text is offered for copying by hand.
 * @param {Words} words
 * @param {HTMLElement} status Shows the result.
 * @param {string} label
 * @param {string} content
 * @param {"copied" | "shareCopied"} [success]
 */
export async function copyText({ text }, status, label, content, success = "copied") {
  try {
    // Only the window that has the focus may write.
    await windowOf(status).navigator.clipboard.writeText(content);
    status.replaceChildren(text(success));
    return true;
  } catch {
    const box = html("textarea", { readonly: true, "aria-label": label }, content);
    status.replaceChildren(text("copyByHand"), box);
    box.select();
    return false;
  }
}
