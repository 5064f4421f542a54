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
  const focused = focusedKey(parent);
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
  const focused = focusedKey(parent);
  patchChildren(parent, element("div", {}, children));
  refocus(parent, focused);
}

const MARKS = ["aria-busy", "aria-disabled", "data-early"]; // These belong to controls.js.

function patchChildren(parent, model) {
  const unused = [...parent.childNodes];
  const next = [...model.childNodes].map((node) => {
    const alike = (old) => old.nodeName === node.nodeName && old.dataset?.key === node.dataset?.key;
    const at = unused.findIndex(alike);
    const [kept] = at < 0 ? [node] : unused.splice(at, 1);
    const wanted = node.cloneNode(true);
    if (kept !== node && !drawn.get(kept)?.isEqualNode(wanted)) update(kept, node);
    drawn.set(kept, wanted);
    return kept;
  });
  for (const node of unused) node.remove();
  next.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    node.data = model.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name) && !MARKS.includes(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) node.setAttribute(name, value);
  Object.assign(node, { onclick: model.onclick, onchange: model.onchange });
  patchChildren(node, model);
}

const focusedKey = (parent) =>
  parent.contains(document.activeElement) && document.activeElement.dataset.key;

function refocus(parent, key) {
  const keyed = [...parent.querySelectorAll("[data-key]")];
  keyed.find((node) => node.dataset.key === key)?.focus({ preventScroll: true });
}

export function show(visibility) {
  for (const [id, visible] of Object.entries(visibility)) byId(id).hidden = !visible;
}

// Makes the text smaller until all of it shows: nobody scrolls a television.
export function shrinkToFit(node) {
  for (let scale = 1; scale > 0.5; scale *= 0.92) {
    node.style.setProperty("--scale", scale);
    if (node.scrollHeight <= node.clientHeight + 1) return;
  }
}
