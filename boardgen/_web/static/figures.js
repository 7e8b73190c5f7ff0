// The playing time and its spread, as the server worked them out.
import { html, shape } from "./dom.js";
import { screen, state } from "./state.js";
import { number, say } from "./words.js";

const [WIDTH, HEIGHT] = [240, 90];

function chart({ width, shares }, { minutes_mean, minutes_p95 }) {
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

export function timeFigures() {
  const { figures, lengths } = screen.preview;
  const fact = (value, name) => html("p", { class: "fact" }, html("strong", null, value), html("span", null, name));
  const chances = figures.win_chance.map((chance) => say("report.percent", { number: number(chance * 100, 0) }));
  return html(
    "section",
    { id: "time", class: "card", "aria-live": "polite" },
    html("p", { class: "headline" }, html("strong", { id: "mean" }, minutes(figures.minutes_mean)), html("span", null, say("report.mean"))),
    chart(lengths, figures),
    fact(minutes(figures.minutes_p95), say("report.p95")),
    fact(figures.fewest_rolls, say("fewest")),
    figures.tasks_per_player > 0 && fact(number(figures.tasks_per_player), say("tasks_each")),
    chances.length > 1 && html("p", { class: "quiet" }, `${say("report.chances")}: ${chances.join(", ")}`),
    html("p", { class: "quiet" }, figures.games ? say("report.simulated", { games: number(figures.games, 0) }) : say("report.calculated")),
  );
}

export function simulationCard() {
  const { games, minutes_mean, traces } = screen.simulation;
  const summary = `${say("report.simulated", { games: number(games, 0) })} ${minutes(minutes_mean)}: ${say("report.mean")}.`;
  return html("section", { id: "simulation", class: "card" }, html("p", null, summary), html("pre", { tabindex: 0 }, traces[state.lang].join("\n")));
}
