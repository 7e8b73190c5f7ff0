// Dialogs. Nothing that replaces a user's work happens without one.
import { button, byId, html, show } from "./player/dom.js";
import { say } from "./words.js";

// `content` gets the function that closes the dialog with an answer. Escape answers null.
export function openDialog(id, title, content) {
  const dialog = html("dialog", { id, "aria-label": title });
  document.body.append(dialog);
  return new Promise((resolve) => {
    function answer(value) {
      resolve(value);
      dialog.close();
      dialog.remove();
    }
    const draw = () => {
      const close = button(`${id}-cancel`, say("cancel"), () => answer(null));
      show(dialog, html("h2", null, title), content(answer, draw), html("div", { class: "row end" }, close));
    };
    dialog.onclose = () => answer(null);
    draw();
    dialog.showModal();
  });
}

export const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

// Gives the answer's name. Each is worded under `ask` in the language files.
export async function choose(question, answers, values) {
  if (byId("question")) return null;
  const buttons = (answer) => answers.map((name, index) => button(`answer-${name}`, say(`ask.${name}`), () => answer(name), { class: !index && "primary" }));
  return openDialog("question", say(`ask.${question}`, values), (answer) => html("div", { class: "row" }, buttons(answer)));
}
