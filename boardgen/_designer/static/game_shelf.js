// A course has a saved game for each list of tasks. A list that is only corrected or rearranged keeps its game.
import { wholeGame } from "./player/saved_game.js";
import { localStore } from "./player/store.js";
import { taskOf } from "./player/turns.js";

const [LONGEST_SLIP, SHORTEST_WITH_A_SLIP] = [2, 6];

const hashOf = (text) => [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);

// The kit's tasks, in a form that can be compared with another kit's and shown without this one.
function listOf(kit) {
  const pictures = kit.pictures.map(({ url }) => hashOf(url));
  const copy = ({ parts, picture, ...task }) => ({ ...task, picture: null, pictureHash: pictures[picture] });
  return { tasks: Object.fromEntries(Object.entries(kit.tasks).map(([square, task]) => [square, copy(task)])), pile: kit.pile.map(copy) };
}

const placedTasks = ({ tasks, pile }) => [
  ...Object.entries(tasks).map(([square, task]) => ({ task, place: { from: Number(square), drawn: null } })),
  ...pile.map((task, drawn) => ({ task, place: { drawn } })),
];

// A letter or two, in one place. Another number or sign makes another task.
function differsByASlip(one, other) {
  if (one === other) return true;
  const shortest = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && one[head] === other[head]) head++;
  while (head + tail < shortest && one[one.length - 1 - tail] === other[other.length - 1 - tail]) tail++;
  const slips = [one, other].map((text) => text.slice(head, text.length - tail));
  return shortest >= SHORTEST_WITH_A_SLIP && slips.every((slip) => slip.length <= LONGEST_SLIP && /^[\p{L}\s.,?!']*$/u.test(slip));
}

function findTask(old, placed) {
  const choicesOf = (task) => task.choices.join("\n");
  const alike = placed.filter(({ task }) => task.pictureHash === old.pictureHash && differsByASlip(choicesOf(task), choicesOf(old)));
  const sameText = alike.filter(({ task }) => task.text === old.text);
  const hasSameAnswer = ({ task }) => task.answer === old.answer;
  return sameText.find(hasSameAnswer) || sameText[0] || alike.find((each) => hasSameAnswer(each) && differsByASlip(each.task.text, old.text));
}

// From 0 to 1, and 0 unless half of the shorter list is in the other.
function likeness(oldList, list) {
  const [old, placed] = [oldList, list].map(placedTasks);
  if (!old.length && !placed.length) return 1;
  const shared = new Set(old.map(({ task }) => findTask(task, placed)).filter(Boolean)).size;
  return 2 * shared >= Math.min(old.length, placed.length) ? shared / Math.max(old.length, placed.length) : 0;
}

// Points each card at its task's new place. An answer to a task that has gone keeps a copy of it.
function relinked(game, oldList, list) {
  const placed = placedTasks(list);
  const relink = (card, isOpen) => {
    const old = taskOf(oldList, card);
    const found = old && findTask(old, placed);
    if (found) return { ...card, ...found.place, task: undefined };
    if (isOpen && game.turn.attempt) game.turn.attempt = null;
    return isOpen && taskOf(list, card) ? card : { ...card, task: old ? { ...old, text: old.text || "…" } : null };
  };
  if (game.turn) game.turn.cards = game.turn.cards.map((card) => relink(card, true));
  return { ...game, log: game.log.map((entry) => relink(entry, false)) };
}

export function storeFor(kit) {
  // The first shelf is where earlier releases kept a course's only game, with no list beside it.
  const shelfAt = (index) => localStore(`boardgen-game-${kit.course}${index ? `-${index}` : ""}`);
  const list = listOf(kit);
  const shelves = [];
  for (let store = shelfAt(0); store.load("tasks"); store = shelfAt(shelves.length)) {
    const [oldList, game] = [store.load("tasks"), wholeGame(kit, store.load("game"))];
    const isWhole = oldList.tasks && Array.isArray(oldList.pile) && placedTasks(oldList).every(({ task }) => typeof task?.text === "string" && Array.isArray(task.choices));
    shelves.push({ store, oldList, game, fit: game && isWhole ? likeness(oldList, list) : 0 });
  }
  const [best] = shelves.filter(({ fit }) => fit).sort((one, other) => other.fit - one.fit);
  const store = (best || shelves.find(({ game }) => !game))?.store || shelfAt(shelves.length);
  if (best && JSON.stringify(best.oldList) !== JSON.stringify(list)) store.save("game", relinked(best.game, best.oldList, list));
  store.save("tasks", list);
  return store;
}
