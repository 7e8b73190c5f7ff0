// The photo of the yard, and its four corners. The corners, their places and the size belong to one photo, and go with it.
import { errorAt } from "./alerts.js";
import { button, byId, html, shape } from "./player/dom.js";
import { at, draggable, dragOf, onArrow, pointOf } from "./drag.js";
import { fileButton, labelled, selectBox, textBox } from "./fields.js";
import { hasSite, isCurrent, preview } from "./preview.js";
import { ask, pictureUrl } from "./server.js";
import { say } from "./words.js";
import { changeLater, set, work } from "./work.js";

async function takePhoto(sent) {
  const isTaken = await changeLater("photo", async () => {
    const { photo } = await ask("read/photo", await sent);
    return (form) => ({ ...form, photo });
  });
  if (isTaken) byId("photo-card")?.scrollIntoView({ block: "center" });
}

export function photoChoices() {
  const { photo } = work.form;
  const remove = photo && button("photo-remove", `${photo.name} ×`, () => set(["photo"], null), { title: say("remove"), class: "chip" });
  return html("div", { id: "photo", class: "field wide", tabindex: -1 }, html("div", { class: "row" }, fileButton("photo-file", say("files.photo"), takePhoto), remove), errorAt("photo"));
}

const AXES = ["x", "y"];

// Work that an earlier release kept has no places.
const placesOf = (photo) => [0, 1, 2, 3].map((index) => photo.places?.[index] ?? ["", ""]);

// The photo's points on the site plan, so that a wrong side or measure shows at once.
export function photoMarks(box) {
  const { photo } = work.form;
  const metres = (typed) => (/^\s*[-−]?[\d.,]+\s*m?\s*$/.test(typed) ? Number.parseFloat(typed.replace(",", ".").replace("−", "-")) : NaN);
  const places = photo?.tie === "measured" ? placesOf(photo).map((place) => place.map(metres)) : (preview.site.corners[photo?.tie] ?? []);
  const isOnPlan = (point) => point.every((value, axis) => value >= box[axis] && value <= box[axis] + box[axis + 2]);
  return places.map(([x, y], index) => isOnPlan([x, -y]) && html("span", { class: "photo-mark", style: at([x, -y], box) }, index + 1));
}

function tieChoice({ tie = "" }) {
  const offered = ["front", "back", "left", "right"].filter((side) => side in preview.site.corners || side === tie);
  const choices = [["", "–"], ...[...offered, "measured"].map((each) => [each, say(`photo.tie_${each}`)])];
  return labelled("photo_places", say("fields.photo_places"), selectBox("photo_places", tie, choices, (choice) => set(["photo", "tie"], choice)), true);
}

function placeFields(photo) {
  const places = placesOf(photo);
  const measure = (index) => (name, axis) => {
    const id = `photo-${index + 1}-${name}`;
    const write = (text) => set(["photo", "places"], places.with(index, places[index].with(axis, text)), id);
    return labelled(id, `${index + 1}: ${say(`site.${name}`)}`, textBox(id, places[index][axis], write));
  };
  return places.map((_, index) => html("div", { id: `photo-place-${index + 1}`, class: "grid wide" }, AXES.map(measure(index))));
}

function nextStep(photo) {
  const count = photo.points.length;
  if (!hasSite()) return count < 4 ? `point_${count + 1}` : photo.size.trim() ? "done" : "size";
  if (!photo.tie) return "choose";
  const isMeasured = photo.tie === "measured";
  if (count === 0) return isMeasured ? "first_mark" : "first_corner";
  if (count < 4) return `point_${count + 1}`;
  return isMeasured && placesOf(photo).flat().some((typed) => !typed.trim()) ? "measure" : "done";
}

export function photoCard() {
  const { photo } = work.form;
  if (!photo) return null;
  const box = [0, 0, photo.width, photo.height];
  const inside = (point) => point.map((value, axis) => Math.round(Math.min(Math.max(value, 0), box[axis + 2])));
  const move = (index, point, field) => set(["photo", "points", index], inside(point), field);
  // Once there are four, a click does nothing: a corner is dragged, or all are marked again.
  const mark = (event) => event.target.id === "photo-picture" && photo.points.length < 4 && set(["photo", "points"], [...photo.points, inside(pointOf(event, event.currentTarget, box))]);
  const points = photo.points.map((point, index) => (dragOf(`corner-${index}`)?.moved ? dragOf(`corner-${index}`).to : point));
  const corner = (point, index) =>
    button(null, index + 1, null, {
      ...draggable(`corner-${index}`, box, ({ to }) => move(index, to)),
      class: "corner",
      style: at(point, box),
      onkeydown: onArrow(([x, y]) => move(index, [point[0] + 4 * x, point[1] + 4 * y], `corner-${index}`)),
    });
  const painted = isCurrent() && preview.board.yard.photo;
  const size = textBox("photo_size", photo.size, (text, id) => set(["photo", "size"], text, id), { placeholder: say("hints.photo_size") });
  return html(
    "section",
    { id: "photo-card", class: "card" },
    html("p", null, say(`photo.${nextStep(photo)}`)),
    hasSite() && html("div", { id: "photo-tie", class: "grid" }, tieChoice(photo)),
    html(
      "div",
      { id: "photo_points", class: "frame", style: `--ratio: ${photo.width / photo.height}`, tabindex: -1, onclick: mark },
      html("img", { id: "photo-picture", src: pictureUrl("photo", `data:image/jpeg;base64,${painted || photo.data}`), alt: say("groups.photo"), "data-painted": painted && "yes" }),
      shape("svg", { viewBox: box.join(" "), "aria-hidden": "true" }, shape(points.length < 4 ? "polyline" : "polygon", { points: points.join(" ") })),
      html("div", null, points.map(corner)),
    ),
    errorAt("photo_points"),
    html(
      "div",
      { class: "grid" },
      hasSite() && photo.tie === "measured" && placeFields(photo),
      // A site needs no size. One that was typed is still checked, as it tells what the points were meant for.
      (!hasSite() || photo.size || document.activeElement?.id === "photo_size") && labelled("photo_size", say("fields.photo_size"), size),
      button("mark-again", say("photo.again"), () => set(["photo", "points"], []), { class: "low" }),
    ),
  );
}
