// The player, for the designer's Play view and for a game file alike. It needs no server.
import { filled, html, show } from "./dom.js";
import { taskCard } from "./card.js";
import { computerTimer, isComputersTurn, playComputersTurn } from "./computer.js";
import { cornerButtons, ignoreHeldEnter, ownDie, turnButtons } from "./controls.js";
import { ending } from "./ending.js";
import { focusKeeper } from "./focus.js";
import { notice, scoreboard, story } from "./panels.js";
import { badge, die, pawnLayer, seatName } from "./pawns.js";
import { wholeGame, wholeSeats } from "./saved_game.js";
import { screenReader } from "./screen_reader.js";
import { rules, setUp } from "./set_up.js";
import { answerCard, choosePawn, hasOpenCard, hasSameSeats, missTurn, newGame, ringIfDue, seatsOf, takeRoll } from "./turns.js";
import { undoHistory } from "./undo.js";
import { isCalm, walkPawn } from "./walk.js";

// The game is kept in `store`. Without `leave` there is nothing to go back to.
export function startPlayer(root, kit, store, leave) {
  const word = (name, values = {}) => filled(kit.words[name], values);
  const picture = html("img", { class: "board", src: kit.board, alt: kit.title });
  const scene = html("div", { class: "scene" });
  const side = html("div", { class: "side" });
  const steps = undoHistory(kit, store);
  const timeComputer = computerTimer(kit, letComputerPlay);
  let [game, walking, lastStored, onlyWatches] = [null, null, null, false];
  catchUp();
  let seats = wholeSeats(kit, store.load("seats")) || (game ? null : seatsOf({ names: Array(kit.seats).fill(""), teams: kit.teams }));

  const isInView = () => root.contains(side) && root.open !== false && !document.hidden;

  function saveGame() {
    store.save("game", game);
    lastStored = JSON.stringify(store.load("game"));
  }

  // Takes up what another window has saved, and tells if there was any.
  function catchUp() {
    const stored = store.load("game");
    if (JSON.stringify(stored) === lastStored) return false;
    onlyWatches = lastStored !== null;
    lastStored = JSON.stringify(stored);
    game = wholeGame(kit, stored) || game;
    steps.load();
    return true;
  }

  // The game is saved before it is shown, so a reload cannot take back what the class has seen.
  async function move(step, walks) {
    if (walking) return;
    const waitedOn = game.turn && game.turn.deciding && game.turn.cards[0].square;
    step();
    ringIfDue(kit, game);
    onlyWatches = false;
    saveGame();
    if ((walks || waitedOn) && game.turn.pawn != null && !isCalm()) {
      await walkPawn(kit, game.turn, waitedOn, (pawn) => ((walking = pawn), draw()));
      walking = null;
      catchUp();
    }
    draw(true);
  }

  // Only a person's turns are remembered, so Undo passes over the computer's.
  const beginTurn = (step) => move(() => (steps.remember(game), step()), true);

  function letComputerPlay() {
    if (!isInView()) return;
    if (catchUp()) draw();
    else move(() => playComputersTurn(kit, game), true);
  }

  function seat(changes) {
    seats = changes && { ...seats, ...changes };
    store.save("seats", seats);
    draw(!changes);
  }

  const act = {
    seat,
    setUp: () => walking || seat(seatsOf(game)),
    change(changes) {
      Object.assign(game, changes);
      saveGame();
      if (seats) seat(changes);
      else draw();
    },
    resume() {
      const { names, teams, computer, marking } = seatsOf(seats);
      act.change({ marking, ...(hasSameSeats({ names, computer }, game) && { names, teams }) });
      seat(null);
    },
    start() {
      game = newGame(kit, seats, Math.floor(Math.random() * seats.names.length));
      onlyWatches = false;
      steps.clear();
      saveGame();
      seat(null);
    },
    roll: (roll) => beginTurn(() => takeRoll(kit, game, roll)),
    pass: () => beginTurn(() => missTurn(game)),
    choose: (pawn) => move(() => choosePawn(kit, game, pawn), true),
    answer: (isRight, given = null, how = null) => move(() => answerCard(kit, game, isRight, given, how)),
    // For the results only: no pawn moves.
    overrule(index) {
      const entry = game.log[index];
      Object.assign(entry, { right: !entry.right, overruled: !entry.overruled });
      saveGame();
      draw();
    },
    // What has been typed, shown or marked on the open card.
    attempt(changes, movesFocus = true) {
      game.turn.attempt = { ...game.turn.attempt, ...changes };
      saveGame();
      draw(movesFocus);
    },
    // After the bell too, the turn is played again before the game ends.
    undo() {
      if (walking) return;
      game = steps.undo(game);
      saveGame();
      draw(true);
    },
  };
  // Where a score is reported, the pupil may not give or change her own marks.
  const table = { kit, word, act, mayJudge: !store.reportsScore };
  const [reader, focus] = [screenReader(root, table), focusKeeper(root)];

  function panel() {
    if (seats) return setUp(table, seats, Boolean(game) && !game.over, game);
    if (walking) return null;
    return hasOpenCard(game) ? taskCard(table, game) : game.over && ending(table, game);
  }

  function beside() {
    const { turn } = game;
    const seatShown = turn && (walking || turn.cards.length || game.over) ? turn.seat : game.seat;
    const buttons = html("div", { class: "buttons controls" }, !walking && turnButtons(table, game));
    return [
      kit.play_for && scoreboard(table, game),
      html("h2", { id: "turn" }, badge(kit, seatShown), seatName(table, game, seatShown)),
      die(kit, turn && turn.roll),
      buttons,
      html("p", { id: "told" }, story(table, game)),
      Object.keys(kit.notices).length > 0 && html("div", { id: "notices" }, notice(table, game)),
      ownDie(table, Boolean(buttons.querySelector("#roll"))),
    ];
  }

  function draw(movesFocus) {
    if (!root.contains(side)) return;
    focus.note();
    const waiting = !walking && game && game.turn && game.turn.deciding && { ...game.turn, square: game.turn.cards[0].square };
    const corner = cornerButtons(table, { root, leave, isPlaying: !seats, canUndo: !seats && !walking && steps.canUndo(game) });
    show(scene, !seats && pawnLayer(kit, game, walking || waiting), panel());
    show(side, seats ? rules(table) : beside(), corner, kit.has_credit && html("small", { class: "credit" }, word("credit")));
    root.setAttribute("aria-busy", String(Boolean(walking)));
    const next = movesFocus && root.querySelector(".primary");
    if (next) next.focus({ preventScroll: true });
    timeComputer(game, !seats && !walking && isComputersTurn(game), onlyWatches);
    focus.restore();
    reader.update(!seats && game);
  }

  // The clock runs only while the game is in view, so a game that is put away keeps its time.
  function tick() {
    if (!root.contains(side)) return clearInterval(clock);
    if (seats || game.over || !game.secondsLeft || !isInView()) return;
    game.secondsLeft--;
    ringIfDue(kit, game);
    saveGame();
    draw(game.over);
  }
  const clock = kit.play_for && setInterval(tick, 1000);

  store.watch(() => !walking && catchUp() && draw());
  document.onvisibilitychange = () => draw();
  root.addEventListener("keydown", ignoreHeldEnter, true);
  root.lang = kit.language;
  root.style.backgroundImage = kit.scenery.colours.length ? `linear-gradient(${kit.scenery.colours.join(", ")})` : "";
  root.textContent = "";
  root.append(html("div", { class: "table" }, picture, scene), side, reader.element, focus.element);
  draw(true);
}
