// The page's own texts. `core.interface.page` lists every literal that `tr` is given.

import { select } from "./dom.js";
import { prefer, preference } from "./preferences.js";

/** @type {{ language: string, languages: { code: string, name: string }[], words: Record<string, string> }} */
let loaded = { language: "en", languages: [], words: {} };

/** The chosen language, and then the browser's. */
export function wantedLanguages() {
  return [preference("language"), ...navigator.languages].filter(Boolean).join(",");
}

/** @returns {Promise<boolean>} False if the link leads nowhere. */
export async function loadWords() {
  const response = await fetch(`words?${new URLSearchParams({ language: wantedLanguages() })}`);
  if (response.ok) {
    loaded = await response.json();
    document.documentElement.lang = loaded.language;
  }
  return response.status !== 404;
}

/**
 * @param {string} pattern English, in which each `{}` stands for the next part.
 * @param {...(string | number)} parts
 */
export function tr(pattern, ...parts) {
  let next = 0;
  const translated = loaded.words[pattern] ?? pattern;
  return translated.replace(/\{(\d*)\}/g, (_, index) => String(parts[index === "" ? next++ : Number(index)]));
}

export function languagePicker() {
  const options = loaded.languages.map(({ code, name }) => /** @type {[string, string]} */ ([code, name]));
  return select(tr("Language"), options, loaded.language, (code) => {
    prefer("language", code);
    location.reload();
  });
}
