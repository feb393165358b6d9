/**
 * Looks words up in a table, and fills each `{name}` in them.
 * @param {Record<string, string>} table
 * @returns {(key: string, values?: object) => string}
 */
export const textFrom =
  (table) =>
  (key, values = {}) =>
    String(table[key]).replace(/{(\w+)}/g, (whole, name) => Reflect.get(values, name) ?? whole);
