// What is on the screen but no part of the work: it decides nothing about a download, and a reload forgets it.

export const screen = {
  editing: false,
  // The row whose square is being chosen.
  placing: null,
  drag: null,
  job: null,
  opening: false,
  // What an upload or a download had to say, and the preview's warnings that the user has closed.
  notices: [],
  dismissed: new Set(),
  // The forms that were opened or saved, so that a file holds them.
  filed: [],
  rowsShown: 50,
  simulation: null,
  // Fields that are no options, such as a search box, by id.
  drafts: {},
};

let drawPage = () => {};
export const onRedraw = (listener) => (drawPage = listener);
export const redraw = () => drawPage();

export function update(changes) {
  Object.assign(screen, changes);
  redraw();
}
