// Refusals, warnings and progress. They stand in a bar that is always on screen, and a refusal at its field too.
import { button, byId, html } from "./player/dom.js";
import { goTo } from "./focus.js";
import { advisedGames, isPlaced, nameOfGame, pieceId, rowNamed, withPlace } from "./game_rows.js";
import { isFixed, withOptions, withoutPlace } from "./options.js";
import { boardInView, isCurrent, preview, retry } from "./preview.js";
import { priceName } from "./prices.js";
import { redraw, screen, update } from "./screen.js";
import { isReading, readAgain, readWorksheets } from "./task_sources.js";
import { language, nameOf, offers, say, tell } from "./words.js";
import { change, notices, set, undo, work } from "./work.js";

const OF_THE_LESSON = /^(row-|tasks$|task_squares$|groups$)/;
// The form has other controls for these, or none.
const NOT_OPTIONS = ["board", "reuse", "tasks", "blank", "site", "area", "prices", "photo"];

// The form is not at fault, and the same request may well work.
export const isPassing = ({ label, key }) => ["no_server", "web.busy", "web.died", "web.stopping"].includes(label ?? key);

const identity = (message) => JSON.stringify([message.key ?? message.label, message.values, message.place]);
const distinct = (messages) => [...new Map(messages.map((each) => [identity(each), each])).values()];

const faults = () => distinct([...notices().filter(({ kind }) => kind === "fault"), ...preview.faults]);

export const refusedSquares = () => faults().flatMap(({ squares }) => squares ?? []);

export const faultAt = (control) => faults().find(({ field }) => field === control);

function unfold(element) {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function reveal(control) {
  if (!byId(control) && OF_THE_LESSON.test(control)) {
    const index = work.form.rows.findIndex(({ id }) => control.startsWith(`row-${id}-`));
    screen.rowsShown = Math.max(screen.rowsShown, index + 1);
    if (work.form.view !== "lesson") set(["view"], "lesson");
  }
  redraw();
  const element = byId(control) ?? byId(`${control}-file`);
  unfold(element);
  element?.scrollIntoView({ block: "center" });
  element?.focus({ preventScroll: true });
}

function shownValue(name, value) {
  const decimal = (0.5).toLocaleString(language())[1];
  return say(`${name}_names.${value}`) ?? String(value).replace(/(\d)\.(\d)/, `$1${decimal}$2`);
}

function adviceButton(message, advice, index) {
  const reading = message.readings?.[index];
  if (reading) return button(null, tell(reading), () => readAgain(advice, message), { class: "advice reading" });
  const { markings, ...options } = advice;
  const changes = Object.entries(options);
  if (!isReading(advice) && changes.some(([name]) => NOT_OPTIONS.includes(name) || !(name in offers.options) || isFixed(name))) return null;
  const given = changes.filter(([, value]) => value != null);
  const words = given.length || markings
    ? given.map(([name, value]) => (value === true ? nameOf(name) : `${nameOf(name)}: ${shownValue(name, value).replace(/(\d)(c?m)/, "$1\u00a0$2")}`))
    : changes.map(([name]) => say("leave_out", { name: nameOf(name) }));
  if (isReading(advice)) return button(null, words.join(", "), () => readAgain(advice, message), { class: "advice" });
  const typed = Object.fromEntries(changes.map(([name, value]) => [name, typeof value === "boolean" || value == null ? value : String(value)]));
  const more = "task_squares" in advice ? { every_square: advice.task_squares === "all" } : {};
  const form = withOptions(work.form, { ...typed, ...more });
  const games = markings ? advisedGames(markings, form) : { form, words: [] };
  const label = games && [...games.words, ...words].join(", ");
  function take() {
    change(games.form);
    for (const [name] of given) unfold(byId(name));
    goTo(byId(markings ? "markings" : changes[0][0]));
  }
  return label && button(null, label, take, { class: "advice" });
}

function placeButtons({ field, nearest_place: nearest }) {
  const { form } = work;
  if (form.view !== "yard" || !["site", "markings"].includes(field)) return null;
  const row = nearest && rowNamed(nearest.game);
  // The button goes with the refusal, so the keyboard moves on to the plan.
  const offer = (label, changed) => button(null, say(label, { name: row && nameOfGame(row) }), () => (change(changed), goTo((row && byId(pieceId(row))) ?? byId("site-card"))), { class: "advice" });
  return [
    row && offer(form.games.length > 1 ? "games.nearest" : "site.nearest", withPlace(form, row, { x: nearest.x, y: nearest.y })),
    isPlaced(form) && offer(form.games.length > 1 ? "games.arrange" : "site.free", withoutPlace(form)),
  ];
}

export const waysOut = (message) => [
  message.key === "workbooks.one_read" && message.advice
    ? button(null, say("all_worksheets"), () => readWorksheets(message), { class: "advice" })
    : (message.advice ?? []).map((advice, index) => adviceButton(message, advice, index)),
  message.kind === "fault" && placeButtons(message),
  message.field === "board" && message.kind === "fault" && work.past.length > 0 && button(null, say("undo"), undo),
  isPassing(message) && button(null, say("retry"), () => (update({ notices: [] }), retry()), { class: "advice" }),
];

export function errorAt(control) {
  const fault = faultAt(control);
  return fault && html("p", { id: `${control}-error`, class: fault.readings ? "warning" : "error" }, tell(fault));
}

export const wired = (control) => ({
  id: control,
  "aria-invalid": Boolean(faultAt(control)) && "true",
  "aria-describedby": faultAt(control) && `${control}-error`,
});

function entry(message) {
  const isFault = message.kind === "fault";
  function dismiss() {
    if (!message.holds) screen.dismissed.add(identity(message));
    update({ notices: screen.notices.filter((notice) => identity(notice) !== identity(message)) });
  }
  const canShow = isFault && !message.readings && message.field && (byId(message.field) || OF_THE_LESSON.test(message.field));
  return html(
    "li",
    { class: message.readings ? "warning" : isFault ? "error" : message.kind, role: isFault ? "alert" : "status" },
    html("p", null, tell(message, isFault && priceName(message.field))),
    waysOut(message),
    canShow && button(null, say("show"), () => reveal(message.field), { class: "show" }),
    !preview.faults.includes(message) && button(null, "×", dismiss, { class: "dismiss", "aria-label": say("close") }),
  );
}

function progress() {
  const { stop, done } = screen.job;
  const bar = html("progress", { id: "progress", value: done || null, "aria-label": say("working") });
  return html("li", { id: "job", class: "note" }, html("p", null, tell(screen.job)), bar, button("cancel", say("cancel"), () => stop.abort()));
}

export function alerts() {
  const ofBoard = preview.faults.length && !isCurrent() ? [] : (boardInView()?.messages ?? []);
  // A closed warning shows again if it comes true anew.
  if (isCurrent()) screen.dismissed = new Set(ofBoard.map(identity).filter((each) => screen.dismissed.has(each)));
  const warnings = ofBoard.filter((each) => each.kind === "warning" && !screen.dismissed.has(identity(each)));
  const others = distinct([...warnings, ...notices().filter(({ kind }) => kind !== "fault")]);
  return [screen.job && progress(), faults().map(entry), others.map(entry)];
}
