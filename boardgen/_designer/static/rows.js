// The list of tasks in the form.
import { hasTasks, valueOf, withOptions } from "./options.js";
import { isCurrent, preview } from "./preview.js";
import { offers } from "./words.js";
import { change, work } from "./work.js";

const LESSON_SQUARES = "30";

const WORDING = ["text", "answer", "choices", "picture", "prompt", "lang"];

// A deck's tasks are dealt by the server. The first edit makes them the user's own, but the server still words the rest.
export function shownRows(form = work.form) {
  if (form.deck) return preview.form?.deck === form.deck ? preview.board.deck_rows : [];
  const worded = new Map(preview.board?.deck_rows.map((row) => [JSON.stringify(row.dealt), row]));
  return form.rows.map((row) => {
    const fresh = row.dealt && worded.get(JSON.stringify(row.dealt));
    return fresh ? { ...row, ...Object.fromEntries(WORDING.map((part) => [part, fresh[part]])) } : row;
  });
}

export const squaresOf = (id) => (preview.board?.layout.places ?? []).filter(([row, square]) => row === id && square).map(([, square]) => square);

// Tasks that are typed one by one, or left blank, are no list yet to choose a board's size by.
export function withLessonSize(form) {
  const isFirst = !hasTasks(form) && !form.layout && !valueOf("squares", form) && valueOf("every_square", form);
  return isFirst ? withOptions(form, { squares: LESSON_SQUARES }) : form;
}

// A deck's tasks become the user's own, on the squares where they lie.
function withOwnRows(form) {
  if (preview.form?.deck !== form.deck || !form.deck) return withLessonSize(form);
  const { facts, topic } = preview.board;
  const size = form.layout || valueOf("squares", form) ? {} : { squares: String(facts.squares), columns: String(facts.columns) };
  return { ...withOptions(form, { ...size, in_order: true }), topic };
}

// On a fixed layout, tasks keep the squares on which the user last saw them.
export function withPlacesSeen(form) {
  if (!form.layout || !isCurrent()) return form;
  const { places, dealt } = preview.board.layout;
  return { ...form, layout: { ...form.layout, places, dealt } };
}

export const withNothingCleared = (rows) => rows.map((row) => (row.cleared_square ? { ...row, cleared_square: null } : row));

// Jumps that were laid out round the pins stay so when there is a further pin. Taking back a pin that moved them does not count.
function withPinsCleared(before, rows) {
  if (!rows.some(({ pin }) => pin.trim())) return withNothingCleared(rows);
  const moved = isCurrent() && preview.board.messages.find(({ key }) => key === "design.moved_for_pins");
  const pinBefore = new Map(before.map(({ id, pin }) => [id, Number(pin) || null]));
  const repinned = rows.filter(({ id, pin }) => (Number(pin) || null) !== pinBefore.get(id) && pinBefore.has(id));
  if (!moved || !repinned.length || repinned.some(({ id }) => moved.values.squares.includes(pinBefore.get(id)))) return rows;
  return rows.map((row) => ({ ...row, cleared_square: pinBefore.get(row.id) ?? null }));
}

export function withRows(form, edit) {
  const before = shownRows(form);
  return { ...withOwnRows(withPlacesSeen(form)), deck: "", rows: withPinsCleared(before, edit(before)) };
}

export const changeRows = (edit, field) => change(withRows(work.form, edit), field);

export function edited(row, parts) {
  const isReworded = WORDING.some((part) => part in parts && JSON.stringify(parts[part]) !== JSON.stringify(row[part]));
  return { ...row, ...parts, ...(isReworded && { dealt: null }) };
}

export const withRow = (form, id, parts) => withRows(form, (rows) => rows.map((row) => (row.id === id ? edited(row, parts) : row)));

export const changeRow = (id, parts, field) => change(withRow(work.form, id, parts), field);

// Ids are never used twice, since a fixed layout remembers squares by them.
export function numbered(rows, form) {
  const used = [...shownRows(form).map(({ id }) => id), ...(form.layout?.places ?? []).map(([id]) => id)];
  const last = used.reduce((most, id) => Math.max(most, id), 0);
  return rows.map((row, index) => ({ ...offers.empty.row, ...row, id: last + index + 1 }));
}

// A task that was pinned there takes this one's pin, or none.
export function pinTo(rows, id, square) {
  const left = rows.find((row) => row.id === id)?.pin;
  if (left == null) return rows;
  return rows.map((row) => (row.id === id ? { ...row, pin: String(square) } : Number(row.pin) === square ? { ...row, pin: left } : row));
}
