// Makes the custom-elements manifest from the element's declarations and their JSDoc tags.

import { readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The package declares only the types of its plugins.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { root } from "./shell.js";

export function elementManifest() {
  const declarations = readFileSync(join(root, "www", "types", "game-2048.d.ts"), "utf8");
  // The analyzer learns from this call that the module defines the element, and declarations hold no calls.
  const text = `${declarations}\ncustomElements.define("game-2048", Game2048Element);`;
  const source = ts.createSourceFile(
    "dist/game-2048.js",
    text,
    ts.ScriptTarget.Latest,
    true,
    ts.ScriptKind.TS,
  );
  /** @type {import("custom-elements-manifest/schema").Package} */
  const manifest = create({ modules: [source] });
  for (const module of manifest.modules) {
    for (const declaration of module.declarations ?? []) {
      // Without this, a reader would look for HTMLElement in our own module.
      if (declaration.kind === "class" && declaration.superclass) declaration.superclass.package = "global:";
    }
    // The analyzer takes exported types for values, which nobody could import.
    const values = new Set(module.declarations?.map(({ name }) => name));
    module.exports = module.exports?.filter(({ declaration }) => values.has(declaration.name));
  }
  return JSON.stringify(manifest, null, 2);
}
