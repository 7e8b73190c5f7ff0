// The card that asks a task.
import { button, html } from "./dom.js";
import { creditOf, pictureOf, worded } from "./task_text.js";
import { stakes, taskOf } from "./turns.js";

// From these lengths on, a task is set smaller, so that it fits a whiteboard.
const LONG = [70, 180, 350];

function atStake({ kit, word }, turn) {
  if (!turn.deciding) return html("p", { id: "stake" }, word("nothing_at_stake"));
  const where = (key, end) => html("span", null, word(key), " ", end && end <= kit.last ? word("on_square", { end }) : word("at_start"));
  const [ifRight, ifWrong] = stakes(kit, turn);
  return html("p", { id: "stake" }, where("if_right", ifRight), " ", where("if_wrong", ifWrong));
}

export function taskCard(table, game) {
  const { kit, word, act } = table;
  const { turn } = game;
  const attempt = turn.attempt || {};
  const task = taskOf(kit, turn.cards[0]) || { kind: "question", text: "", choices: [], right: [] };
  const choice = (text, index) => html("li", { class: attempt.revealed && task.right.includes(index) && "right" }, html("bdi", null, worded(kit, task, index)));
  const length = [task.text, ...task.choices].join("").length + 25 * task.choices.length + 20 * task.text.split("\n").length;
  const isJudged = turn.deciding || task.kind === "question";
  const verdicts = isJudged
    ? [button("right", word("right"), () => act.answer(true), { class: "primary" }), button("wrong-answer", word("wrong"), () => act.answer(false))]
    : button("done", word("done"), () => act.answer(true), { class: "primary" });
  return html(
    "section",
    // A new id for each card, so that it opens at its top.
    { id: `card-${game.drawn}-${turn.cards[0].square}`, class: `task ${task.kind} size-${LONG.filter((least) => length >= least).length}` },
    html(
      "div",
      { id: "task-card", role: "alert" },
      pictureOf(kit, task),
      (task.text || task.picture == null) && html("p", { class: "question" }, task.text ? worded(kit, task, "text") : word("own_task")),
      task.choices.length > 0 && html("ol", { class: "choices" }, task.choices.map(choice)),
    ),
    attempt.revealed && !task.right.length && html("p", { id: "answer" }, worded(kit, task, "answer")),
    isJudged && atStake(table, turn),
    html("div", { class: "buttons" }, task.answer && !attempt.revealed && button("reveal", word("reveal"), () => act.attempt({ revealed: true })), verdicts),
    creditOf(table, task),
  );
}
