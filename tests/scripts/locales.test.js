import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, languageFor } from "../../www/i18n/languages.js";
import { firstScreen, otherScreens } from "../../www/i18n/locales/en.js";

const english = { ...firstScreen, ...otherScreens };
const formsOf = (phrase) => (typeof phrase === "string" ? { other: phrase } : phrase);
const placeholdersOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

test("every file of words is a language that can be chosen", () => {
  assert.deepEqual(readdirSync("www/i18n/locales").sort(), LANGUAGES.map((tag) => `${tag}.js`).sort());
});

test("Chinese is chosen by its script, or else by its region's usual script", () => {
  for (const tag of ["zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh_TW.UTF-8"])
    assert.equal(languageFor([tag]), "zh-Hant", tag);
  for (const tag of ["zh", "zh-CN", "zh-SG", "zh-Hans", "zh-Hans-HK", "zh-Latn"])
    assert.equal(languageFor([tag]), "zh-Hans", tag);
});

test("the first preference that has words is chosen, whatever its region or script", () => {
  assert.equal(languageFor(["pt-BR", "zh-TW"]), "pt");
  assert.equal(languageFor(["ja-Latn"]), "ja");
  assert.equal(languageFor([undefined, "", "C", "und", "kok-IN", "de-AT", "fr"]), "de");
  assert.equal(languageFor(["nl-NL"]), "en");
});

for (const language of LANGUAGES.filter((tag) => tag !== "en")) {
  test(`${language} has every key, placeholder and plural form`, async () => {
    const { default: words } = await import(`../../www/i18n/locales/${language}.js`);
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    for (const [key, phrase] of Object.entries(words)) {
      const [forms, wanted] = [formsOf(phrase), placeholdersOf(formsOf(english[key]).other)];
      assert.deepEqual(placeholdersOf(forms.other), wanted, key);
      for (const form of Object.values(forms))
        assert.ok(
          placeholdersOf(form).every((each) => wanted.includes(each)),
          key,
        );
      if (typeof phrase !== "string")
        assert.deepEqual(Object.keys(forms).sort(), pluralCategories.sort(), key);
    }
  });
}
