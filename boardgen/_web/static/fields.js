// One labelled control for each option. Kinds, choices and defaults come from the server's own models.
import { apply, editBoard, redesign, refresh, SHAPING } from "./design.js";
import { button, html } from "./dom.js";
import { uploadWithPictures } from "./server.js";
import { screen, state } from "./state.js";
import { catalogue, say, tell } from "./words.js";

const SHARED = [...SHAPING, "theme", "mono", "title", "font", "lang", "turn_seconds", "task_seconds"];
const NAMED = { theme: "themes", paint: "paints", size: "papers", tile: "papers", lang: "languages" };
// These act once on the board, and are not remembered.
const ONCE = ["rules", "task_squares"];

const described = (name) => Object.values(catalogue.options).find((options) => name in options)[name];
const isRule = (name) => name === "players" || name in state.board.rules;
const home = (name) => state.values[SHARED.includes(name) ? "shared" : state.view];

export function valueOf(name) {
  if (name === "rules") return screen.preview.preset;
  if (name === "task_squares") return state.board.tasks.filter((task) => task.square).length;
  return isRule(name) ? (state.board[name] ?? state.board.rules[name]) : home(name)[name];
}

export function setValue(name, value) {
  if (name === "teams" && value === "") return editBoard((board) => (board.rules.teams = null), { field: name });
  if (isRule(name) || ONCE.includes(name)) return apply({ [name]: value === "" ? null : value }, { field: name });
  if (value === "" || value == null) delete home(name)[name];
  else home(name)[name] = value;
  const rival = { minutes: "difficulty", difficulty: "minutes", width: "square", square: "width" }[name];
  if (rival && value) delete home(name)[rival];
  return SHAPING.includes(name) ? redesign() : refresh();
}

export function errorAt(name) {
  const message = screen.error?.field === name ? tell(screen.error) : null;
  return html("p", { id: `${name}-error`, class: "error", role: "alert", hidden: !message }, message);
}

export const wired = (name) => ({
  id: name,
  "aria-describedby": `${name}-error`,
  "aria-invalid": screen.error?.field === name && "true",
});

const languageName = (code) => catalogue.offers.languages.find(({ name }) => name === code).description;

function choices(name, { choices, default: usual }) {
  const value = valueOf(name) ?? (name === "lang" ? state.lang : usual);
  const offered = choices ?? catalogue.offers[NAMED[name]].map((offer) => offer.name);
  const text = (choice) => say(`${name}_names.${choice}`) ?? (name === "lang" ? languageName(choice) : null) ?? (name === "style" ? say(`styles.${choice}`) : choice);
  const unlisted = value && !offered.includes(value) ? (value.name ?? value) : "–";
  return html(
    "select",
    { ...wired(name), onchange: ({ target }) => setValue(name, target.value) },
    html("option", { value: "", hidden: offered.includes(value) && (usual != null || isRule(name)) }, unlisted),
    offered.map((choice) => html("option", { value: choice, selected: choice === value }, text(choice))),
  );
}

export function fileButton(id, text, onFiles, more) {
  async function onchange({ target }) {
    if (target.files.length) onFiles(await uploadWithPictures(target.files));
    target.value = "";
  }
  return html("label", { class: "button" }, text, html("input", { id, type: "file", onchange, ...more }));
}

export function ownFile(name, template = name) {
  const file = valueOf(name)?.name;
  return html(
    "div",
    { class: "field wide", id: `${name}-own` },
    html(
      "div",
      { class: "row" },
      fileButton(`${name}-file`, say(`files.${name}`), (file) => setValue(name, file), { multiple: name === "prices" }),
      template && html("a", { href: `api/templates/${template}?lang=${state.lang}`, download: "" }, say("starter")),
      file && button(`${name}-remove`, `${file} ×`, () => setValue(name, null), { title: say("remove") }),
    ),
    !(name in NAMED) && errorAt(name),
  );
}

export function field(name, wide = false) {
  const about = described(name);
  const label = say(`fields.${name}`) ?? say(`option_names.${name}`);
  if (about.kind === "boolean") {
    const onchange = ({ target }) => setValue(name, target.checked);
    const box = html("input", { ...wired(name), type: "checkbox", checked: Boolean(valueOf(name)), onchange });
    return html("div", { class: "field wide" }, html("label", { class: "switch" }, box, label), errorAt(name));
  }
  const control =
    about.choices || name in NAMED
      ? choices(name, about)
      : html("input", {
          ...wired(name),
          value: valueOf(name) ?? "",
          placeholder: say(`hints.${name}`) ?? state.board.pace?.[name] ?? about.default,
          inputmode: { integer: "numeric", number: "decimal" }[about.kind],
          onchange: ({ target }) => setValue(name, target.value.trim()),
        });
  const isWide = wide || screen.error?.field === name;
  return html("div", { class: `field ${isWide ? "wide" : ""}` }, html("label", { for: name }, label), control, errorAt(name));
}

export const fields = (...names) => names.map((name) => field(name));

export const group = (name, ...children) =>
  html("fieldset", { id: `${name}-group` }, html("legend", null, say(`groups.${name}`)), html("div", { class: "grid" }, children));

export const folded = (name, ...children) =>
  html("details", { id: `${name}-group` }, html("summary", null, say(`groups.${name}`)), html("div", { class: "grid" }, children));
