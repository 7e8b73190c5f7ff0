// Ready decks, chosen from pictures. The form keeps them as `--tasks` spells them.
import { html } from "./player/dom.js";
import { labelled, selectBox, switchField, textBox } from "./fields.js";
import { choose } from "./questions.js";
import { withLessonSize } from "./rows.js";
import { redraw } from "./screen.js";
import { local, say } from "./words.js";
import { change, work } from "./work.js";

const TABLES = Array.from({ length: 12 }, (_, index) => index + 1);
const CLOCK_STEPS = ["60", "30", "15", "10", "5", "1"];
const CURRENCIES = [["eur", "€"], ["pln", "zł"], ["gbp", "£"]];

export const pictureSource = (picture) =>
  picture.length <= 100 ? `page/picture?spec=${encodeURIComponent(picture)}` : `data:image/${{ iVBO: "png", "/9j/": "jpeg" }[picture.slice(0, 4)] ?? "svg+xml"};base64,${picture}`;

export const emojiCredit = () => html("small", { class: "quiet wide emoji-credit" }, `${say("board.emoji_credit")}, ${say("board.emoji_licence")}`);

// By name: what follows the colon.
const chosen = () => Object.fromEntries((work.form.deck === "blank" ? [] : work.form.deck.split("+").filter(Boolean)).map((part) => [part.split(":")[0], part.split(":")[1] ?? ""]));

export async function setDeck(deck, field) {
  const count = work.form.rows.length;
  if (count && !(await choose("lose_rows", ["replace"], { count }))) return redraw();
  change({ ...(deck === "blank" ? withLessonSize(work.form) : work.form), deck, rows: [], topic: "" }, field);
}

const setDecks = (decks, field) => setDeck(Object.entries(decks).map(([name, numbers]) => (numbers ? `${name}:${numbers}` : name)).join("+"), field);

function tablesIn(numbers) {
  const spans = numbers.split(",").map((part) => part.split("-").map(Number));
  return TABLES.filter((table) => spans.some(([low, high = low]) => low <= table && table <= high));
}

function tile({ name, numbers, picture, text }) {
  const { [name]: own, ...others } = chosen();
  const onchange = ({ target }) => setDecks(target.checked ? { ...others, [name]: numbers } : others);
  const face = picture ? html("img", { src: pictureSource(picture), alt: "" }) : html("span", { class: "sum", "aria-hidden": "true" }, text);
  return html("label", { class: "tile" }, html("input", { id: `deck-${name}`, type: "checkbox", checked: own != null, onchange }), face, say(`deck_names.${name}`));
}

function tablePicker(name, numbers, write) {
  const picked = tablesIn(numbers);
  const box = (table) => {
    // A deck with no table would fall back to the usual ones unseen.
    const onchange = ({ target }) => write(TABLES.filter((each) => (each === table ? target.checked : picked.includes(each))).join(",") || numbers);
    return html("label", { class: "tile" }, html("input", { id: `deck-${name}-${table}`, type: "checkbox", checked: picked.includes(table), onchange }), table);
  };
  const label = say(`deck_numbers.${name}`);
  return html("div", { id: `deck-${name}-tables`, class: "field wide", role: "group", "aria-label": label }, html("span", { class: "quiet" }, label), html("div", { class: "tiles tables" }, TABLES.map(box)));
}

function details({ name, numbers: usual, has_words }) {
  const numbers = chosen()[name];
  if (numbers == null) return null;
  const [id, label] = [`deck-${name}-numbers`, say(`deck_numbers.${name}`)];
  const write = (text, field) => setDecks({ ...chosen(), [name]: text.replace(/[+:]/g, "") }, field);
  if (has_words) return switchField(id, say("deck_numbers.words", { name: say(`deck_names.${name}`) }), Boolean(numbers), (on) => write(on ? "words" : ""));
  if (["times", "divide"].includes(name)) return tablePicker(name, numbers, write);
  if (name === "clock") return labelled(id, label, selectBox(id, numbers, CLOCK_STEPS.map((step) => [step, say("report.min", { minutes: step })]), write));
  if (name === "money") return labelled(id, label, selectBox(id, numbers, [["", say("deck_numbers.own_currency")], ...CURRENCIES], write));
  return usual && labelled(id, label, textBox(id, numbers, write, { inputmode: "numeric", placeholder: usual }));
}

export const deckPicker = () => [
  html("div", { id: "decks", class: "tiles decks wide", role: "group", "aria-label": say("fields.tasks") }, local().decks.map(tile)),
  local().decks.map(details),
  emojiCredit(),
];
