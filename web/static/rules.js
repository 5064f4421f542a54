// The rules in force, in the engine's own words.

import { byId, element, fill } from "./dom.js";

export function drawRules({ view: { rules } }) {
  const variants = rules.variants.join(", ");
  const plain = variants === rules.name.toLowerCase();
  fill(byId("in-force"), rules.name, !plain && `: ${variants}`, ` (${rules.source})`);
  fill(
    byId("rules-text"),
    element("h2", { id: "rules-title", tabindex: -1, autofocus: true }, rules.name),
    element("p", { class: "quiet" }, `${variants} (${rules.source})`),
    element("ul", {}, rules.explained.map((sentence) => element("li", {}, sentence))),
  );
}
