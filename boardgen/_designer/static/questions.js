// Dialogs. Nothing that replaces a user's work happens without one.
import { button, byId, html, show } from "./player/dom.js";
import { say } from "./words.js";

// `content` gets the function that closes the dialog with an answer, and one that draws it again. Escape answers null.
export function openBareDialog(id, content) {
  const dialog = html("dialog", { id, "aria-labelledby": `${id}-title` });
  document.body.append(dialog);
  return new Promise((resolve) => {
    function answer(value) {
      resolve(value);
      dialog.close();
      dialog.remove();
    }
    const draw = () => show(dialog, content(answer, draw));
    dialog.onclose = () => answer(null);
    draw();
    dialog.showModal();
  });
}

export const dialogTitle = (id, title) => html("h2", { id: `${id}-title` }, title);
export const cancelButton = (id, answer) => button(`${id}-cancel`, say("cancel"), () => answer(null));

export const openDialog = (id, title, content) =>
  openBareDialog(id, (answer, draw) => [dialogTitle(id, title), content(answer, draw), html("div", { class: "row end" }, cancelButton(id, answer))]);

export const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));

// Gives the answer's name. Each is worded under `ask` in the language files.
export async function choose(question, answers, values) {
  if (byId("question")) return null;
  const buttons = (answer) => answers.map((name, index) => button(`answer-${name}`, say(`ask.${name}`), () => answer(name), { class: !index && "primary" }));
  return openDialog("question", say(`ask.${question}`, values), (answer) => html("div", { class: "row" }, buttons(answer)));
}
