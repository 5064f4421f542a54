// The rules in force, in the engine's own words.

import { byId, element, fill, show } from "../common/dom.js";
import { drawGames } from "./games.js";
import { readBack } from "./panels.js";

export function drawRules(state) {
  const { rules, special, table } = state.view;
  fill(byId("in-force"), rules.name);
  fill(
    byId("rules-text"),
    element("h2", { id: "rules-title", tabindex: -1, "data-first": true }, rules.name),
    readBack(rules.explained),
  );
  show({ "lobby-rules": !table });
  fill(
    byId("lobby-rules"),
    !table && [element("h2", {}, `The rules: ${rules.name}`), readBack(rules.explained, special)],
  );
  drawGames(state);
}
