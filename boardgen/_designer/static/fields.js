// Labelled controls. Each shows what the form holds, and writes to it at every key press.
import { errorAt, faultAt, wired } from "./alerts.js";
import { button, html } from "./player/dom.js";
import { hasBoard, isFixed, setOptions, valueOf, withOptions } from "./options.js";
import { isCurrent, preview } from "./preview.js";
import { mainFiles, withTheirPictures } from "./uploads.js";
import { capital, language, nameOf, offers, say } from "./words.js";
import { changeLater, notify, work } from "./work.js";

// So many letters fit a list that has half the form's width.
const SHORT_CHOICE = 13;

export function labelled(id, label, control, wide = false) {
  const isLong = [...([control].flat()[0].options ?? [])].some(({ text }) => text.length > SHORT_CHOICE);
  return html("div", { id: `${id}-field`, class: `field ${wide || isLong || faultAt(id) ? "wide" : ""}` }, html("label", { for: id }, label), control, errorAt(id));
}

// `write` gets the text and the control's id.
export const textBox = (id, value, write, more, tag = "input") =>
  html(tag, { ...wired(id), ...more, value, autocomplete: "off", oninput: ({ target }) => write(target.value, id) });

export const selectBox = (id, value, choices, write, more) =>
  html(
    "select",
    { ...wired(id), ...more, value, onchange: ({ target }) => write(target.value) },
    choices.map(([choice, text]) => html("option", { value: choice }, text)),
  );

export function switchField(id, label, checked, write, more) {
  const box = html("input", { ...wired(id), type: "checkbox", checked, onchange: ({ target }) => write(target.checked), ...more });
  return html("div", { id: `${id}-field`, class: "field wide" }, html("label", { class: "switch" }, box, label), errorAt(id));
}

function chooser(id, text, onFiles, more) {
  function onchange({ target }) {
    if (target.files.length) onFiles([...target.files]);
    target.value = "";
  }
  return html("label", { id: `${id}-button`, class: "button" }, text, html("input", { id, type: "file", onchange, ...more }));
}

// `onFile` is called at once, with a promise of the upload, so that a download can wait for it.
export const fileButton = (id, text, onFile, more) =>
  chooser(id, text, (files) => {
    const names = mainFiles(files).map(({ name }) => name);
    if (names.length > 1) return notify({ kind: "fault", label: "one_file", values: { names: names.join(", ") } });
    onFile(withTheirPictures(files).then(([only]) => only));
  }, more);

// Likewise, with a list of uploads.
export const filesButton = (id, text, onFiles) => chooser(id, text, (files) => onFiles(withTheirPictures(files)), { multiple: true });

export const starterLink = (name) => html("a", { href: `api/templates/${name}?lang=${language()}`, download: "" }, say("starter"));

export function ownFile(name, template) {
  const file = valueOf(name).name;
  const take = (sent) => changeLater(name, () => sent.then((upload) => (form) => withOptions(form, { [name]: upload })));
  return html(
    "div",
    { class: "field wide", id: `${name}-own` },
    html(
      "div",
      { class: "row" },
      fileButton(`${name}-file`, say(`files.${name}`), take),
      template && starterLink(template),
      file && button(`${name}-remove`, `${file} ×`, () => setOptions({ [name]: name === "lang" ? language() : "" }), { title: say("remove"), class: "chip" }),
    ),
    !offers.options[name].choices && errorAt(name),
  );
}

// What the board came out with, for an option that was left to the designer.
const fact = (name) => preview.board?.facts[name];

// Left alone, the paint follows the stencils, and the cost of a wrong answer follows the tasks.
const AUTOMATIC = {
  wrong: () => isCurrent() && say(`wrong_names.${fact("wrong")}`),
  speeds: () => say(`speeds_names.${valueOf("stencils") === "none" ? "volunteers" : "firm"}`),
  paint: (names = isCurrent() && preview.board.yard?.paint) => names && (names[language()] ?? names.en),
};

const unchosen = (name) => (name in AUTOMATIC ? say("automatic") : name === "task_lang" ? say("as_printed") : "–");

// Under the list, where it has room to wrap. It keeps its line while the answer is awaited.
const cameTo = (name) => name in AUTOMATIC && !valueOf(name) && html("small", { id: `${name}-came-to`, class: "quiet" }, capital(AUTOMATIC[name]() || "\u00a0"));

