// What a game and a day are called.

/** @import { Rules } from "../types/core.js" */
/** @import { Words } from "./words.js" */
import { dailyNumber } from "../platform/everything.js";

/**
 * The one format for dates. It names the month, so it reads in one direction in every script, and it has the year
 * only if that is not the current one.
 * @param {Words} words
 * @param {string | number} when A date such as "2048-12-31", or milliseconds since 1970.
 */
export function dayOf({ locale }, when) {
  // With a time and no zone, a date is read as the player's own.
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleDateString(locale, { year, month: "short", day: "numeric", calendar: "gregory" });
  return day.replaceAll(" ", "\u00a0");
}

/** @type {(words: Words, date: string) => string} The days before the first number go by their date. */
export function dailyName(words, date) {
  const number = dailyNumber(date);
  return number
    ? words.text("dailyNumbered", { number: String(number) })
    : words.text("dailyOf", { date: dayOf(words, date) });
}

/** @type {(words: Words, rules: Rules, date: string | null | undefined) => string} A daily game has a date. */
export const nameOf = (words, rules, date) => (date ? dailyName(words, date) : words.rules(rules));
