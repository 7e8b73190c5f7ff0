// Choosing a task's picture: an emoji found by a word, or a file.
import { emojiCredit } from "./decks.js";
import { button, html } from "./player/dom.js";
import { fileButton } from "./fields.js";
import { openDialog } from "./questions.js";
import { shownRows } from "./rows.js";
import { ask, faultOf } from "./server.js";
import { say, tell } from "./words.js";
import { change, changeLater, notify, work } from "./work.js";

const withPicture = (form, id, picture) => ({ ...form, deck: "", rows: shownRows(form).map((row) => (row.id === id ? { ...row, picture } : row)) });

function picker(hasPicture) {
  let [typed, found, fault] = [null, null, null];
  async function search(text, draw) {
    typed = text;
    const reply = await ask(`emoji?typed=${encodeURIComponent(text)}`).then((list) => [list, null], (error) => [[], faultOf(error)]);
    if (typed !== text) return;
    [found, fault] = reply;
    draw();
  }
  return (answer, draw) => {
    if (typed == null) search("", draw);
    const box = { id: "emoji-search", type: "search", value: typed, placeholder: say("emoji.search"), "aria-label": say("emoji.search"), autofocus: true };
    const each = ({ emoji, name }) => button(null, `${emoji}\ufe0f`, () => answer({ picture: emoji }), { title: name, "aria-label": name });
    return [
      html("input", { ...box, oninput: ({ target }) => search(target.value, draw) }),
      html("div", { id: "emoji-list" }, found?.map(each), found?.length === 0 && html("p", { class: "quiet" }, fault ? tell(fault) : say("emoji.none"))),
      emojiCredit(),
      html(
        "div",
        { class: "row" },
        fileButton("picture-file", say("emoji.own"), (sent) => answer({ sent })),
        hasPicture && button("no-picture", say("emoji.without"), () => answer({ picture: "" })),
      ),
    ];
  };
}

export async function choosePicture({ id, picture }) {
  const chosen = await openDialog("pictures", say("task.picture"), picker(Boolean(picture)));
  if (!chosen) return;
  if (!chosen.sent) return change(withPicture(work.form, id, chosen.picture));
  changeLater(`row-${id}-picture`, async () => {
    const read = await ask("read/picture", await chosen.sent);
    notify(...read.messages);
    return (form) => withPicture(form, id, read.picture);
  });
}
