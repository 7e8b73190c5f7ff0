// The site's plan, on which the games are dragged and turned.
import { button, html, shape } from "./player/dom.js";
import { at, draggable, dragOf, onArrow } from "./drag.js";
import { drawnGame, isPlaced, nameOfGame, pieceId, rowNamed, typedPlace, withPlace } from "./game_rows.js";
import { isBoard, valueOf, withOptions, withoutPlace } from "./options.js";
import { photoMarks } from "./photo.js";
import { boardInView, preview } from "./preview.js";
import { pictureUrl } from "./server.js";
import { say, typedNumber } from "./words.js";
import { change, withValue, work } from "./work.js";

const [STEP, TURN_STEP, MARGIN] = [0.05, 5, 0.05];
// A game may lie right at its clearance, so a coarser pin could be refused.
const DECIMALS = 4;

const typedOr = (text, otherwise) => (/^\s*[-−]?[\d.,]+\s*[m°]?\s*$/.test(text) ? Number.parseFloat(text.replace(",", ".").replace("−", "-")) : otherwise);
const typedAngle = (degrees) => typedNumber((Number((degrees % 360).toFixed(DECIMALS)) + 360) % 360, DECIMALS);
const northOf = (form) => typedOr(form.site.north, preview.site.north ?? 0);

// What the form fixes, and for the rest what the server chose.
function placeNow(row) {
  const [typed, { place, faces_north }] = [typedPlace(row), drawnGame(row)];
  return { x: typedOr(typed.x, place.x), y: typedOr(typed.y, place.y), turn: typedOr(faces_north ? work.form.site.north : typed.turn, place.turn) };
}

// The board's size is fixed with its place. Otherwise it would shrink to whatever fits there.
function withPin(form, row, { x, y, turn }) {
  const { side, faces_north } = drawnGame(row);
  const size = isBoard(row) && !valueOf("width") && !valueOf("square") ? { square: typedNumber(side / 10, DECIMALS) } : {};
  const placed = withPlace(form, row, { x: typedNumber(x, DECIMALS), y: typedNumber(y, DECIMALS), turn: faces_north ? "" : typedAngle(turn) });
  // A compass has no turn of its own: turning it says where north is.
  const setsNorth = faces_north && typedAngle(turn) !== typedAngle(northOf(form));
  return withOptions(setsNorth ? withValue(placed, ["site", "north"], typedAngle(turn)) : placed, size);
}

// A place means nothing without its ground, so the made-up one becomes the site.
function withGround(form) {
  const { is_made_up, bounds } = preview.site;
  if (!is_made_up || form.site.width || form.site.depth) return form;
  const [width, depth] = bounds.slice(2).map((side) => typedNumber(side, DECIMALS));
  return { ...form, site: { ...form.site, width, depth, clearance: "0" } };
}

const rowsOnPlan = () => work.form.games.filter((row) => drawnGame(row)?.place);

// The others are pinned where they are, or they would be arranged anew round this one.
function put(row, place, field) {
  const isFree = (each) => !typedPlace(each).x || !typedPlace(each).turn;
  const pinned = rowsOnPlan().filter(isFree).reduce((form, each) => withPin(form, each, placeNow(each)), withGround(work.form));
  const { bounds } = preview.site;
  const [x, y] = [place.x, place.y].map((value, axis) => Math.min(Math.max(value, bounds[axis]), bounds[axis + 2]));
  change(withPin(pinned, row, { ...place, x, y }), field);
}

const snapped = (value, step) => Math.round(value / step) * step;
// The plan's y runs down, and the site's up.
const moved = (place, { from, to }) => ({ ...place, x: snapped(place.x + to[0] - from[0], STEP), y: snapped(place.y - to[1] + from[1], STEP) });
const turned = (place, { to }) => ({ ...place, turn: snapped((Math.atan2(-to[1] - place.y, to[0] - place.x) * 180) / Math.PI - 90, TURN_STEP) });

const isRefused = (row) => preview.faults.some(({ field, game }) => (game == null ? field === "site" && work.form.games.length === 1 : rowNamed(game) === row));

