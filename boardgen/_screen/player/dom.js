// Building elements. Text only ever becomes text nodes, so users' words cannot turn into markup.

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

function fill(element, attributes, children) {
  element.append(...present(children));
  element.listeners = {};
  for (const [name, value] of Object.entries(attributes || {})) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element[name] = element.listeners[name] = value;
    // As an attribute, a style would be refused by the content security policy.
    else if (name === "style") element.style.cssText = value;
    else if (name === "value" && element.matches("input, textarea, select")) element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (id, text, onclick, more) => html("button", { id, type: "button", onclick, ...more }, text);

export const byId = (id) => document.getElementById(id);

export const svgUrl = (text) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;

// `{name}` in a text stands for a value.
export const filled = (text, values) => text.replace(/\{(\w+)\}/g, (whole, name) => (name in values ? values[name] : whole));

function mendAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name in old.listeners) old[name] = null;
  Object.assign(old, fresh.listeners, { listeners: fresh.listeners });
}

// Makes `old` look like `fresh` while keeping its elements, so that focus, typing and drags survive.
function mend(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  mendAttributes(old, fresh);
  mendChildren(old, [...fresh.childNodes]);
  if (!old.matches("input:not([type=file]), select, textarea")) return;
  if (old.value !== value) old.value = value;
  if (old.checked !== checked) old.checked = checked;
}

// Children are matched by id, and those without one by their order among their kind.
function mendChildren(parent, children) {
  const keyOf = (node) => `${node.nodeName}#${node.id || ""}`;
  const waiting = new Map();
  for (const node of parent.childNodes) waiting.set(keyOf(node), [...(waiting.get(keyOf(node)) || []), node]);
  const matches = children.map((child) => (waiting.get(keyOf(child)) || []).shift());
  for (const unmatched of [...waiting.values()].flat()) unmatched.remove();
  children.forEach((child, index) => {
    const [kept, there] = [matches[index], parent.childNodes[index]];
    if (kept) mend(kept, child);
    if (there !== (kept || child)) parent.insertBefore(kept || child, there || null);
  });
}

export function show(parent, ...children) {
  mendChildren(parent, [...html("div", null, children).childNodes]);
}
