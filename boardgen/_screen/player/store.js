// Keeps a game in this browser. Some keep nothing for a file on disk, and the game then plays all the same.

export function localStore(key) {
  const keyOf = (name) => (name === "game" ? key : `${key}-${name}`);
  return {
    load(name) {
      try {
        return JSON.parse(localStorage.getItem(keyOf(name)));
      } catch (error) {
        return null;
      }
    },
    save(name, value) {
      try {
        localStorage.setItem(keyOf(name), JSON.stringify(value));
      } catch (error) {
        console.warn(error);
      }
    },
    // For the same game in another window.
    watch(changed) {
      window.onstorage = (event) => event.key === key && changed();
    },
  };
}
