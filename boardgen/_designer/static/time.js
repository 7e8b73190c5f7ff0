// The slider for the playing time. It offers only times that the server has found it can design.
import { errorAt, wired } from "./alerts.js";
import { button, html } from "./player/dom.js";
import { hasBoard, isFixed, setOptions, valueOf } from "./options.js";
import { isBusy, preview } from "./preview.js";
import { redraw } from "./screen.js";
import { ask } from "./server.js";
import { offers, say } from "./words.js";
import { work } from "./work.js";

const IDLE = 700;
const OF_THE_LOOK = ["theme", "mono", "slides", "background", "start_picture", "finish_picture", "title", "font", "lang", "maths", "task_lang"];
const ranges = new Map();
let [timer, isAsking] = [null, false];

// All that the range depends on.
function rangeKey({ values, view, deck, rows, site, games }) {
  const options = offers.shared.filter((name) => ![...OF_THE_LOOK, "minutes", "difficulty"].includes(name)).map((name) => values.shared[name] || "");
  const tasks = deck || rows.map(({ kind, pin, level, effect, by }) => [kind, pin, level, effect, by]);
  const ground = view === "yard" && [site, games.map((row) => ({ ...row, data: row.data.length })), values.yard.site?.name, values.yard.width, values.yard.square, values.yard.around_obstacles];
  // A turn takes longer on a yard or a mat.
  const isWalked = ["yard", "mat"].includes(view);
  return JSON.stringify([options, tasks, ["groups", "group_levels", "group_names"].map((name) => values[view][name] || ""), ground, isWalked]);
}

// The search takes a while, so it waits until the preview is done and the user pauses.
export function seekRange() {
  clearTimeout(timer);
  if (isAsking || isBusy() || !hasBoard() || work.form.layout || ranges.has(rangeKey(work.form)) || preview.faults.some(({ field }) => field !== "minutes")) return;
  timer = setTimeout(async () => {
    const form = work.form;
    isAsking = true;
    const range = await ask("times", form).catch(() => undefined);
    isAsking = false;
    // With no answer, the next drawing asks again.
    if (range === undefined) return;
    ranges.set(rangeKey(form), range);
    redraw();
  }, IDLE);
}

export function minutesSlider() {
  const asked = !isFixed("minutes") && valueOf("minutes");
  const range = !isFixed("minutes") && ranges.get(rangeKey(work.form));
  const minutes = Number(asked) || Math.round(preview.board?.times[0].minutes_mean ?? 0);
  const [min, max] = range || [0, 2 * minutes];
  const oninput = ({ target }) => setOptions({ minutes: target.value }, "minutes");
  const slider = html("input", { ...wired("minutes"), type: "range", min, max, value: minutes, disabled: !range, oninput });
  const shown = html("output", null, say("report.min", { minutes: asked || minutes }));
  const free = asked && button("any-time", say("any_time"), () => setOptions({ minutes: "" }), { class: "chip" });
  const head = html("div", { class: "row spread" }, html("label", { for: "minutes" }, say("fields.minutes")), free, shown);
  return html("div", { id: "minutes-field", class: "field wide" }, head, slider, errorAt("minutes"));
}
