// Keeping the keyboard's focus in the game when the control that had it goes.
import { html } from "./dom.js";

// From the likeliest next step down.
const NEXT_CONTROLS = [".primary", ".task input", ".task button:not(.voice)", ".controls button"];

// `note` goes before each drawing and `restore` after it.
// While there is nothing to press, as when a pawn walks, the focus waits on `element`.
export function focusKeeper(root) {
  const element = html("span", { class: "unseen", tabindex: -1 });
  const isUsable = (control) => control !== element && root.contains(control) && !control.disabled && control.getClientRects().length > 0;
  let holder = null;

  function note() {
    holder = document.activeElement;
    if (!root.contains(holder)) holder = null;
  }

  function restore() {
    if (!holder || isUsable(document.activeElement)) return;
    const controls = NEXT_CONTROLS.flatMap((selector) => [...root.querySelectorAll(selector)]);
    ([holder, ...controls].find(isUsable) || element).focus({ preventScroll: true });
  }

  return { element, note, restore };
}
