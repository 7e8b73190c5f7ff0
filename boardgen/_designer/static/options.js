// Options in the form: where each is kept, and what else gives way when one is set.
import { offers } from "./words.js";
import { change, withValue, work } from "./work.js";

// Of each of these, the one that was set last holds.
const RIVALS = [["minutes", "difficulty"], ["width", "square", "tile"]];

const pathOf = (name, form) => ["values", offers.shared.includes(name) ? "shared" : form.view, name];

export const valueOf = (name, form = work.form) => pathOf(name, form).reduce((holder, key) => holder?.[key], form) ?? "";

export function withOptions(form, options) {
  const rivals = RIVALS.filter((names) => names.some((name) => options[name])).flat().map((name) => [name, ""]);
  return [...rivals, ...Object.entries(options)].reduce((each, [name, value]) => withValue(each, pathOf(name, each), value ?? ""), form);
}

export const setOptions = (options, field) => change(withOptions(work.form, options), field);

// On a board from a file, or one that was edited by hand, nothing may search for another layout.
export const isFixed = (name) => Boolean(work.form.layout) && [...offers.shaping, "around_obstacles"].includes(name);

// A place on the site suits one board on one site. Another board would shrink to fit it.
const NO_PLACE = { x: "", y: "", turn: "" };
export const withoutPlace = (form) => ({ ...form, site: { ...form.site, ...NO_PLACE }, games: form.games.map((row) => ({ ...row, ...NO_PLACE, placing: {} })) });

export const isBoard = (row) => row.kind === offers.games.board;

// A yard or a mat may have other games in its place.
export const hasBoard = (form = work.form) => ({ yard: form.games, mat: [form.mat_game] })[form.view]?.some(isBoard) ?? true;

export const hasTasks = (form = work.form) => Boolean(form.deck || form.rows.length);

export function firstForm(lang) {
  const values = { shared: { lang, every_square: true }, table: {}, lesson: {}, yard: {}, mat: {} };
  return { ...offers.empty.form, values };
}
