// A game from roll to roll. What a roll does is looked up in the kit's table; this only keeps the turns and deals the cards.
// Each function changes the game that it is given.

const STAYS = -1;

export function newGame(kit, names, teams, seat) {
  const places = names.map(() => Array(kit.pawns).fill(0));
  return { names, teams, places, seat, home: [], resting: [], done: [], drawn: 0, over: false, missed: [], turn: null };
}

const outcomeOf = (kit, place, roll) => kit.outcomes[kit.table[place][roll - 1]];
const endOf = (arrival, start) => (arrival.end === STAYS ? start : arrival.end || 0);

// Where the pawn of the turn would end after a right answer, and after a wrong one.
export function stakes(kit, { start, roll }) {
  const outcome = outcomeOf(kit, start, roll);
  return [outcome.right, outcome.wrong || outcome.right].map((arrival) => endOf(arrival, start));
}

// A card names its task and does not copy it, so a task that is corrected shows as it is now.
export const taskOf = (kit, { square, drawn }) => (drawn == null ? kit.tasks[square] : kit.pile[drawn % kit.pile.length]);

function deal(kit, game, square) {
  const fromPile = kit.pile.length > 0 && (!kit.tasks[square] || game.done.includes(square));
  if (!game.done.includes(square)) game.done.push(square);
  return { square, drawn: fromPile ? game.drawn++ : null };
}

function handOn(game) {
  const waiting = game.names.map((_, seat) => seat).filter((seat) => !game.home.includes(seat));
  game.seat = [...waiting.filter((seat) => seat > game.seat), ...waiting][0];
}

function arrive(kit, game, isRight, asked) {
  const { turn, seat } = game;
  const outcome = outcomeOf(kit, turn.start, turn.roll);
  const arrival = (!isRight && outcome.wrong) || outcome.right;
  const end = endOf(arrival, turn.start);
  const isCaught = (other, place) => arrival.captures && other !== seat && place === end;
  const captured = game.places.some((pawns, other) => pawns.some((place) => isCaught(other, place)));
  game.places = game.places.map((pawns, other) => pawns.map((place) => (isCaught(other, place) ? 0 : place)));
  game.places[seat][turn.pawn] = end;
  const finished = game.places[seat].every((place) => place === kit.last);
  const cards = (arrival.asks || []).slice(asked).map((square) => deal(kit, game, square));
  const again = Boolean(outcome.again) && !finished;
  Object.assign(turn, { end, captured, finished, again, cards, jumped: arrival.jumped, willMiss: outcome.will_miss, deciding: false, lost: !isRight });
  if (finished) game.home.push(seat);
  if (outcome.will_miss) game.resting.push(seat);
  game.over = game.home.length === (kit.until_all ? game.names.length : 1);
  if (!game.over && !again) handOn(game);
}

export function choosePawn(kit, game, pawn) {
  const { turn } = game;
  const start = game.places[game.seat][pawn];
  const { counted = 0, bounced, moved_by: movedBy = 0, right } = outcomeOf(kit, start, turn.roll);
  Object.assign(turn, { pawn, start, counted, bounced, movedBy, choices: [] });
  const [ifRight, ifWrong] = stakes(kit, turn);
  if (ifRight === ifWrong) return arrive(kit, game, true, 0);
  Object.assign(turn, { deciding: true, cards: [deal(kit, game, right.asks[0])] });
}

export function takeRoll(kit, game, roll) {
  const places = game.places[game.seat];
  const claims = places.map((place) => (outcomeOf(kit, place, roll) || { claim: 0 }).claim);
  const movable = places.map((_, pawn) => pawn).filter((pawn) => claims[pawn] && claims[pawn] === Math.max(...claims));
  game.turn = { seat: game.seat, roll, pawn: null, choices: [], cards: [] };
  if (!movable.length) handOn(game);
  else if (movable.some((pawn) => places[pawn] !== places[movable[0]])) game.turn.choices = movable;
  else choosePawn(kit, game, movable[0]);
}

export function missTurn(game) {
  game.turn = { seat: game.seat, roll: 0, pawn: null, choices: [], cards: [] };
  game.resting = game.resting.filter((seat) => seat !== game.seat);
  handOn(game);
}

export function answerCard(kit, game, isRight) {
  const { turn } = game;
  const card = turn.cards.shift();
  turn.revealed = false;
  if (!isRight) game.missed.push({ seat: turn.seat, ...card });
  if (turn.deciding) arrive(kit, game, isRight, 1);
}
