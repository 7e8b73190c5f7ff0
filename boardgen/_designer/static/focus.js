// Keeping the keyboard's place when the control that was used goes, or is switched off.
const CONTROLS = "button, input, select, textarea, summary, a[href]";
// On a phone, a text box would bring up the keyboard.
const TEXT_BOX = "textarea, input:not([type]), [type=number]";

let lastOnPage = null;
document.addEventListener("focusin", ({ target }) => target.closest("header, main") && (lastOnPage = target));

const isUsable = (element) => element?.isConnected && !element.disabled && element.checkVisibility?.() !== false;

export function goTo(element) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}

// The first control of the smallest part that is left of those round it. From the bar, it is back to the page.
function standIn(parts) {
  const inPart = (part) => [...part.querySelectorAll(CONTROLS)].find((each) => isUsable(each) && !each.matches(TEXT_BOX));
  return [...parts.filter((part) => part.isConnected).map(inPart), lastOnPage, document.getElementById("download")].find(isUsable);
}

export function keepingFocus(draw) {
  const held = document.activeElement;
  const hasPlace = Boolean(held?.closest("header, main, #alerts"));
  const parts = [];
  for (let part = held?.parentElement; part?.closest("header, main"); part = part.parentElement) parts.push(part);
  draw();
  if (!hasPlace || (document.activeElement === held ? isUsable(held) : document.activeElement !== document.body)) return;
  ([held, document.getElementById(held.id)].find(isUsable) ?? standIn(parts))?.focus({ preventScroll: true });
}
