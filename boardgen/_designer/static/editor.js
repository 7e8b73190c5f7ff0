// Editing by hand: handles on the ends of the jumps, and pins. An edit changes the form at once, and the picture follows.
import { errorAt, refusedSquares } from "./alerts.js";
import { button, byId, html } from "./player/dom.js";
import { at, draggable, dragOf, onArrow, pointOf } from "./drag.js";
import { textBox } from "./fields.js";
import { boardInView, isCurrent, preview } from "./preview.js";
import { changeRows, pinTo, shownRows, withPlacesSeen } from "./rows.js";
import { screen, update } from "./screen.js";
import { say, tell } from "./words.js";
import { change, notify, work } from "./work.js";

const kindOf = ([start, end]) => (end > start ? "ladder" : "snake");
const nameOfJump = (pair) => say(`board.${kindOf(pair)}`, { start: pair[0], end: pair[1] });
const centreOf = (square) => preview.board.centres[square - 1];

// Null while the picture shows some other board than the form's.
function layoutNow() {
  return work.form.layout ?? (isCurrent() ? preview.board.layout : null);
}

const isPictured = (layout) => Boolean(layout) && [preview.board.layout.track, preview.form.layout?.track].includes(layout.track);

function setJumps(edit) {
  const layout = layoutNow();
  if (!layout) return;
  // Another count of squares would deal other tasks, so a lone board's deck becomes its own list.
  const { deck } = work.form;
  const keepsDeal = deck && deck !== "blank" && isCurrent() && preview.board.times.length === 1;
  const tasks = keepsDeal ? { deck: "", rows: shownRows() } : {};
  change(withPlacesSeen({ ...work.form, ...tasks, layout: { ...layout, jumps: edit(layout.jumps) } }));
}

const squareAt = ([x, y]) => preview.board.centres.findIndex(([across, up]) => Math.abs(across - x) <= 0.5 && Math.abs(up - y) <= 0.5) + 1;

// The squares that way, nearest first, across any open ground.
function squaresFrom(square, [across, down]) {
  const [[x, y], [, , width, height]] = [centreOf(square), preview.board.box];
  return Array.from({ length: Math.ceil(Math.max(width, height)) }, (_, step) => squareAt([x + across * (step + 1), y + down * (step + 1)])).filter(Boolean);
}

// The arrow keys pass over these. The server has the last word, and marks any other square that it refuses.
function takenFor(index, which) {
  const { jumps } = layoutNow();
  const others = jumps.filter((_, other) => other !== index);
  const forStart = [...others.flat(), preview.board.centres.length, ...work.form.rows.map(({ pin }) => Number(pin))];
  return which ? others.map(([start]) => start) : forStart;
}

// Past its other end, a snake would be a ladder.
const keepsItsKind = (pair, which, square) => square !== pair[1 - which] && kindOf(pair.with(which, square)) === kindOf(pair);

function moveEnd(index, which, square) {
  const pair = layoutNow().jumps[index];
  if (!square || square === pair[which]) return;
  if (keepsItsKind(pair, which, square)) setJumps((jumps) => jumps.with(index, pair.with(which, square)));
  else notify({ kind: "fault", label: `upside_down.${kindOf(pair)}`, values: { square }, squares: [square] });
}

function removeJump(index, nextFocus) {
  setJumps((jumps) => jumps.toSpliced(index, 1));
  (byId(nextFocus(index)) ?? byId(nextFocus(index - 1)) ?? byId("edit")).focus({ preventScroll: true });
}

