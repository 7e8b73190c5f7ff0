// Changing the board. The server answers each change with the new board, its picture and its figures.
import { ask, download, messageOf, runJob, upload } from "./server.js";
import { redraw, remember, screen, state } from "./state.js";
import { catalogue, say } from "./words.js";

export const SHAPING = ["squares", "shape", "columns", "snakes", "ladders", "seed", "minutes", "within", "difficulty"];
const MOST_UNDO = 60;
const USUAL_SQUARES = 100;
const JOBS = { table: "pdf", lesson: "pdf", yard: "yard", mat: "mat" };

export const viewJob = () => JOBS[state.view];

// The remembered options that this job takes, other than those that shape a new board.
function optionsFor(job) {
  const all = { ...state.values.shared, ...state.values[state.view], lang: state.values.shared.lang ?? state.lang };
  const taken = Object.entries(all).filter(([name]) => name in catalogue.options[job] && !SHAPING.includes(name));
  return Object.fromEntries(taken);
}

let queue = Promise.resolve();

// One thing at a time, in the order asked, so that each change starts from the board before it.
function inTurn(work, place = {}) {
  screen.waiting += 1;
  redraw();
  queue = queue
    .then(async () => {
      const earlier = screen.error;
      screen.error = null;
      await work(earlier);
    })
    .catch((error) => (screen.error = { ...messageOf(error), ...place }))
    .then(remember)
    .finally(() => {
      screen.waiting -= 1;
      redraw();
    });
  return queue;
}

async function siteFile() {
  const { width, depth, clearance, obstacles } = state.site;
  if (!width || !depth) return null;
  const metres = (text) => Number(String(text || 0).replace(",", "."));
  const withUnit = (text) => (text ? `${metres(text)}m` : undefined);
  const obstacle = obstacles
    .filter((each) => each.width && each.depth)
    .map((each) => {
      const [x, y, across, up] = [each.x, each.y, each.width, each.depth].map(metres);
      const outline = [[x, y], [x + across, y], [x + across, y + up], [x, y + up]];
      return { name: each.name, outline, clearance: withUnit(each.clearance) };
    });
  const site = { width: metres(width), depth: metres(depth), clearance: withUnit(clearance), obstacle };
  return upload(new File([JSON.stringify(site)], say("groups.site")));
}

async function jobOptions(job) {
  const options = { ...optionsFor(job), board: state.board };
  if (job !== "yard") return options;
  const marked = options.photo && options.photo_size && options.photo_points?.trim().split(/\s+/).length >= 4;
  const noPhoto = marked ? {} : { photo: null, photo_points: null, photo_size: null };
  return { ...options, ...noPhoto, site: options.site ?? (await siteFile()) };
}

const distinct = (messages) => [...new Map(messages.map((each) => [JSON.stringify([each.key, each.values, each.place]), each])).values()];

const jumpsOf = ({ ladders, snakes }) => JSON.stringify([ladders, snakes]);
export const isAsDesigned = () => state.designed === jumpsOf(state.board);

async function preview(options, undoable = true) {
  const marksOnly = ["yard", "mat"].includes(state.view);
  const shown = await ask("preview", { ...optionsFor("preview"), markers_only: marksOnly, ...options });
  if (state.board && shown.board.id !== state.board.id) {
    if (undoable) Object.assign(state, { past: [...state.past, state.board].slice(-MOST_UNDO), future: [] });
    state.game = screen.simulation = null;
  }
  state.board = shown.board;
  if (!options.board) state.designed = jumpsOf(shown.board);
  const shared = state.values.shared;
  if (Number(shared.squares ?? USUAL_SQUARES) !== state.board.squares) {
    // An opened file or an undo brought another size, and the next design should follow it.
    for (const name of SHAPING) delete shared[name];
    shared.squares = String(state.board.squares);
  }
  if (shown.shape) shared.shape = shown.shape;
  Object.assign(screen, { preview: shown, notes: shown.messages });
  if (state.view !== "yard") return;
  try {
    screen.yard = await ask("yard-preview", await jobOptions("yard"));
    screen.notes = distinct([...screen.notes, ...screen.yard.messages]);
  } catch (error) {
    // The board itself is sound and stays; only its yard is refused.
    Object.assign(screen, { yard: null, error: messageOf(error) });
  }
}

export const refresh = () => inTurn(() => preview({ board: state.board }));

// After a switch of language the picture is drawn again, and what was said stays on screen.
export const retell = () =>
  inTurn(async (error) => {
    const notes = screen.notes;
    await preview({ board: state.board });
    if (error && (!screen.error || error.key !== screen.error.key)) screen.error = error;
    screen.notes = distinct([...notes, ...screen.notes]);
  });

export const apply = (options, place) => inTurn(() => preview({ board: state.board, ...options }), place);

// `edit` changes a copy of the board file. `place` says where on the page a refusal belongs.
export const editBoard = (edit, place) =>
  inTurn(() => {
    const board = structuredClone(state.board);
    edit(board);
    return preview({ board });
  }, place);

export const redesign = (more = {}, place = {}) =>
  inTurn(() => {
    const { rules, players } = state.board;
    const shaping = Object.fromEntries(SHAPING.map((name) => [name, state.values.shared[name]]));
    const pace = Object.entries(state.board.pace ?? {}).filter(([name]) => !(name in state.values.shared));
    const tasks = more.tasks || more.blank ? {} : { tasks_of: state.board, task_squares: screen.preview?.every_square ? "all" : null };
    return preview({ ...rules, ...shaping, ...Object.fromEntries(pace), players: Math.max(players, rules.teams ?? 0), ...tasks, ...more });
  }, place);

const travel = (from, to) =>
  inTurn(async () => {
    if (!state[from].length) return;
    const left = state.board;
    await preview({ board: state[from].at(-1) }, false);
    state[from].pop();
    state[to].push(left);
  });

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

// A long job runs beside the queue, so that the board can still be changed meanwhile.
export async function makeFile(job, more = {}) {
  await queue;
  const showProgress = (step) => {
    screen.job = step;
    redraw();
  };
  screen.error = null;
  showProgress({ label: "working", done: 0 });
  try {
    const { file, analysis } = await runJob(job, { ...(await jobOptions(job)), ...more }, showProgress);
    if (file) download(file);
    Object.assign(screen, file ? { notes: file.messages } : { simulation: analysis, notes: analysis.messages });
  } catch (error) {
    screen.error = messageOf(error);
  }
  showProgress(null);
}
