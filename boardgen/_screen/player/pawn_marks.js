// A short mark for each player's pawns. No two are alike, so nobody has to tell pawns by colour.
import { isComputerSeat } from "./turns.js";

// A flag, or a character with its accents, skin tone and joined emoji. Safari 14.0 has no Intl.Segmenter.
const GRAPHEME = /\p{Regional_Indicator}{2}|\S(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\S?)*/gu;

export const graphemesOf = (text) => text.normalize().match(GRAPHEME) || [];

export const letterOf = (seat) => String.fromCharCode(65 + seat);

// "Team 2" gives T2, "Anna Kos" AK, and Marta beside Maria gives Mt. Where a name has no such mark, the list has a gap.
function marksToTry(name, initial, rivals) {
  const lettersOf = (text) => graphemesOf(text.toLowerCase());
  const letters = lettersOf(name);
  const number = (name.match(/\d+/g) || []).pop();
  const lastWord = name.split(/\s+/).slice(1).pop();
  const ownLetter = letters.find((letter, at) => at > 0 && rivals.every((rival) => lettersOf(rival)[at] !== letter));
  const hasTwin = rivals.some((rival) => rival.toLowerCase() === name.toLowerCase());
  const endings = [number && number.slice(-2), lastWord && graphemesOf(lastWord.toUpperCase())[0], ownLetter, letters[1]];
  return endings.map((ending) => !hasTwin && ending && initial + ending);
}

// A seat with no name is "Player C", and has the C.
export function pawnMarks(kit, { names, computer }) {
  const known = names.map((name, seat) => (isComputerSeat({ names, computer }, seat) ? kit.words.computer : name.trim()));
  const initials = known.map((name, seat) => graphemesOf(name.toUpperCase())[0] || letterOf(seat));
  const wishes = known.map((name, seat) => {
    const rivals = known.filter((_, other) => other !== seat && initials[other] === initials[seat]);
    if (!name || !rivals.length) return [initials[seat]];
    return [...marksToTry(name, initials[seat], rivals), ...names.map((_, count) => initials[seat] + (count + 1))];
  });
  const marks = names.map(() => "");
  const isFree = (mark) => mark && !marks.some((taken) => taken.toLowerCase() === mark.toLowerCase());
  // Everyone's first wish comes before anyone's second.
  for (let rank = 0; wishes.some((own) => rank < own.length); rank++) {
    wishes.forEach((own, seat) => {
      if (!marks[seat] && isFree(own[rank])) marks[seat] = own[rank];
    });
  }
  return marks;
}
