// Reads language tags. Browsers and pages may give anything as one, and Intl throws on all but BCP 47.

/**
 * Also reads a POSIX name such as "de_DE.UTF-8". Gives `undefined` for what names no language, such as "C".
 * @param {string | null | undefined} tag
 */
export function parseLocale(tag) {
  try {
    return new Intl.Locale((tag ?? "").split(/[.@]/)[0].replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}
