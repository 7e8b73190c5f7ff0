// The results on paper. A fixed panel or a dialog would be cut at one page, so they get a sheet of their own.
import { byId, html } from "./dom.js";
import { results } from "./results.js";
import { answerTable, resultsCredit, tallyLine } from "./results_list.js";

function resultsSheet(table, game, outcome) {
  const { kit, word } = table;
  const players = results(kit, game);
  const day = new Date().toLocaleDateString(kit.language.replace(/_/g, "-"), { year: "numeric", month: "long", day: "numeric" });
  const tally = (player) => tallyLine(table, game, player);
  return html(
    "article",
    { id: "results-sheet", lang: kit.language },
    html("h1", null, kit.title || word("results")),
    html("p", null, [day, outcome].join(" · ")),
    players.length > 1 && html("div", { class: "overview" }, players.map(tally)),
    players.map((player) => player.answers.length > 0 && answerTable(table, player.answers, { heading: tally(player) })),
    resultsCredit(table, game),
  );
}

// The browser's own Print gives the sheet too, for as long as the results are in view.
export function preparePrinting(table, game, outcome) {
  window.onbeforeprint = () => {
    if (byId("results-sheet")) byId("results-sheet").remove();
    const isInView = Boolean(byId("results") && byId("results").offsetParent);
    document.documentElement.classList.toggle("prints-results", isInView);
    if (isInView) document.body.append(resultsSheet(table, game, outcome));
  };
}
