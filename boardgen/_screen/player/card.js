// The card that asks a task.
import { button, html } from "./dom.js";
import { choiceButtons } from "./chosen_reply.js";
import { tappedOnce } from "./double_tap.js";
import { badge, seatName } from "./pawns.js";
import { speakButton } from "./speech.js";
import { creditOf, pictureOf, worded } from "./task_text.js";
import { stakes, taskOf } from "./turns.js";
import { keypad, keypadKeys, wordField } from "./typed_reply.js";

// From these lengths on, a task is set smaller, so that it fits a whiteboard.
const LONG = [70, 180, 350];

function atStake({ kit, word }, turn) {
  if (!turn.deciding) return html("p", { id: "stake" }, word("nothing_at_stake"));
  const where = (key, end) => html("span", null, word(key), " ", end && end <= kit.last ? word("on_square", { end }) : word("at_start"));
  const [ifRight, ifWrong] = stakes(kit, turn);
  return html("p", { id: "stake" }, where("if_right", ifRight), " ", where("if_wrong", ifWrong));
}

function wayOfAnswering({ mark }, marking) {
  if (!mark || marking === "person") return "judged";
  if (["choices", "picks"].includes(mark.kind) || (marking === "picked" && mark.picks)) return "chosen";
  return mark.kind === "word" ? "spelt" : "keyed";
}

// The player gives the focus to the first element of the class "primary". Only for a teacher is that ever Right.
function judgedReply({ kit, word, act }, task, attempt, isJudged, hasTeacher) {
  const isHidden = Boolean(task.answer) && !attempt.revealed;
  const press = (id, text, action, isPrimary) => button(id, word(text), tappedOnce(action), { class: isPrimary && "primary" });
  const judge = (isRight) => () => (attempt.doubted ? act.answer(isRight, attempt.typed, { judged: true }) : act.answer(isRight));
  const verdicts = [press("right", "right", judge(true), hasTeacher), press("wrong-answer", "wrong", judge(false))];
  return [
    attempt.doubted && html("p", { id: "given", dir: "auto" }, word("your_answer"), ": ", attempt.typed),
    attempt.revealed && !task.right.length && html("p", { id: "answer", class: !hasTeacher && isJudged && "primary", tabindex: -1 }, worded(kit, task, "answer")),
    html(
      "div",
      { class: "buttons" },
      isHidden && press("reveal", "reveal", () => act.attempt({ revealed: true }), isJudged && !hasTeacher),
      isJudged ? (hasTeacher || !isHidden) && verdicts : press("done", "done", () => act.answer(null), true),
    ),
  ];
}

// It is there from the start, since a screen reader only tells of changes to it.
function markLine({ kit, word }, task, attempt, way) {
  const { right, given, waits, nearly } = attempt;
  const line = (kind, ...content) => html("div", { id: "mark", class: kind, role: "status" }, content);
  if (right == null) return line("hint", waits ? word(waits, { count: task.right.length }) : nearly && word("nearly", { word: nearly }));
  // Buttons show which of them is right, so there it is only said.
  const answer = html("p", { class: way === "chosen" && "unseen" }, word("right_answer"), " ", html("bdi", { id: "answer" }, worded(kit, task, "answer")));
  return line(
    right ? "right" : "wrong",
    way !== "chosen" && html("p", { id: "given", dir: "auto" }, given),
    html("p", { id: "verdict" }, html("span", { "aria-hidden": "true" }, right ? "✓ " : "✗ "), word(right ? "is_right" : "is_wrong")),
    (!right || attempt.overruled) && answer,
  );
}

function markedReply(table, task, attempt, way) {
  const { word, act } = table;
  const { right, given, overruled } = attempt;
  const isMarked = right != null;
  const overrule = () => act.attempt({ right: !right, overruled: !overruled }, false);
  return [
    way === "chosen" ? choiceButtons(table, task, attempt) : !isMarked && (way === "spelt" ? wordField : keypad)(table, task, attempt),
    markLine(table, task, attempt, way),
    isMarked &&
      html(
        "div",
        { id: "after-mark", class: "buttons" },
        button("next", word("next"), tappedOnce(() => act.answer(right, given, overruled && { overruled })), { class: "primary", "aria-describedby": "mark" }),
        table.mayJudge && button("overrule", word(right ? "count_wrong" : "count_right"), tappedOnce(overrule)),
      ),
  ];
}

export function taskCard(table, game) {
  const { kit, word } = table;
  const { turn } = game;
  const attempt = turn.attempt || {};
  const task = taskOf(kit, turn.cards[0]) || { kind: "question", text: "", choices: [], right: [] };
  const way = attempt.doubted ? "judged" : wayOfAnswering(task, game.marking);
  const [isJudged, hasTeacher, isOpen] = [turn.deciding || task.kind === "question", game.marking === "person", attempt.right == null];
  const choice = (text, index) => html("li", { class: attempt.revealed && task.right.includes(index) && "right" }, html("bdi", null, worded(kit, task, index)));
  const length = [task.text, ...task.choices].join("").length + 25 * task.choices.length + 20 * task.text.split("\n").length;
  const reply = html("div", { class: "reply" }, way === "judged" ? judgedReply(table, task, attempt, isJudged, hasTeacher) : markedReply(table, task, attempt, way));
  const isAnswered = attempt.revealed || !isOpen;
  const tools = html("div", { id: "card-tools" }, html("p", { class: "whose" }, badge(kit, turn.seat), seatName(table, game, turn.seat)), speakButton(table, task, isAnswered));
  return html(
    "section",
    {
      // A new id for each card, so that it opens at its top.
      id: `card-${game.log.length}-${turn.cards[0].square}`,
      class: `task asking ${task.kind} ${way} size-${LONG.filter((least) => length >= least).length}`,
      tabindex: -1,
      onkeydown: way === "keyed" && isOpen && keypadKeys(table, task.mark, attempt),
    },
    html(
      "div",
      { class: "asked" },
      tools,
      html(
        "div",
        // Where no button may have the focus, the question has it.
        { id: "task-card", tabindex: -1, class: !reply.querySelector(".primary") && "primary" },
        turn.cards[0].comesBack && html("p", { id: "comes-back", class: "prompt" }, word("comes_back")),
        task.prompt && html("p", { class: "prompt" }, task.prompt),
        pictureOf(kit, task, isAnswered),
        (task.text || task.picture == null) && html("p", { class: "question", lang: task.lang }, task.text ? worded(kit, task, "text") : word("own_task")),
        way === "judged" && task.choices.length > 0 && html("ol", { class: "choices" }, task.choices.map(choice)),
      ),
      isJudged && atStake(table, turn),
      creditOf(table, task),
    ),
    reply,
  );
}
