// What the host can do about a round: take something back, correct a card, or stop.

import { byId, fill, show } from "../common/dom.js";
import { agreesToStop, agreesToUndo } from "../common/questions.js";
import { drawPicker } from "./picker.js";

export function drawTools(state, play, change) {
  const { view, said, you, fixing } = state;
  const faceUp = Object.values(view.table.board).some(Boolean);
  show({
    fix: you.host && view.real_cards && (faceUp || view.discards.length),
    "undo-round": you.host && (view.can_undo_round || view.can_undo_deal) && !fixing,
    stop: you.host && view.can_stop,
    "end-evening": you.host && view.end && said.evening && !view.good_night,
  });
  drawPicker(state, play, change);
  fill(byId("undo-round"), view.can_undo_deal ? "Take back the deal" : "Take back this round");
  fill(byId("fix"), fixing ? "Cancel" : "Fix a card");
  byId("undo").disabled = !view.undo && !view.can_undo_deal;
  byId("undo").dataset.means = view.undo;

  // The room refuses it if that is no longer what an undo would take back.
  byId("undo").onclick = async () => (await agreesToUndo(said)) && play({ do: "undo", of: view.undo });
  byId("undo-round").onclick = () => play({ do: "back" });
  byId("fix").onclick = () => change({ fixing: !fixing, picked: null, lingering: null });
  byId("end-evening").onclick = async () => (await play({ do: "good night" })) && scrollTo(0, 0);
  byId("stop").onclick = async () => {
    const sure = await agreesToStop(state);
    // On a phone this button lies below the table.
    if (sure && (await play({ do: "stop" }))) scrollTo(0, 0);
  };
}
