// The form's column: each view's common choices, with the rest folded away.
import { colourChoices } from "./colours.js";
import { button, html } from "./player/dom.js";
import { field, fields, folded, group, labelled, ownFile, selectBox, shapePicker, switchField, themePicker, titledGroup } from "./fields.js";
import { matGames, yardGames } from "./games.js";
import { jobButton } from "./jobs.js";
import { hasBoard, hasTasks, setOptions, valueOf } from "./options.js";
import { photoChoices } from "./photo.js";
import { priceChoices } from "./prices.js";
import { choose } from "./questions.js";
import { siteChoices } from "./site.js";
import { isUnsaved } from "./starting.js";
import { taskSources } from "./task_sources.js";
import { minutesSlider } from "./time.js";
import { local, nameOf, offers, say } from "./words.js";
import { set, work } from "./work.js";

function rulesField() {
  const holds = (rules) => Object.entries(rules).every(([name, value]) => (valueOf(name) || offers.options[name].default) === value);
  const preset = Object.keys(offers.presets).find((name) => holds(offers.presets[name])) ?? "";
  const choices = [...(preset ? [] : [["", say("own_rules")]]), ...Object.keys(offers.presets).map((name) => [name, say(`rules_names.${name}`)])];
  return labelled("rules", nameOf("rules"), selectBox("rules", preset, choices, (name) => setOptions(offers.presets[name])), true);
}

// Left alone, it follows the tasks, so it has three states.
function pictureRules() {
  const states = { auto: "", yes: true, no: false };
  const state = Object.keys(states).find((name) => states[name] === valueOf("picture_rules"));
  const choices = Object.keys(states).map((name) => [name, say(`three_ways.${name}`)]);
  return labelled("picture_rules", nameOf("picture_rules"), selectBox("picture_rules", state, choices, (name) => setOptions({ picture_rules: states[name] })));
}

async function release() {
  if (!isUnsaved("layout") || (await choose("lose_layout", ["go_on"]))) set(["layout"], null);
}

const fixedLayout = () =>
  work.form.layout && html("div", { id: "fixed", class: "wide note" }, html("p", null, say("fixed")), button("release", say("release"), release));

const tasksElsewhere = () =>
  hasTasks() && work.form.view !== "lesson" && html("div", { id: "has-tasks", class: "wide note" }, html("p", null, say("has_tasks")), button("to-lesson", say("views.lesson"), () => set(["view"], "lesson")));

const taskSquares = () => [
  switchField("every_square", say("fields.every_square"), valueOf("every_square") === true, (on) => setOptions({ every_square: on, task_squares: "" })),
  field("task_squares", false, { disabled: valueOf("every_square") === true || !hasTasks() }),
];

const gameTitle = () => (work.form.view === "yard" ? local().games[offers.games.board] : say("groups.game"));

// The bell sets the playing time itself.
const game = (...more) => titledGroup("game", gameTitle(), fixedLayout(), tasksElsewhere(), shapePicker(), fields("squares", "players"), rulesField(), (!valueOf("play_for") || valueOf("minutes")) && minutesSlider(), more);
const look = () => [themePicker(), field("title", true), fields("mono", "slides")];
const birthday = () => folded("birthday", ownFile("portrait"), field("names", true));
const ownPictures = () => folded("pictures", ["background", "start_picture", "finish_picture"].map((name) => ownFile(name)), ownFile("theme", "theme"));

const VIEWS = {
  table: () => [
    game(),
    group("print", look(), fields("size", "lang")),
    folded("poster", fields("orientation", "tile", "width", "square", "pack", "make_your_own")),
    birthday(),
    ownPictures(),
  ],
  lesson: () => [
    group("tasks", taskSources(), taskSquares(), field("groups"), field("wrong", true)),
    game(fields("within", "play_for")),
    group("print", look(), fields("size", "lang"), field("instructions", true), fields("one_file", "pack", "maths")),
    folded("for_each", field("group_levels", true), field("group_names", true), fields("task_lang", "min_text"), pictureRules()),
    folded("more_lesson", fields("copies", "orientation", "in_order", "no_rules", "duplex", "cards_only"), ownFile("logo")),
    birthday(),
    ownPictures(),
  ],
  yard: () => [
    group("games", yardGames()),
    group("painting", hasBoard() && field("style"), field("crew"), field("paint", true), colourChoices(), field("repaint")),
    group("site", siteChoices()),
    hasBoard() && game(),
    folded("photo", photoChoices()),
    folded("prices", priceChoices()),
    folded("more_yard", hasBoard() && fields("method", "edition", "line_width"), fields("stencils", "sheet", "bridge"), field("title", false, hasBoard() && !work.form.games[1] ? {} : { placeholder: "" }), fields("lang", "speeds", "own_kit", "own_digits"), ownFile("paint", "paint"), ownFile("speeds", "speeds")),
  ],
  mat: () => [
    group("mat", matGames(), fields("width", "roll"), hasBoard() ? look() : field("title", true, { placeholder: "" }), fields("lang", "cmyk")),
    hasBoard() && game(),
    folded("prices", priceChoices()),
    folded("more_mat", hasBoard() && field("square"), fields("scale", "bleed", "corner", "overlap"), field("material", true), ownFile("icc")),
    hasBoard() && ownPictures(),
  ],
};

export const VIEW_NAMES = Object.keys(VIEWS);

export function choicesForm() {
  const isLesson = work.form.view === "lesson";
  // A lesson has the SCORM button above the board.
  const jobs = ["report", "picture", "simulate", ...(isLesson ? [] : ["scorm"])].map((name) => jobButton(name, say(name), name));
  return html(
    "div",
    { id: `${work.form.view}-choices` },
    VIEWS[work.form.view](),
    hasBoard() && folded("more_board", fields("snakes", "ladders", "columns", "seed", "difficulty"), !isLesson && field("within")),
    hasBoard() && folded(
      "more_rules",
      fields("entry", "finish", "pawns", "teams", "until", "die", "turn_seconds", "task_seconds", "success"),
      !isLesson && [field("play_for"), field("wrong", true)],
      fields("capture", "extra_roll"),
    ),
    folded("more_files", ownFile("font"), ownFile("lang", "language"), hasBoard() && html("div", { class: "row wide" }, jobs)),
  );
}
