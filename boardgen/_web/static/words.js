// The page's wording, which comes from the same language files as the printed sheets.

export const catalogue = { offers: {}, options: {}, words: {} };

export function say(key, values = {}) {
  const lookUp = (path) => path.split(".").reduce((table, step) => (typeof table === "object" ? table[step] : undefined), catalogue.words);
  const text = lookUp(`web.${key}`) ?? lookUp(key);
  return text?.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// A message from the server brings its text in every language; the page's own has a key in `label`.
export const tell = (message) =>
  message?.texts?.[document.documentElement.lang] ?? (message?.label && say(message.label)) ?? message?.error;

export const number = (value, decimals = 1) =>
  value.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
