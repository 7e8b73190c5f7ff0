// The page's wording, which comes from the same language files as the printed sheets.
import { filled } from "./player/dom.js";

// What the server offers: options, decks, the gallery, and the words of every language.
export const offers = {};

export const language = () => document.documentElement.lang;

export const local = () => offers.languages[language()];

export function say(key, values = {}) {
  const lookUp = (path) => path.split(".").reduce((table, step) => (typeof table === "object" ? table[step] : undefined), local().words);
  const text = [lookUp(`web.${key}`), lookUp(key)].find((found) => typeof found === "string");
  return text && filled(text, values);
}

export const nameOf = (option) => say(`option_names.${option}`) ?? say(`fields.${option}`);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// A message from the server brings its text in every language; the page's own has a key in `label`.
// Away from its field, it needs that field's `name`.
export function tell({ texts, label, values, place }, name) {
  if (!texts) return say(label, values);
  return name ? `${name}: ${texts[language()]}` : place ? texts[language()] : capital(texts[language()]);
}

export const number = (value, decimals = 1, least = decimals) =>
  value.toLocaleString(language(), { minimumFractionDigits: least, maximumFractionDigits: decimals });

// As a user of this language would type it.
export const typedNumber = (value, decimals = 2) => value.toLocaleString(language(), { maximumFractionDigits: decimals, useGrouping: false });
