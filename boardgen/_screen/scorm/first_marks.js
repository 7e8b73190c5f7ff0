// The pupil's score. Only the first answer to a task counts, since a miss shows the right one.
// The marks are a text with a sign for each task, kept apart from the log, which Undo and a lack of room both shorten.
import { taskOf } from "../player/turns.js";

const FIRST_MARK = { none: "-", right: "1", wrong: "0" };

// A card that showed a miss, and was taken back before it came into the log.
function undoneMisses(before, game) {
  const isOpen = (each) => each && each.turn && each.turn.attempt;
  if (!isOpen(before) || isOpen(game) || before.turn.attempt.right !== false || game.log.length > before.log.length) return [];
  return [{ seat: before.turn.seat, ...before.turn.cards[0], right: false }];
}

// The marks after the move that led from `before` to `game`.
export function withFirstMarks(kit, marks, before, game) {
  const tasks = [...Object.values(kit.tasks), ...kit.pile];
  const signs = [...marks.padEnd(tasks.length, FIRST_MARK.none)];
  for (const entry of [...game.log, ...undoneMisses(before, game)].filter(({ seat, right }) => seat === 0 && right != null)) {
    const task = taskOf(kit, entry);
    const at = task && (task.answer || task.right.length) ? tasks.indexOf(task) : -1;
    if (signs[at] === FIRST_MARK.none) signs[at] = entry.right ? FIRST_MARK.right : FIRST_MARK.wrong;
  }
  return signs.join("");
}

// From 0 to 100, or null when nothing was marked.
export function scoreOfMarks(marks) {
  const [right, wrong] = [FIRST_MARK.right, FIRST_MARK.wrong].map((sign) => marks.split(sign).length - 1);
  return right + wrong ? Math.round((100 * right) / (right + wrong)) : null;
}
