// Building the page. Text goes in as text nodes only, so a name can never become markup.

import { short } from "./names.js";

export const byId = (id) => document.getElementById(id);

export const element = (tag, ...rest) => build(document.createElement(tag), ...rest);

export const shape = (tag, ...rest) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const named = (player) =>
  element("bdi", { class: "name", title: player, translate: "no" }, short(player));

function build(node, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter(Boolean);

const drawn = new WeakMap(); // Each node as it was built, before controls.js marked it.

// A child that has not changed stays, so that it is not read out or animated again, and keeps the
// focus. A handler therefore may not rely on more than its element shows.
export function fill(parent, ...children) {
  const focused = focusIn(parent);
  const old = [...parent.childNodes];
  const next = [...element("div", {}, children).childNodes];
  next.forEach((node, at) => {
    if (drawn.get(old[at])?.isEqualNode(node)) return;
    drawn.set(node, node.cloneNode(true));
    if (old[at]) old[at].replaceWith(node);
    else parent.append(node);
  });
  for (const node of old.slice(next.length)) node.remove();
  refocus(parent, focused);
}

// As `fill`, but an element with the same tag and data-key is kept at any depth, and brought up to
// date. So a control stays under the finger while the words in and around it change.
export function patch(parent, ...children) {
  const focused = focusIn(parent);
  patchChildren(parent, element("div", {}, children));
  refocus(parent, focused);
}

// Attributes that controls.js or the user sets.
const MARKS = ["aria-busy", "aria-disabled", "data-early", "open"];
const HANDLERS = ["onchange", "onclick", "oninput", "onsubmit"];

function patchChildren(parent, model) {
  const unused = [...parent.childNodes];
  const next = [...model.childNodes].map((node) => {
    const alike = (old) => old.nodeName === node.nodeName && old.dataset?.key === node.dataset?.key;
    const at = unused.findIndex(alike);
    if (at < 0) return node;
    const [kept] = unused.splice(at, 1);
    update(kept, node);
    return kept;
  });
  for (const node of unused) node.remove();
  next.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  const { value, checked } = model;
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name) && !MARKS.includes(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name of HANDLERS) node[name] = model[name];
  patchChildren(node, model);
  if (!node.matches("input, select, textarea")) return;
  node.checked = checked;
  // What someone is typing stays.
  if (node.matches("select") || node !== document.activeElement) node.value = value;
}

const focusIn = (parent) => parent.contains(document.activeElement) && document.activeElement;

function refocus(parent, focused) {
  if (!focused || focused === document.activeElement) return;
  const keyed = [...parent.querySelectorAll("[data-key]")];
  const successor = keyed.find((node) => node.dataset.key === focused.dataset.key);
  (focused.isConnected ? focused : successor)?.focus({ preventScroll: true });
}

export function show(visibility) {
  for (const [id, visible] of Object.entries(visibility)) byId(id).hidden = !visible;
}

// Makes the text smaller until all of it shows: nobody scrolls a television. If even that is not
// enough, the node gets the attribute data-more.
export function shrinkToFit(node, smallest = 0.5) {
  node.removeAttribute("data-more");
  for (let scale = 1; scale > smallest; scale *= 0.92) {
    node.style.setProperty("--scale", scale);
    if (node.scrollHeight <= node.clientHeight + 1) return;
  }
  node.setAttribute("data-more", "");
}
