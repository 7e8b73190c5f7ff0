// Keeping the work in the browser. IndexedDB, because a photo or a sheet's pictures would overflow localStorage.

const database = await new Promise((resolve) => {
  const opening = indexedDB.open("boardgen", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("page");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
}).catch(() => null);

const store = (mode) => database?.transaction("page", mode).objectStore("page");

export function stored(key) {
  const reading = store("readonly")?.get(key);
  return reading && new Promise((resolve) => (reading.onsuccess = reading.onerror = () => resolve(reading.result)));
}

// It starts at once and commits itself, so a reload straight after a key press loses nothing. Tells if it worked.
export function keep(key, value) {
  const transaction = store("readwrite")?.put(value, key).transaction;
  if (!transaction) return Promise.resolve(false);
  transaction.commit?.();
  return new Promise((resolve) => (transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === "complete")));
}
