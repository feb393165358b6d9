// Every error has a phrase for the player. These tests use the wasm in pkg/, so run `npm run build` first.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Analysis, Catalogue, Challenge, Game, initSync, Merge } from "../../pkg/everything/twenty48.js";
import { explain } from "../../www/i18n/explain.js";
import { explainStart } from "../../www/i18n/explain-loading.js";
import { firstScreen, otherScreens } from "../../www/i18n/locales/en.js";
import { fill } from "../../www/i18n/text.js";
import { fault } from "../../www/platform/fault.js";
import { loader } from "../../www/platform/wasm.js";

initSync({ module: readFileSync("pkg/everything/twenty48_bg.wasm") });

const english = { ...firstScreen, ...otherScreens };
const text = (key, values) => fill(english[key], values);
const keyFor = (error) => explain(error, (key) => key);

/** Each arm of each `facts` method in the crate: its kind, and the numbers that it gives. */
function kindsInRust() {
  const files = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".rs"));
  const source = files.map((name) => readFileSync(`src/${name}`, "utf8")).join("\n");
  const methods = source.match(/fn facts\(.*?\n {4}}/gs).join("\n");
  const arms = [...methods.matchAll(/\("(\w+)", \[(.+?)[,;] (.+?)\]\)/g)];
  assert.equal(arms.length, methods.match(/"\w+"/g).length, 'each arm must be ("Kind", [first, second])');
  return arms.map(([, kind, first, second]) => ({
    kind,
    values: first === "0" ? [] : second === "0" ? ["first"] : ["first", "second"],
  }));
}

const kindsInJavaScript = () =>
  readFileSync("www/platform/fault.js", "utf8")
    .match(/(?<=")\w+(?=")/g)
    .map((kind) => ({ kind, values: [] }));

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail("it was not refused");
}

const load = (input) => () => Game.load(input);
const merge = (change) => () => {
  const file = JSON.parse(readFileSync("tests/fixtures/v2/export.json", "utf8"));
  change(file);
  const [job, catalogue] = [new Merge(JSON.stringify(file)), new Catalogue()];
  while (job.step(catalogue));
};
const save = new Game({ seed: "errors" }).save();
const verse = new Game({ seed: "errors" }).toVerse();
const HUGE = 2 ** 30;

/** What a player does, the kind that it gives, and the facts that the phrase must keep. */
const REFUSALS = [
  [load("hello"), "Unknown", /rows of tiles/],
  [load('{"name": "other"}'), "Unknown", /rows of tiles/],
  [load("2 ".repeat(60_000)), "TooLongForBoard", /100 KB/],
  [load("[".repeat(20)), "TooDeep", /16 levels/],
  [load(save.slice(0, -3)), "CutOff", /cut off/],
  [() => new Challenge("nonsense"), "Damaged", /damaged/],
  [load('{"grid": {'), "Damaged", /damaged/],
  [load('{"grid": {"cells": [[null, 7], [null, null]]}}'), "SavedCell", /row 2, column 1/],
  [load(`${verse}0`), "Move", /move 1\b/],
  [load("9x9-1_000000"), "SavedSize", /2 to 8 rows/],
  [load("REPLAY_v4C_abc"), "Format", /REPLAY_v4C format/],
  [load("replay_fib_abc"), "Rule", /Fibonacci/],
  [load("2 2 2 2 2 2 2 2 2\n".repeat(2)), "Size", /2×9/],
  [load("2 4 8\n0 0 33"), "Cell", /Row 2, column 3 has “33”/],
  [load("1 2\n3 4"), "Exponents", /Row 1, column 1 has “1”/],
  [load("2 4 8\n2 4\n2 4 8"), "Ragged", /Row 2 /],
  [load("2 4\n8 2\n\n4 2\n2 8"), "Boards", /line 1, and another on line 4/],
  [() => new Game({ mode: "cascade" }).toVerse(), "Verse", /classic rules/],
  [() => Game.load("8 0\n0 0").toVerse(), "VerseStart", /two tiles/],
  [() => new Analysis(new Game()).set(1, 2, 3), "Tile", /row 2, column 3/],
  [() => new Game({ board: [[0, 2 * HUGE], Array(2).fill(0)] }), "Tile", /row 1, column 2/],
  [merge((file) => delete file.bests), "FileDamaged", /nothing was imported/],
  [merge((file) => Object.assign(file.games[1], { save: "t48g" })), "FileGame", /^Game 2 /],
  [merge((file) => Object.assign(file, { version: 99 })), "Newer", /newer version/],
  [merge((file) => Object.assign(file, { damaged: Array(10_001).fill("") })), "FileTooMany", /10000/],
];

