// A game from roll to roll. What a roll does is looked up in the kit's table; this only keeps the turns and deals the cards.
// Each function changes the game that it is given.

const STAYS = -1;

// The set-up, from a game or from a set-up in the making. The computer does not play alone.
export const seatsOf = ({ names, teams, computer, marking = "typed" }) => ({ names, teams, computer: Boolean(computer) && names.length > 1, marking });

export const isComputerSeat = (game, seat) => Boolean(game.computer) && seat === game.names.length - 1;
export const peopleOf = ({ names, computer }) => (computer ? names.slice(0, -1) : names);
export const hasSameSeats = (one, other) => one.names.length === other.names.length && Boolean(one.computer) === Boolean(other.computer);
export const hasOpenCard = ({ turn }) => Boolean(turn) && turn.cards.length > 0;
export const throwDie = (kit) => Math.floor(Math.random() * kit.die) + 1;

export function newGame(kit, seats, seat) {
  const { names } = seats;
  const places = names.map(() => Array(kit.pawns).fill(0));
  const timed = kit.play_for && { stars: names.map(() => 0), secondsLeft: kit.play_for * 60 };
  return { ...seatsOf(seats), places, seat, home: [], resting: [], done: [], drawn: 0, over: false, log: [], turn: null, ...timed };
}

// More than 0 if the one seat is behind the other: by stars, then by the highest square, then by the other pawn's.
export function behind(game, one, other) {
  const [own, others] = [one, other].map((seat) => [game.stars[seat], ...[...game.places[seat]].sort((a, b) => b - a)]);
  return others.map((score, index) => score - own[index]).find(Boolean) || 0;
}

// A turn that has begun is played out.
export function ringIfDue(kit, game) {
  const { turn } = game;
  if (!kit.play_for || game.over || game.secondsLeft > 0 || (turn && (turn.cards.length || turn.choices.length || turn.again))) return;
  game.home = game.names.map((_, seat) => seat).sort((one, other) => behind(game, one, other));
  game.over = true;
}

const outcomeOf = (kit, place, roll) => kit.outcomes[kit.table[place][roll - 1]];
const endOf = (arrival, start) => (arrival.end === STAYS ? start : arrival.end || 0);

// Where the pawn of the turn would end after a right answer, and after a wrong one.
export function stakes(kit, { start, roll }) {
  const outcome = outcomeOf(kit, start, roll);
  return [outcome.right, outcome.wrong || outcome.right].map((arrival) => endOf(arrival, start));
}

// A card names its task and does not copy it, so a task that is corrected shows as it is now.
// Only one whose task has been taken off the board has its own `task`.
export function taskOf(kit, { square, from = square, drawn, task }) {
  if (task !== undefined) return task;
  return drawn == null ? kit.tasks[from] : kit.pile[drawn % kit.pile.length];
}

// The task that this player has owed longest. Another card comes first, and between any two that come back.
function owedCard(kit, game) {
  const own = game.log.filter((entry) => entry.seat === game.turn.seat && entry.task === undefined);
  if (!own.length || own[own.length - 1].comesBack) return null;
  const latest = new Map(own.map((entry) => [taskOf(kit, entry), entry]));
  return own.slice(0, -1).find((entry) => entry.right === false && taskOf(kit, entry) && latest.get(taskOf(kit, entry)) === entry);
}

// With no spare left, a gate borrows the task of the next task square, or of the last one.
// A missed task can come back as a move's first card. The computer uses up no task.
function deal(kit, game, square, isFirst) {
  if (isComputerSeat(game, game.turn.seat)) return { square, from: square, drawn: null };
  const owed = isFirst && owedCard(kit, game);
  if (owed) return { square, from: owed.from, drawn: owed.drawn, comesBack: true };
  const isNew = kit.tasks[square] && !game.done.includes(square);
  const squares = Object.keys(kit.tasks).map(Number);
  const fromPile = !isNew && kit.pile.length > 0 && (game.drawn < kit.pile.length || !squares.length);
  const from = fromPile ? square : squares.find((each) => each >= square) || squares.pop() || square;
  if (!game.done.includes(from)) game.done.push(from);
  return { square, from, drawn: fromPile ? game.drawn++ : null };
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
  const star = Boolean(kit.play_for) && end === kit.last;
  game.places[seat][turn.pawn] = star ? 0 : end;
  if (star) game.stars[seat]++;
  const finished = game.places[seat].every((place) => place === kit.last);
  const cards = (arrival.asks || []).slice(asked).map((square, index) => deal(kit, game, square, asked + index === 0));
  const again = Boolean(outcome.again) && !finished && !star;
  Object.assign(turn, { end, captured, finished, star, again, cards, jumped: arrival.jumped, willMiss: outcome.will_miss, deciding: false, lost: !isRight });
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
  Object.assign(turn, { deciding: true, cards: [deal(kit, game, right.asks[0], true)] });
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

// `how` may say that a person `judged` what was given, or `overruled` the game's mark.
export function answerCard(kit, game, isRight, given, how) {
  const { turn } = game;
  const card = turn.cards.shift();
  turn.attempt = null;
  game.log.push({ seat: turn.seat, ...card, right: isRight, given, ...how });
  if (turn.deciding) arrive(kit, game, isRight !== false, 1);
}
