// Each player's answers as a table, for the screen and for paper.
import { button, html } from "./dom.js";
import { pawnMarks } from "./pawn_marks.js";
import { badge, distinctName } from "./pawns.js";
import { markedBy, results } from "./results.js";
import { creditOf, pictureOf, worded } from "./task_text.js";

function answerRow({ kit, word }, answer, overrule) {
  const { index, task, given, right } = answer;
  const said = (which) => html("bdi", null, worded(kit, task, which));
  const cell = (key, content) => html("td", { class: key, "data-label": word(`${key}_column`) }, content);
  const asked = [task.prompt && html("small", null, task.prompt), pictureOf(kit, task, true), task.text ? said("text") : task.picture == null && word("own_task")];
  const solution = task.right.length ? task.right.map((choice, at) => [at > 0 && " / ", said(choice)]) : task.answer && said("answer");
  const chosen = task.choices.indexOf(given);
  const [sign, verdict] = right ? ["✓", word("right")] : ["✗", word("wrong")];
  const mark = overrule
    ? button(`overrule-${index}`, sign, () => overrule(index), { "aria-label": `${verdict}. ${word("change_mark")}`, title: word("change_mark") })
    : html("span", { role: "img", "aria-label": verdict }, sign);
  const judge = markedBy(answer);
  return html(
    "tr",
    { class: right ? "was-right" : "was-wrong" },
    html("td", { class: "verdict" }, mark),
    html("td", { class: "asked" }, asked),
    cell("given", [chosen >= 0 ? said(chosen) : given && html("bdi", null, given), judge !== "by_game" && html("small", null, word(judge))]),
    cell("solution", solution),
  );
}

// `heading` repeats with the table's head on every printed page. With `overrule`, the marks are buttons.
export function answerTable(table, answers, { heading, overrule }) {
  const head = ["mark", "task", "given", "solution"].map((key) => html("th", { scope: "col" }, table.word(`${key}_column`)));
  return html(
    "table",
    { class: "answer-list" },
    html("colgroup", null, head.map(() => html("col"))),
    html("thead", null, heading && html("tr", null, html("td", { colspan: head.length }, heading)), html("tr", null, head)),
    html("tbody", null, answers.map((answer) => answerRow(table, answer, overrule))),
  );
}

export function tallyLine(table, game, { seat, right, wrong }) {
  const { kit, word } = table;
  return html(
    "span",
    { class: "tally" },
    badge(kit, seat, pawnMarks(kit, game)[seat]),
    html("b", null, html("bdi", null, distinctName(table, game, seat))),
    html("span", { class: "counts" }, html("span", { class: "was-right" }, `✓ ${word("right")}: ${right}`), " ", html("span", { class: "was-wrong" }, `✗ ${word("wrong")}: ${wrong}`)),
  );
}

export const resultsCredit = (table, game) =>
  results(table.kit, game).flatMap(({ answers }) => answers.map(({ task }) => creditOf(table, task))).find(Boolean);