function handle(pair, index, which) {
  const { box, ends } = preview.board;
  const id = `jump-${index}-${which ? "end" : "start"}`;
  const point = (dragOf(id)?.moved && dragOf(id).to) || (ends[`${kindOf(pair)}-${pair.join("-")}`]?.[which] ?? centreOf(pair[which]));
  const step = onArrow((way) => {
    const now = layoutNow().jumps[index];
    moveEnd(index, which, squaresFrom(now[which], way).find((square) => square !== now[1 - which] && !takenFor(index, which).includes(square)));
  });
  const onkeydown = (event) => (["Delete", "Backspace"].includes(event.key) ? removeJump(index, (next) => `jump-${next}-start`) : step(event));
  return (
    point &&
    html("button", {
      ...draggable(id, box, ({ to }) => moveEnd(index, which, squareAt(to))),
      type: "button",
      class: "handle",
      style: at(point, box),
      "data-end": `${kindOf(pair)}-${pair.join("-")}-${which ? "end" : "start"}`,
      "aria-label": say("handle", { name: nameOfJump(pair), square: pair[which] }),
      onkeydown,
    })
  );
}

export function placeTask(event) {
  const square = screen.placing != null && preview.board.box && squareAt(pointOf(event, event.currentTarget, preview.board.box));
  if (!square) return;
  const id = screen.placing;
  screen.placing = null;
  changeRows((rows) => pinTo(rows, id, square));
  byId(`row-${id}-place`)?.focus({ preventScroll: true });
}

// What lies on the board's picture.
export function marks() {
  const { box, conflicts } = preview.board;
  const layout = layoutNow();
  const pinned = shownRows().map(({ pin }) => centreOf(Number(pin))).filter(Boolean);
  return [
    html("div", null, pinned.map(([x, y]) => html("span", { class: "pin", style: at([x + 0.32, y - 0.32], box), title: say("task.pinned") }, "📌"))),
    html("div", null, conflicts.map((each, index) => html("span", { class: "trouble", style: at(each.at, box), title: tell(each) }, index + 1))),
    html("div", null, refusedSquares().map((square) => centreOf(square) && html("span", { class: "refused-square", style: at(centreOf(square), box), "data-square": square }))),
    html("div", { id: "handles" }, screen.editing && isPictured(layout) && layout.jumps.map((pair, index) => [handle(pair, index, 0), handle(pair, index, 1)])),
  ];
}

export function conflictList() {
  const reasons = (boardInView()?.conflicts ?? []).map((each) => html("li", null, tell(each)));
  return [errorAt("board"), reasons.length > 0 && html("ol", { id: "conflicts", class: "warning" }, reasons)];
}

function addJump(event) {
  event.preventDefault();
  const pair = ["jump-from", "jump-to"].map((id) => Number(screen.drafts[id]));
  screen.drafts = { ...screen.drafts, "jump-from": "", "jump-to": "" };
  setJumps((jumps) => [...jumps, pair]);
  byId("jump-from").focus({ preventScroll: true });
}

export function jumpList() {
  const write = (text, id) => update({ drafts: { ...screen.drafts, [id]: text } });
  const about = { type: "number", min: 1, max: 1000, required: true };
  const box = (id, label) => html("label", null, say(label), textBox(id, screen.drafts[id] ?? "", write, about));
  const chip = (pair, index) => {
    const more = { class: `chip ${kindOf(pair)}`, "aria-label": `${say("remove")}: ${nameOfJump(pair)}`, "data-jump": pair.join("-") };
    return button(`remove-jump-${index}`, `${pair.join("→")} ×`, ({ detail }) => detail > 1 || removeJump(index, (next) => `remove-jump-${next}`), more);
  };
  const ofKind = (kind) => {
    const chips = layoutNow()?.jumps.map((pair, index) => kindOf(pair) === kind && chip(pair, index));
    return html("div", { class: "chips" }, html("span", { class: "quiet" }, say(`fields.${kind}s`)), chips);
  };
  const add = html("button", { id: "add-jump", disabled: !layoutNow() }, say("add_jump"));
  return html(
    "section",
    { id: "jumps", class: "card" },
    html("p", { class: "quiet" }, say("edit_help")),
    html("form", { class: "row", onsubmit: addJump }, box("jump-from", "jump_from"), box("jump-to", "jump_to"), add),
    ["ladder", "snake"].map(ofKind),
  );
}
