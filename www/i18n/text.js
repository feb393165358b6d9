/** @typedef {(key: import("./locales/en.js").FirstKey, values?: object) => string} Text */

/**
 * Fills each `{name}` from `values`.
 * @param {unknown} template
 * @param {object} [values]
 */
export const fill = (template, values = {}) =>
  String(template).replace(/{(\w+)}/g, (whole, name) => Reflect.get(values, name) ?? whole);
