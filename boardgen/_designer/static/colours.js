// The paints: common ones to tick, any other from the colour wheel, and the list itself to type in.
import { html } from "./player/dom.js";
import { field } from "./fields.js";
import { colourName, swatch } from "./figures.js";
import { setOptions, valueOf } from "./options.js";
import { offers, say } from "./words.js";

const listed = () => valueOf("colours").split(/[,;]|\s+(?=#|RAL)|(?<=\d)\s+(?=\d)/i).map((part) => part.trim()).filter(Boolean);
const write = (parts) => setOptions({ colours: parts.join(", ") });

function tile(colour) {
  const others = listed().filter((part) => !part.includes(colour.ral));
  const onchange = ({ target }) => write(target.checked ? [...others, colour.ral] : others);
  const box = html("input", { id: `colour-${colour.ral}`, type: "checkbox", checked: others.length < listed().length, onchange, "aria-label": colourName(colour) });
  return html("label", { class: "tile", title: colourName(colour) }, box, swatch(colour.hex), colour.ral);
}

export function colourChoices() {
  const wheel = html("input", { id: "own-colour", type: "color", "aria-label": say("own_colour"), onchange: ({ target }) => write([...listed(), target.value]) });
  const more = html("label", { class: "tile", title: say("own_colour") }, wheel, html("span", { class: "swatch wheel" }), "+");
  return [field("colours", true), html("div", { id: "palette", class: "tiles colours wide" }, offers.palette.map(tile), more)];
}
