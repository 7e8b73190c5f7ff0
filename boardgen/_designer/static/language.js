// The language of the page.
import { selectBox } from "./fields.js";
import { setOptions, valueOf } from "./options.js";
import { redraw } from "./screen.js";
import { language, offers, say } from "./words.js";

const LANGUAGE = "boardgen-language";

export function recallLanguage() {
  document.documentElement.lang = [localStorage.getItem(LANGUAGE), navigator.language.slice(0, 2), "en"].find((code) => code in offers.languages);
}

// The print follows, unless it has a language of its own.
function switchTo(code) {
  const isFollowing = valueOf("lang") === language();
  document.documentElement.lang = code;
  localStorage.setItem(LANGUAGE, code);
  if (isFollowing) setOptions({ lang: code });
  redraw();
}

export function languageBox(id, onSwitch) {
  const languages = Object.keys(offers.languages).map((code) => [code, offers.language_names[code]]);
  return selectBox(id, language(), languages, (code) => (switchTo(code), onSwitch?.()), { "aria-label": say("language"), class: "language" });
}
