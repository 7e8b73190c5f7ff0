// Tasks from the clipboard. Cells from a spreadsheet have tabs between them, but one column has only line breaks.
import { choose } from "./questions.js";
import { changeRow, changeRows, edited, numbered } from "./rows.js";
import { upload } from "./server.js";
import { loadSheets } from "./task_sources.js";
import { say } from "./words.js";
import { work } from "./work.js";

// A spreadsheet quotes a cell that has a line break in it.
const CELL = /(?:"((?:[^"]|"")*\n(?:[^"]|"")*)"|(.*))(?:\n|$)/g;

const pasted = (event) => event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
const cellsOf = (text) => [...text.matchAll(CELL)].filter(([whole]) => whole).map(([, quoted, plain]) => (quoted?.replaceAll('""', '"') ?? plain).trim());

export function pasteSheet(event) {
  const text = pasted(event);
  event.preventDefault();
  if (text.trim()) loadSheets(Promise.all([upload(new File([text], `${say("pasted")}.tsv`))]), true);
}

// Each gets a new row here, so that no task is overwritten.
function withTexts(rows, index, cells) {
  const texts = cells.filter(Boolean);
  const here = rows[index].text.trim() ? rows[index] : edited(rows[index], { text: texts.shift() });
  return rows.toSpliced(index, 1, here, ...numbered(texts.map((text) => ({ text })), work.form));
}

// They go down from this row, as in a spreadsheet. One with no task left gets a row, which asks for its text.
function withAnswers(rows, index, cells) {
  const added = numbered(cells.slice(rows.length - index).map((answer) => ({ answer })), work.form);
  const asAnswered = (row, answer) => edited(row, { answer, choices: [], spare_choices: row.choices.length ? row.choices : row.spare_choices });
  return [...rows.map((row, at) => (cells[at - index] ? asAnswered(row, cells[at - index]) : row)), ...added];
}

// Several lines may be a column or one long task, and only the user knows.
export async function pasteInRow(event, { id }, part) {
  const text = pasted(event);
  if (/\S.*\t|\t.*\S/s.test(text.trim())) return pasteSheet(event);
  const cells = cellsOf(text.trimEnd());
  const count = cells.filter(Boolean).length;
  if (count < 2) return;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.target;
  const answer = await choose("many_lines", ["each_line", "one_box"], { count });
  if (answer === "one_box") changeRow(id, { [part]: value.slice(0, selectionStart) + text.trimEnd() + value.slice(selectionEnd) });
  if (answer === "each_line") changeRows((rows) => (part === "text" ? withTexts : withAnswers)(rows, rows.findIndex((row) => row.id === id), cells));
}
