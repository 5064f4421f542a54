// The rules of the next deal on every screen.

import { openDialog } from "../common/dialogs.js";
import { byId, element, fill, show } from "../common/dom.js";
import { seated, sentences } from "./chooser.js";

const coming = element("div", { id: "coming-text", tabindex: 0 });
document.body.append(
  element(
    "div",
    { id: "coming", class: "veil", hidden: true },
    element(
      "div",
      { class: "panel", role: "dialog", "aria-labelledby": "coming-title" },
      coming,
      element(
        "div",
        { class: "row" },
        element("button", { class: "main", "data-closes": true }, "Close"),
      ),
    ),
  ),
);

export function drawNextRules({ view }) {
  const next = view.next_rules;
  seated(view.seats.map(({ name }) => name));
  show({ "show-coming": next });
  if (!next) return;
  const name = `Next rules: ${next.name}`;
  fill(byId("show-coming"), name);
  fill(
    coming,
    element("h2", { id: "coming-title", tabindex: -1, "data-first": true }, name),
    sentences(next.explained),
  );
}

byId("show-coming").onclick = () => openDialog("coming");
