// Makes the custom-elements manifest from the tables of docs/element.md, so that the two cannot differ.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

export function elementManifest() {
  const sections = readFileSync(join(root, "docs", "element.md"), "utf8").split(/^## /m);
  /**
   * Each name in the table's first column, with the last column as its description.
   * @param {string} heading
   */
  const table = (heading) => {
    const rows = sections.find((section) => section.startsWith(`${heading}\n`))?.match(/^\| `.*/gm) ?? [];
    return rows.flatMap((row) => {
      const cells = row.split("|").slice(1, -1);
      const description = cells[cells.length - 1].trim();
      return [...cells[0].matchAll(/`(.+?)`/g)].map(([, name]) => ({ name, description }));
    });
  };

  const attributes = table("Attributes").map((attribute) => ({
    ...attribute,
    fieldName: attribute.name.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
  }));
  const members = table("Members").map(({ name, description }) => {
    const [, method, parameter] = name.match(/(\w+)\((\w*)/) ?? [];
    if (!method) return { kind: "field", name, description };
    return { kind: "method", name: method, description, parameters: parameter ? [{ name: parameter }] : [] };
  });
  const reflected = attributes.map(({ name, fieldName, description }) => ({
    kind: "field",
    name: fieldName,
    description,
    attribute: name,
    reflects: true,
  }));
  const declaration = { name: "Game2048Element", module: "dist/game-2048.js" };
  const element = {
    kind: "class",
    name: declaration.name,
    description: "A whole game of 2048.",
    customElement: true,
    tagName: "game-2048",
    superclass: { name: "HTMLElement", package: "global:" },
    attributes,
    members: [...reflected, ...members],
    events: table("Events").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    slots: table("Slots"),
    cssParts: table("Parts"),
    cssProperties: table("CSS properties"),
  };
  const exports = [
    { kind: "js", name: declaration.name, declaration },
    { kind: "custom-element-definition", name: element.tagName, declaration },
  ];
  const module = { kind: "javascript-module", path: declaration.module, declarations: [element], exports };
  return JSON.stringify({ schemaVersion: "2.1.0", modules: [module] }, null, 2);
}
