// Reads what a child typed, and compares it with the task's `mark`.
// A verdict is { right }, { nearly: the spelling }, { doubt } for a person to judge, or { waits: the key of a text that says why }.

const UNREADABLE = { waits: "unreadable" };
const ARTICLE = /^(an?|the|to|der|die|das|eine?|el|la|los|las|una?|en|ett|att)\s+/i;
const STEM_LETTERS = 4;
const PLAIN_LETTERS = { ł: "l", ß: "ss", ø: "o", æ: "ae", œ: "oe", đ: "d", ı: "i", ґ: "г", і: "i", "'": "" };

const commonDivisor = (one, other) => (other ? commonDivisor(other, one % other) : one);

// Exact, and spelt as Python spells a fraction.
function exactValue(sign, top, bottom) {
  const common = commonDivisor(top, bottom);
  return `${top ? sign : ""}${top / common}/${bottom / common}`.replace(/\/1$/, "");
}

// 1,250 has two readings where the comma is not the decimal mark.
function numberReadings(typed, decimal) {
  const [, sign, digits] = typed.trim().replace(/−/g, "-").replace(/\s+/g, " ").match(/^(-?) ?(.*)$/);
  const fraction = digits.match(/^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/);
  if (fraction) {
    const [whole, top, bottom] = fraction.slice(1).map((each) => BigInt(each || 0));
    if (!bottom) return [];
    const isTidy = !whole || top < bottom;
    const forms = { fraction: isTidy, mixed: whole && isTidy, improper: !whole, lowest: isTidy && bottom > 1 && commonDivisor(top, bottom) < 2 };
    return [{ value: exactValue(sign, whole * bottom + top, bottom), spelling: `${sign}${whole ? `${whole} ` : ""}${top}/${bottom}`, forms }];
  }
  const grouped = digits.match(/^[1-9]\d{0,2}([ .,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/);
  const spellings = [digits, ...(grouped && grouped[1] !== decimal ? [digits.split(grouped[1]).join("")] : [])];
  return spellings
    .filter((each) => /^(\d+|\d*[.,]\d+)$/.test(each))
    .map((each) => {
      const [whole, places = ""] = each.split(/[.,]/);
      const value = exactValue(sign, BigInt(whole + places), BigInt(`1${"0".repeat(places.length)}`));
      return { value, spelling: `${sign}${BigInt(whole || 0)}${places && "."}${places}`, forms: { decimal: true, lowest: !places } };
    });
}

// With no unit chosen, the number may be in any of them.
function markNumber(mark, typed, unit) {
  const readings = numberReadings(typed, mark.decimal);
  const values = (mark.units[unit] ? [mark.units[unit]] : mark.units).flatMap((each) => each.values);
  const isRight = ({ value, spelling, forms }) =>
    values.includes(value) && (mark.forms || []).every((form) => forms[form]) && spelling !== mark.retyped && spelling === (mark.exactly || spelling);
  return readings.length ? { right: readings.some(isRight) } : UNREADABLE;
}

function markTime(mark, typed) {
  const found = typed.trim().match(/^(\d\d?)(?:[:., ]?(\d\d))?$/);
  if (!found) return UNREADABLE;
  const [hours, minutes] = [Number(found[1]), Number(found[2] || 0)];
  return { right: minutes < 60 && mark.minutes.includes(hours * 60 + minutes) };
}

function markWord(mark, typed) {
  const folded = (text) => text.toLowerCase().replace(/[’‘ʼ`´]/g, "'").normalize("NFC").replace(/[^\p{L}\p{M}\p{N}']/gu, "");
  const plain = (text) => folded(text).normalize("NFD").replace(/\p{M}/gu, "").replace(/./g, (letter) => (letter in PLAIN_LETTERS ? PLAIN_LETTERS[letter] : letter));
  const withoutUmlauts = (text) => folded(text).replace(/[äöü]/g, "$&e");
  if (!plain(typed)) return UNREADABLE;
  if (/^\d+$/.test(folded(typed))) return { waits: "use_letters" };
  const tries = [typed, ...(mark.bare ? [typed.trim().replace(ARTICLE, "")] : [])];
  // In capitals, ß is SS.
  const isSame = (word, each) => folded(each) === folded(word) || (each === each.toUpperCase() && folded(each) === folded(word.toUpperCase()));
  if (mark.words.some((word) => tries.some((each) => isSame(word, each)))) return { right: true };
  const nearly = !mark.strict && mark.words.find((word) => tries.some((each) => [plain(word), plain(withoutUmlauts(word))].includes(plain(each))));
  if (nearly) return { nearly };
  // "Shakespeare" may do for "William Shakespeare", but "New York" not for "New Delhi". Only a person can tell.
  const stems = (text) => text.trim().replace(ARTICLE, "").split(/\s+/).map((word) => plain(word).slice(0, STEM_LETTERS));
  const overlaps = (own, given) => own.length + given.length > 2 && own.some((stem) => given.includes(stem));
  return mark.loose && mark.words.some((word) => overlaps(stems(word), stems(typed))) ? { doubt: true } : { right: false };
}

export const markTyped = (mark, typed, unit) => ({ number: markNumber, time: markTime, word: markWord })[mark.kind](mark, typed, unit);
