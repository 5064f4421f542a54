// What the host is asked before a deal, an undo or a stop.

import { confirmed } from "./dialogs.js";
import { element } from "./dom.js";
import { words } from "./sentences.js";

const detail = (...text) => element("span", { class: "detail" }, " ", text);

// A misspelt name in the rules would leave the driver to drink.
export async function agreesToDeal({ absent }) {
  const question = "These rules make someone sober, or give them a limit, who is not here.";
  return absent.length === 0 || confirmed([question, absent.map((each) => detail(each))], "Deal anyway");
}

export const agreesToUndo = ({ undo }) =>
  confirmed([undo ? words(undo[1]) : "Take back the deal", "?"], "Take back");

export async function agreesToStop(state) {
  const warning = state.view.stop_warning;
  const question = ["Stop this round, and see who wins?", warning && detail(words(warning[1]))];
  if (!(await confirmed(question, "Stop"))) return false;
  // A phone can begin a turn while the question is up.
  const now = state.view.stop_warning;
  return !now || `${now}` === `${warning}` || agreesToStop(state);
}
