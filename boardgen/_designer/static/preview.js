// What the server makes of the form. A newer form takes the place of one that is still being drawn.
import { redraw } from "./screen.js";
import { askingLatest, faultOf } from "./server.js";
import { isWaiting, work } from "./work.js";

const TYPING_PAUSE = 450;
const askToShow = askingLatest("show");
let [timer, asked] = [null, null];

export const preview = {
  // The form that was last answered, and its refusals.
  answered: null,
  faults: [],
  site: null,
  // The last board that could be made, and the form that made it.
  board: null,
  form: null,
};

export const isCurrent = () => preview.form === work.form;
export const isBusy = () => preview.answered !== work.form || isWaiting();

// The ground that is made up for several games is no site.
export const hasSite = () => Boolean(preview.site) && !preview.site.is_made_up;

// The board, if it belongs to the view that is open.
export const boardInView = () => (preview.form?.view === work.form.view ? preview.board : null);

async function answer() {
  const { form } = work;
  if (asked?.form === form || preview.answered === form || document.hidden) return;
  const request = (asked = { form });
  const { board, site, faults } = await askToShow(form).catch((error) => ({ site: preview.site, faults: [faultOf(error)] }));
  if (request !== asked) return;
  asked = null;
  // A photo that is still being marked leaves the board whole. It is no error until someone asks for a download.
  const refusals = board ? [] : faults.map((fault) => ({ kind: "fault", ...fault }));
  // A refusal brings no made-up ground, so the last one stays with the last picture.
  const ground = site ?? (!board && preview.site?.is_made_up ? preview.site : null);
  if (form === work.form) Object.assign(preview, { answered: form, site: ground, faults: refusals }, board && { board, form });
  redraw();
}

export function refresh(isTyping = false) {
  clearTimeout(timer);
  const due = () => {
    timer = null;
    answer();
  };
  timer = setTimeout(due, isTyping ? TYPING_PAUSE : 0);
  redraw();
}

export function retry() {
  preview.answered = null;
  refresh();
}

document.addEventListener("visibilitychange", () => work.form && refresh());
document.addEventListener("change", () => timer && refresh());
