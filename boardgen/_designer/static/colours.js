// The paints: common ones to tick, any other from the colour wheel, and the list itself to type in.
import { html } from "./player/dom.js";
import { field } from "./fields.js";
import { colourName, swatch } from "./figures.js";
import { setOptions, valueOf } from "./options.js";
import { offers, say } from "./words.js";

// A piece is one paint or several, perhaps after a part's name: "squares=3020+1023".
const listed = () => valueOf("colours").split(/[,;]|\s+(?=(?!RAL)\p{L}+\s*[=:])/iu).map((piece) => piece.trim()).filter(Boolean);
const write = (pieces) => setOptions({ colours: pieces.join(", ") });
const code = (ral) => new RegExp(`(?:RAL[\\s:_-]*|(?<![#\\w]))${ral}(?!\\w)`, "i");

// A piece that is left with no paint goes, and with it the name of its part or its colour.
function without(piece, ral) {
  if (!code(ral).test(piece)) return [piece];
  const joiner = /[+&/|]|\s(?:and|i|oraz|ja)\s/i;
  const [, head = "", paints] = piece.match(/^((?!RAL)\p{L}+\s*[=:]\s*)?(.*)$/isu);
  const rest = paints.split(joiner).flatMap((paint) => {
    const left = paint.replace(code(ral), "").trim();
    return left && (!code(ral).test(paint) || /[\d#]/.test(left)) ? [left] : [];
  });
  return rest.length ? [head + rest.join("+")] : [];
}

function tile(colour) {
  const others = () => listed().flatMap((piece) => without(piece, colour.ral));
  const onchange = ({ target }) => write(target.checked ? [...others(), colour.ral] : others());
  const checked = code(colour.ral).test(valueOf("colours"));
  const box = html("input", { id: `colour-${colour.ral}`, type: "checkbox", checked, onchange, "aria-label": colourName(colour) });
  return html("label", { class: "tile", title: colourName(colour) }, box, swatch(colour.hex), colour.ral);
}

export function colourChoices() {
  const wheel = html("input", { id: "own-colour", type: "color", "aria-label": say("own_colour"), onchange: ({ target }) => write([...listed(), target.value]) });
  const more = html("label", { class: "tile", title: say("own_colour") }, wheel, html("span", { class: "swatch wheel" }), "+");
  return [field("colours", true), html("div", { id: "palette", class: "tiles colours wide" }, offers.palette.map(tile), more)];
}
