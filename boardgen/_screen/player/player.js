// The player, for the designer's Play view and for a game file alike. It needs no server.
import { button, byId, filled, html, show } from "./dom.js";
import { taskCard } from "./card.js";
import { ending } from "./ending.js";
import { notice, scoreboard, story } from "./panels.js";
import { badge, die, pawnLayer, seatName, stepsOf } from "./pawns.js";
import { rules, setUp } from "./set_up.js";
import { answerCard, choosePawn, missTurn, newGame, ringIfDue, takeRoll } from "./turns.js";

const [STEP_TIME, LEAP_TIME] = [230, 900];

const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const below = (count) => Math.floor(Math.random() * count);

// The game is kept in `store`. Without `leave` there is nothing to go back to.
export function startPlayer(root, kit, store, leave) {
  const word = (name, values = {}) => filled(kit.words[name], values);
  const picture = html("img", { class: "board", src: kit.board, alt: kit.title });
  const scene = html("div", { class: "scene" });
  const side = html("div", { class: "side" });
  let game = store.load("game");
  let seats = game ? null : { names: Array(kit.seats).fill(""), teams: kit.teams };
  let walking = null;

  async function walk(before) {
    const { turn } = game;
    if (isCalm() || !turn || turn.pawn == null) return;
    const waitsOn = turn.deciding ? turn.cards[0].square : turn.end;
    const steps = before ? [before] : [turn.start, ...stepsOf(kit, turn)];
    const stand = (square, leaps) => {
      walking = { seat: turn.seat, pawn: turn.pawn, square, leaps };
      draw();
      return pause(leaps ? LEAP_TIME : STEP_TIME);
    };
    for (const square of steps) await stand(square, false);
    if (waitsOn !== steps[steps.length - 1]) await stand(waitsOn, true);
    walking = null;
  }

  // The game is saved before it is shown, so a reload cannot take back what the class has seen.
  async function move(step, walks) {
    if (walking) return;
    const decidedOn = game.turn && game.turn.deciding && game.turn.cards[0].square;
    step();
    ringIfDue(kit, game);
    store.save("game", game);
    if (walks || decidedOn) await walk(decidedOn);
    draw(true);
  }

  function seat(changes) {
    seats = changes && { ...seats, ...changes };
    draw(!changes);
  }

  const act = {
    seat,
    setUp: () => walking || seat({ names: game.names, teams: game.teams }),
    resume: () => seat(null),
    start() {
      game = newGame(kit, seats.names, seats.teams, below(seats.names.length));
      store.save("game", game);
      seat(null);
    },
    roll: (roll) => move(() => takeRoll(kit, game, roll), true),
    answer: (isRight, given = null) => move(() => answerCard(kit, game, isRight, given)),
    // What has been typed, shown or marked on the open card.
    attempt(changes, movesFocus = true) {
      game.turn.attempt = { ...game.turn.attempt, ...changes };
      store.save("game", game);
      draw(movesFocus);
    },
  };
  const table = { kit, word, act };

  function controls() {
    const { turn } = game;
    if (walking || game.over || (turn && turn.cards.length)) return null;
    const pawn = (index) => button(`pawn-${index}`, word("pawn", { number: index + 1 }), () => move(() => choosePawn(kit, game, index), true), { class: "primary" });
    if (turn && turn.choices.length) return turn.choices.map(pawn);
    if (game.resting.includes(game.seat)) return button("pass", word("pass_turn"), () => move(() => missTurn(game)), { class: "primary" });
    return button("roll", word("roll"), () => act.roll(below(kit.die) + 1), { class: "primary" });
  }

  // For a class that throws a real die.
  function ownDie(mayRoll) {
    const face = (_, index) => button(`face-${index + 1}`, index + 1, () => act.roll(index + 1), { disabled: !mayRoll });
    return html("details", { id: "own-die" }, html("summary", null, word("own_die")), html("div", { class: "buttons small" }, Array.from({ length: kit.die }, face)));
  }

  function panel() {
    if (seats) return setUp(table, seats, Boolean(game) && !game.over);
    if (walking) return null;
    return game.turn && game.turn.cards.length ? taskCard(table, game) : game.over && ending(table, game);
  }

  function beside() {
    const { turn } = game;
    const seatShown = turn && (walking || turn.cards.length || game.over) ? turn.seat : game.seat;
    const buttons = html("div", { class: "buttons controls" }, controls());
    return [
      kit.play_for && scoreboard(table, game),
      html("h2", { id: "turn" }, badge(kit, seatShown), seatName(table, game, seatShown)),
      die(kit, turn && turn.roll),
      buttons,
      html("p", { id: "told", "aria-live": "polite" }, story(table, game)),
      Object.keys(kit.notices).length > 0 && html("div", { id: "notices" }, notice(table, game)),
      ownDie(Boolean(buttons.querySelector("#roll"))),
    ];
  }

  function draw(movesFocus) {
    const waiting = !walking && game && game.turn && game.turn.deciding && { ...game.turn, square: game.turn.cards[0].square };
    const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen().then(raise));
    const corner = [
      game && !seats && button("new-game", word("new"), act.setUp),
      document.fullscreenEnabled && button("full-screen", word("full_screen"), fullScreen),
      leave && button("leave", word("leave"), () => (document.fullscreenElement && document.exitFullscreen(), leave())),
    ];
    show(scene, !seats && pawnLayer(kit, game, walking || waiting), panel());
    show(side, seats ? rules(table) : beside(), html("div", { id: "corner", class: "buttons small" }, corner), kit.has_credit && html("small", { class: "credit" }, word("credit")));
    root.setAttribute("aria-busy", String(Boolean(walking)));
    const next = movesFocus && root.querySelector(".primary");
    if (next) next.focus({ preventScroll: true });
  }

  // The clock runs only while the game is in view, so a game that is put away keeps its time.
  function tick() {
    if (!root.contains(side)) return clearInterval(clock);
    if (seats || game.over || !game.secondsLeft || document.hidden || root.open === false) return;
    game.secondsLeft--;
    ringIfDue(kit, game);
    store.save("game", game);
    draw(game.over);
  }
  const clock = kit.play_for && setInterval(tick, 1000);

  // Going full screen puts the page over an open dialog.
  function raise() {
    if (!root.open) return;
    const { onclose } = root;
    root.onclose = () => (root.onclose = onclose);
    root.close();
    root.showModal();
  }

  // The same game in another window.
  store.watch(() => {
    if (walking || !byId("corner")) return;
    game = store.load("game") || game;
    draw();
  });
  root.lang = kit.language;
  root.style.backgroundImage = kit.scenery.colours.length ? `linear-gradient(${kit.scenery.colours.join(", ")})` : "";
  root.textContent = "";
  root.append(html("div", { class: "table" }, picture, scene), side);
  draw(true);
}
