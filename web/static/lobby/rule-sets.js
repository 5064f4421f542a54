// Keeping the table's own rules, and what can be done with a set that is kept.

import { download } from "../chooser/requests.js";
import { sending } from "../common/controls.js";
import { closeDialog, confirmed, openDialog } from "../common/dialogs.js";
import { byId, element, fill, show } from "../common/dom.js";
import { complain } from "../common/notices.js";
import { post } from "../common/server.js";
import { share } from "./links.js";
import { addDialog, button, closing, row } from "./panels.js";

let changed = null;
let shown = null; // The set whose dialog is open.

export const whenSetsChange = (action) => (changed = action);

// Keeps the rules of a link, or else those of the next deal, and plays by them. They are kept
// before the question is asked, so no way of leaving it loses either set.
export async function keep(link = null) {
  const { game, name, taken } = await post("games/keep", { link });
  const question = `You already have rules called “${taken}”. Replace them, or keep these as “${name}”?`;
  if (taken && (await confirmed(question, "Replace", "Keep both"))) {
    await post("games/rename", { game, name: taken, replace: true });
  }
  await changed();
}

export function openRuleSet(set) {
  shown = set;
  fill(byId("rule-set-title"), set.name);
  byId("rule-set-name").value = set.name;
  show({ "rule-set-renaming": !set.mistake, "rule-set-share": !set.mistake });
  openDialog("rule-set");
}

async function rename() {
  const request = { game: shown.id, name: byId("rule-set-name").value };
  const { taken } = await post("games/rename", request);
  if (taken) {
    const question = `You already have rules called “${taken}”. Replace them?`;
    if (!(await confirmed(question, "Replace"))) return;
    await post("games/rename", { ...request, replace: true });
  }
  closeDialog();
  await changed();
}

async function remove() {
  if (!(await confirmed(`Delete “${shown.name}” for good?`, "Delete"))) return;
  await post("games/delete", { game: shown.id });
  closeDialog();
  await changed();
}

async function save() {
  const { name, text } = await post("games/file", { game: shown.id });
  download(name, text);
}

function submit(event) {
  event.preventDefault();
  sending(rename()).catch(complain);
}

const nameField = { id: "rule-set-name", autocomplete: "off", maxlength: 80, pattern: ".*\\S.*" };

addDialog(
  "rule-set",
  "",
  element(
    "form",
    { id: "rule-set-renaming", class: "one-field", onsubmit: submit },
    element("label", { for: "rule-set-name" }, "Name of these rules"),
    element("input", { ...nameField, required: true }),
    element("button", {}, "Rename"),
  ),
  row(
    button("Share", () => share(shown.id), { id: "rule-set-share" }),
    button("Download", save),
    button("Delete", remove),
    closing("Close", "", { class: "main" }),
  ),
);
