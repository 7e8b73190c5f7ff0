// Where tasks come from: ready decks, a file, or the clipboard.
import { errorAt } from "./alerts.js";
import { deckPicker } from "./decks.js";
import { button, html } from "./player/dom.js";
import { filesButton, labelled, starterLink, textBox } from "./fields.js";
import { hasTasks, valueOf } from "./options.js";
import { pasteSheet } from "./pasting.js";
import { choose } from "./questions.js";
import { numbered, shownRows } from "./rows.js";
import { screen, update } from "./screen.js";
import { ask } from "./server.js";
import { say } from "./words.js";
import { changeLater, notices, work } from "./work.js";

const READING = ["encoding", "separator"];
// The latest sheets, each a file and how to read it, and the rows that they were added to. One may have to be read again.
let latest = null;

// Cells from a spreadsheet are never parted by commas.
async function readOne({ file, how, isPasted }) {
  const sheet = await ask("read/tasks", { tasks: file, lang: valueOf("lang") || null, ...how });
  const isCutAtCommas = sheet.messages.some(({ key, values }) => key === "sheets.split_lines" && values.mark.key === "sheets.comma");
  return isPasted && isCutAtCommas ? readOne({ file, how: { ...how, separator: "none" } }) : sheet;
}

// A warning stands until the cell that it names is corrected, and one about the file while any of its tasks is left.
function whileAsRead({ cells }, rows) {
  const parts = cells[0]?.parts ?? ["text", "picture"];
  const wording = (row) => JSON.stringify(parts.map((part) => row[part]));
  const asRead = new Set((cells.length ? cells.map(({ row }) => rows[row]) : rows).map(wording));
  return (form) => !form.deck && form.rows.some((row) => asRead.has(wording(row)));
}

function read(attempt) {
  latest = attempt;
  return changeLater("tasks", async (messages) => {
    const sheets = [];
    messages.push(...attempt.earlier);
    for (const [index, each] of (await attempt.sheets).entries()) {
      attempt.at = index;
      sheets.push(await readOne(each));
    }
    if (!attempt.isAdded) messages.length = attempt.earlier.length = 0;
    const ofSheet = (index) => (message) => ({ ...message, field: "tasks", sheet: index, ...(message.cells && { holds: whileAsRead(message, sheets[index].rows) }) });
    messages.push(...sheets.flatMap((sheet, index) => sheet.messages.map(ofSheet(index))));
    return (form) => {
      const before = (attempt.kept ??= attempt.isAdded ? shownRows(form) : []);
      const rows = numbered(sheets.flatMap((sheet) => sheet.rows), { ...form, deck: "", rows: [...before, ...form.rows] });
      return { ...form, deck: "", topic: before.length ? form.topic : sheets[0].topic, rows: [...before, ...rows] };
    };
  });
}

// Whether the advice is another way to read the latest file, and no option of the form.
export const isReading = (advice) => Object.keys(advice).every((name) => [...READING, "read_as"].includes(name));

// Earlier answers still hold, since a file may raise several questions.
function readInWays(ways, index = latest.at) {
  const inWays = (sheet) => ways.map((changes) => ({ ...sheet, how: { ...sheet.how, ...changes } }));
  read({ ...latest, sheets: latest.sheets.then((all) => all.toSpliced(index, 1, ...inWays(all[index]))) });
}

export const readAgain = (changes, { sheet }) => latest && readInWays([changes], sheet);

// The advice is a way to read each of them.
export const readWorksheets = ({ advice, sheet }) => latest && readInWays(advice, sheet);

// `sent` is a promise of a list of uploads.
export async function loadSheets(sent, isPasted = false) {
  const count = shownRows().length;
  const answer = hasTasks() && work.form.deck !== "blank" ? await choose("more_rows", ["add", "replace"], { count }) : "replace";
  if (!answer) return;
  // The tasks that are kept keep their warnings, but only the latest sheets can be read another way.
  const earlier = notices().flatMap((warning) => (warning.cells ? [{ ...warning, advice: null, options: null }] : []));
  read({ sheets: sent.then((files) => files.map((file) => ({ file, isPasted }))), isAdded: answer === "add", earlier });
}

// Only for a file whose message asks for them.
function readingChoices() {
  const asking = notices().find(({ field, options }) => field === "tasks" && READING.some((id) => options?.includes(id)));
  if (!latest || !asking) return null;
  const write = (text, id) => update({ drafts: { ...screen.drafts, [id]: text } });
  const again = () => readAgain(Object.fromEntries(READING.map((id) => [id, screen.drafts[id] || null])), asking);
  return [READING.map((id) => labelled(id, say(`option_names.${id}`), textBox(id, screen.drafts[id] ?? "", write))), button("read-again", say("read_again"), again, { class: "wide" })];
}

export const taskSources = () => [
  html("div", { id: "tasks", class: "row wide", tabindex: -1 }, filesButton("tasks-file", say("files.tasks"), loadSheets), starterLink("tasks")),
  html("div", { id: "tasks-fault", class: "wide" }, errorAt("tasks")),
  readingChoices(),
  labelled("paste", say("fields.paste"), html("textarea", { id: "paste", rows: 1, placeholder: say("hints.paste"), onpaste: pasteSheet }), true),
  html("p", { class: "wide quiet" }, say("fields.tasks")),
  deckPicker(),
];