function choiceBox(name, { choices, default: usual }, more) {
  const value = valueOf(name) || (usual ?? "");
  const text = (choice) => say(`${name}_names.${choice}`) ?? (name === "style" ? say(`styles.${choice}`) : name.endsWith("lang") ? offers.language_names[choice] : choice);
  const listed = choices.map((choice) => [choice, text(choice)]);
  // An upload, or a value from a board file, may be none of the choices.
  const own = value && !choices.includes(value) ? [[value.name ?? value, value.name ?? value]] : [];
  const unlisted = [...(usual == null ? [["", unchosen(name)]] : []), ...own];
  return selectBox(name, value.name ?? value, [...unlisted, ...listed], (choice) => choice === value.name || setOptions({ [name]: choice }), more);
}

export function field(name, wide = false, more = {}) {
  const about = offers.options[name];
  const unit = offers.units[name];
  const label = (name === "width" && !hasBoard() ? say("option_names.site_width") : (say(`fields.${name}`) ?? say(`option_names.${name}`))) + (unit ? `, ${unit}` : "");
  const state = { disabled: isFixed(name), ...more };
  if (about.kind === "boolean") return switchField(name, label, valueOf(name) === true && !isFixed(name), (on) => setOptions({ [name]: on }), state);
  if (about.choices) return labelled(name, label, [choiceBox(name, about, state), cameTo(name)], wide);
  const box = textBox(name, isFixed(name) ? (fact(name) ?? "") : valueOf(name), (text) => setOptions({ [name]: text }, name), {
    placeholder: isFixed(name) ? "" : (fact(name) ?? say(`hints.${name}`) ?? String(about.default ?? "").replace(/mm$/, "")),
    inputmode: { integer: "numeric", number: "decimal" }[about.kind],
    ...state,
  });
  return labelled(name, label, box, wide);
}

export const fields = (...names) => names.map((name) => field(name));

export const titledGroup = (name, title, ...children) =>
  html("fieldset", { id: `${name}-group` }, html("legend", null, title), html("div", { class: "grid" }, children));

export const group = (name, ...children) => titledGroup(name, say(`groups.${name}`), children);

// It unfolds by itself when something in it is refused. Closed, it shows the options that are typed in it.
export function fold(id, title, children) {
  const inside = html("div", { class: "grid" }, children);
  const typed = [...inside.querySelectorAll("input:not([type], :disabled)")].filter(({ id, value }) => value && id in offers.options && value !== String(offers.options[id].default));
  const held = typed.length > 0 && html("span", { class: "quiet held" }, typed.map(({ id, value }) => `${nameOf(id)}: ${value}`).join(" · "));
  return html("details", { id: `${id}-group`, open: Boolean(inside.querySelector(".error")) }, html("summary", null, title, held), inside);
}

export const folded = (name, ...children) => fold(name, say(`groups.${name}`), children);

const NO_THUMBNAIL = "static/pictures/theme-plain.webp";

// Radio buttons that show pictures.
export function picturePicker(name, chosen) {
  const tile = (choice) => {
    const onchange = () => setOptions({ [name]: choice });
    const radio = html("input", { id: `${name}-${choice}`, type: "radio", name, checked: choice === chosen, disabled: isFixed(name), onchange });
    // A theme or shape may have no thumbnail or translated name yet.
    const onerror = ({ target }) => target.src.endsWith(NO_THUMBNAIL) || (target.src = NO_THUMBNAIL);
    const thumbnail = html("img", { src: `static/pictures/${name}-${choice}.webp`, alt: "", onerror });
    return html("label", { class: "tile" }, radio, thumbnail, say(`${name}_names.${choice}`) ?? capital(choice));
  };
  const tiles = html("div", { class: `tiles ${name}s` }, offers.options[name].choices.map(tile));
  return html("div", { id: name, class: "field wide", role: "radiogroup", "aria-label": say(`fields.${name}`), tabindex: -1 }, tiles, errorAt(name));
}

export const shapePicker = () => picturePicker("shape", work.form.layout ? fact("shape") : valueOf("shape") || "grid");

export const themePicker = () => picturePicker("theme", valueOf("theme") || offers.options.theme.default);
