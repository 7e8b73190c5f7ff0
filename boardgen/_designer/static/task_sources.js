// Where tasks come from: ready decks, a file, or the clipboard.
import { errorAt } from "./alerts.js";
import { deckPicker } from "./decks.js";
import { button, html } from "./player/dom.js";
import { fileButton, labelled, starterLink, textBox } from "./fields.js";
import { hasTasks, valueOf } from "./options.js";
import { choose } from "./questions.js";
import { numbered, shownRows } from "./rows.js";
import { screen, update } from "./screen.js";
import { ask, upload } from "./server.js";
import { say } from "./words.js";
import { changeLater, notify, work } from "./work.js";

const READING = ["encoding", "separator"];
// The latest file and the rows that it was added to, in case it must be read again in another way.
let latest = null;

function read(sent, kept, how = {}) {
  const attempt = (latest = { sent, kept, how });
  return changeLater("tasks", async () => {
    const { rows, topic, messages } = await ask("read/tasks", { tasks: await sent, lang: valueOf("lang") || null, ...how });
    notify(...messages.map((message) => ({ ...message, field: "tasks" })));
    return (form) => {
      const before = attempt.kept === true ? shownRows(form) : attempt.kept || [];
      attempt.kept = before;
      return { ...form, deck: "", topic: before.length ? form.topic : topic, rows: [...before, ...numbered(rows, { ...form, deck: "", rows: [...before, ...form.rows] })] };
    };
  });
}

// Whether the advice is another way to read the latest file, and no option of the form.
export const isReading = (advice) => Object.keys(advice).every((name) => [...READING, "read_as"].includes(name));

// Earlier answers still hold, since a file may raise several questions.
export const readAgain = (changes) => latest && read(latest.sent, latest.kept, { ...latest.how, ...changes });

async function load(sent) {
  const count = shownRows().length;
  const answer = hasTasks() && work.form.deck !== "blank" ? await choose("more_rows", ["add", "replace"], { count }) : "replace";
  if (answer) read(sent, answer === "add");
}

// Cells from a spreadsheet have tabs between them. In a task's own box, text without any is just text.
export function pasteRows(event) {
  const text = event.clipboardData.getData("text/plain");
  if (event.target.id !== "paste" && !/\S.*\t|\t.*\S/s.test(text.trim())) return;
  event.preventDefault();
  if (text.trim()) load(upload(new File([text], `${say("pasted")}.tsv`)));
}

// Only for a file whose message asks for them.
function readingChoices() {
  const asked = screen.notices.filter(({ field }) => field === "tasks").flatMap(({ options }) => options ?? []);
  if (!latest || !READING.some((id) => asked.includes(id))) return null;
  const write = (text, id) => update({ drafts: { ...screen.drafts, [id]: text } });
  const again = () => readAgain(Object.fromEntries(READING.map((id) => [id, screen.drafts[id] || null])));
  return [READING.map((id) => labelled(id, say(`option_names.${id}`), textBox(id, screen.drafts[id] ?? "", write))), button("read-again", say("read_again"), again, { class: "wide" })];
}

export const taskSources = () => [
  html("div", { id: "tasks", class: "row wide", tabindex: -1 }, fileButton("tasks-file", say("files.tasks"), load, { multiple: true }), starterLink("tasks")),
  html("div", { id: "tasks-fault", class: "wide" }, errorAt("tasks")),
  readingChoices(),
  labelled("paste", say("fields.paste"), html("textarea", { id: "paste", rows: 1, placeholder: say("hints.paste"), onpaste: pasteRows }), true),
  html("p", { class: "wide quiet" }, say("fields.tasks")),
  deckPicker(),
];
