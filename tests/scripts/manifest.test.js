import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { elementManifest } from "../../scripts/lib/manifest.js";
import { root } from "../../scripts/lib/shell.js";

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

const [module] = JSON.parse(elementManifest()).modules;
const [element] = module.declarations;
const MARKUP = ["attributes", "events", "cssParts", "cssProperties", "slots"];

test("the manifest describes every released name", () => {
  const released = JSON.parse(read("tests/fixtures/public-names.json"));
  for (const kind of [...MARKUP, "members"]) {
    const described = element[kind].filter((each) => each.description).map(({ name }) => name);
    const missing = released[kind].filter((name) => !described.includes(name));
    assert.deepEqual(missing, [], kind);
  }
});

test("the manifest exports the class and its tag, and no types", () => {
  assert.equal(element.tagName, "game-2048");
  assert.deepEqual(
    module.exports.map(({ kind, name }) => [kind, name]),
    [
      ["js", "Game2048Element"],
      ["custom-element-definition", "game-2048"],
    ],
  );
});

test("the manual has the manifest's attributes, events, parts, properties and slots", () => {
  const manual = read("docs/element.md");
  const names = MARKUP.flatMap((kind) => element[kind].map(({ name }) => name));
  const missing = names.filter((name) => !manual.includes(`\`${name}\``));
  assert.deepEqual(missing, []);
});
