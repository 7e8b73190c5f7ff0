// The figures beside the board, as the server worked them out.
import { html, shape } from "./player/dom.js";
import { boardFirst, nameOfGame } from "./game_rows.js";
import { valueOf } from "./options.js";
import { boardInView, preview } from "./preview.js";
import { screen } from "./screen.js";
import { language, number, say } from "./words.js";
import { work } from "./work.js";

const [WIDTH, HEIGHT] = [240, 90];

function chart({ lengths: { width, shares }, minutes_mean, minutes_p95 }) {
  const [across, tallest] = [WIDTH / (width * shares.length), Math.max(...shares)];
  const bars = shares.map((share, index) => {
    const height = (share / tallest) * HEIGHT;
    const late = index * width >= minutes_p95;
    return shape("rect", { x: index * width * across, y: HEIGHT - height, width: width * across * 0.85, height, class: late && "late" });
  });
  const longest = width * shares.length;
  const step = [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100, 500].find((each) => longest / each <= 7) ?? Math.ceil(longest / 5);
  const ticks = Array.from({ length: Math.floor(longest / step) + 1 }, (_, index) =>
    shape("text", { x: index * step * across, y: HEIGHT + 14 }, number(index * step, step < 1 ? 1 : 0)),
  );
  const mean = shape("line", { x1: minutes_mean * across, x2: minutes_mean * across, y1: -4, y2: HEIGHT });
  const about = { class: "chart", viewBox: `-8 -6 ${WIDTH + 18} ${HEIGHT + 38}`, role: "img", "aria-label": say("report.length") };
  return shape("svg", about, bars, mean, ticks, shape("text", { x: WIDTH / 2, y: HEIGHT + 28 }, say("report.minutes")));
}

const minutes = (value) => say("report.min", { minutes: number(value) });
const fact = (value, name) => html("p", { class: "fact" }, html("strong", null, value), html("span", null, name));
const row = (name, cells, more) => html("tr", more, html("th", { scope: "row" }, name), cells.map((cell) => html("td", null, cell)));

const table = (id, headings, rows) =>
  html("table", { id }, headings && html("thead", null, html("tr", null, headings.map((each) => html("th", { scope: "col" }, each)))), html("tbody", null, rows));

const bellCard = ([first], limit) =>
  html(
    "section",
    { id: "time", class: "card", "aria-live": "polite" },
    html("p", { class: "headline" }, html("strong", { id: "mean" }, say("report.min", { minutes: limit })), html("span", null, say("report.to_bell"))),
    first.tasks_per_player > 0 && fact(number(first.tasks_per_player), say("report.tasks_to_bell")),
    fact(minutes(first.minutes_mean), say("report.lap")),
  );

function timeCard(times) {
  const [first] = times;
  const chances = first.win_chance.map((chance) => say("report.percent", { number: number(chance * 100, 0) }));
  const groups = times.map((each, index) => row(index + 1, [minutes(each.minutes_mean), minutes(each.minutes_p95)]));
  return html(
    "section",
    { id: "time", class: "card", "aria-live": "polite" },
    html("p", { class: "headline" }, html("strong", { id: "mean" }, minutes(first.minutes_mean)), html("span", null, say("report.mean"))),
    chart(first),
    times.length > 1 ? table("group-times", ["group", "mean", "p95"].map((key) => say(`times.${key}`)), groups) : fact(minutes(first.minutes_p95), say("report.p95")),
    fact(first.fewest_rolls, say("fewest")),
    first.tasks_per_player > 0 && fact(number(first.tasks_per_player), say("tasks_each")),
    chances.length > 1 && html("p", { class: "quiet" }, `${say("report.chances")}: ${chances.join(", ")}`),
    html("p", { class: "quiet" }, first.games ? say("report.simulated", { games: number(first.games, 0) }) : say("report.calculated")),
  );
}

export const swatch = (hex) => html("span", { class: "swatch", style: `background: ${hex}` });

export const colourName = ({ hue, ral, hex }) => `${say(`colours.${hue}`)}, ${ral ? `RAL ${ral}` : hex}`;

const volume = (litres) => (litres < 1 ? `${number(Math.ceil(litres * 1000), 0)} ml` : `${number(litres, 2, 1)} L`);
const metres = (...lengths) => `${lengths.map((each) => number(each / 1000, 3, 2)).join(" × ")} m`;
const centimetres = (length) => `${number(length / 10, 1, 0)} cm`;

function yardCard({ games, days, painters, liquids, totals, total: whole, currency, example_prices }, hasBoard) {
  const [{ width, height, side }] = games;
  const isBoardAlone = hasBoard && games.length === 1;
  const rows = boardFirst(preview.form.games);
  const size = (game, index) => row(nameOfGame(rows[index], rows), [metres(game.width, game.height)]);
  const name = (each) => (each.hex ? [swatch(each.hex), colourName(each)] : say(`materials.${each.kind}`));
  const total = ([style, sum]) => row(say(`styles.${style}`), [`${number(sum, 2)} ${currency}`], { class: style === (valueOf("style") || "lines") && "chosen" });
  return html(
    "section",
    { id: "yard-figures", class: "card" },
    html("h2", null, say("paint_and_price")),
    isBoardAlone ? [fact(metres(width, height), say("yard.grid")), fact(centimetres(side), say("yard.square"))] : table("sizes", null, games.map(size)),
    fact(days, say("yard.days", { painters })),
    table("liquids", ["", say("yard.needed"), say("yard.bought")], liquids.map((each) => row(name(each), [volume(each.needed), volume(each.bought)]))),
    liquids.some(({ kind }) => kind === "hardener") && html("p", { class: "quiet" }, say("yard.without_hardener")),
    table("totals", null, isBoardAlone ? Object.entries(totals).map(total) : whole != null && row(say("games.total"), [`${number(whole, 2)} ${currency}`], { class: "chosen" })),
    example_prices && html("p", { class: "quiet" }, say("quote.example")),
  );
}

const matCard = ({ width, height, side, panels, scale }, hasBoard) =>
  html(
    "section",
    { id: "mat-figures", class: "card" },
    html("h2", null, say("groups.mat")),
    fact(metres(width, height), say("mat.finished")),
    hasBoard && fact(centimetres(side), say("yard.square")),
    fact(panels.length, say("mat.panels")),
    panels.length > 1 && fact([...new Set(panels.map((each) => metres(each.width)))].join(", "), say("mat.panel_width")),
    fact(`1:${scale}`, say("mat.scale")),
  );

export function figures() {
  const board = boardInView();
  if (!board) return null;
  const { yard, mat, facts, times, has_board } = board;
  return [yard && yardCard(yard, has_board), mat && matCard(mat, has_board), has_board && (facts.play_for ? bellCard(times, facts.play_for) : timeCard(times))];
}

// It belongs to the form that it was made from, and goes when that changes.
export function simulationCard() {
  if (screen.simulation?.form !== work.form) return null;
  const { games, minutes_mean, traces } = screen.simulation;
  const summary = `${say("report.simulated", { games: number(games, 0) })} ${minutes(minutes_mean)}: ${say("report.mean")}.`;
  return html("section", { id: "simulation", class: "card" }, html("p", null, summary), html("pre", { tabindex: 0 }, traces[language()].join("\n")));
}
