// Choosing a task's picture: an emoji found by a word, or a file.
import { emojiCredit } from "./decks.js";
import { button, html } from "./player/dom.js";
import { fileButton } from "./fields.js";
import { openDialog } from "./questions.js";
import { changeRow, withRow } from "./rows.js";
import { ask, faultOf } from "./server.js";
import { say, tell } from "./words.js";
import { changeLater } from "./work.js";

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
  if (!chosen.sent) return changeRow(id, { picture: chosen.picture });
  changeLater(`row-${id}-picture`, async (messages) => {
    const read = await ask("read/picture", await chosen.sent);
    messages.push(...read.messages);
    return (form) => withRow(form, id, { picture: read.picture });
  });
}
