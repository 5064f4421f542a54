// What the table would otherwise have to remember: the direction, who are mates, and the laws.

import { closeDialog, openDialog } from "../common/dialogs.js";
import { byId, element, fill, named, patch, show } from "../common/dom.js";
import { listed } from "../common/words.js";

const field = byId("law-text");

const line = (kind, label, words) =>
  element("li", { class: kind }, element("b", {}, label), " ", words);

export function drawPinned({ view, you }, act) {
  const { direction, mates = [] } = view.table;
  const lines = [
    direction === -1 && line("direction", "Direction", "Play runs backwards"),
    ...mates.map((group) => line("mates", "Mates", listed(group.map(named)))),
    ...view.laws.map((law) => line("law", "Law", element("bdi", {}, law))),
  ].filter(Boolean);
  fill(byId("pinned"), lines);
  show({ pinned: lines.length, "show-laws": you.host || you.seat });
  drawLaws(view.laws, act);
}

function drawLaws(laws, act) {
  const row = (law) => {
    const remove = { "aria-label": `Remove: ${law}`, onclick: () => act({ do: "repeal", law }) };
    const parts = [element("bdi", {}, law), element("button", remove, "Remove")];
    return element("li", { "data-key": law }, parts);
  };
  patch(byId("law-list"), laws.map(row));
  byId("new-law").onsubmit = async (event) => {
    event.preventDefault();
    if (!(await act({ do: "law", text: field.value }))) return;
    field.value = "";
    closeDialog();
  };
}

byId("show-laws").onclick = () => openDialog("laws");
