// The one state: the form. The preview and every download are made from it, and from nothing else.
// A form is never changed in place, so holding one is a snapshot, and comparing two needs only `===`.
import { redraw, screen, update } from "./screen.js";
import { ask, faultOf } from "./server.js";
import { keep, stored } from "./storage.js";

const [MOST_UNDO, MOST_NOTICES] = [60, 200];
// What a message about an upload depends on, by its control, where that is not the whole form.
const FILLED_BY = {
  tasks: ({ deck, rows }) => [deck, ...rows.flatMap(({ text, answer, choices }) => [text, answer, choices])],
  prices: ({ prices }) => [prices],
  photo: ({ photo }) => [photo],
};
const otherTabs = new BroadcastChannel("boardgen");
// Each change that waits, with the way to take it back.
const underway = new Map();
let [listener, typingIn] = [() => {}, null];

export const work = { form: null, past: [], future: [], stamp: null };

export const unchanged = (form) => form;

export const onChange = (heard) => (listener = heard);

export function withValue(holder, [key, ...rest], value) {
  const inner = rest.length ? withValue(holder?.[key], rest, value) : value;
  return Array.isArray(holder) ? holder.with(key, inner) : { ...holder, [key]: inner };
}

// A message is about the form as it now stands, or about some `parts` of it, and holds only while they are so.
function told(messages, parts = (form) => [form]) {
  const then = parts(work.form);
  const holds = (form, now = parts(form)) => now.length === then.length && now.every((part, index) => part === then[index]);
  const isRetold = (old) => messages.some((each) => each.key === old.key && each.label === old.label);
  return [...screen.notices.filter((old) => !isRetold(old)), ...messages.map((each) => ({ holds, ...each }))].slice(-MOST_NOTICES);
}

export const notify = (...messages) => update({ notices: told(messages) });

export const notices = () => screen.notices.filter(({ holds }) => holds(work.form));

function become(next, isTyping) {
  Object.assign(work, next, { stamp: Math.random() });
  keep("work", work).then((worked) => (worked ? otherTabs.postMessage("changed") : notify({ kind: "warning", label: "not_kept", holds: () => true })));
  listener(isTyping);
}

// Changes that follow each other in one `field` are one step to undo.
export function change(form, field = null) {
  if (form === work.form) return;
  const past = field && field === typingIn ? work.past : [...work.past, work.form].slice(-MOST_UNDO);
  typingIn = field;
  // A note tells how something was read, and has served once the user goes on. Undo may make a warning true again.
  screen.notices = screen.notices.filter(({ kind, holds }) => kind === "warning" || (kind === "fault" && holds(form)));
  become({ form, past, future: [] }, Boolean(field));
}

export const set = (path, value, field) => change(withValue(work.form, path, value), field);

function travel(from, to) {
  if (!work[from].length) return;
  typingIn = null;
  become({ form: work[from].at(-1), [from]: work[from].slice(0, -1), [to]: [...work[to], work.form] }, false);
}

// What is still underway is the latest step, so that is the one to take back.
export function undo() {
  if (!underway.size) return travel("past", "future");
  [...underway.values()].at(-1)();
}

export const redo = () => underway.size || travel("future", "past");

// A change that must wait, as for an upload to be read. `task` gives a function from form to form, and may add to
// the list of messages that it is handed. If it is refused, that is told at the control `field`.
export async function changeLater(field, task) {
  screen.notices = screen.notices.filter((notice) => notice.field !== field);
  const messages = [];
  let takeBack;
  const patch = new Promise((resolve) => {
    takeBack = () => resolve(unchanged);
    task(messages).then(resolve, (error) => (messages.push({ ...faultOf(error), field }), resolve(null)));
  });
  underway.set(patch, takeBack);
  redraw();
  const apply = await patch;
  underway.delete(patch);
  if (apply) change(apply(work.form));
  update(apply === unchanged ? {} : { notices: told(messages, FILLED_BY[field]) });
  return Boolean(apply) && apply !== unchanged;
}

export const isWaiting = () => underway.size > 0;

// The form as it stands now, with what the user has already asked for. Null if one of those is refused.
export async function formAtClick() {
  const form = work.form;
  const patches = await Promise.all(underway.keys());
  return patches.every(Boolean) ? patches.reduce((each, apply) => apply(each), form) : null;
}

// All tabs show one work. A tab writes only when its user changes something, and takes up the others' changes.
async function catchUp() {
  const before = work.stamp;
  const latest = await stored("work");
  if (!latest || !work.form || latest.stamp === before || work.stamp !== before) return;
  Object.assign(work, latest);
  typingIn = null;
  listener(true);
}

// Tells whether there was any work to go on with.
export async function recall(firstForm) {
  const latest = await stored("work");
  Object.assign(work, latest ?? { form: firstForm });
  if (work.form.version < firstForm.version) {
    const [[form], past, future] = await Promise.all([[work.form], work.past, work.future].map((forms) => Promise.all(forms.map((each) => ask("read/form", each)))));
    Object.assign(work, { form, past, future });
  }
  return Boolean(latest);
}

otherTabs.onmessage = catchUp;
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("focusout", () => (typingIn = null));
