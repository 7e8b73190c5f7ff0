// The end of a game: who won, and how the tasks went.
import { button, html } from "./dom.js";
import { badge, seatName } from "./pawns.js";
import { creditOf, pictureOf, worded } from "./task_text.js";
import { behind, taskOf } from "./turns.js";

export function ending(table, game) {
  const { kit, word, act } = table;
  const placed = (seat) => html("li", null, badge(kit, seat), seatName(table, game, seat), kit.play_for && ` ★ ${game.stars[seat]}`);
  const winners = kit.play_for ? game.home.filter((seat) => !behind(game, seat, game.home[0])) : [game.home[0]];
  const winnerNames = winners.map((seat) => seatName(table, game, seat)).join(", ");
  const missed = (card) => {
    const task = taskOf(kit, card) || { text: "" };
    const text = task.text ? html("bdi", null, worded(kit, task, "text")) : task.picture == null && word("own_task");
    return html("li", null, html("b", null, seatName(table, game, card.seat), ": "), pictureOf(kit, task), text, task.answer && html("span", { class: "answer" }, " → ", html("bdi", null, worded(kit, task, "answer"))));
  };
  const wrong = game.log.filter((entry) => !entry.right);
  const hasTasks = game.done.length > 0;
  return html(
    "section",
    { id: "ending", class: "task" },
    html(
      "div",
      null,
      html("h2", { id: "winner" }, winners.map((seat) => badge(kit, seat)), word(winners.length > 1 ? "share_win" : "wins", { name: winnerNames })),
      (game.home.length > 1 || kit.play_for) && html("ol", { id: "ranking" }, game.home.map(placed)),
      hasTasks && html("h3", null, word(wrong.length ? "missed" : "none_missed")),
      html("ul", { id: "missed" }, wrong.map(missed)),
    ),
    html("div", { class: "buttons" }, button("play-again", word("new"), act.setUp, { class: "primary" })),
    wrong.map((card) => creditOf(table, taskOf(kit, card) || {})).find(Boolean),
  );
}
