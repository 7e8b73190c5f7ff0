// The page as a whole.
import { alerts } from "./alerts.js";
import { choicesForm, VIEW_NAMES } from "./choices.js";
import { button, byId, html, show } from "./player/dom.js";
import { fileButton, selectBox } from "./fields.js";
import { figures, simulationCard } from "./figures.js";
import { jobButton } from "./jobs.js";
import { firstForm, setOptions, valueOf } from "./options.js";
import { photoCard } from "./photo.js";
import { resumeGame } from "./play.js";
import { isBusy, isCurrent, refresh } from "./preview.js";
import { isDialogOpen } from "./questions.js";
import { onRedraw, redraw, screen, update } from "./screen.js";
import { ask } from "./server.js";
import { sitePlan } from "./site_plan.js";
import { stage } from "./stage.js";
import { openFile, openGallery, takeOverEarlierWork } from "./starting.js";
import { taskTable } from "./task_table.js";
import { seekRange } from "./time.js";
import { language, offers, say } from "./words.js";
import { onChange, recall, redo, set, undo, work } from "./work.js";

const LANGUAGE = "boardgen-language";

// The print follows, unless it has a language of its own.
function switchLanguage(code) {
  const isFollowing = valueOf("lang") === language();
  document.documentElement.lang = code;
  localStorage.setItem(LANGUAGE, code);
  if (isFollowing) setOptions({ lang: code });
  redraw();
}

function header() {
  const open = (view) => () => {
    screen.placing = null;
    byId("choices").scrollTop = 0;
    if (view !== work.form.view) set(["view"], view);
  };
  show(byId("views"), VIEW_NAMES.map((view) => button(`view-${view}`, say(`views.${view}`), open(view), { "aria-current": view === work.form.view && "page" })));
  const languages = Object.keys(offers.languages).map((code) => [code, offers.language_names[code]]);
  show(
    byId("actions"),
    selectBox("language", language(), languages, switchLanguage, { "aria-label": say("language") }),
    button("open-gallery", say("gallery"), openGallery),
    fileButton("open", say("open"), (sent) => openFile(sent), { accept: ".json,.toml" }),
    jobButton("save", say("save"), "design"),
    jobButton("download", say(`download.${work.form.view}`), "view", { class: "primary" }),
  );
}

function draw() {
  const { view } = work.form;
  header();
  show(byId("choices"), choicesForm());
  show(byId("stage"), stage());
  show(byId("below"), view === "lesson" && taskTable(), view === "yard" && [sitePlan(), photoCard()], simulationCard());
  show(byId("figures"), figures());
  byId("figures").classList.toggle("stale", !isCurrent());
  show(byId("alerts"), alerts());
  document.querySelector("main").className = view;
  document.querySelector("main").setAttribute("aria-busy", String(isBusy() || screen.opening));
  // The page can always be scrolled clear of the bar.
  document.documentElement.style.setProperty("--alerts", `${byId("alerts").offsetHeight}px`);
  seekRange();
}

// Removing a focused field fires its events, and those may ask for a drawing in the middle of one.
let [isDrawing, isDue] = [false, false];
function drawInTurn() {
  isDue = true;
  while (isDue && !isDrawing) {
    [isDrawing, isDue] = [true, false];
    try {
      draw();
    } finally {
      isDrawing = false;
    }
  }
}

function shortcuts(event) {
  if (isDialogOpen()) return;
  if (event.key === "Escape" && screen.placing != null) update({ placing: null });
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input:not([type=checkbox], [type=radio], [type=range]), textarea")) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

Object.assign(offers, await ask("offers"));
document.documentElement.lang = [localStorage.getItem(LANGUAGE), navigator.language.slice(0, 2), "en"].find((code) => code in offers.languages);
const hasWork = await recall(firstForm(language()));
onRedraw(drawInTurn);
onChange(refresh);
document.addEventListener("keydown", shortcuts);
byId("choices").addEventListener("submit", (event) => event.preventDefault());
refresh();
if (!resumeGame() && !hasWork && !(await takeOverEarlierWork())) openGallery();
