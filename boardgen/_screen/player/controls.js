// The buttons beside the board. Each function gets the player's `table`.
import { isComputersTurn } from "./computer.js";
import { button, html } from "./dom.js";
import { tappedOnce } from "./double_tap.js";
import { hasOpenCard, throwDie } from "./turns.js";

// A held Enter would press one button after another, as the focus moves on.
export function ignoreHeldEnter(event) {
  if (!event.repeat || event.key !== "Enter") return;
  event.preventDefault();
  event.stopPropagation();
}

export function turnButtons({ kit, word, act }, game) {
  if (game.over || hasOpenCard(game) || isComputersTurn(game)) return null;
  const primary = (id, text, action) => button(id, text, tappedOnce(action), { class: "primary" });
  const choices = game.turn ? game.turn.choices : [];
  if (choices.length) return choices.map((pawn) => primary(`pawn-${pawn}`, word("pawn", { number: pawn + 1 }), () => act.choose(pawn)));
  if (game.resting.includes(game.seat)) return primary("pass", word("pass_turn"), act.pass);
  return primary("roll", word("roll"), () => act.roll(throwDie(kit)));
}

// For a class that throws a real die.
export function ownDie({ kit, word, act }, mayRoll) {
  const face = (_, index) => button(`face-${index + 1}`, index + 1, tappedOnce(() => act.roll(index + 1)), { disabled: !mayRoll });
  return html("details", { id: "own-die" }, html("summary", null, word("own_die")), html("div", { class: "buttons small" }, Array.from({ length: kit.die }, face)));
}

// Going full screen puts the page over an open dialog.
function raiseDialog(root) {
  if (!root.open) return;
  const { onclose } = root;
  root.onclose = () => (root.onclose = onclose);
  root.close();
  root.showModal();
}

export function cornerButtons({ word, act }, { root, leave, isPlaying, canUndo }) {
  const fullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen().then(() => raiseDialog(root)));
  return html(
    "div",
    { id: "corner", class: "buttons small" },
    isPlaying && button("undo-turn", word("undo"), act.undo, { disabled: !canUndo }),
    isPlaying && button("new-game", word("names_or_new"), act.setUp),
    document.fullscreenEnabled && button("full-screen", word("full_screen"), fullScreen),
    leave && button("leave", word("leave"), () => (document.fullscreenElement && document.exitFullscreen(), leave())),
  );
}
