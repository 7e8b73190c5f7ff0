// How each player's answers went.
import { peopleOf, taskOf } from "./turns.js";

// One entry a player: `{seat, right, wrong, answers}`. The computer, and tasks that were only done, are left out.
// An answer is `{index, task, given, right, judged, overruled}`, where `index` is its place in the game's log.
export function results(kit, game) {
  const people = peopleOf(game);
  const answerOf = (entry, index) => {
    const task = taskOf(kit, entry) || { text: "", choices: [], right: [] };
    const judged = entry.given == null || Boolean(entry.judged);
    return { index, task, given: entry.given || "", right: entry.right, judged, overruled: Boolean(entry.overruled) };
  };
  const marked = game.log.map(answerOf).filter(({ right }) => right != null);
  return people.map((_, seat) => {
    const answers = marked.filter(({ index }) => game.log[index].seat === seat);
    const right = answers.filter((answer) => answer.right).length;
    return { seat, right, wrong: answers.length - right, answers };
  });
}

export const hasResults = (kit, game) => results(kit, game).some(({ answers }) => answers.length > 0);

// The key of the words for who gave a mark.
export const markedBy = ({ judged, overruled }) => (overruled ? "mark_changed" : judged ? "by_person" : "by_game");
