// Keeps a game on a learning platform, and reports how it went. Nothing stays in the browser, since tablets are shared.
import { byId, html } from "../player/dom.js";
import { scoreOfMarks, withFirstMarks } from "./first_marks.js";
import { findScormApi, scormSession } from "./scorm_session.js";
import { packSuspendData, unpackSuspendData } from "./suspend_data.js";

// A platform gives the name as "Last, First".
function pupilSeats(listedName) {
  const [last, ...first] = listedName.split(",").map((part) => part.trim());
  return { names: [[...first, last].join(" ").trim(), ""], teams: false, computer: true, marking: "typed" };
}

// What only a move or a mark changes: not a key on a card or in a name, nor the clock.
function stateAfterMove(game) {
  const turn = game && game.turn && { ...game.turn, attempt: (game.turn.attempt || {}).right };
  return JSON.stringify({ ...game, names: null, secondsLeft: null, turn });
}

function showPlatformNote(text) {
  const shown = byId("platform-note");
  if (shown && shown.textContent === text) return;
  if (shown) shown.remove();
  if (text) document.body.prepend(html("p", { id: "platform-note", role: "alert" }, text));
}

export function scormStore(kit, api) {
  const session = scormSession(api);
  const copy = (value) => JSON.parse(JSON.stringify(value === undefined ? null : value));
  const saved = unpackSuspendData(kit, session.get("cmi.suspend_data")) || { game: null, seats: null, marks: "", forgotten: 0 };
  const usualSeats = pupilSeats(session.get("cmi.core.student_name"));
  // There is no room on the platform for anything else, such as the turns to undo.
  const unsent = {};
  let status = session.get("cmi.core.lesson_status");
  let best = parseFloat(session.get("cmi.core.score.raw"));
  let hasChanged = false;

  // Only a finished game is scored, or one right answer would stand as a best score of 100.
  function takeResult() {
    if (status !== "passed") status = "completed";
    const score = scoreOfMarks(saved.marks);
    if (score != null && !(best >= score)) best = score;
  }

  function writeScore() {
    // A platform need not know the limits, so it may refuse them.
    session.set("cmi.core.score.min", 0);
    session.set("cmi.core.score.max", 100);
    return session.set("cmi.core.score.raw", best);
  }

  // All of it each time: a tablet may close a page without notice, and a refused write gets another try.
  function write() {
    const data = packSuspendData(kit, saved);
    return [
      data && session.set("cmi.suspend_data", data),
      session.set("cmi.core.lesson_status", status),
      Number.isNaN(best) || writeScore(),
      session.set("cmi.core.exit", saved.game && saved.game.over ? "" : "suspend"),
    ].every(Boolean);
  }

  function commit() {
    const isSaved = [write(), session.commit()].every(Boolean);
    const lacksAnswers = saved.forgotten > 0 && saved.game.over;
    hasChanged = !isSaved;
    showPlatformNote(!isSaved ? kit.words.not_saved : lacksAnswers && kit.words.oldest_left_out);
  }

  function saveGame(game) {
    const before = saved.game;
    saved.game = game;
    if (stateAfterMove(game) === stateAfterMove(before)) return;
    if (game && game.turn) saved.marks = withFirstMarks(kit, saved.marks, before, game);
    else Object.assign(saved, { marks: "", forgotten: 0 });
    if (game && game.over) takeResult();
    commit();
  }

  if (!["completed", "passed", "failed"].includes(status)) status = "incomplete";
  commit();
  document.addEventListener("visibilitychange", () => document.hidden && hasChanged && commit());
  window.addEventListener("pagehide", () => {
    write();
    session.finish();
    hasChanged = false;
  });
  return {
    reportsScore: true,
    load(name) {
      if (name === "seats") return copy(saved.seats || (saved.game ? null : usualSeats));
      return copy(name === "game" ? saved.game : unsent[name]);
    },
    save(name, value) {
      hasChanged = true;
      if (name === "game") saveGame(copy(value));
      else (name === "seats" ? saved : unsent)[name] = copy(value);
    },
    // A session has one window.
    watch() {},
  };
}

// Null away from a platform.
export function platformStore(kit) {
  const api = findScormApi();
  return api && scormStore(kit, api);
}
