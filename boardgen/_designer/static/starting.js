// Ways to start: from the gallery, from a file, or from what an earlier release left in this browser.
import { button, byId, html } from "./player/dom.js";
import { fileButton } from "./fields.js";
import { languageBox } from "./language.js";
import { firstForm, valueOf, withoutPlace } from "./options.js";
import { cancelButton, choose, dialogTitle, openBareDialog } from "./questions.js";
import { screen } from "./screen.js";
import { ask } from "./server.js";
import { stored } from "./storage.js";
import { offers, say } from "./words.js";
import { change, changeLater, set, unchanged, work } from "./work.js";

// These tell of the user's class, ground and firm, whatever the board. So do the site, the photo and the prices.
const THE_USERS = [
  ...["title", "players", "names", "portrait", "logo", "font", "turn_seconds", "task_seconds", "success", "min_text"],
  ...["site", "crew", "paint", "colours", "speeds", "own_kit", "own_digits", "sheet", "roll", "material", "cmyk", "icc"],
];

function fromGallery(name) {
  const { site, photo, prices, values: own } = withoutPlace(work.form);
  const [first, entry] = [firstForm(valueOf("lang")), offers.gallery[name]];
  const kept = (scope) => Object.fromEntries(Object.entries(own[scope] ?? {}).filter(([option, value]) => value && THE_USERS.includes(option)));
  const values = Object.fromEntries(Object.entries(first.values).map(([scope, usual]) => [scope, { ...usual, ...kept(scope), ...entry.values[scope] }]));
  // Named players are not cut down to a board's usual number.
  if (values[entry.view].names) values.shared.players = own.shared.players ?? "";
  const games = (entry.games ?? first.games).map((row) => ({ ...offers.empty.game, ...row }));
  return { ...first, ...entry, values, games, site, photo, prices };
}

// Whether these parts of the form hold work that is in no file.
export const isUnsaved = (...parts) => parts.some((part) => (work.form[part]?.length ?? work.form[part]) && !screen.filed.some((form) => form[part] === work.form[part]));

function isLostToGallery() {
  const { rows, layout, games, mat_game, values } = work.form;
  const hasUpload = Object.values(values).flatMap(Object.entries).some(([option, value]) => value?.data && ![...THE_USERS, "lang"].includes(option));
  return rows.length || layout || hasUpload || [...games, mat_game].some((row) => row.data || row.colours || row.x);
}

function gallery(answer, draw) {
  const card = (name, index) =>
    button(`gallery-${name}`, [html("img", { src: `static/pictures/gallery-${name}.webp`, alt: "" }), say(`gallery_names.${name}`)], () => answer(name), { autofocus: !index });
  const tools = [languageBox("gallery-language", draw), openButton("gallery-open", () => answer(null)), cancelButton("gallery", answer)];
  return [html("div", { class: "row" }, dialogTitle("gallery", say("gallery_title")), tools), html("div", { class: "boards" }, Object.keys(offers.gallery).map(card))];
}

export async function openGallery() {
  const name = await openBareDialog("gallery", gallery);
  if (name && (!isLostToGallery() || (await choose("lose_work", ["go_on"])))) change(fromGallery(name));
  if (document.activeElement === document.body) byId("download").focus();
}

// It asks only once the file is known to open.
const openFile = (sent, form = work.form) =>
  changeLater("open", async (messages) => {
    const opened = await ask("read/board", { file: await sent, form });
    if (isUnsaved("layout", "rows") && !(await choose("lose_work", ["go_on"]))) return unchanged;
    messages.push(...opened.messages);
    screen.filed.push(opened.form);
    return () => opened.form;
  });

export const openButton = (id, onChosen) => fileButton(id, say("open"), (sent) => (onChosen?.(), openFile(sent)), { accept: ".json,.toml" });

// Earlier releases kept a board beside the options.
export async function takeOverEarlierWork() {
  const earlier = await stored("state");
  if (!earlier?.board) return false;
  const { form } = work;
  const values = Object.entries(form.values).map(([scope, usual]) => [scope, { ...usual, ...earlier.values[scope] }]);
  const obstacles = earlier.site.obstacles.map((each, id) => ({ ...offers.empty.obstacle, x: "0", y: "0", ...each, id }));
  const site = { ...form.site, ...earlier.site, obstacles };
  await openFile({ ...earlier.board, settings: {} }, { ...form, view: earlier.view, values: Object.fromEntries(values), site });
  // That board's own place, which opening it has cleared.
  set(["site"], site);
  const prices = earlier.values.yard?.prices;
  if (prices) await changeLater("prices", () => ask("read/prices", prices).then((read) => (latest) => ({ ...latest, prices: read.prices })));
  return true;
}
