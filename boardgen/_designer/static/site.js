// The site: its measures in the form, and the plan on which the board is dragged and turned.
import { button, byId, html, shape } from "./player/dom.js";
import { at, draggable, dragOf, onArrow } from "./drag.js";
import { field, labelled, ownFile, textBox } from "./fields.js";
import { valueOf, withOptions, withoutPlace } from "./options.js";
import { photoMarks } from "./photo.js";
import { boardInView, preview } from "./preview.js";
import { pictureUrl } from "./server.js";
import { offers, say, typedNumber } from "./words.js";
import { change, set, work } from "./work.js";

const [STEP, TURN_STEP, MARGIN] = [0.05, 5, 0.05];

function measure(id, label, path, placeholder) {
  const value = path.reduce((holder, key) => holder[key], work.form);
  return labelled(id, label, textBox(id, value, (text) => set(path, text, id), { placeholder }));
}

function obstacle({ id }, index) {
  const own = (part, hint) => measure(`obstacle-${id}-${part}`, say(`site.${part}`), ["site", "obstacles", index, part], hint);
  function remove() {
    set(["site", "obstacles"], work.form.site.obstacles.toSpliced(index, 1));
    byId("add-obstacle").focus();
  }
  return html(
    "div",
    { id: `obstacle-${id}`, class: "grid wide inset", role: "group", "aria-label": `${say("site.obstacle")} ${index + 1}` },
    [own("name"), own("clearance", typedNumber(0.5)), own("x"), own("y"), own("width"), own("depth", say("site.round"))],
    html("p", { class: "wide quiet" }, say("site.obstacle_help")),
    button(`obstacle-${id}-remove`, say("remove"), remove),
  );
}

function addObstacle() {
  const { obstacles } = work.form.site;
  const id = Math.max(0, ...obstacles.map((each) => each.id)) + 1;
  set(["site", "obstacles"], [...obstacles, { ...offers.empty.obstacle, id }]);
  byId(`obstacle-${id}-name`).focus();
}

export function siteChoices() {
  const own = (part, hint, label = part) => measure(`site-${part}`, say(`site.${label}`), ["site", part], hint);
  const place = boardInView()?.yard?.place;
  const hasPlace = preview.site || ["x", "y", "turn"].some((part) => work.form.site[part]);
  const typed = [
    [own("width"), own("depth"), own("clearance", typedNumber(1.5))],
    button("add-obstacle", say("site.add"), addObstacle, { class: "low" }),
    work.form.site.obstacles.map(obstacle),
  ];
  return [
    !valueOf("site") && typed,
    hasPlace && ["x", "y", "turn"].map((part) => own(part, place && typedNumber(place[part]), `board_${part}`)),
    (hasPlace || valueOf("around_obstacles")) && field("around_obstacles"),
    html("div", { id: "site", class: "wide", tabindex: -1 }, ownFile("site", "site", withoutPlace)),
  ];
}

// What the form fixes, and for the rest what the server chose.
function placeNow(yard) {
  const typed = (part) => Number.parseFloat(work.form.site[part].replace(",", ".").replace("−", "-"));
  const isPlain = (part) => /^\s*[-−]?[\d.,]+\s*[m°]?\s*$/.test(work.form.site[part]);
  return Object.fromEntries(["x", "y", "turn"].map((part) => [part, isPlain(part) ? typed(part) : yard.place[part]]));
}

// The size is fixed with the place. Otherwise the board would shrink to whatever fits there.
function moveBoard({ x, y, turn }, yard, field) {
  const site = { ...work.form.site, x: typedNumber(x), y: typedNumber(y), turn: typedNumber(((turn % 360) + 360) % 360, 1) };
  const size = valueOf("width") || valueOf("square") ? {} : { square: typedNumber(yard.side / 10) };
  change(withOptions({ ...work.form, site }, size), field);
}

