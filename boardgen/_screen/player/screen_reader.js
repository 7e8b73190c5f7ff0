// What a screen reader is told: each change in the game, and where the pawns stand.
import { html, show } from "./dom.js";
import { seatName } from "./pawns.js";
import { spokenLines } from "./speech.js";
import { taskOf } from "./turns.js";

// In the order that they are told. The mark on a card is not among them, as it has a live region of its own.
const ANNOUNCED = ["#told", "#notice", "#turn", "#task-card", "#stake", "p#answer", "#winner"];

// An element's words in runs, each with its language.
function readRuns(node) {
  if (node.nodeType === Node.TEXT_NODE) return [{ text: node.data, lang: node.parentNode.closest("[lang]").lang }];
  if (node.matches("[aria-hidden=true], .voice, .credit")) return [];
  if (node.matches("img, [role=img]")) return [{ text: node.alt || node.getAttribute("aria-label") }];
  return [...node.childNodes].flatMap(readRuns);
}

function pawnPlaces(table, game) {
  const { kit, word } = table;
  const place = (square, seat, pawn) => {
    const name = seatName(table, game, seat) + (kit.pawns > 1 ? `, ${word("pawn", { number: pawn + 1 })}` : "");
    return html("li", null, word(square && square <= kit.last ? "stands_on" : "stands_at_start", { name, square }));
  };
  return game.places.map((squares, seat) => squares.map((square, pawn) => place(square, seat, pawn)));
}

// A live region that comes with its text says nothing, so there is one, and it is there from the start.
// `update` follows each drawing, and gets no game during the set-up.
export function screenReader(root, table) {
  const live = html("div", { id: "announced", "aria-live": "polite" });
  const places = html("ul", { id: "pawn-places", "aria-label": table.word("pawn_places") });
  let [toldBefore, turnBefore] = [new WeakMap(), null];

  // A card is told as a voice would read it, and so only once, whatever is typed on it.
  function runsOf(element, { turn }) {
    const task = element.id === "task-card" && taskOf(table.kit, turn.cards[0]);
    const lines = task ? spokenLines(table.kit, task, false) : [];
    return lines.length ? lines : readRuns(element);
  }

  function update(game) {
    if (root.getAttribute("aria-busy") === "true") return;
    show(places, game && pawnPlaces(table, game));
    if (!game) return show(live);
    // Two turns may be told in the very same words.
    if (game.turn !== turnBefore) toldBefore = new WeakMap();
    turnBefore = game.turn;
    const news = ANNOUNCED.flatMap((selector) => [...root.querySelectorAll(selector)]).flatMap((element) => {
      const runs = runsOf(element, game);
      const isNew = toldBefore.get(element) !== JSON.stringify(runs);
      toldBefore.set(element, JSON.stringify(runs));
      return isNew && runs.length ? [html("p", null, runs.map(({ text, lang }) => [html("span", { lang }, text), " "]))] : [];
    });
    if (!news.length) return;
    live.textContent = "";
    live.append(...news);
  }

  return { element: html("div", { class: "unseen" }, places, live), update };
}
