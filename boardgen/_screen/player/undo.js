// Taking turns back. The log only grows, so a step keeps its length and not its entries.
import { wholeGame } from "./saved_game.js";

const MOST_UNDO_STEPS = 30;

export function undoHistory(kit, store) {
  let steps = [];
  const keep = (kept) => store.save("undo", (steps = kept));
  // Names, marking and the clock are no part of a turn.
  function before(game) {
    const step = steps[steps.length - 1];
    if (!step || !(step.log <= game.log.length)) return null;
    const { names, teams, marking, secondsLeft } = game;
    return wholeGame(kit, { ...step, log: game.log.slice(0, step.log), names, teams, marking, secondsLeft });
  }
  return {
    load() {
      const saved = store.load("undo");
      if (Array.isArray(saved)) steps = saved;
    },
    clear: () => keep([]),
    remember: (game) => keep([...steps, JSON.parse(JSON.stringify({ ...game, log: game.log.length }))].slice(-MOST_UNDO_STEPS)),
    canUndo: (game) => Boolean(before(game)),
    undo(game) {
      const earlier = before(game);
      if (earlier) keep(steps.slice(0, -1));
      return earlier || game;
    },
  };
}
