// Shows how far long work has got, in the element's notice, with a button that cancels it.

/** @import { Host } from "../element/host.js" */
/** @import { Key } from "../i18n/locales/en.js" */
import { fault } from "../platform/fault.js";
import { html } from "./dom.js";

/**
 * How long work is followed and stopped.
 * @typedef {object} Task
 * @property {(share: number) => void} [onProgress] Hears a share from 0 to 1. Short work never calls it.
 * @property {AbortSignal} [signal] Makes the work reject with the signal's reason.
 */

/**
 * @template Result
 * @param {Host} host
 * @param {Key} label
 * @param {(task: Task) => Promise<Result>} work
 */
export async function withProgress(host, label, work) {
  const { text } = host.words;
  const cancelling = new AbortController();
  const cancel = () => cancelling.abort(fault("Cancelled", "The player has cancelled this."));
  const bar = html("progress", { "aria-label": text(label) });
  bar.style.cssText = "flex: 1; align-self: center; accent-color: var(--link)";
  /** @type {(() => void) | undefined} */
  let withdraw;
  /** @param {number} share */
  const onProgress = (share) => {
    bar.value = share;
    withdraw ??= host.showProgress(text(label), bar, cancel);
  };
  try {
    return await work({ onProgress, signal: cancelling.signal });
  } finally {
    withdraw?.();
  }
}
