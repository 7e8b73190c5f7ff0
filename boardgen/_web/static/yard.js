// The yard: its site, its photo, and what the painting takes.
import { refresh } from "./design.js";
import { button, html, shape, svgUrl } from "./dom.js";
import { field, ownFile, setValue, valueOf } from "./fields.js";
import { redraw, screen, state } from "./state.js";
import { number, say } from "./words.js";

function measure(id, key, holder, hint) {
  const onchange = ({ target }) => {
    holder()[key] = target.value.trim();
    refresh();
  };
  const input = html("input", { id, value: holder()[key] ?? "", inputmode: key !== "name" && "decimal", placeholder: hint, onchange });
  return html("div", { class: "field" }, html("label", { for: id }, say(`site.${key}`)), input);
}

function obstacle(_, index) {
  const own = (key, hint) => measure(`obstacle-${index}-${key}`, key, () => state.site.obstacles[index], hint);
  const remove = () => {
    state.site.obstacles.splice(index, 1);
    refresh();
  };
  return html(
    "div",
    { class: "grid wide obstacle", role: "group", "aria-label": `${say("site.obstacle")} ${index + 1}` },
    [own("name"), own("clearance", number(0.5)), own("x", "0"), own("y", "0"), own("width"), own("depth")],
    button(`obstacle-${index}-remove`, say("remove"), remove),
  );
}

export function siteChoices() {
  const own = (key, hint) => measure(`site-${key}`, key, () => state.site, hint);
  const add = () => {
    state.site.obstacles.push({ name: "" });
    refresh();
  };
  const typed = html(
    "div",
    { class: "grid wide", hidden: Boolean(valueOf("site")) },
    [own("width"), own("depth"), own("clearance", number(1.5))],
    button("add-obstacle", say("site.add"), add, { class: "low" }),
    state.site.obstacles.map(obstacle),
  );
  return [typed, ownFile("site")];
}

export const photoChoices = () => [ownFile("photo", null), field("photo_size", true), field("photo_points", true)];

const markedPoints = () => (valueOf("photo_points") ?? "").split(/\s+/).filter(Boolean);
const photoSizes = new Map();

function markPoint({ target, offsetX, offsetY }) {
  const [width, height] = photoSizes.get(valueOf("photo").name);
  const point = [(offsetX / target.clientWidth) * width, (offsetY / target.clientHeight) * height].map(Math.round);
  const before = markedPoints();
  setValue("photo_points", [...(before.length < 4 ? before : []), point.join(",")].join(" "));
}

function photoCard() {
  const [photo, points] = [valueOf("photo"), markedPoints()];
  const [width, height] = photoSizes.get(photo.name) ?? [1, 1];
  // The painted photo may be smaller than the original, whose pixels the points count.
  const painted = photoSizes.has(photo.name) && screen.yard?.photo_jpeg;
  const onload = ({ target }) => {
    if (target.dataset.painted) return;
    photoSizes.set(valueOf("photo").name, [target.naturalWidth, target.naturalHeight]);
    redraw();
  };
  const marks = points.map((point, index) => {
    const [x, y] = point.split(",").map((value) => Number(value) || 0);
    const radius = width / 55;
    return [shape("circle", { cx: x, cy: y, r: radius }), shape("text", { x, y, "font-size": radius * 1.3 }, index + 1)];
  });
  const step = points.length < 4 ? `point_${points.length + 1}` : valueOf("photo_size") ? "again" : "size";
  const source = `data:image/jpeg;base64,${painted || photo.data}`;
  return html(
    "section",
    { id: "photo-card", class: "card" },
    html("p", null, say(`photo.${step}`)),
    html(
      "div",
      { class: "photo" },
      html("img", { id: "photo-picture", src: source, alt: say("groups.photo"), "data-painted": painted && "yes", onload, onclick: markPoint }),
      shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, marks),
    ),
  );
}

export const paintedBoard = () => html("img", { id: "painting", src: svgUrl(screen.yard.svg), alt: say("board_picture") });

export const yardPictures = () => [
  valueOf("photo") && photoCard(),
  screen.yard?.site_svg &&
    html("section", { id: "site-card", class: "card" }, html("img", { src: svgUrl(screen.yard.site_svg), alt: say("groups.site") })),
];

export function yardFigures() {
  const { facts, paints, totals, example_prices } = screen.yard;
  const row = (name, value, more) => html("tr", more, html("th", { scope: "row" }, name), html("td", null, value));
  const swatch = (hex) => shape("svg", { class: "swatch", viewBox: "0 0 1 1" }, shape("rect", { width: 1, height: 1, fill: hex }));
  const chosen = valueOf("style") ?? "lines";
  return html(
    "section",
    { id: "yard-figures", class: "card" },
    html("h2", null, say("paint_and_price")),
    facts.map(([name, value]) => html("p", null, html("span", { class: "quiet" }, name), html("br"), value)),
    html("table", null, paints.map(({ name, hex, litres }) => row([swatch(hex), name], `${number(litres)} L`))),
    html("table", { id: "totals" }, Object.entries(totals).map(([style, total]) => row(say(`styles.${style}`), total, { class: style === chosen && "chosen" }))),
    example_prices && html("p", { class: "quiet" }, say("quote.example")),
  );
}