const snapped = (value, step) => Math.round(value / step) * step;
// The plan's y runs down, and the site's up.
const moved = (place, { from, to }) => ({ ...place, x: snapped(place.x + to[0] - from[0], STEP), y: snapped(place.y - to[1] + from[1], STEP) });
const turned = (place, { to }) => ({ ...place, turn: snapped((Math.atan2(-to[1] - place.y, to[0] - place.x) * 180) / Math.PI - 90, TURN_STEP) });

function boardOnPlan({ yard, box: [left, top, across, down], picture }, box) {
  const resting = placeNow(yard);
  const [moving, turning] = [dragOf("site-board"), dragOf("site-turn-handle")];
  const place = moving?.moved ? moved(resting, moving) : turning?.moved ? turned(resting, turning) : resting;
  const side = yard.side / 1000;
  const middle = [((yard.width / yard.side / 2 - left) / across) * 100, ((-yard.height / yard.side / 2 - top) / down) * 100];
  const style = `${at([place.x, -place.y], box)}; width: ${((across * side) / box[2]) * 100}%; aspect-ratio: ${across / down};
    translate: ${-middle[0]}% ${-middle[1]}%; transform-origin: ${middle[0]}% ${middle[1]}%; rotate: ${-place.turn}deg`;
  const step = onArrow(([x, y]) => moveBoard({ ...resting, x: resting.x + 2 * STEP * x, y: resting.y - 2 * STEP * y }, yard, "site-board"));
  const spin = onArrow(([x, y]) => moveBoard({ ...resting, turn: resting.turn - TURN_STEP * (x + y) }, yard, "site-turn-handle"));
  const [reach, angle] = [yard.height / 2000, ((place.turn + 90) * Math.PI) / 180];
  const knob = at([place.x + reach * Math.cos(angle), -place.y - reach * Math.sin(angle)], box);
  const isRefused = preview.faults.some(({ field }) => field === "site");
  return [
    button(null, html("img", { src: pictureUrl("sheet", picture), alt: "", draggable: "false" }), null, {
      ...draggable("site-board", box, (drag) => moveBoard(moved(resting, drag), yard)),
      class: isRefused && "refused",
      style,
      "aria-label": say("site.move"),
      onkeydown: step,
    }),
    button(null, "↻", null, { ...draggable("site-turn-handle", box, (drag) => moveBoard(turned(resting, drag), yard)), style: knob, "aria-label": say("site.turn"), onkeydown: spin }),
  ];
}

export function sitePlan() {
  if (!preview.site) return null;
  const { bounds: [left, bottom, right, top], outline, free, obstacles } = preview.site;
  const edge = Math.max(right - left, top - bottom) * MARGIN;
  const box = [left - edge, -top - edge, right - left + 2 * edge, top - bottom + 2 * edge];
  const area = (kind, rings) => shape("path", { class: kind, d: rings.map((ring) => `M${ring.map(([x, y]) => `${x},${-y}`).join("L")}Z`).join("") });
  const label = (point, text, kind) => html("span", { class: kind, style: at(point, box) }, text);
  const above = ([ring]) => [(Math.min(...ring.map(([x]) => x)) + Math.max(...ring.map(([x]) => x))) / 2, -Math.max(...ring.map(([, y]) => y))];
  const board = boardInView();
  return html(
    "section",
    { id: "site-card", class: "card" },
    html("p", { class: "quiet" }, say("site.help")),
    html(
      "div",
      { id: "site-plan", class: "frame", style: `--ratio: ${box[2] / box[3]}` },
      shape("svg", { viewBox: box.join(" "), role: "img", "aria-label": say("groups.site") }, area("ground", outline)),
      board?.yard?.place && boardOnPlan(board, box),
      shape("svg", { viewBox: box.join(" "), "aria-hidden": "true" }, area("kept", free), obstacles.map((each) => [area("kept", each.kept), area("obstacle", each.outline)])),
      html(
        "div",
        null,
        obstacles.map((each) => label(above(each.outline), each.name, "name")),
        label([(left + right) / 2, -bottom + edge / 2], `${typedNumber(right - left)} m`, "length"),
        label([left - edge / 2, -(bottom + top) / 2], `${typedNumber(top - bottom)} m`, "length up"),
        photoMarks(box),
      ),
    ),
  );
}
