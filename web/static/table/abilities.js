// Moves that can be made at any time: a button for each, and the question on whom to use it.

import { closeDialog, openDialog } from "../common/dialogs.js";
import { byId, element, fill, named, patch } from "../common/dom.js";

// Every screen shows them, but only the holder and the host can press them.
export function abilityButtons(holder, { view, you }, play) {
  const held = (view.table.abilities ?? []).filter(({ player }) => player === holder);
  return held.map((ability) => {
    const attributes = {
      class: "ability",
      "aria-label": `Use ${ability.name}: ${holder}`,
      "data-key": `ability ${ability.name}`,
      disabled: !you.host && you.seat !== holder,
      onclick: () => use(ability, play),
    };
    return element("button", attributes, ability.name);
  });
}

export const drawOwnAbilities = (state, play) =>
  patch(byId("abilities"), abilityButtons(state.you.seat, state, play));

function use({ name, player, targets, moves }, play) {
  // On a phone the button can lie below the table, and the result is told above it.
  const send = async (move) => (await play({ do: "move", move })) && scrollTo(0, 0);
  if (targets.length === 0) return send(moves[0]);
  const button = (target, at) => {
    const onclick = () => {
      closeDialog();
      send(moves[at]);
    };
    return element("button", { "aria-label": target, onclick }, named(target));
  };
  fill(byId("targets-title"), named(player), ` uses ${name}. On whom?`);
  patch(byId("target-buttons"), targets.map(button));
  openDialog("targets");
}