function piece(row, box) {
  const { width, height, picture, faces_north, box: [left, top, across, down] } = drawnGame(row);
  const [id, name] = [pieceId(row), nameOfGame(row)];
  const knobId = isBoard(row) ? "site-turn-handle" : `${id}-turn`;
  const [resting, moving, turning] = [placeNow(row), dragOf(id), dragOf(knobId)];
  const place = moving?.moved ? moved(resting, moving) : turning?.moved ? turned(resting, turning) : resting;
  const middle = [((width / 2 - left) / across) * 100, ((top - height / 2) / down) * 100];
  const style = `${at([place.x, -place.y], box)}; width: ${(across / 1000 / box[2]) * 100}%; aspect-ratio: ${across / down};
    translate: ${-middle[0]}% ${-middle[1]}%; transform-origin: ${middle[0]}% ${middle[1]}%; rotate: ${-place.turn}deg`;
  const step = onArrow(([x, y]) => put(row, { ...resting, x: resting.x + 2 * STEP * x, y: resting.y - 2 * STEP * y }, id));
  const spin = onArrow(([x, y]) => put(row, { ...resting, turn: resting.turn - TURN_STEP * (x + y) }, knobId));
  const angle = ((place.turn + 90) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // The handle stands beyond the edge, so that it hides nothing of a small game.
  const knob = `${at([place.x + (height / 2000) * cos, -place.y - (height / 2000) * sin], box)}; translate: ${45 * cos - 50}% ${-45 * sin - 50}%`;
  const src = picture ? pictureUrl(`game-${row.id}`, picture) : pictureUrl("sheet", boardInView().picture);
  return [
    button(null, html("img", { src, alt: "", draggable: "false" }), null, {
      ...draggable(id, box, (drag) => put(row, moved(resting, drag))),
      class: `piece ${isRefused(row) ? "refused" : ""}`,
      style,
      title: name,
      "aria-label": say("site.move", { name }),
      onkeydown: step,
    }),
    button(null, faces_north ? say("site.north_letter") : "↻", null, {
      ...draggable(knobId, box, (drag) => put(row, turned(resting, drag))),
      class: "knob",
      style: knob,
      "aria-label": say(faces_north ? "site.turn_north" : "site.turn", { name }),
      onkeydown: spin,
    }),
  ];
}

function heading() {
  const { form } = work;
  const help = [say(form.games.length > 1 ? "games.help" : "site.help"), preview.site.is_made_up && say("games.made_up")].filter(Boolean).join(" ");
  const arrange = () => isPlaced(form) && change(withoutPlace(form));
  return html("div", { class: "row spread" }, html("p", { class: "quiet" }, help), form.games.length > 1 && button("arrange", say("games.arrange"), arrange, { "aria-disabled": !isPlaced(form) && "true" }));
}

export function sitePlan() {
  if (!preview.site) return null;
  const { bounds: [left, bottom, right, top], outline, free, obstacles, is_made_up } = preview.site;
  const edge = Math.max(right - left, top - bottom) * MARGIN;
  const box = [left - edge, -top - edge, right - left + 2 * edge, top - bottom + 2 * edge];
  const area = (kind, rings) => shape("path", { class: kind, d: rings.map((ring) => `M${ring.map(([x, y]) => `${x},${-y}`).join("L")}Z`).join("") });
  const label = (point, text, kind) => html("span", { class: kind, style: at(point, box) }, text);
  const above = ([ring]) => [(Math.min(...ring.map(([x]) => x)) + Math.max(...ring.map(([x]) => x))) / 2, -Math.max(...ring.map(([, y]) => y))];
  const hasNorth = work.form.site.north || preview.site.north != null;
  const north = hasNorth && html("span", { id: "north", style: `${at([right + edge / 2, -top], box)}; rotate: ${-northOf(work.form)}deg`, "aria-hidden": "true" }, "▲", html("br"), say("site.north_letter"));
  return html(
    "section",
    { id: "site-card", class: "card", tabindex: -1 },
    heading(),
    html(
      "div",
      { id: "site-plan", class: `frame ${work.form.games.length > 1 ? "several" : ""}`, style: `--ratio: ${box[2] / box[3]}` },
      shape("svg", { viewBox: box.join(" "), role: "img", "aria-label": say("groups.site") }, area(is_made_up ? "ground made-up" : "ground", outline)),
      html("div", { id: "pieces" }, rowsOnPlan().map((row) => piece(row, box))),
      shape("svg", { viewBox: box.join(" "), "aria-hidden": "true" }, !is_made_up && area("kept", free), obstacles.map((each) => [area("kept", each.kept), area("obstacle", each.outline)])),
      html(
        "div",
        null,
        obstacles.map((each) => label(above(each.outline), each.name, "name")),
        label([(left + right) / 2, -bottom + edge / 2], `${typedNumber(right - left)} m`, "length"),
        label([left - edge / 2, -(bottom + top) / 2], `${typedNumber(top - bottom)} m`, "length up"),
        north,
        photoMarks(box),
      ),
    ),
  );
}
