// The board on screen, with handles on the ends of its snakes and ladders.
import { editBoard } from "./design.js";
import { button, byId, html, shape, svgUrl } from "./dom.js";
import { errorAt } from "./fields.js";
import { redraw, screen, state } from "./state.js";
import { say, tell } from "./words.js";

const KINDS = { ladders: "ladder", snakes: "snake" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const centreOf = (square) => screen.preview.centres[square - 1];

const squareAt = ([x, y]) =>
  screen.preview.centres.findIndex(([across, up]) => Math.abs(across - x) <= 0.5 && Math.abs(up - y) <= 0.5) + 1;

// The nearest square that way, across any open ground.
function nextSquare([x, y], [across, down]) {
  const [, , width, height] = screen.preview.box;
  const steps = Array.from({ length: Math.ceil(Math.max(width, height)) }, (_, index) => index + 1);
  return steps.map((step) => squareAt([x + across * step, y + down * step])).find(Boolean);
}

function pointOf(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(byId("surface").getScreenCTM().inverse());
  return [x, y];
}

export function picture(attributes, ...overlay) {
  const [x, y, width, height] = screen.preview.box;
  const image = shape("image", { href: svgUrl(screen.preview.svg), x, y, width, height, role: "img", "aria-label": say("board_picture") });
  return shape("svg", { viewBox: screen.preview.box.join(" "), ...attributes }, image, overlay);
}

const handleId = (list, [start, end], which) => `${KINDS[list]}-${start}-${end}-${which ? "end" : "start"}`;
const indexOf = (pairs, [start, end]) => pairs.findIndex((pair) => pair[0] === start && pair[1] === end);

async function moveEnd(list, pair, which, square) {
  if (!square || square === pair[which]) return redraw();
  const moved = pair.with(which, square);
  await editBoard((board) => (board[list][indexOf(board[list], pair)] = moved), { field: "board", at: centreOf(square) });
  (byId(handleId(list, moved, which)) ?? byId(handleId(list, pair, which)))?.focus({ preventScroll: true });
}

const removeJump = (list, pair) =>
  editBoard((board) => (board[list] = board[list].filter((other) => other[0] !== pair[0])), { field: "board" });

function handle(list, pair, which) {
  const [cx, cy] = screen.preview.ends[`${KINDS[list]}-${pair.join("-")}`][which];
  const name = say(`board.${KINDS[list]}`, { start: pair[0], end: pair[1] });
  return shape("circle", {
    id: handleId(list, pair, which),
    class: "handle",
    cx,
    cy,
    r: 0.24,
    tabindex: screen.editing ? 0 : -1,
    role: "button",
    "aria-label": say("handle", { name, square: pair[which] }),
    onpointerdown: (event) => event.target.setPointerCapture(event.pointerId),
    onpointermove(event) {
      if (!event.target.hasPointerCapture(event.pointerId)) return;
      const [x, y] = pointOf(event);
      event.target.setAttribute("cx", x);
      event.target.setAttribute("cy", y);
    },
    onpointerup: (event) => moveEnd(list, pair, which, squareAt(pointOf(event))),
    onpointercancel: redraw,
    onkeydown(event) {
      const [x, y] = centreOf(pair[which]);
      const way = ARROWS[event.key];
      if (way) moveEnd(list, pair, which, nextSquare([x, y], way));
      else if (["Delete", "Backspace"].includes(event.key)) removeJump(list, pair);
      else return;
      event.preventDefault();
    },
  });
}

function trouble([x, y], text, reason) {
  const ring = shape("circle", { cx: x, cy: y, r: 0.36 });
  const badge = shape("circle", { class: "badge", cx: x + 0.3, cy: y - 0.3, r: 0.17 });
  return shape("g", { class: "trouble" }, shape("title", null, reason), ring, badge, shape("text", { x: x + 0.3, y: y - 0.3 }, text));
}

function placeTask(event) {
  const [index, square] = [screen.placing, squareAt(pointOf(event))];
  if (index == null || !square) return;
  screen.placing = null;
  editBoard(
    ({ tasks }) => {
      const displaced = tasks.find((task) => task.square === square);
      if (displaced) displaced.square = tasks[index].square;
      tasks[index].square = square;
    },
    { field: "board", at: centreOf(square) },
  );
}

export function editableBoard() {
  const { board, conflicts } = screen.preview;
  const mode = screen.placing != null ? "placing" : screen.editing ? "editing" : "";
  return picture(
    { id: "surface", class: mode, onclick: placeTask, "data-board": board.id },
    shape("g", null, conflicts.map((conflict, index) => trouble(conflict.at, index + 1, tell(conflict)))),
    shape("g", null, screen.error?.at && trouble(screen.error.at, "!", tell(screen.error))),
    shape("g", null, Object.keys(KINDS).map((list) => board[list].map((pair) => [handle(list, pair, 0), handle(list, pair, 1)]))),
  );
}

export function conflictList() {
  const reasons = screen.preview.conflicts.map(tell).map((reason) => html("li", null, reason[0].toUpperCase() + reason.slice(1)));
  return html("ol", { id: "conflicts", class: "warning", hidden: !reasons.length }, reasons);
}

function addJump(event) {
  event.preventDefault();
  const pair = ["jump-from", "jump-to"].map((id) => Number(byId(id).value));
  editBoard((board) => board[pair[1] > pair[0] ? "ladders" : "snakes"].push(pair), { field: "jump" });
}

export function jumpList() {
  const box = (id) => html("label", null, say(id.replace("-", "_")), html("input", { id, type: "number", min: 1, required: true, "data-typing": "yes" }));
  const chips = Object.entries(KINDS).map(([list, kind]) =>
    state.board[list].map((pair) => {
      const name = say(`board.${kind}`, { start: pair[0], end: pair[1] });
      const more = { class: `chip ${kind}`, "aria-label": `${say("remove")}: ${name}` };
      return button(`remove-${kind}-${pair.join("-")}`, `${name} ×`, () => removeJump(list, pair), more);
    }),
  );
  return html(
    "section",
    { id: "jumps", class: "card" },
    html("p", { class: "quiet" }, say("edit_help")),
    html("form", { class: "row", onsubmit: addJump }, box("jump-from"), box("jump-to"), html("button", { id: "add-jump" }, say("add_jump"))),
    errorAt("jump"),
    html("div", { class: "row" }, chips),
  );
}
