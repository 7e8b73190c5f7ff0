// The middle of the page: the sheet that will print, and the way to the other sheets.
import { waysOut } from "./alerts.js";
import { button, html } from "./player/dom.js";
import { conflictList, jumpList, marks, placeTask } from "./editor.js";
import { jobButton } from "./jobs.js";
import { hasBoard, withOptions } from "./options.js";
import { openGame } from "./play.js";
import { boardInView, isCurrent, preview } from "./preview.js";
import { choose } from "./questions.js";
import { withNothingCleared } from "./rows.js";
import { redraw, screen, update } from "./screen.js";
import { ask, faultOf, pictureUrl } from "./server.js";
import { sitePlan } from "./site_plan.js";
import { number, say, tell } from "./words.js";
import { changeLater, isWaiting, notify, redo, undo, work } from "./work.js";

// The page that was asked for in place of the board's, and the last that came. A change to the form ends both.
let leaf = null;

const leafNow = () => (leaf?.form === work.form ? leaf : null);

export const backToBoard = () => (leaf = null);

async function turnTo(page) {
  const { form } = work;
  if (page === (preview.board.page ?? -1)) {
    backToBoard();
    return redraw();
  }
  const isLoading = leafNow() && leaf.came?.page !== leaf.page;
  leaf = { ...leafNow(), form, page };
  redraw();
  while (!isLoading && leaf?.form === form && leaf.came?.page !== leaf.page) {
    const came = await ask(`leaf?page=${leaf.page}`, form).catch((error) => notify(faultOf(error)));
    if (leaf?.form === form) leaf = came && { form, came, page: Math.min(leaf.page, came.pages - 1) };
    redraw();
  }
}

// A poster, a yard and a mat are shown whole before their first page.
function pager(board) {
  const page = leafNow()?.page ?? board.page ?? -1;
  const pages = leafNow()?.came?.pages ?? board.pages;
  const turn = (id, sign, to, may) => button(id, sign, () => may && turnTo(to), { "aria-label": say(`pages.${id.replace("-page", "")}`), "aria-disabled": !may && "true" });
  const where = page < 0 ? say(board.has_board && !board.yard?.games[1] ? "pages.whole" : "games.whole") : say("pages.number", { page: page + 1, pages: pages ?? "…" });
  return html(
    "div",
    { id: "pager", class: "row" },
    turn("previous-page", "‹", page - 1, isCurrent() && page > (board.page == null ? -1 : 0)),
    html("span", { id: "page-number", "aria-live": "polite" }, where),
    turn("next-page", "›", page + 1, isCurrent() && (pages == null || page < pages - 1)),
  );
}

const metres = (millimetres) => `${number(millimetres / 1000, 3, 2)} m`;

// A narrow panel shows its number alone, and the figures beside the mat give its width.
function matPanels({ width, height, panels }) {
  const share = (length) => `${(length / width) * 100}%`;
  const panel = (each, index) =>
    html("div", { class: "panel", style: `left: ${share(each.left)}; width: ${share(each.width)}` }, html("span", null, index + 1, html("b", null, `: ${metres(each.width)}`)));
  return [
    html("div", { id: "panels" }, panels.length > 1 && panels.map(panel)),
    html("p", { class: "measure across" }, metres(width)),
    html("p", { class: "measure up" }, metres(height)),
  ];
}

function sheet(board) {
  const other = leafNow();
  if (other?.came) {
    const picture = html("img", { id: "leaf", src: pictureUrl("leaf", other.came.picture), alt: other.came.file, "data-page": other.came.page });
    return html("div", { id: "other-page", class: other.came.page !== other.page && "stale" }, picture);
  }
  const ratio = board.box ? board.box[2] / board.box[3] : Math.SQRT1_2;
  const mode = screen.placing != null ? "placing" : screen.editing ? "editing" : "";
  const classes = ["frame", mode, board.mat && "mat", (other || !isCurrent()) && "stale"].filter(Boolean).join(" ");
  const about = { id: "surface", class: classes, style: `--ratio: ${ratio}; --square: ${board.box ? 100 / board.box[2] : 0}%`, onclick: placeTask, "data-board": board.id, "data-box": board.box?.join(" ") };
  return html("div", about, html("img", { id: "sheet", src: pictureUrl("sheet", board.picture), alt: say(board.has_board && !board.yard?.games[1] ? "board_picture" : "groups.games") }), board.box && board.has_board && marks(), board.mat && matPanels(board.mat));
}

async function anotherBoard() {
  if (work.form.layout && !(await choose("lose_layout", ["go_on"]))) return;
  const freed = (form) => ({ ...form, layout: null, rows: withNothingCleared(form.rows) });
  const form = freed(work.form);
  changeLater("seed", async () => {
    const seed = String(await ask("another", form));
    return (latest) => withOptions(freed(latest), { seed });
  });
}

function tools() {
  function toggleEditing() {
    backToBoard();
    update({ editing: !screen.editing, placing: null });
  }
  return html(
    "div",
    { id: "tools" },
    hasBoard() && [button("another", say("another"), anotherBoard), button("edit", say("edit"), toggleEditing, { "aria-pressed": String(screen.editing) })],
    button("undo", say("undo"), undo, { "aria-disabled": !work.past.length && !isWaiting() && "true" }),
    button("redo", say("redo"), redo, { "aria-disabled": (!work.future.length || isWaiting()) && "true" }),
    hasBoard() && [button("play", `▶ ${say("play")}`, openGame), jobButton("game-file", say("game_file"), "game")],
    work.form.view === "lesson" && jobButton("scorm", "Moodle", "scorm", { title: say("scorm"), "aria-label": say("scorm") }),
  );
}

// Where there is a site, the place on it matters most, except while the board itself is being edited.
export function stage() {
  const board = boardInView();
  const pictures = [
    work.form.view === "yard" && sitePlan(),
    html("div", { id: "board", tabindex: -1 }, board ? [sheet(board), pager(board)] : html("div", { class: "no-sheet" }, say(preview.faults.length ? "nothing_yet" : "drawing"))),
  ];
  return [tools(), screen.placing != null && html("p", { id: "placing", class: "warning" }, say("task.click")), screen.editing && hasBoard() ? pictures.reverse() : pictures];
}

export const beside = () => hasBoard() && [conflictList(), screen.editing && jumpList()];

// What the server chose for the user, and why.
export function notes() {
  const told = (isCurrent() ? preview.board.messages : []).filter(({ kind }) => kind === "note");
  return html("div", { id: "notes" }, told.map((note) => html("div", { class: "note" }, html("p", null, tell(note)), waysOut(note))));
}
