// What a store gives back: a game of this release or of an earlier one, or something damaged.

const isListOf = (list, isFit) => Array.isArray(list) && list.every(isFit);
const isUpTo = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;
const areNames = (kit, names) => isListOf(names, (name) => typeof name === "string") && names.length > 0 && names.length <= kit.most_seats;

// Earlier releases kept only the missed tasks, and a person judged every answer.
function upgradedGame({ missed, ...game }) {
  const log = missed.map((card) => ({ from: card.square, ...card, right: false, given: null }));
  const { revealed, ...turn } = game.turn || {};
  return { ...game, computer: false, marking: "person", log, turn: game.turn && { ...turn, attempt: revealed ? { revealed } : null } };
}

function isPlayable(kit, game) {
  if (!areNames(kit, game.names)) return false;
  const { turn, names } = game;
  const [isSeat, isPlace, isPawn, isCount] = [names.length - 1, kit.last + 1, kit.pawns - 1, Infinity].map(isUpTo);
  const isCard = (card) => Boolean(card) && isPlace(card.square) && (card.drawn == null || isCount(card.drawn));
  const isOneEach = (list, isFit) => isListOf(list, isFit) && list.length === names.length;
  const isTurn = () =>
    isSeat(turn.seat) &&
    isUpTo(kit.die)(turn.roll) &&
    isListOf(turn.choices, isPawn) &&
    isListOf(turn.cards, isCard) &&
    (!turn.deciding || (turn.cards.length > 0 && isPawn(turn.pawn) && Boolean(kit.outcomes[(kit.table[turn.start] || [])[turn.roll - 1]])));
  return (
    isOneEach(game.places, (pawns) => isListOf(pawns, isPlace) && pawns.length === kit.pawns) &&
    isSeat(game.seat) &&
    isListOf(game.home, isSeat) &&
    (!game.over || game.home.length > 0) &&
    isListOf(game.resting, isSeat) &&
    isListOf(game.done, isPlace) &&
    isCount(game.drawn) &&
    isListOf(game.log, (entry) => isCard(entry) && isSeat(entry.seat)) &&
    (!kit.play_for || (isOneEach(game.stars, isCount) && isCount(game.secondsLeft))) &&
    (!turn || isTurn())
  );
}

// Null unless the game can be played on this kit.
export function wholeGame(kit, saved) {
  const game = saved && isListOf(saved.missed, Boolean) ? upgradedGame(saved) : saved;
  return game && isPlayable(kit, game) ? game : null;
}

export const wholeSeats = (kit, saved) => (saved && areNames(kit, saved.names) ? saved : null);
