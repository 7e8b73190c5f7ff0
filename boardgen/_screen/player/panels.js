// What lies over or beside the board: the players, a task, a deed, and the end. Each gets the player's `table`.
import { button, html, shape } from "./dom.js";
import { badge, letterOf } from "./pawns.js";
import { behind, stakes, taskOf } from "./turns.js";

// From these lengths on, a task is set smaller, so that it fits a whiteboard.
const LONG = [70, 180, 350];

export const seatName = ({ word }, { names, teams }, seat) => names[seat].trim() || word(teams ? "team" : "player", { letter: letterOf(seat) });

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

const pictureOf = (kit, task) => task.picture != null && html("img", { src: kit.pictures[task.picture].url, alt: "" });

// The same outline as on paper, on the text's baseline. It shrinks if the card is too narrow for it.
function formula({ label, box, units, path }) {
  const [, top, width, height] = box;
  const style = `width: ${width}em; vertical-align: ${-(top + height)}em`;
  return shape("svg", { class: "formula", role: "img", "aria-label": label, viewBox: box.map((each) => each * units).join(" "), style }, shape("path", { d: path }));
}

// A task's "text", its "answer", or the choice with this index.
function worded(kit, task, which) {
  const part = (each) => (each.sum ? html("bdi", { class: "sum", dir: "ltr" }, each.sum) : each.drawing == null ? each : formula(kit.formulas[each.drawing]));
  const parts = task.parts && task.parts[which];
  return parts ? parts.map(part) : which in task ? task[which] : task.choices[which];
}

const creditOf = ({ kit, word }, task) => task.picture != null && kit.pictures[task.picture].credit && html("small", { class: "credit" }, word("credit"));

// A deed and what comes of it, or an action. There is nothing to answer, so it stays until the next roll.
export function notice(table, { turn }) {
  const task = turn && table.kit.notices[turn.counted];
  if (!task || !(task.text || task.picture != null)) return null;
  const outcome = turn.jumped && task.answer && html("p", { class: "outcome" }, worded(table.kit, task, "answer"));
  return html("div", { id: "notice", class: task.kind, role: "status" }, pictureOf(table.kit, task), task.text && html("p", null, worded(table.kit, task, "text")), outcome, creditOf(table, task));
}

function atStake({ kit, word }, turn) {
  if (!turn.deciding) return html("p", { id: "stake" }, word("nothing_at_stake"));
  const where = (key, end) => html("span", null, word(key), " ", end && end <= kit.last ? word("on_square", { end }) : word("at_start"));
  const [ifRight, ifWrong] = stakes(kit, turn);
  return html("p", { id: "stake" }, where("if_right", ifRight), " ", where("if_wrong", ifWrong));
}

export function taskCard(table, game) {
  const { kit, word, act } = table;
  const { turn } = game;
  const task = taskOf(kit, turn.cards[0]) || { kind: "question", text: "", choices: [], right: [] };
  const choice = (text, index) => html("li", { class: turn.revealed && task.right.includes(index) && "right" }, html("bdi", null, worded(kit, task, index)));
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
    turn.revealed && !task.right.length && html("p", { id: "answer" }, worded(kit, task, "answer")),
    isJudged && atStake(table, turn),
    html("div", { class: "buttons" }, task.answer && !turn.revealed && button("reveal", word("reveal"), act.reveal), verdicts),
    creditOf(table, task),
  );
}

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
  const hasTasks = game.done.length > 0;
  return html(
    "section",
    { id: "ending", class: "task" },
    html(
      "div",
      null,
      html("h2", { id: "winner" }, winners.map((seat) => badge(kit, seat)), word(winners.length > 1 ? "share_win" : "wins", { name: winnerNames })),
      (game.home.length > 1 || kit.play_for) && html("ol", { id: "ranking" }, game.home.map(placed)),
      hasTasks && html("h3", null, word(game.missed.length ? "missed" : "none_missed")),
      html("ul", { id: "missed" }, game.missed.map(missed)),
    ),
    html("div", { class: "buttons" }, button("play-again", word("new"), act.setUp, { class: "primary" })),
    game.missed.map((card) => creditOf(table, taskOf(kit, card) || {})).find(Boolean),
  );
}

// The time until the bell, and everyone's stars.
export function scoreboard(table, game) {
  const { kit, word } = table;
  const time = `${Math.floor(game.secondsLeft / 60)}:${String(game.secondsLeft % 60).padStart(2, "0")}`;
  const stars = (count, seat) => html("span", { title: seatName(table, game, seat) }, badge(kit, seat), `★ ${count}`);
  return html("div", { id: "scoreboard" }, html("p", { id: "clock", role: "timer" }, game.secondsLeft ? time : word("bell")), html("p", { id: "stars" }, game.stars.map(stars)));
}

export const rules = ({ kit, word }) =>
  html("div", { id: "game-rules" }, html("h3", null, word("rules")), kit.rules.map(([heading, text]) => html("p", null, html("b", null, heading, ". "), text)));

// A running game goes on until Start is pressed here.
export function setUp(table, seats, isRunning) {
  const { kit, word, act } = table;
  const seat = (name, index) => {
    const usual = seatName(table, { ...seats, names: seats.names.map(() => "") }, index);
    const oninput = ({ target }) => act.seat({ names: seats.names.map((each, other) => (other === index ? target.value : each)) });
    return html("label", null, badge(kit, index), html("input", { id: `name-${index}`, value: name, placeholder: usual, "aria-label": usual, maxlength: 30, oninput }));
  };
  const count = seats.names.length;
  const kind = (teams) => button(teams ? "as-teams" : "as-players", word(teams ? "teams" : "players"), () => act.seat({ teams }), { "aria-pressed": String(seats.teams === teams) });
  return html(
    "section",
    { id: "set-up", class: "task" },
    html(
      "div",
      null,
      html("h2", null, kit.title),
      html(
        "div",
        { class: "buttons small" },
        kind(false),
        kind(true),
        button("fewer", "−", () => count > 1 && act.seat({ names: seats.names.slice(0, -1) }), { "aria-label": word("fewer") }),
        html("output", { id: "seats" }, count),
        button("more", "+", () => count < kit.most_seats && act.seat({ names: [...seats.names, ""] }), { "aria-label": word("more") }),
      ),
      html("div", { class: "names" }, seats.names.map(seat)),
    ),
    html(
      "div",
      { class: "buttons" },
      isRunning && button("resume", word("resume"), act.resume, { class: "primary" }),
      button("start", word(isRunning ? "start_anew" : "start"), act.start, { class: !isRunning && "primary" }),
    ),
  );
}
