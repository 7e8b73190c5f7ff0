// Typing an answer: a field for words, and a keypad for the rest.
import { button, html } from "./dom.js";
import { tappedOnce } from "./double_tap.js";
import { markTyped } from "./marking.js";

const LONGEST_NUMBER = 20;
const KEY_IDS = { "-": "minus", "/": "slash", " ": "space" };

function withUnit({ units = [] }, { typed = "", unit }) {
  const { before = "", after = "" } = units[units.length > 1 ? unit : 0] || {};
  return [before, typed.replace("-", "−"), after];
}

function checkTyped({ act }, mark, attempt) {
  const { right, nearly, doubt, waits } = markTyped(mark, attempt.typed || "", attempt.unit);
  if (waits) act.attempt({ waits });
  else if (doubt) act.attempt({ doubted: true, revealed: true });
  else if (nearly && !attempt.nearly) act.attempt({ nearly, waits: null });
  else act.attempt({ right: Boolean(right), given: withUnit(mark, attempt).join("").trim(), waits: null });
}

const checkButton = (table, mark, attempt) => button("check", table.word("check"), tappedOnce(() => checkTyped(table, mark, attempt)), { class: "go" });

export function wordField(table, task, attempt) {
  const { word, act } = table;
  const field = html("input", {
    id: "typed",
    class: "primary",
    value: attempt.typed || "",
    lang: task.lang,
    dir: "auto",
    maxlength: 80,
    "aria-label": word("your_answer"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "done",
    oninput: ({ target }) => act.attempt({ typed: target.value, waits: null }, false),
    onkeydown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!event.repeat) checkTyped(table, task.mark, attempt);
    },
  });
  return html("div", { id: "word-field" }, field, checkButton(table, task.mark, attempt));
}

function typeKey({ act }, { typed = "" }, key) {
  act.attempt({ typed: key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, LONGEST_NUMBER), waits: null }, false);
}

// A real keyboard has every key, whichever the keypad shows.
export const keypadKeys = (table, mark, attempt) => (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || (event.target.matches("button") && [" ", "Enter"].includes(key))) return;
  const units = (mark.units || []).length > 1 ? mark.units : [];
  const unit = units.findIndex((each) => (each.before + each.after).trim()[0] === key);
  if (key === "Enter") checkTyped(table, mark, attempt);
  else if (/^([-\d.,:/ ]|Backspace)$/.test(key)) typeKey(table, attempt, key);
  else if (unit >= 0) table.act.attempt({ unit }, false);
  else return;
  event.preventDefault();
};

// The display is no input field, so that no phone raises its own keyboard.
export function keypad(table, { mark }, attempt) {
  const { word, act } = table;
  // The display keeps the focus, so Enter still checks.
  const onmousedown = (event) => event.preventDefault();
  const key = (sign) => {
    const id = `key-${KEY_IDS[sign] || (/\d/.test(sign) ? sign : "mark")}`;
    return button(id, { "-": "−", " ": word("space") }[sign] || sign, () => typeKey(table, attempt, sign), { onmousedown });
  };
  const unitKey = ({ before, after }, unit) => {
    const [sign, isChosen] = [(before + after).trim(), attempt.unit === unit];
    return sign && button(`unit-${unit}`, sign, () => act.attempt({ unit: isChosen ? null : unit }, false), { onmousedown, "aria-pressed": String(isChosen) });
  };
  const [before, typed, after] = withUnit(mark, attempt);
  const signs = [...(mark.keys || []).map(key), ...((mark.units || []).length > 1 ? mark.units.map(unitKey) : [])];
  const erase = button("key-erase", "⌫", () => typeKey(table, attempt, "Backspace"), { onmousedown, "aria-label": word("erase") });
  return [
    html("div", { id: "typed", class: "primary", role: "textbox", tabindex: 0, dir: "ltr", "aria-label": word("your_answer"), "aria-live": "polite" }, before, html("span", null, typed), after),
    html(
      "div",
      { id: "keypad" },
      html("div", { class: "digits" }, [..."123456789"].map(key), erase, key("0"), checkButton(table, mark, attempt)),
      signs.length > 0 && html("div", { class: "signs" }, signs),
    ),
  ];
}
