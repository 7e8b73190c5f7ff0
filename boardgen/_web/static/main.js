// The page as a whole.
import { choicesForm, VIEW_NAMES } from "./choices.js";
import { apply, makeFile, redo, refresh, retell, undo, viewJob } from "./design.js";
import { button, byId, html, show } from "./dom.js";
import { conflictList, editableBoard, jumpList } from "./editor.js";
import { fileButton, setValue } from "./fields.js";
import { simulationCard, timeFigures } from "./figures.js";
import { openGame } from "./game.js";
import { taskTable } from "./lesson.js";
import { ask } from "./server.js";
import { onChange, recall, screen, state } from "./state.js";
import { catalogue, say, tell } from "./words.js";
import { paintedBoard, yardFigures, yardPictures } from "./yard.js";

async function loadLanguage(lang) {
  Object.assign(catalogue, await ask(`catalogue?lang=${encodeURIComponent(lang)}`));
  state.lang = document.documentElement.lang = lang;
}

function header() {
  const open = (view) => () => {
    Object.assign(screen, { placing: null, yard: null });
    state.view = view;
    refresh();
  };
  show(byId("views"), VIEW_NAMES.map((view) => button(`view-${view}`, say(`views.${view}`), open(view), { "aria-current": view === state.view && "page" })));
  const languages = catalogue.offers.languages.filter(({ name }) => catalogue.page_languages.includes(name)).map(({ name, description }) => html("option", { value: name, selected: name === state.lang }, description));
  const working = screen.job != null;
  show(
    byId("actions"),
    html("select", { id: "language", "aria-label": say("language"), onchange: ({ target }) => loadLanguage(target.value).then(retell) }, languages),
    fileButton("open", say("open"), (board) => apply({ board }, { field: "board" }), { accept: ".json,.toml" }),
    button("save", say("save"), () => makeFile("new"), { disabled: working }),
    button("download", say(`download.${state.view}`), () => makeFile(viewJob()), { class: "primary", disabled: working }),
    html("progress", { id: "progress", "aria-label": say("working"), title: tell(screen.job), value: screen.job?.done || null, hidden: !working }),
  );
}

function tools() {
  const toggleEditing = () => {
    screen.editing = !screen.editing;
    draw();
  };
  return [
    button("another", say("another"), () => setValue("seed", String(Math.floor(Math.random() * 1e6)))),
    button("edit", say("edit"), toggleEditing, { "aria-pressed": String(screen.editing) }),
    button("undo", say("undo"), undo, { disabled: !state.past.length }),
    button("redo", say("redo"), redo, { disabled: !state.future.length }),
    button("play", say("play"), openGame),
  ];
}

// An error stands beside its field, unfolded if need be; one with no field on the page goes under the board.
function messages() {
  const beside = screen.error?.field && byId(`${screen.error.field}-error`);
  if (beside?.closest("details")) beside.closest("details").open = true;
  return [
    html("p", { id: "refusal", class: "error", role: "alert", hidden: !screen.error || Boolean(beside) }, tell(screen.error)),
    html("p", { class: "warning", hidden: screen.placing == null }, say("task.click")),
    conflictList(),
    screen.notes.map((note) => html("p", { class: note.kind === "note" ? "note" : "warning" }, tell(note))),
  ];
}

function draw() {
  if (!screen.preview) return show(byId("messages"), tell(screen.error));
  const yard = state.view === "yard";
  header();
  show(byId("choices"), choicesForm());
  show(byId("tools"), tools());
  show(byId("board"), yard && screen.yard && !screen.editing ? paintedBoard() : editableBoard());
  show(byId("editing"), screen.editing && jumpList());
  show(byId("below"), state.view === "lesson" && taskTable(), yard && yardPictures(), screen.simulation && simulationCard());
  show(byId("figures"), yard && screen.yard && yardFigures(), timeFigures());
  show(byId("messages"), messages());
  document.querySelector("main").setAttribute("aria-busy", String(screen.waiting > 0));
}

function shortcuts(event) {
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea") || byId("game").open) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

await recall();
await loadLanguage(state.lang ?? navigator.language.slice(0, 2)).catch(() => loadLanguage("en"));
onChange(draw);
document.addEventListener("keydown", shortcuts);
byId("choices").addEventListener("submit", (event) => event.preventDefault());
await refresh();
if (!screen.preview) {
  // A remembered option is refused. Show the board without the options, so that it can be mended.
  const [error, values] = [screen.error, state.values];
  state.values = Object.fromEntries(Object.keys(values).map((view) => [view, {}]));
  await refresh();
  Object.assign(state, { values });
  Object.assign(screen, { error });
  draw();
}
