import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../www/i18n/languages.js";
import { firstScreen, otherScreens } from "../../www/i18n/locales/en.js";

const english = { ...firstScreen, ...otherScreens };
const formsOf = (phrase) => (typeof phrase === "string" ? { other: phrase } : phrase);
const placeholdersOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

const [ONE, TWO] = ["{first}", "{first}{second}"];
/** What the core reports with each kind of fault. */
const FACTS = {
  Damaged: "{cause}",
  Move: ONE,
  Cell: TWO,
  Ragged: TWO,
  Row: ONE,
  Column: ONE,
  Rule: "{cause}",
  Format: "{cause}",
  Exponents: TWO,
  Boards: TWO,
  Line: ONE,
  Verse: "{cause}",
  FileDamaged: "{cause}",
  FileTooMany: "{cause}",
  FileGame: ONE,
  FileRecord: ONE,
  Storage: "{reason}",
};

test("every file of words is a language that can be chosen", () => {
  assert.deepEqual(readdirSync("www/i18n/locales").sort(), LANGUAGES.map((tag) => `${tag}.js`).sort());
});

for (const language of LANGUAGES.filter((tag) => tag !== "en")) {
  test(`${language} has every key, placeholder and plural form`, async () => {
    const { default: words } = await import(`../../www/i18n/locales/${language}.js`);
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    for (const [key, phrase] of Object.entries(words)) {
      const [forms, wanted] = [formsOf(phrase), placeholdersOf(formsOf(english[key]).other)];
      // English shows the core's own message. Other languages word its facts.
      const needed = key.startsWith("fault") ? placeholdersOf(FACTS[key.slice(5)] ?? "") : wanted;
      assert.deepEqual(placeholdersOf(forms.other), needed, key);
      for (const form of Object.values(forms))
        assert.ok(
          placeholdersOf(form).every((each) => needed.includes(each)),
          key,
        );
      if (typeof phrase !== "string")
        assert.deepEqual(Object.keys(forms).sort(), pluralCategories.sort(), key);
    }
  });
}
