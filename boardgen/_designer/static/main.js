// The page as a whole.
import { alerts } from "./alerts.js";
import { choicesForm, VIEW_NAMES } from "./choices.js";
import { button, byId, show } from "./player/dom.js";
import { figures, simulationCard } from "./figures.js";
import { keepingFocus } from "./focus.js";
import { jobButton } from "./jobs.js";
import { languageBox, recallLanguage } from "./language.js";
import { firstForm } from "./options.js";
import { photoCard } from "./photo.js";
import { resumeGame } from "./play.js";
import { isBusy, isCurrent, refresh } from "./preview.js";
import { isDialogOpen } from "./questions.js";
import { onRedraw, screen, update } from "./screen.js";
import { ask } from "./server.js";
import { beside, notes, stage } from "./stage.js";
import { openButton, openGallery, takeOverEarlierWork } from "./starting.js";
import { taskTable } from "./task_table.js";
import { seekRange } from "./time.js";
import { language, offers, say } from "./words.js";
import { onChange, recall, redo, set, undo, work } from "./work.js";

function header() {
  const open = (view) => () => {
    screen.placing = null;
    byId("choices").scrollTop = 0;
    if (view !== work.form.view) set(["view"], view);
  };
  show(byId("views"), VIEW_NAMES.map((view) => button(`view-${view}`, say(`views.${view}`), open(view), { "aria-current": view === work.form.view && "page" })));
  show(
    byId("actions"),
    languageBox("language"),
    button("open-gallery", say("gallery"), openGallery),
    openButton("open"),
    jobButton("save", say("save"), "design"),
    jobButton("download", say(`download.${work.form.view}`), "view", { class: "primary" }),
  );
}

function draw() {
  const { view } = work.form;
  header();
  show(byId("choices"), choicesForm());
  show(byId("stage"), stage());
  show(byId("beside"), beside());
  show(byId("below"), view === "lesson" && taskTable(), view === "yard" && photoCard(), simulationCard());
  show(byId("figures"), figures(), notes());
  byId("figures").classList.toggle("stale", !isCurrent());
  show(byId("alerts"), alerts());
  document.querySelector("main").className = view;
  document.querySelector("main").setAttribute("aria-busy", String(isBusy() || screen.opening));
  // The page can always be scrolled clear of the bar.
  document.documentElement.style.setProperty("--alerts", `${byId("alerts").offsetHeight}px`);
  document.documentElement.style.setProperty("--tools", `${byId("tools").offsetHeight}px`);
  seekRange();
}

// Removing a focused field fires its events, and those may ask for a drawing in the middle of one.
let [isDrawing, isDue] = [false, false];
function drawInTurn() {
  isDue = true;
  while (isDue && !isDrawing) {
    [isDrawing, isDue] = [true, false];
    try {
      keepingFocus(draw);
    } finally {
      isDrawing = false;
    }
  }
}

function shortcuts(event) {
  if (isDialogOpen()) return;
  if (event.key === "Escape" && screen.placing != null) update({ placing: null });
  // A box with text in it has the browser's own Undo.
  const { target } = event;
  if (!(event.ctrlKey || event.metaKey) || (target.matches("input:not([type]), [type=number], textarea") && target.value)) return;
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

Object.assign(offers, await ask("offers"));
recallLanguage();
const hasWork = await recall(firstForm(language()));
onRedraw(drawInTurn);
onChange(refresh);
document.addEventListener("keydown", shortcuts);
byId("choices").addEventListener("submit", (event) => event.preventDefault());
refresh();
if (!resumeGame() && !hasWork && !(await takeOverEarlierWork())) openGallery();
