// The yard's games in the form: their names, their places, and what advice makes of them.
import { isBoard, valueOf, withOptions } from "./options.js";
import { boardInView, preview } from "./preview.js";
import { local, offers, say, typedNumber } from "./words.js";
import { withValue, work } from "./work.js";

export const isPicture = (row) => row.kind === offers.games.picture;
const isSameGame = (one, other) => one.kind === other.kind && one.file_name === other.file_name;

// The order in which the server has them.
export const boardFirst = (rows) => [...rows.filter(isBoard), ...rows.filter((row) => !isBoard(row))];

export function nameOfGame(row, rows = work.form.games) {
  const name = isPicture(row) ? row.file_name.replace(/\.[^.]*$/, "") : (local().games[row.kind] ?? row.kind);
  const count = rows.filter((each) => isSameGame(each, row)).findIndex(({ id }) => id === row.id) + 1;
  return count > 1 ? `${name} ${count}` : name;
}

// What the server last made of this row, if anything.
export function drawnGame(row) {
  const games = boardInView()?.yard?.games;
  return games?.[boardFirst(preview.form.games).findIndex((each) => each.id === row.id && isSameGame(each, row))];
}

// A refusal gives a game's place in the server's order. With none, it is about the first.
export const rowNamed = (index) => boardFirst(work.form.games)[index ?? 0];

export const pieceId = (row) => (isBoard(row) ? "site-board" : `site-game-${row.id}`);

export const rowPath = (row, form = work.form) => ["games", form.games.findIndex(({ id }) => id === row.id)];
export const placePath = (row, form = work.form) => (isBoard(row) ? ["site"] : rowPath(row, form));
export const typedPlace = (row, form = work.form) => (isBoard(row) ? form.site : form.games[rowPath(row, form)[1]]);

export const withPlace = (form, row, place) => withValue(form, placePath(row, form), { ...typedPlace(row, form), ...place });

export const isPlaced = (form) => form.games.some((row) => ["x", "y", "turn"].some((part) => typedPlace(row, form)[part]) || Object.keys(row.placing).length > 0);

const plainWidth = (text) => text.replace(",", ".").replace(/\s/g, "").replace(/(\d)m$/, "$1");

// The form after advice such as "snakes:4m,hopscotch", and words for what it changes. Null if it names a game that has no row.
export function advisedGames(list, form) {
  if (form.view !== "yard") return null;
  const [words, left] = [[], [...form.games]];
  for (const [kind, width] of list.split(/,(?!\d)/).map((entry) => entry.split(":"))) {
    const row = left.find((each) => each.kind === kind);
    if (!row) return null;
    left.splice(left.indexOf(row), 1);
    if (!width || plainWidth(width) === plainWidth(isBoard(row) ? valueOf("width", form) : row.width)) continue;
    const metres = typedNumber(Number(plainWidth(width)), 4);
    form = isBoard(row) ? withOptions(form, { width: metres }) : withValue(form, [...rowPath(row), "width"], metres);
    words.push(`${nameOfGame(row)}: ${metres}\u00a0m`);
  }
  const games = form.games.filter(({ id }) => !left.some((row) => row.id === id));
  return { form: { ...form, games }, words: [...words, ...left.map((row) => say("leave_out", { name: nameOfGame(row) }))] };
}
