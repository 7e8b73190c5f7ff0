// What the page remembers. `state` survives a reload; `screen` is made afresh.

export const state = {
  view: "table",
  lang: null,
  board: null,
  // The jumps of the last design, to tell when they have been opened from a file or edited.
  designed: null,
  past: [],
  future: [],
  // Options by name: those that all views share, and each view's own.
  values: { shared: {}, table: { size: "A4" }, lesson: { size: "A4", one_file: true, every_square: true }, yard: {}, mat: {} },
  site: { width: "", depth: "", clearance: "", obstacles: [] },
  game: null,
};

export const screen = {
  preview: null,
  yard: null,
  error: null,
  notes: [],
  job: null,
  editing: false,
  placing: null,
  tasksShown: 50,
  simulation: null,
  waiting: 0,
};

// IndexedDB, because a photo or a sheet's pictures would overflow localStorage.
const database = new Promise((resolve) => {
  const opening = indexedDB.open("boardgen", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("page");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
});

const store = async (mode) => (await database)?.transaction("page", mode).objectStore("page");

export async function recall() {
  const reading = (await store("readonly"))?.get("state");
  if (reading) await new Promise((resolve) => (reading.onsuccess = reading.onerror = resolve));
  Object.assign(state, reading?.result);
}

export async function remember() {
  const writing = (await store("readwrite"))?.put(state, "state");
  if (writing) await new Promise((resolve) => (writing.transaction.oncomplete = writing.transaction.onabort = resolve));
}

let drawPage = () => {};
export const onChange = (listener) => (drawPage = listener);
export const redraw = () => drawPage();
