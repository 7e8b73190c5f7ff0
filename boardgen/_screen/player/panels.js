// What stands beside the board: the turn so far, a deed, and the time. Each gets the player's `table`.
import { html } from "./dom.js";
import { badge, seatName } from "./pawns.js";
import { creditOf, pictureOf, worded } from "./task_text.js";

// Snakes and ladders have the usual words, and every other kind of jump its own.
function jumpEvent(kit, isUp) {
  const kind = kit.jumps[isUp ? "up" : "down"];
  return { ladder: "climbs", snake: "slides" }[kind] || `by_${kind}`;
}

// This turn so far.
export function story(table, game) {
  const { kit, word } = table;
  const { turn } = game;
  if (!turn) return word("starts", { name: seatName(table, game, game.seat) });
  const name = seatName(table, game, turn.seat);
  if (!turn.roll) return word("misses", { name });
  const values = { counted: turn.counted, end: turn.movedBy ? turn.counted + turn.movedBy : turn.end };
  const events = [
    !turn.choices.length && (turn.pawn == null ? "stuck" : !turn.counted ? "may_enter" : turn.bounced ? "bounces" : "moves"),
    ...(turn.verdicts || []).map((isRight) => (isRight ? "answers_right" : "answers_wrong")),
    turn.jumped && jumpEvent(kit, turn.end > turn.counted),
    turn.movedBy && "moved_by_action",
    turn.lost && !turn.jumped && turn.end !== turn.counted && "goes_back",
    turn.captured && "captures",
    turn.finished && "finishes",
    turn.star && "star",
    turn.again && "again",
    turn.willMiss && "will_miss",
  ];
  return [word("rolls", { name, roll: turn.roll }), ...events.filter(Boolean).map((event) => word(event, values))].join(" ");
}

// A deed and what comes of it, or an action. There is nothing to answer, so it stays until the next roll.
export function notice(table, { turn }) {
  const task = turn && table.kit.notices[turn.counted];
  if (!task || !(task.text || task.picture != null)) return null;
  const outcome = turn.jumped && task.answer && html("p", { class: "outcome" }, worded(table.kit, task, "answer"));
  return html("div", { id: "notice", class: task.kind }, pictureOf(table.kit, task), task.text && html("p", null, worded(table.kit, task, "text")), outcome, creditOf(table, task));
}

// The time until the bell, and everyone's stars.
export function scoreboard(table, game) {
  const { kit, word } = table;
  const time = `${Math.floor(game.secondsLeft / 60)}:${String(game.secondsLeft % 60).padStart(2, "0")}`;
  const stars = (count, seat) => html("span", { title: seatName(table, game, seat) }, badge(kit, seat), `★ ${count}`);
  return html("div", { id: "scoreboard" }, html("p", { id: "clock", role: "timer" }, game.secondsLeft ? time : word("bell")), html("p", { id: "stars" }, game.stars.map(stars)));
}
