// Rules in a link: giving one, and opening one. The engine makes and reads them.

import { sending } from "../common/controls.js";
import { openDialog } from "../common/dialogs.js";
import { byId, element, fill, show } from "../common/dom.js";
import { complain } from "../common/notices.js";
import { post } from "../common/server.js";
import { capital } from "../common/words.js";
import { addDialog, button, closing, readBack, row } from "./panels.js";

let view = null;
let onPaste = null;

export const learnTable = (latest) => (view = latest);

export const whenPasted = (action) => (onPaste = action);

// Shares a game, or else the rules of the next deal.
export async function share(game = null) {
  // The address of squares serve is the host's secret, so its links have only the rules.
  const address = view.one_device ? location.origin + location.pathname : "";
  const { name, link, code } = await post("games/share", { address, game });
  const note = address
    ? "The link holds all the rules. No server sees them."
    : "This text holds all the rules. Paste it under Pick a game, on any Squares.";
  fill(byId("share-title"), `Share ${name}`);
  fill(byId("share-note"), note);
  show({ "share-code": code, "share-long": address && !code, "share-send": address && navigator.share });
  if (code) byId("share-code").src = code;
  byId("share-link").value = link;
  // Closing the device's own sheet counts as an error.
  byId("share-send").onclick = () => navigator.share({ title: name, url: link }).catch(() => {});
  openDialog("share");
}

async function copy() {
  byId("share-link").select();
  try {
    await navigator.clipboard.writeText(byId("share-link").value);
    fill(byId("share-note"), "Copied.");
  } catch {
    fill(byId("share-note"), "This browser does not let the page copy. Copy the link above.");
  }
}

// Gives the rules in a link as they are read back, or the `mistake` for which it is refused.
export const readLink = (link) =>
  post("games/read-link", { link }).catch((error) => {
    if (!error.refused) throw error;
    return { mistake: error.message };
  });

// Shows what `readLink` gave. Gives "use", "new" for a new evening, or nothing.
export function askAbout({ name, explained, special, warnings, no_limit: noLimit, mistake }) {
  const caution = (words) => words && element("p", { class: "caution" }, capital(words));
  fill(byId("shared-title"), mistake ? "This link does not open" : `Shared rules: ${name}`);
  fill(
    byId("shared-text"),
    mistake
      ? element("p", {}, capital(mistake))
      : [[...warnings, noLimit].map(caution), readBack(explained, special)],
  );
  fill(byId("shared-close"), mistake ? "Close" : "Not now");
  fill(byId("shared-use"), view.table ? "Use from the next round" : "Play by these rules");
  show({ "shared-use": !mistake, "shared-new": !mistake && view.table && view.one_device });
  return openDialog("shared");
}

function paste(event) {
  event.preventDefault();
  const field = byId("pasted-link");
  sending(onPaste(field.value)).then((used) => used && (field.value = ""), complain);
}

const linkField = { id: "pasted-link", inputmode: "url", autocomplete: "off", autocapitalize: "none" };

export const pasteField = element(
  "form",
  { class: "one-field", onsubmit: paste },
  element("label", { for: "pasted-link" }, "Paste a link with rules"),
  element("input", { ...linkField, required: true }),
  element("button", { "aria-label": "Open the link" }, "Open"),
);

addDialog(
  "share",
  "",
  element(
    "div",
    { id: "share-parts" },
    element("img", { id: "share-code", alt: "The QR code of the link" }),
    element("p", { id: "share-long", class: "quiet" }, "These rules are too long for a QR code. Send the link."),
    element("input", { id: "share-link", "aria-label": "The link", readonly: true }),
    element("p", { id: "share-note", class: "quiet", role: "status" }),
  ),
  row(
    element("button", { id: "share-send" }, "Send…"),
    button("Copy", copy),
    closing("Close", "", { class: "main" }),
  ),
);
addDialog(
  "shared",
  "",
  element("div", { id: "shared-text", tabindex: 0 }),
  row(
    closing("", "", { id: "shared-close" }),
    closing("Start a new evening", "new", { id: "shared-new" }),
    closing("", "use", { id: "shared-use", class: "main" }),
  ),
);
