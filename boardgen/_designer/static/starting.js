// Ways to start: from the gallery, from a file, or from what an earlier release left in this browser.
import { button, html } from "./player/dom.js";
import { firstForm, valueOf, withoutPlace } from "./options.js";
import { choose, openDialog } from "./questions.js";
import { ask } from "./server.js";
import { stored } from "./storage.js";
import { offers, say } from "./words.js";
import { change, changeLater, notify, set, withValue, work } from "./work.js";

// The site, the photo and the prices describe the user's ground and firm, so they stay.
function fromGallery(name) {
  const { site, photo, prices } = withoutPlace(work.form);
  const [first, entry] = [firstForm(valueOf("lang")), offers.gallery[name]];
  const values = Object.entries(first.values).map(([scope, usual]) => [scope, { ...usual, ...entry.values[scope] }]);
  const games = (entry.games ?? first.games).map((row) => ({ ...offers.empty.game, ...row }));
  const form = { ...first, ...entry, values: Object.fromEntries(values), games, site, photo, prices };
  return withValue(form, ["values", "yard", "site"], work.form.values.yard?.site ?? "");
}

export async function openGallery() {
  const card = (answer) => (name) =>
    button(`gallery-${name}`, [html("img", { src: `static/pictures/gallery-${name}.webp`, alt: "" }), say(`gallery_names.${name}`)], () => answer(name));
  const name = await openDialog("gallery", say("gallery_title"), (answer) => html("div", { class: "boards" }, Object.keys(offers.gallery).map(card(answer))));
  const hasOwnWork = work.form.rows.length || work.form.layout || [...work.form.games, work.form.mat_game].some((row) => row.data || row.colours || row.x);
  if (name && (!hasOwnWork || (await choose("lose_work", ["go_on"])))) change(fromGallery(name));
}

export const openFile = (sent, form = work.form) =>
  changeLater("open", async () => {
    const opened = await ask("read/board", { file: await sent, form });
    notify(...opened.messages);
    return () => opened.form;
  });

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
