// The table in which tasks are edited. A row is known by its id, never by its place in the list.
import { errorAt, wired } from "./alerts.js";
import { emojiCredit, pictureSource, setDeck } from "./decks.js";
import { button, byId, html } from "./player/dom.js";
import { selectBox, textBox } from "./fields.js";
import { hasTasks } from "./options.js";
import { pasteInRow } from "./pasting.js";
import { choosePicture } from "./picture_picker.js";
import { preview } from "./preview.js";
import { changeRow, changeRows, numbered, shownRows, squaresOf } from "./rows.js";
import { screen, update } from "./screen.js";
import { backToBoard } from "./stage.js";
import { capital, say } from "./words.js";
import { work } from "./work.js";

// A choice is a question with choices, a poll is one with no right choice, and a deed stands at a ladder or a snake.
const KINDS = ["question", "choice", "poll", "movement", "ladder", "snake", "action"];
const EFFECTS = { forward: "forward", back: "back", "roll again": "again", "miss a turn": "miss" };
const LETTERS = "ABCDEFGH";
// The next row's × slides under the finger, so a second press this soon is taken for the same one.
const DOUBLE_PRESS = 500;
let lastRemoval = -Infinity;

const kindOf = (row) => (row.kind === "question" && row.choices.length ? (row.is_poll ? "poll" : "choice") : row.kind);
const named = (part, number) => ({ "aria-label": `${say(`task.${part}`)} ${number}` });

// It grows with its text, where the browser cannot do that itself.
function area(row, part, number, more) {
  const lines = row[part].split("\n").reduce((count, line) => count + Math.max(1, Math.ceil(line.length / 32)), 0);
  const about = { ...named(part, number), rows: Math.min(lines, 8), placeholder: say(`task.${part}`), onpaste: (event) => pasteInRow(event, row, part), ...more };
  return textBox(`row-${row.id}-${part}`, row[part], (text, id) => changeRow(row.id, { [part]: text }, id), about, "textarea");
}

const rightOnes = (choices) => choices.filter(({ right }) => right).map(({ text }) => text).join("; ");

// The choices that were put by, with the answer as it has been typed since.
function choicesAgain({ spare_choices: spare, answer }) {
  if (!spare?.length) return [{ text: answer, right: true }, { text: "", right: false }];
  if (answer === rightOnes(spare)) return spare;
  const places = [spare.findIndex(({ text }) => text === answer), spare.findIndex(({ right }) => right), Math.min(spare.length, LETTERS.length - 1)];
  return spare.map(({ text }) => ({ text, right: false })).toSpliced(places.find((place) => place >= 0), 1, { text: answer, right: true });
}

// The answer moves between its box and the choices, and the choices are put by, so that a change of kind loses nothing.
function setKind(row, kind) {
  if (kind === "choice" || kind === "poll") {
    const choices = row.choices.length ? row.choices : choicesAgain(row);
    return changeRow(row.id, { kind: "question", choices, is_poll: kind === "poll" });
  }
  changeRow(row.id, row.choices.length ? { kind, answer: rightOnes(row.choices), choices: [], spare_choices: row.choices } : { kind });
}

function choiceList(row) {
  const write = (index, parts, field) => changeRow(row.id, { choices: row.choices.with(index, { ...row.choices[index], ...parts }) }, field);
  const line = ({ text, right }, index) => {
    const [id, letter] = [`row-${row.id}-choice-${index}`, LETTERS[index]];
    const mark = { id: `${id}-right`, type: "checkbox", checked: right, "aria-label": `${say("task.right")} ${letter}`, title: say("task.right") };
    const box = textBox(id, text, (typed) => write(index, { text: typed }, id), { "aria-label": `${say("task.choice")} ${letter}`, placeholder: letter });
    return html("div", { class: "line" }, !row.is_poll && html("input", { ...mark, onchange: ({ target }) => write(index, { right: target.checked }) }), box);
  };
  function add() {
    changeRow(row.id, { choices: [...row.choices, { text: "", right: false }] });
    byId(`row-${row.id}-choice-${row.choices.length}`).focus();
  }
  const lines = html("div", { ...wired(`row-${row.id}-answer`), class: "answer-choices", role: "group", tabindex: -1 }, row.choices.map(line));
  return [lines, row.choices.length < LETTERS.length && button(`row-${row.id}-add-choice`, say("task.add_choice"), add, { class: "chip" })];
}

function effectChoices(row, number) {
  const effects = Object.entries(EFFECTS).map(([effect, key]) => [effect, say(`task.effects.${key}`)]);
  const by = textBox(`row-${row.id}-by`, row.by, (text, id) => changeRow(row.id, { by: text }, id), { ...named("by", number), inputmode: "numeric", class: "short" });
  const effect = selectBox(`row-${row.id}-effect`, row.effect, effects, (chosen) => changeRow(row.id, { effect: chosen }), named("effect", number));
  return html("div", { class: "line" }, effect, ["forward", "back"].includes(row.effect) && by);
}

