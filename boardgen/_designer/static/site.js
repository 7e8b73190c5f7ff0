// The site's measures in the form.
import { button, byId, html } from "./player/dom.js";
import { errorAt } from "./alerts.js";
import { field, fileButton, labelled, starterLink, textBox } from "./fields.js";
import { drawnGame, placePath } from "./game_rows.js";
import { hasBoard, isBoard, setOptions, valueOf } from "./options.js";
import { hasSite, preview } from "./preview.js";
import { ask } from "./server.js";
import { offers, say, typedNumber } from "./words.js";
import { changeLater, set, work } from "./work.js";

function measure(id, label, path, placeholder) {
  const value = path.reduce((holder, key) => holder[key], work.form);
  return labelled(id, label, textBox(id, value, (text) => set(path, text, id), { placeholder }));
}

function obstacle({ id }, index) {
  const own = (part, hint) => measure(`obstacle-${id}-${part}`, say(`site.${part}`), ["site", "obstacles", index, part], hint);
  function remove() {
    set(["site", "obstacles"], work.form.site.obstacles.toSpliced(index, 1));
    byId("add-obstacle").focus();
  }
  return html(
    "div",
    { id: `obstacle-${id}`, class: "grid wide inset", role: "group", "aria-label": `${say("site.obstacle")} ${index + 1}` },
    [own("name"), own("clearance", typedNumber(0.5)), own("x"), own("y"), own("width"), own("depth", say("site.round"))],
    html("p", { class: "wide quiet" }, say("site.obstacle_help")),
    button(`obstacle-${id}-remove`, say("remove"), remove),
  );
}

function addObstacle() {
  const { obstacles } = work.form.site;
  const id = Math.max(0, ...obstacles.map((each) => each.id)) + 1;
  set(["site", "obstacles"], [...obstacles, { ...offers.empty.obstacle, id }]);
  byId(`obstacle-${id}-name`).focus();
}

// Left empty, they show where the server put the game.
export function placeFields(row) {
  const { place, faces_north } = drawnGame(row) ?? {};
  const path = placePath(row);
  const typed = path.reduce((holder, key) => holder[key], work.form);
  const parts = faces_north && !typed.turn ? ["x", "y"] : ["x", "y", "turn"];
  const label = (part) => say(part === "x" && !isBoard(row) ? "games.x" : `site.board_${part}`);
  const own = (part) => measure(`${isBoard(row) ? "site" : `game-${row.id}`}-${part}`, label(part), [...path, part], place && typedNumber(place[part]));
  return (hasSite() || parts.some((part) => typed[part])) && parts.map(own);
}

// The file may bring games, and their pictures are chosen with it.
const takeSite = (sent) =>
  changeLater("site", async (messages) => {
    const file = await sent;
    let [form, read] = [null, null];
    while (form !== work.form) {
      form = work.form;
      read = await ask("read/site", { file, form });
    }
    messages.push(...read.messages);
    return () => read.form;
  });

function siteFile() {
  const { name } = valueOf("site");
  const remove = name && button("site-remove", `${name} ×`, () => (setOptions({ site: "" }), byId("site-file").focus()), { title: say("remove"), class: "chip" });
  const choose = fileButton("site-file", say("files.site"), takeSite, { multiple: true });
  return html("div", { id: "site", class: "field wide", tabindex: -1 }, html("div", { class: "row" }, choose, starterLink("site"), remove), errorAt("site"));
}

export function siteChoices() {
  const { games, site } = work.form;
  const own = (part, hint) => measure(`site-${part}`, say(`site.${part}`), ["site", part], hint);
  const typed = [
    [own("width"), own("depth"), own("clearance", typedNumber(1.5))],
    button("add-obstacle", say("site.add"), addObstacle, { class: "low" }),
    site.obstacles.map(obstacle),
  ];
  return [
    !valueOf("site") && typed,
    // Among other games, the board has these in its row.
    games.length === 1 && hasBoard() && placeFields(games[0]),
    (hasSite() || site.north) && own("north", typedNumber(preview.site?.north ?? 0)),
    hasBoard() && (hasSite() || valueOf("around_obstacles")) && field("around_obstacles"),
    siteFile(),
  ];
}
