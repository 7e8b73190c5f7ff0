// Who plays and how they answer, and the rules to read meanwhile.
import { button, byId, html, shape } from "./dom.js";
import { resultsPanel } from "./ending.js";
import { pawnMarks } from "./pawn_marks.js";
import { badge, seatName } from "./pawns.js";
import { hasResults } from "./results.js";
import { hasSameSeats, peopleOf } from "./turns.js";

export const rules = ({ kit, word }) =>
  html("div", { id: "game-rules" }, html("h3", null, word("rules")), kit.rules.map(([heading, text]) => html("p", null, html("b", null, heading, /[?!]$/.test(heading) ? " " : ". "), text)));

// For a child who cannot read yet. It is drawn, since not every device has emoji.
const robotFace = () =>
  shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: "M4 7h16v14H4zM12 7V3M1 12v4M23 12v4M9 11v2M15 11v2M9 17h6" }));

// The computer sits last. The names that make room for it wait in `aside`, and come back when it leaves.
function whoPlays(table, seats) {
  const { kit, word, act } = table;
  const { names, computer = false, aside = [""] } = seats;
  const people = peopleOf(seats);
  const seatPeople = (own, more) => act.seat({ names: computer ? [...own, ""] : own, ...more });
  const toggleComputer = () =>
    act.seat(computer ? { computer: false, names: [...people, ...aside].slice(0, kit.most_seats), aside: [""] } : { computer: true, names: [names[0], ""], aside: names.slice(1) });
  const add = () => (computer ? seatPeople([...people, aside[0] || ""], { aside: aside.slice(1) }) : seatPeople([...people, ""]));
  const marks = pawnMarks(kit, seats);
  const seat = (name, index) => {
    const usual = seatName(table, { ...seats, names: names.map(() => "") }, index);
    const token = badge(kit, index, marks[index]);
    if (index === people.length) return html("p", { id: "computer-seat" }, token, usual);
    const oninput = ({ target }) => act.seat({ names: names.map((each, other) => (other === index ? target.value : each)) });
    return html("label", null, token, html("input", { id: `name-${index}`, value: name, placeholder: usual, "aria-label": usual, maxlength: 30, autocomplete: "off", oninput }));
  };
  const kind = (teams) => button(teams ? "as-teams" : "as-players", word(teams ? "teams" : "players"), () => act.seat({ teams }), { "aria-pressed": String(seats.teams === teams) });
  return [
    button("with-computer", [robotFace(), word("with_computer")], toggleComputer, { "aria-pressed": String(computer) }),
    html(
      "div",
      { class: "buttons small" },
      kind(false),
      kind(true),
      button("fewer", "−", () => people.length > 1 && seatPeople(people.slice(0, -1)), { "aria-label": word("fewer") }),
      html("output", { id: "seats" }, names.length),
      button("more", "+", () => names.length < kit.most_seats && add(), { "aria-label": word("more") }),
    ),
    html("div", { class: "names" }, names.map(seat)),
  ];
}

function howToAnswer({ kit, word, act, mayJudge }, { marking = "typed" }) {
  if (![...Object.values(kit.tasks), ...kit.pile].some((task) => task.answer || task.right.length)) return null;
  const way = (each) => button(`mark-${each}`, word(`mark_${each}`), () => act.seat({ marking: each }), { "aria-pressed": String(marking === each) });
  return html(
    "div",
    { id: "ways-to-answer", role: "group", "aria-labelledby": "how-to-answer" },
    html("h3", { id: "how-to-answer" }, word("how_to_answer")),
    html("div", { class: "buttons small" }, ["typed", "picked", ...(mayJudge ? ["person"] : [])].map(way)),
    html("p", { "aria-live": "polite" }, word(`about_${marking}`)),
  );
}

// A running game goes on until Start is pressed here. Until then the results of `game`, the last one, can be seen.
export function setUp(table, seats, isRunning, game) {
  const { kit, word, act } = table;
  const hasAnswers = Boolean(game) && hasResults(kit, game);
  const hasOtherSeats = isRunning && game && !hasSameSeats(seats, game);
  const turnTo = (showsResults, focused) => () => {
    act.seat({ showsResults });
    byId(focused).focus();
  };
  if (hasAnswers && seats.showsResults) return resultsPanel(table, game, turnTo(false, "show-results"));
  return html(
    "section",
    { id: "set-up", class: "task" },
    html("div", null, html("h2", null, kit.title), whoPlays(table, seats), howToAnswer(table, seats)),
    hasOtherSeats && html("p", { id: "needs-new-game", role: "status" }, word("needs_new_game")),
    html(
      "div",
      { class: "buttons" },
      isRunning && button("resume", word("resume"), act.resume, { class: "primary" }),
      hasAnswers && button("show-results", word("results"), turnTo(true, "close-results"), { class: "quiet" }),
      button("start", word(isRunning ? "start_anew" : "start"), act.start, { class: isRunning ? "quiet" : "primary" }),
    ),
  );
}
