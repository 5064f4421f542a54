// The server's sentences. Each is a role and its parts, and each part a kind and its text.

import { chip } from "./cards.js";
import { element, named } from "./dom.js";

// The class "move" is that of the buttons.
export const paragraph = ([role, parts]) =>
  element("p", { class: role === "move" ? "played" : role }, words(parts));

export const words = (parts) => parts.map(part);

function part([kind, text]) {
  if (kind === "player") return named(text);
  if (kind === "card") return chip(text);
  return kind === "text" ? text : element("span", { class: kind }, text);
}
