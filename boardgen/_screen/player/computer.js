// The computer as an opponent: what it does in a turn, and when.
import { answerCard, choosePawn, hasOpenCard, isComputerSeat, missTurn, stakes, takeRoll, throwDie } from "./turns.js";

const [THINKING_TIME, DEED_READING_TIME, OTHER_WINDOWS_TIME] = [1500, 3500, 6000];

export const isComputersTurn = (game) => isComputerSeat(game, game.seat) && !game.over && !hasOpenCard(game);

// The squares that this pawn can expect to gain, with those that a capture costs the others.
function expectedGain(kit, game, pawn) {
  const start = game.places[game.seat][pawn];
  const onTrack = (place) => (place > kit.last ? 0 : place);
  const { right } = kit.outcomes[kit.table[start][game.turn.roll - 1]];
  const [ifRight, ifWrong] = stakes(kit, { start, roll: game.turn.roll }).map(onTrack);
  const captures = right.captures && game.places.some((pawns, seat) => seat !== game.seat && pawns.includes(ifRight));
  // A pawn that waits for a six may wait long.
  const entering = start === 0 ? kit.die / 2 : 0;
  return kit.success * ifRight * (captures ? 2 : 1) + (1 - kit.success) * ifWrong - onTrack(start) + entering;
}

// All in one step, so that no card of the computer's is ever saved or shown.
export function playComputersTurn(kit, game) {
  if (game.resting.includes(game.seat)) return missTurn(game);
  takeRoll(kit, game, throwDie(kit));
  const { turn } = game;
  if (turn.choices.length) choosePawn(kit, game, turn.choices.reduce((best, pawn) => (expectedGain(kit, game, pawn) > expectedGain(kit, game, best) ? pawn : best)));
  turn.verdicts = [];
  while (turn.cards.length) {
    const task = kit.tasks[turn.cards[0].square];
    const isRight = turn.deciding || !task || task.kind === "question" ? Math.random() < kit.success : null;
    if (isRight !== null) turn.verdicts.push(isRight);
    answerCard(kit, game, isRight, null);
  }
}

// Gives a function to call whenever the screen changes. It calls `play` once the computer has been due for a while.
// A window that only watches waits longer, so it plays only if the other one has gone.
export function computerTimer(kit, play) {
  let [timer, awaited] = [null, null];
  return (game, isDue, onlyWatches) => {
    const position = isDue ? JSON.stringify([game.places, game.turn]) : null;
    if (position === awaited) return;
    clearTimeout(timer);
    awaited = position;
    if (!isDue) return;
    const hasDeed = game.turn && kit.notices[game.turn.counted];
    timer = setTimeout(() => ((awaited = null), play()), THINKING_TIME + (hasDeed ? DEED_READING_TIME : 0) + (onlyWatches ? OTHER_WINDOWS_TIME : 0));
  };
}
