// Who plays, and the rules to read meanwhile.
import { button, html } from "./dom.js";
import { badge, seatName } from "./pawns.js";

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
