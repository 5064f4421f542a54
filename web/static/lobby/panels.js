// Parts that the lobby's panels and dialogs are made of.

import { sending } from "../common/controls.js";
import { element } from "../common/dom.js";
import { complain } from "../common/notices.js";

// Adds a dialog to the page. Its heading has the id `${id}-title`.
export function addDialog(id, title, ...parts) {
  const heading = element("h2", { id: `${id}-title`, tabindex: -1, "data-first": true }, title);
  const panel = { class: "panel", role: "dialog", "aria-labelledby": `${id}-title` };
  const veil = { id, class: "veil", hidden: true };
  document.body.append(element("div", veil, element("div", panel, heading, parts)));
}

export const row = (...buttons) => element("div", { class: "row" }, buttons);

// A button that shows as sent until its action is done, and says why if that fails.
export const button = (label, action, attributes = {}) =>
  element("button", { ...attributes, onclick: () => sending(action()).catch(complain) }, label);

// A button that closes its dialog, which then gives `value`.
export const closing = (label, value = "", attributes = {}) =>
  element("button", { ...attributes, value, "data-closes": true }, label);

const list = (sentences) =>
  element(
    "ul",
    { class: "read-back" },
    sentences.map((sentence) => element("li", {}, sentence)),
  );

// What is special about some rules, and then what they share with the plain game.
export function readBack(explained, special = []) {
  const usual = explained.filter((sentence) => !special.includes(sentence));
  if (!special.length) return list(usual);
  return [list(special), usual.length > 0 && [element("h3", {}, "As always"), list(usual)]];
}