test("every kind has a phrase, and gives each value that its phrase uses", () => {
  const errors = REFUSALS.map(([work]) => thrownBy(work));
  const quoting = errors.filter(({ cause }) => cause.quote).map(({ cause }) => cause.kind);
  for (const { kind, values } of [...kindsInRust(), ...kindsInJavaScript()]) {
    const key = keyFor(fault(kind, ""));
    assert.ok(key in otherScreens, `${kind} has no phrase`);
    const given = quoting.includes(kind) ? [...values, "quote"] : values;
    for (const [, name] of english[key].matchAll(/{(\w+)}/g))
      assert.ok(given.includes(name), `${kind} gives no {${name}}`);
  }
});

test("every fault phrase belongs to a kind, or to an error of the browser", () => {
  const keys = [...kindsInRust(), ...kindsInJavaScript()].map(({ kind }) => `fault${kind}`);
  const others = Object.keys(english).filter((key) => key.startsWith("fault") && !keys.includes(key));
  assert.deepEqual(others, ["faultUnreadable"]);
});

test("a refusal keeps its facts, and leaves out the core's own message", () => {
  for (const [work, kind, facts] of REFUSALS) {
    const error = thrownBy(work);
    assert.equal(error.cause?.kind, kind, error.message);
    assert.match(explain(error, text), facts);
    assert.ok(!explain(error, text).includes(error.message), kind);
  }
});

test("a host's phrase gets the formatted numbers, and the English message", () => {
  const error = thrownBy(load("2 4 8\n0 0 33"));
  const own = (_, values) => fill("{first} {second} {cause}", values, (figure) => `#${figure}`);
  assert.equal(explain(error, own), `#2 #3 ${error.message}`);
});

test("anything else that is thrown has a phrase too", () => {
  assert.equal(keyFor(new DOMException("", "QuotaExceededError")), "faultStorageFull");
  assert.equal(keyFor(new DOMException("", "SecurityError")), "faultStorageBlocked");
  assert.equal(keyFor(new DOMException("", "NotReadableError")), "faultUnreadable");
  assert.equal(keyFor(new DOMException("", "NotFoundError")), "faultUnreadable");
  assert.equal(keyFor(Object.assign(new TypeError(), { problem: "offline" })), "downloadFailed");
  assert.equal(keyFor(Object.assign(new TypeError(), { problem: "outdated" })), "outdated");
  const unknown = [new TypeError("x is null"), new DOMException("", "DataError"), fault("Other", "")];
  for (const thrown of [...unknown, undefined, null, 7, Symbol(), Object.create(null), { problem: "other" }])
    assert.equal(keyFor(thrown), "unexpected");
  assert.equal(explain("Schon übersetzt.", text), "Schon übersetzt.");
});

const answer = (body, status) => (t) =>
  t.mock.method(globalThis, "fetch", async () => new Response(body, { status }));
const START_FAILURES = {
  "a missing file": [answer("", 404), "fileMissing", /HTTP 404/],
  "a failing server": [answer("", 503), "fileMissing", /HTTP 503/],
  "HTML in its place": [answer("<!doctype html>"), "fileMissing", /HTML in place/],
  "a cut-off file": [answer("\0asm\x01"), "fileDamaged", /file is damaged/],
  "no connection": [
    (t) => t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError("Failed to fetch"))),
    "downloadFailed",
    /offline/,
  ],
  "a strict policy": [
    (t) => {
      answer("")(t);
      const refusal = new WebAssembly.CompileError("Refused, because 'unsafe-eval' is not allowed");
      t.mock.method(WebAssembly, "compile", () => Promise.reject(refusal));
    },
    "wasmBlocked",
    /add 'wasm-unsafe-eval'/,
  ],
  "no WebAssembly": [
    (t) => {
      const { WebAssembly } = globalThis;
      globalThis.WebAssembly = undefined;
      t.after(() => Object.assign(globalThis, { WebAssembly }));
    },
    "wasmOff",
    /no WebAssembly/,
  ],
};
for (const [name, [arrange, key, message]] of Object.entries(START_FAILURES)) {
  test(`a start with ${name} is explained from the first screen's phrases`, async (t) => {
    arrange(t);
    const init = loader(assert.fail, () => "play.wasm");
    const error = await init().catch((error) => error);
    assert.match(error.message, message);
    const sentence = explainStart(error, (key, values) => fill(firstScreen[key], values));
    assert.equal(sentence, fill(firstScreen.loadFailed, { cause: firstScreen[key] }));
  });
}
