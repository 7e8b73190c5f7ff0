// Answering by buttons: a task's own choices, or four to pick from.
import { button, html } from "./dom.js";
import { tappedOnce } from "./double_tap.js";
import { sayButton } from "./speech.js";
import { worded } from "./task_text.js";

const SHORT_OPTION = 12;

export function choiceButtons(table, task, attempt) {
  const { kit, word, act } = table;
  const isOwn = task.mark.kind === "choices";
  const [texts, right] = isOwn ? [task.choices, task.right] : [task.mark.picks, [task.mark.pick]];
  const { chosen = [] } = attempt;
  const [isMarked, isSeveral] = [attempt.right != null, right.length > 1];
  // By text, since a teacher may have typed one choice twice.
  const isRight = (index) => right.some((each) => texts[each] === texts[index]);
  const settle = (all) => act.attempt({ chosen: all, right: all.every(isRight), given: all.map((index) => texts[index]).join("; "), waits: null });
  const toggled = (index) => (chosen.includes(index) ? chosen.filter((each) => each !== index) : [...chosen, index].sort());
  const option = (text, index) => {
    const onclick = isSeveral ? () => act.attempt({ chosen: toggled(index), waits: null }, false) : tappedOnce(() => settle([index]));
    const verdict = isMarked && (isRight(index) ? "right" : chosen.includes(index) && "wrong");
    // Choices may speak of each other by their letters.
    const label = [isOwn && html("small", null, String.fromCharCode(65 + index)), html("bdi", { lang: task.lang }, isOwn ? worded(kit, task, index) : text)];
    return button(`choice-${index}`, label, onclick, { class: verdict, disabled: isMarked, "aria-pressed": isSeveral && String(chosen.includes(index)) });
  };
  const check = () => (chosen.length < right.length ? act.attempt({ waits: "choose_count" }, false) : settle(chosen));
  const areShort = texts.every((text) => text.length <= SHORT_OPTION) && texts.length !== 3;
  return [
    isSeveral && !isMarked && !attempt.waits && html("p", { id: "how-many" }, word("choose_count", { count: right.length })),
    html("div", { id: "options", class: areShort && "short", role: "group", "aria-label": word("your_answer") }, texts.map((text, index) => html("div", { class: "offer" }, option(text, index), sayButton(table, task, text)))),
    isSeveral && !isMarked && html("div", { id: "check-row", class: "buttons" }, button("check", word("check"), tappedOnce(check), { class: "go" })),
  ];
}
