// What is saved, `{game, seats, marks, forgotten}`, in the 4,096 characters of cmi.suspend_data.
import { lzwCompress, lzwExpand } from "./lzw.js";

const SUSPEND_DATA_LENGTH = 4096;
// The format's version, and the board.
const suspendPrefix = (kit) => `1:${kit.id}:`;

// Like values compress better side by side. Entries may have any fields, so each notes its own.
function logAsColumns(log) {
  const columns = {};
  const fields = log.map((entry) => Object.keys(entry).filter((key) => entry[key] !== undefined));
  log.forEach((entry, at) => fields[at].forEach((key) => (columns[key] = columns[key] || []).push(entry[key])));
  const keys = Object.keys(columns);
  return { keys, values: Object.values(columns), lacks: fields.map((own) => keys.filter((key) => !own.includes(key))) };
}

function logFromColumns({ keys, values, lacks }) {
  return lacks.map((lacking) => Object.fromEntries(keys.flatMap((key, at) => (lacking.includes(key) ? [] : [[key, values[at].shift()]]))));
}

// A log that is too long first loses what was typed and then whole answers, the oldest first. Null if nothing helps.
export function packSuspendData(kit, saved) {
  const log = saved.game ? saved.game.log : [];
  function packed(cuts) {
    const dropped = Math.max(0, cuts - log.length);
    // Not null, which would say that a person marked it.
    const kept = log.map((entry, at) => (at < cuts ? { ...entry, given: entry.given && "" } : entry)).slice(dropped);
    const game = saved.game && { ...saved.game, log: logAsColumns(kept) };
    const text = suspendPrefix(kit) + lzwCompress(JSON.stringify({ ...saved, game, forgotten: saved.forgotten + dropped }));
    return text.length <= SUSPEND_DATA_LENGTH ? text : null;
  }
  const whole = packed(0);
  if (whole) return whole;
  let [tooFew, enough] = [0, 2 * log.length];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (packed(middle)) enough = middle;
    else tooFew = middle;
  }
  return packed(enough);
}

// Null for another board's data, and for damaged data.
export function unpackSuspendData(kit, text) {
  if (!text.startsWith(suspendPrefix(kit))) return null;
  try {
    const saved = JSON.parse(lzwExpand(text.slice(suspendPrefix(kit).length)));
    return { ...saved, game: saved.game && { ...saved.game, log: logFromColumns(saved.game.log) } };
  } catch (error) {
    console.warn(error);
    return null;
  }
}
