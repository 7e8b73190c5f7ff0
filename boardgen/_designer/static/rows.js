// The list of tasks in the form.
import { hasTasks, valueOf, withOptions } from "./options.js";
import { isCurrent, preview } from "./preview.js";
import { offers } from "./words.js";
import { change, work } from "./work.js";

const LESSON_SQUARES = "30";

// A deck's tasks are dealt by the server. They show in the table, and the first edit makes them the user's own.
export function shownRows(form = work.form) {
  if (!form.deck) return form.rows;
  return preview.form?.deck === form.deck ? preview.board.deck_rows : [];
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

export const changeRows = (edit, field) => change({ ...withOwnRows(withPlacesSeen(work.form)), deck: "", rows: edit(shownRows()) }, field);

export const changeRow = (id, parts, field) => changeRows((rows) => rows.map((row) => (row.id === id ? { ...row, ...parts } : row)), field);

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