function answerCell(row, number) {
  if (["choice", "poll"].includes(kindOf(row))) return choiceList(row);
  if (row.kind === "action") return effectChoices(row, number);
  return area(row, "answer", number, ["ladder", "snake"].includes(row.kind) && { placeholder: say("task.outcome") });
}

function remove(row, { detail, timeStamp }) {
  if (detail > 1 || (detail && timeStamp - lastRemoval < DOUBLE_PRESS)) return;
  lastRemoval = timeStamp;
  const rows = shownRows();
  const index = rows.findIndex(({ id }) => id === row.id);
  const next = rows[index + 1] ?? rows[index - 1];
  if (screen.placing === row.id) screen.placing = null;
  changeRows((all) => all.filter(({ id }) => id !== row.id));
  (byId(`row-${next?.id}-remove`) ?? byId("add-task")).focus({ preventScroll: true });
}

function squareCell(row, number) {
  function place({ detail }) {
    // The keyboard cannot press a square, and cards alone show none.
    if (!detail || !preview.board?.box) return byId(`row-${row.id}-pin`).focus();
    backToBoard();
    update({ placing: screen.placing === row.id ? null : row.id });
    byId("stage").scrollIntoView({ block: "nearest" });
  }
  const about = { ...named("square", number), inputmode: "numeric", placeholder: squaresOf(row.id).join(", ") || say("task.pile") };
  const state = { "aria-pressed": String(screen.placing === row.id), ...named("place", number), title: say(row.pin ? "task.pinned" : "task.place"), class: "icon place" };
  return html(
    "div",
    { class: `line square ${row.pin ? "pinned" : ""}` },
    textBox(`row-${row.id}-pin`, row.pin, (text, id) => changeRow(row.id, { pin: text }, id), about),
    button(`row-${row.id}-place`, "📌", place, state),
  );
}

function taskRow(row, index) {
  const [id, number] = [`row-${row.id}`, index + 1];
  const face = row.picture ? html("img", { src: pictureSource(row.picture), alt: "", loading: "lazy" }) : "🙂";
  return html(
    "li",
    { id, class: "task-row" },
    html("span", { class: "quiet count" }, number),
    button(null, face, () => choosePicture(row), { ...wired(`${id}-picture`), ...named("picture", number), title: say("task.picture"), class: `icon picture ${row.picture ? "" : "none"}` }),
    html("div", { class: "text" }, area(row, "text", number)),
    html("div", { class: "answer" }, answerCell(row, number)),
    selectBox(`${id}-kind`, kindOf(row), KINDS.map((kind) => [kind, capital(say(`task.${kind}`))]), (kind) => setKind(row, kind), { ...named("kind", number), class: "kind" }),
    textBox(`${id}-level`, row.level, (text, field) => changeRow(row.id, { level: text }, field), { ...named("level", number), class: "level", placeholder: say("task.level") }),
    squareCell(row, number),
    button(`${id}-remove`, "×", (event) => remove(row, event), { "aria-label": `${say("remove")} ${number}`, class: "icon remove" }),
    html("div", { class: "faults" }, ["text", "answer", "pin", "by", "picture"].map((part) => errorAt(`${id}-${part}`))),
  );
}

// A new task goes first, since tasks take squares in their order.
function addTask() {
  const [row] = numbered([{}], work.form);
  changeRows((rows) => [row, ...rows]);
  byId(`row-${row.id}-text`).focus();
}

export function taskTable() {
  const rows = shownRows();
  const isDealing = Boolean(work.form.deck) && !rows.length;
  const headings = ["text", "answer", "kind", "level", "square"].map((part) => html("span", { class: part }, say(`task.${part}`)));
  return html(
    "section",
    { id: "task-table", class: "card" },
    html(
      "div",
      { class: "row" },
      button("add-task", say("task.add"), addTask, { disabled: isDealing }),
      button("blank-tasks", say("task.blank"), () => setDeck(work.form.deck === "blank" ? "" : "blank"), { "aria-pressed": String(work.form.deck === "blank") }),
      button("clear-tasks", say("task.clear"), () => setDeck(""), { "aria-disabled": !hasTasks() && "true" }),
    ),
    rows.length > 0 && html("div", { id: "task-head", class: "task-row quiet", "aria-hidden": "true" }, headings),
    html("ol", { id: "task-rows" }, rows.slice(0, screen.rowsShown).map(taskRow)),
    rows.length > screen.rowsShown && button("more-tasks", say("task.more"), () => update({ rowsShown: screen.rowsShown + 200 })),
    rows.some(({ picture }) => /[^ -~]|^count /.test(picture ?? "")) && emojiCredit(),
  );
}
