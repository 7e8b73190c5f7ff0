// A task's words, formulas and picture, wherever they are shown.
import { html, shape } from "./dom.js";

export const pictureOf = (kit, task, isAnswered) => task.picture != null && html("img", { src: kit.pictures[task.picture].url, alt: (isAnswered && !task.text && task.answer) || kit.words.picture });

// The same outline as on paper, on the text's baseline. It shrinks if the card is too narrow for it.
function formula({ label, box, units, path }) {
  const [, top, width, height] = box;
  const style = `width: ${width}em; vertical-align: ${-(top + height)}em`;
  return shape("svg", { class: "formula", role: "img", "aria-label": label, viewBox: box.map((each) => each * units).join(" "), style }, shape("path", { d: path }));
}

// A task's "text", its "answer", or the choice with this index.
export function worded(kit, task, which) {
  const part = (each) => (each.sum ? html("bdi", { class: "sum", dir: "ltr" }, each.sum) : each.drawing == null ? each : formula(kit.formulas[each.drawing]));
  const parts = task.parts && task.parts[which];
  const words = parts ? parts.map(part) : which in task ? task[which] : task.choices[which];
  return task.lang && task.lang !== kit.language ? html("span", { lang: task.lang }, words) : words;
}

export const creditOf = ({ kit, word }, task) => task.picture != null && kit.pictures[task.picture].credit && html("small", { class: "credit" }, word("credit"));
