// The end of a game: who won, and how the tasks went. A game that is not over has results too.
import { button, html } from "./dom.js";
import { badge, seatName } from "./pawns.js";
import { hasResults, results } from "./results.js";
import { saveResults } from "./results_csv.js";
import { answerTable, resultsCredit, tallyLine } from "./results_list.js";
import { preparePrinting } from "./results_print.js";
import { behind } from "./turns.js";

const winnersOf = (kit, game) => (kit.play_for ? game.home.filter((seat) => !behind(game, seat, game.home[0])) : [game.home[0]]);

function outcomeLine(table, game) {
  if (!game.over) return table.word("results_so_far");
  const names = winnersOf(table.kit, game).map((seat) => seatName(table, game, seat));
  return table.word(names.length > 1 ? "share_win" : "wins", { name: names.join(", ") });
}

function everyonesAnswers(table, game) {
  const { kit, word, act } = table;
  if (!hasResults(kit, game)) return null;
  const players = results(kit, game);
  const overrule = game.over && table.mayJudge && act.overrule;
  const list = (player) => {
    const [id, tally] = [`results-${player.seat}`, tallyLine(table, game, player)];
    if (!player.answers.length) return html("div", { id }, tally);
    // Several lists start folded, so that everyone's count is in view.
    return html("details", { id, open: players.length === 1 }, html("summary", null, tally), answerTable(table, player.answers, { overrule }));
  };
  return html(
    "div",
    { id: "results" },
    players.every(({ wrong }) => !wrong) && html("h3", { id: "none-missed" }, word("none_missed")),
    players.map(list),
    overrule && html("small", null, word("how_to_overrule")),
    resultsCredit(table, game),
  );
}

function resultsSection(table, game, id, heading, onward) {
  const { kit, word } = table;
  preparePrinting(table, game, outcomeLine(table, game));
  const keeping = hasResults(kit, game) && [
    button("print-results", word("print"), () => window.print(), { class: "quiet" }),
    button("save-results", word("save_csv"), () => saveResults(table, game), { class: "quiet" }),
  ];
  return html("section", { id, class: "task" }, html("div", null, heading, everyonesAnswers(table, game)), html("div", { class: "buttons" }, keeping, onward));
}

export function resultsPanel(table, game, close) {
  const back = button("close-results", table.word("back"), close, { class: "primary" });
  return resultsSection(table, game, "results-panel", html("h2", null, outcomeLine(table, game)), back);
}

export function ending(table, game) {
  const { kit, word, act } = table;
  const placed = (seat) => html("li", null, badge(kit, seat), seatName(table, game, seat), kit.play_for && ` ★ ${game.stars[seat]}`);
  const heading = [
    html("h2", { id: "winner" }, winnersOf(kit, game).map((seat) => badge(kit, seat)), outcomeLine(table, game)),
    (game.home.length > 1 || kit.play_for) && html("ol", { id: "ranking" }, game.home.map(placed)),
  ];
  return resultsSection(table, game, "ending", heading, button("play-again", word("new"), act.setUp, { class: "primary" }));
}
