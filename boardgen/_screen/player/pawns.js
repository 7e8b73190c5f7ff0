// The board with its pawns, and the die. Lengths on the board are in squares.
import { shape, svgUrl } from "./dom.js";
import { graphemesOf, letterOf, pawnMarks } from "./pawn_marks.js";
import { isComputerSeat } from "./turns.js";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function seatName({ word }, { names, teams, computer }, seat) {
  if (isComputerSeat({ names, computer }, seat)) return word("computer");
  return names[seat].trim() || word(teams ? "team" : "player", { letter: letterOf(seat) });
}

// Two equal names are told apart by their marks.
export function distinctName(table, game, seat) {
  const name = seatName(table, game, seat);
  const hasTwin = game.names.some((_, other) => other !== seat && seatName(table, game, other) === name);
  return hasTwin ? `${name} (${pawnMarks(table.kit, game)[seat]})` : name;
}

// A longer mark is set smaller, to stay on its pawn. Emoji and East Asian letters count as wide.
function markText(mark, y, kind) {
  const width = graphemesOf(mark).reduce((sum, each) => sum + (each >= "\u2190" || /[MWmwШЩЖЮ]/.test(each) ? 1.5 : 1), 0);
  return mark && shape("text", { class: kind, transform: `translate(0 ${y}) scale(${Math.min(1, 2.3 / width)})` }, mark);
}

// The theme's walker in a ring of the player's colour, with a mark under it. With no walkers, a marked disc.
function token(kit, seat, mark) {
  const { walkers } = kit.scenery;
  const fill = kit.colours[seat];
  if (!walkers.length) return [shape("circle", { r: 0.27, fill }), markText(mark, 0)];
  return [
    shape("circle", { r: 0.33, fill }),
    shape("ellipse", { rx: 0.23, ry: 0.23 }),
    // A browser draws nothing of a picture that is under one unit wide.
    shape("image", { href: svgUrl(walkers[seat % walkers.length]), x: -23, y: -26, width: 46, height: 46, transform: "scale(0.01)" }),
    markText(mark, 0.22, "under"),
  ];
}

// A player's first or second pawn. The number stands apart, so that D1 does not read as D12.
const whichPawn = (pawn) => shape("g", { class: "which", transform: "translate(0.22 -0.23)" }, shape("circle", { r: 0.12 }), shape("text", null, pawn + 1));

export const badge = (kit, seat, mark = "") => shape("svg", { class: "token", viewBox: "-0.34 -0.34 0.68 0.68", "aria-hidden": "true" }, token(kit, seat, mark));

function waitingPlace(kit, index, count) {
  const [x, y, width, height] = kit.waiting;
  const share = (index + 0.5) / count;
  return width >= height ? [x + width * (0.3 + 0.68 * share), y + height * 0.55] : [x + width / 2, y + height * share];
}

// A lesson's task fills its square, so pawns are small there and line up from the top right corner.
function offset(kit, index, count) {
  if (kit.lesson) return [0.32 - index * Math.min(0.3, 0.64 / (count - 1)), -0.36];
  const turn = (index / count) * 2 * Math.PI;
  return count > 1 ? [Math.cos(turn) * 0.24, Math.sin(turn) * 0.24] : [0, 0];
}

// `walking` is a pawn that stands somewhere on its way, and not yet where the game has it.
export function pawnLayer(kit, game, walking) {
  const all = game.places.flatMap((places, seat) =>
    places.map((place, pawn) => {
      const square = walking && walking.seat === seat && walking.pawn === pawn ? walking.square : place;
      return { seat, pawn, square: square > kit.last ? 0 : square };
    }),
  );
  const marks = pawnMarks(kit, game);
  const pawns = all.map((own, index) => {
    const sharing = all.filter(({ square }) => square === own.square);
    const [across, down] = own.square ? offset(kit, sharing.indexOf(own), sharing.length) : [0, 0];
    const [x, y] = own.square ? kit.centres[own.square - 1] : waitingPlace(kit, index, all.length);
    const style = `transform: translate(${x + across}px, ${y + down}px) scale(${kit.lesson ? 0.7 : 1})`;
    const isLeaping = walking && walking.leaps && walking.seat === own.seat;
    const about = { id: `pawn-${own.seat}-${own.pawn}`, class: `pawn ${isLeaping ? "leaping" : ""}`, style, "data-square": own.square };
    return shape("g", about, token(kit, own.seat, marks[own.seat]), kit.pawns > 1 && whichPawn(own.pawn));
  });
  return shape("svg", { class: "pawns", viewBox: kit.box.join(" ") }, pawns);
}

// The squares that a pawn steps on, to the end of its count.
export function stepsOf(kit, { start, roll, counted, bounced }) {
  const from = start > kit.last ? 0 : start;
  const forth = Array.from({ length: bounced ? roll : counted - from }, (_, step) => from + step + 1);
  return counted ? forth.map((square) => Math.min(square, 2 * kit.last - square)) : [];
}

export function die(kit, roll) {
  const pip = (place) => shape("circle", { cx: 2.6 + (place % 3) * 2.4, cy: 2.6 + Math.floor(place / 3) * 2.4, r: 0.85 });
  const face = roll && kit.die <= 6 ? [...PIPS[roll - 1]].map(pip) : shape("text", { x: 5, y: 5 }, roll || "?");
  const about = { id: "thrown", viewBox: "0 0 10 10", "aria-hidden": "true", "data-roll": roll };
  return shape("svg", about, shape("rect", { x: 0.3, y: 0.3, width: 9.4, height: 9.4, rx: 1.8 }), face);
}
