// The rules in force, in the engine's own words.

import { byId, element, fill } from "../common/dom.js";

export function drawRules({ view: { rules } }) {
  const variants = rules.variants.join(", ");
  const plain = variants === rules.name.toLowerCase();
  const about = plain ? `(${rules.source})` : `${variants} (${rules.source})`;
  fill(byId("in-force"), rules.name, plain ? " " : ": ", about);
  fill(
    byId("rules-text"),
    element("h2", { id: "rules-title", tabindex: -1, "data-first": true }, rules.name),
    element("p", { class: "quiet" }, about),
    element(
      "ul",
      {},
      rules.explained.map((sentence) => element("li", {}, sentence)),
    ),
  );
}
