// Building elements. Text only ever becomes text nodes, so users' words cannot turn into markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (id, text, onclick, more) => html("button", { id, type: "button", onclick, ...more }, text);

export const byId = (id) => document.getElementById(id);

export const svgUrl = (text) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;

// Makes `old` look like `fresh` while keeping its elements, so focus, typing and clicks in progress survive.
function mend(old, fresh) {
  const same = old.nodeName === fresh.nodeName && old.id === fresh.id;
  if (!same || old.nodeType !== Node.ELEMENT_NODE) {
    if (!old.isEqualNode(fresh)) old.replaceWith(fresh);
    return;
  }
  const typing = old === document.activeElement && old.dataset.typing;
  const { value, checked } = fresh;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "data-typing") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  mendChildren(old, [...fresh.childNodes]);
  if (old.matches("input:not([type=file]), select, textarea") && !typing) Object.assign(old, { value, checked });
}

function mendChildren(parent, children) {
  const before = [...parent.childNodes];
  children.forEach((child, index) => (before[index] ? mend(before[index], child) : parent.append(child)));
  before.slice(children.length).forEach((extra) => extra.remove());
}

// A kept element keeps its first listeners, so a listener must read the state when it runs.
export function show(parent, ...children) {
  mendChildren(parent, [...html("div", null, children).childNodes]);
}

document.addEventListener("input", ({ target }) => (target.dataset.typing = "yes"), true);
document.addEventListener("change", ({ target }) => delete target.dataset.typing, true);
