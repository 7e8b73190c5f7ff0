// Choosing games from pictures: any number for a yard, each with a row of its own, and one for a mat.
import { errorAt, wired } from "./alerts.js";
import { button, byId, html } from "./player/dom.js";
import { fields, fileButton, fold, labelled, textBox } from "./fields.js";
import { drawnGame, isPicture, nameOfGame, rowPath, withPlace } from "./game_rows.js";
import { hasBoard, isBoard, valueOf } from "./options.js";
import { boardInView } from "./preview.js";
import { pictureUrl } from "./server.js";
import { placeFields } from "./site.js";
import { local, offers, say, typedNumber } from "./words.js";
import { change, changeLater, set, withValue, work } from "./work.js";

const SVG = { accept: ".svg,image/svg+xml" };

const thumbnail = (src) => html("img", { src, alt: "", class: "on-asphalt", loading: "lazy" });
const blank = (sign) => html("span", { class: "on-asphalt", "aria-hidden": "true" }, sign);

// The alphabet follows the printed language.
const pictureOfKind = (kind) => thumbnail(`page/game-picture?${new URLSearchParams({ kind, lang: valueOf("lang").name ? "en" : valueOf("lang") })}`);

// A user's picture is shown as it will be painted.
function pictureOfRow(row) {
  const drawn = drawnGame(row);
  if (drawn) return thumbnail(drawn.picture ? pictureUrl(`game-${row.id}`, drawn.picture) : pictureUrl("sheet", boardInView().picture));
  return isPicture(row) ? blank("SVG") : pictureOfKind(row.kind);
}

const ofUpload = ({ name, data }) => ({ kind: offers.games.picture, file_name: name, data });

function withRow(form, parts) {
  if (form.games.length >= offers.games.most) return form;
  const row = { ...offers.empty.game, ...parts, id: Math.max(-1, ...form.games.map(({ id }) => id)) + 1 };
  return { ...form, games: isBoard(row) ? [row, ...form.games] : [...form.games, row] };
}

function remove(row) {
  const [, index] = rowPath(row);
  const games = work.form.games.toSpliced(index, 1);
  change({ ...withPlace(work.form, row, { x: "", y: "", turn: "" }), games });
  const next = games[index] ?? games.at(-1);
  (next ? byId(`game-${next.id}-remove`) : byId("add-game-group").firstChild).focus();
}

function pictureField(row) {
  const id = `game-${row.id}-file`;
  const take = (sent) =>
    changeLater(id, () => sent.then((upload) => (form) => ({ ...form, games: form.games.map((each) => (each.id === row.id ? { ...each, ...ofUpload(upload) } : each)) })));
  return html("div", { class: "field wide" }, html("div", { class: "row" }, fileButton(id, say(row.data ? "games.other_file" : "games.send_file"), take, { ...SVG, ...wired(id) })), errorAt(id));
}

function gameRow(row) {
  const [id, name] = [`game-${row.id}`, nameOfGame(row)];
  const box = (part, label, placeholder, wide) =>
    labelled(`${id}-${part}`, label, textBox(`${id}-${part}`, row[part], (text, control) => set([...rowPath(row), part], text, control), { placeholder }), wide);
  const widths = offers.games.widths[row.kind];
  const usual = widths?.usual ?? drawnGame(row)?.width;
  const range = widths ? ` (${typedNumber(widths.least / 1000)}–${typedNumber(widths.most / 1000)})` : "";
  // The board alone has its colours and its place in the groups below.
  const isAlone = isBoard(row) && work.form.games.length === 1;
  const colours = box("colours", say("fields.colours"), say("games.colours_hint"), true);
  const place = !isAlone && placeFields(row);
  return html(
    "div",
    { id, class: "game-row wide inset", role: "group", "aria-label": name },
    pictureOfRow(row),
    html("strong", null, name),
    button(`${id}-remove`, "×", ({ detail }) => detail > 1 || remove(row), { class: "remove", title: say("remove"), "aria-label": `${say("remove")}: ${name}` }),
    html("div", { class: "grid" }, isBoard(row) ? fields("width", "square") : box("width", say("site.width") + range, usual && typedNumber(usual / 1000), true), isPicture(row) && pictureField(row)),
    (!isAlone || row.colours) && fold(`${id}-more`, say(place ? "games.more" : "games.colours"), [colours, place]),
  );
}

function picker() {
  const { games } = work.form;
  const isFull = games.length >= offers.games.most;
  const tile = ([kind, name]) => {
    const [id, count] = [`add-${kind}`, games.filter((row) => row.kind === kind).length];
    const may = !isFull && !(count && isBoard({ kind }));
    const add = ({ detail }) => may && detail < 2 && change(withRow(work.form, { kind }));
    const about = { class: "tile", "aria-label": say("games.add_one", { name }), "aria-disabled": !may && "true" };
    return button(id, [pictureOfKind(kind), name, count > 0 && html("span", { class: "count", "aria-hidden": "true" }, count)], add, about);
  };
  const take = (sent) => changeLater("markings", () => sent.then((upload) => (form) => withRow(form, ofUpload(upload))));
  const own = fileButton("add-picture", [blank("+"), say("games.own")], take, { ...SVG, disabled: isFull });
  own.className = "tile";
  const tiles = html("div", { class: "tiles games" }, Object.entries(local().games).map(tile), own);
  const status = html("p", { id: "game-count", class: "quiet", role: "status" }, say(isFull ? "games.full" : "games.count", { count: games.length, most: offers.games.most }));
  return html("details", { id: "add-game-group", class: "wide picker", open: games.length > 1 || !hasBoard() }, html("summary", null, say("games.add")), tiles, status);
}

export const yardGames = () => [html("div", { id: "markings", class: "field wide", tabindex: -1 }, picker(), errorAt("markings")), work.form.games.map(gameRow)];

export function matGames() {
  const chosen = work.form.mat_game;
  const tile = ([kind, name]) => {
    const onchange = () => set(["mat_game"], { ...offers.empty.game, kind });
    return html("label", { class: "tile" }, html("input", { id: `mat-${kind}`, type: "radio", name: "mat-game", checked: kind === chosen.kind, onchange }), pictureOfKind(kind), name);
  };
  const take = (sent) => changeLater("markings", () => sent.then((upload) => (form) => withValue(form, ["mat_game"], { ...offers.empty.game, ...ofUpload(upload) })));
  const own = fileButton("mat-picture", [blank(isPicture(chosen) ? "SVG" : "+"), say("games.own")], take, SVG);
  own.className = `tile ${isPicture(chosen) ? "taken" : ""}`;
  const tiles = html("div", { class: "tiles games", role: "radiogroup", "aria-label": say("groups.game") }, Object.entries(local().games).map(tile), own);
  const errors = [errorAt("markings"), errorAt(`game-${chosen.id}-file`)];
  const summary = html("summary", null, `${say("groups.game")}: ${nameOfGame(chosen, [])}`);
  return html("details", { id: "markings", class: "wide picker", tabindex: -1, open: errors.some(Boolean) }, summary, tiles, errors);
}
