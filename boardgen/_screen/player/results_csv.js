// The results as a table for a spreadsheet, one row an answer.
import { html } from "./dom.js";
import { distinctName } from "./pawns.js";
import { markedBy, results } from "./results.js";

// What a spreadsheet may take for a formula, a number, a date or a truth value.
const NOT_PLAIN_TEXT = /^\P{L}|\d|^(true|false|wahr|falsch|verdadero|falso|tosi|epätosi|prawda|fałsz|sant|falskt|істина|хибність)\s*$/iu;

// Quotes do not keep a cell as text. A zero-width space does, and unlike an apostrophe it does not show.
const csvCell = (value) => (typeof value === "number" ? value : `"${NOT_PLAIN_TEXT.test(value) ? "\u200b" : ""}${value.replace(/"/g, '""')}"`);

function resultRows(table, game) {
  const { kit, word } = table;
  const solution = (task) => (task.right.length ? task.right.map((index) => task.choices[index]).join(" / ") : task.answer || "");
  const picture = (task) => task.picture != null && `[${word("picture_label")}: ${(!task.text && solution(task)) || task.picture + 1}]`;
  const asked = (task) => [task.prompt, task.text, picture(task)].filter(Boolean).join(" ") || word("own_task");
  const row = (seat, answer) => {
    const { task, given, right } = answer;
    return [distinctName(table, game, seat), asked(task), given, solution(task), word(right ? "right" : "wrong"), Number(right), word(markedBy(answer))];
  };
  const header = ["name_column", "task_column", "given_column", "solution_column", "mark_column", "points_column", "judge_column"];
  return [header.map((key) => word(key)), ...results(kit, game).flatMap(({ seat, answers }) => answers.map((answer) => row(seat, answer)))];
}

export function saveResults(table, game) {
  const { kit, word } = table;
  // Excel expects semicolons wherever the decimal mark is a comma, and takes UTF-8 only after a byte order mark.
  const separator = (0.5).toLocaleString(kit.language.replace(/_/g, "-")).includes(",") ? ";" : ",";
  const lines = resultRows(table, game).map((row) => `${row.map(csvCell).join(separator)}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv;charset=utf-8" }));
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0")).join("-");
  const name = [word("results"), Array.from(kit.title).slice(0, 50).join(""), day].filter(Boolean).join(" ");
  html("a", { href, download: `${name}.csv` }).click();
  // Safari asks first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
