// Building the page. Text goes in as text nodes only, so a name can never become markup.

import { short } from "./names.js";

export const byId = (id) => document.getElementById(id);

export const element = (tag, ...rest) => build(document.createElement(tag), ...rest);

export const shape = (tag, ...rest) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const named = (player) => element("bdi", { class: "name", title: player }, short(player));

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
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  const old = [...parent.childNodes];
  const next = [...element("div", {}, children).childNodes];
  next.forEach((node, at) => {
    if (drawn.get(old[at])?.isEqualNode(node)) return;
    drawn.set(node, node.cloneNode(true));
    if (old[at]) old[at].replaceWith(node);
    else parent.append(node);
  });
  for (const node of old.slice(next.length)) node.remove();
  const keyed = [...parent.querySelectorAll("[data-key]")];
  keyed.find((node) => node.dataset.key === focused)?.focus({ preventScroll: true });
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
