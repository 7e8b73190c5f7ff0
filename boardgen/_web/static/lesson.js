// Tasks: where they come from, and the table in which they are edited.
import { apply, editBoard, isAsDesigned, redesign } from "./design.js";
import { button, byId, html } from "./dom.js";
import { errorAt, fileButton, wired } from "./fields.js";
import { upload } from "./server.js";
import { redraw, screen, state } from "./state.js";
import { catalogue, say } from "./words.js";

const PLACE = { field: "task-table" };
const LESSON_SQUARES = 36;
const READING = ["encoding", "separator"];

function load(options) {
  const [encoding, separator] = READING.map((id) => (options.tasks?.data && byId(id).value) || null);
  const asked = { ...options, encoding, separator };
  if (state.values.lesson.every_square) return fillEverySquare(asked, { field: "tasks" });
  return apply({ ...asked, board: withoutLesson([]) }, { field: "tasks" });
}

const withoutLesson = (tasks) => ({ ...state.board, tasks, layout: "plain", lanes: {} });

// A board that nobody has shaped or edited gives way to one made for a lesson.
function fillEverySquare(options, place) {
  const { tasks } = state.board;
  const kept = options.tasks || options.blank ? [] : tasks;
  if (!isAsDesigned()) return apply({ ...options, task_squares: "all", board: { ...state.board, tasks: kept } }, place);
  return redesign({ ...options, task_squares: "all", squares: state.values.shared.squares ?? LESSON_SQUARES }, place);
}

const hasTasks = () => state.board.tasks.some(({ kind }) => [undefined, "question", "movement"].includes(kind));

export function everySquare() {
  function onchange({ target }) {
    state.values.lesson.every_square = target.checked;
    const place = { field: "task_squares" };
    if (!hasTasks()) return redraw();
    if (target.checked) return fillEverySquare({}, place);
    const once = state.board.tasks.filter((task, index, all) => all.findIndex((other) => other.text === task.text && other.picture === task.picture) === index);
    apply({ board: withoutLesson(once), task_squares: Math.round(state.board.squares / 5) }, place);
  }
  const checked = hasTasks() && !screen.waiting ? screen.preview.every_square : Boolean(state.values.lesson.every_square);
  const box = html("input", { id: "every_square", type: "checkbox", checked, onchange });
  return html("div", { class: "field wide" }, html("label", { class: "switch" }, box, say("fields.every_square")));
}

async function paste(event) {
  event.preventDefault();
  load({ tasks: await upload(new File([event.clipboardData.getData("text/plain")], `${say("pasted")}.tsv`)) });
}

export function taskSources() {
  const decks = catalogue.offers.decks.map(({ example, description }) => html("option", { value: example }, description));
  const labelled = (id, control) => html("div", { class: "field wide" }, html("label", { for: id }, say(`fields.${id}`)), control);
  const deck = { ...wired("tasks"), list: "decks", placeholder: "times:2,5,10", "data-typing": "yes" };
  const named = [screen.error, ...screen.notes].flatMap((message) => message?.options ?? []);
  const unsure = READING.some((id) => named.includes(id) || byId(id)?.value);
  return [
    html(
      "div",
      { class: "row wide" },
      fileButton("tasks-file", say("files.tasks"), (file) => load({ tasks: file }), { multiple: true }),
      html("a", { href: `api/templates/tasks?lang=${state.lang}`, download: "" }, say("starter")),
    ),
    labelled("paste", html("textarea", { id: "paste", rows: 1, placeholder: say("hints.paste"), onpaste: paste })),
    labelled("tasks", html("input", { ...deck, onchange: ({ target }) => target.value && load({ tasks: target.value }) })),
    html("datalist", { id: "decks" }, decks),
    html("div", { class: "wide" }, errorAt("tasks")),
    html(
      "div",
      { class: "grid wide", hidden: !unsure },
      READING.map((id) => labelled(id, html("input", { id, "data-typing": "yes" }))),
    ),
  ];
}

function taskRow(task, index) {
  const set = (key, read) => ({ target }) => {
    const value = read(target.value);
    editBoard(({ tasks }) => (tasks[index][key] = value), PLACE);
  };
  const about = (key) => ({ id: `task-${index}-${key}`, "aria-label": `${say(`task.${key}`)} ${index + 1}` });
  const cell = (key, read, more) => html("td", null, html("input", { ...about(key), value: task[key] ?? "", onchange: set(key, read), ...more }));
  const kinds = ["question", "movement", ...(["ladder", "snake", "action"].includes(task.kind) ? [task.kind] : [])].map((kind) => html("option", { value: kind, selected: kind === task.kind }, say(`task.${kind}`)));
  const startPlacing = () => {
    screen.placing = screen.placing === index ? null : index;
    redraw();
    byId("board").scrollIntoView({ block: "nearest", behavior: "smooth" });
  };
  const remove = () => editBoard(({ tasks }) => tasks.splice(index, 1), PLACE);
  return html(
    "tr",
    null,
    cell("text", (text) => text, { placeholder: task.picture && say("task.picture") }),
    cell("answer", (text) => text || null),
    html("td", null, html("select", { ...about("kind"), onchange: set("kind", (kind) => kind) }, kinds)),
    cell("square", (text) => text.trim() || null, { inputmode: "numeric", placeholder: say("task.pile") }),
    html(
      "td",
      null,
      button(`task-${index}-place`, say("task.place"), startPlacing, { "aria-pressed": String(screen.placing === index) }),
      button(`task-${index}-remove`, "×", remove, { "aria-label": `${say("remove")} ${index + 1}` }),
    ),
  );
}

export function taskTable() {
  const { tasks } = state.board;
  const showMore = (count) => {
    screen.tasksShown += count;
    redraw();
  };
  async function add() {
    await editBoard((board) => board.tasks.unshift({ text: "", answer: null, square: null }), PLACE);
    byId("task-0-text")?.focus();
  }
  const header = ["text", "answer", "kind", "square"].map((key) => html("th", { scope: "col" }, say(`task.${key}`)));
  return html(
    "section",
    { id: "task-table", class: "card" },
    html(
      "div",
      { class: "row" },
      button("add-task", say("task.add"), add),
      button("blank-tasks", say("task.blank"), () => load({ blank: true })),
      button("clear-tasks", say("task.clear"), () => editBoard((board) => (board.tasks = []), PLACE), { disabled: !tasks.length }),
    ),
    errorAt("task-table"),
    html("table", { hidden: !tasks.length }, html("thead", null, html("tr", null, header, html("td"))), html("tbody", null, tasks.slice(0, screen.tasksShown).map(taskRow))),
    button("more-tasks", say("task.more"), () => showMore(200), { hidden: tasks.length <= screen.tasksShown }),
  );
}
