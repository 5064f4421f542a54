// Building the page. Text goes in as text nodes only, so a name can never become markup.

export const byId = (id) => document.getElementById(id);

export const element = (tag, ...rest) => build(document.createElement(tag), ...rest);

export const shape = (tag, ...rest) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const named = (player) => element("bdi", { class: "name" }, player);

function build(node, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter(Boolean);

// What has not changed stays, so that it is not read out or animated again, and keeps the focus.
// A handler therefore may not rely on more than its element shows.
export function fill(parent, ...children) {
  const next = parent.cloneNode();
  next.append(...present(children));
  if (next.isEqualNode(parent)) return;
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...next.childNodes);
  [...parent.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused)?.focus();
}

export function show(visibility) {
  for (const [id, visible] of Object.entries(visibility)) byId(id).hidden = !visible;
}
