// Opening a link that has come in the address, or was pasted. It may need a newer site.

import { closeDialogs } from "../static/common/dialogs.js";
import { askAbout, readLink } from "../static/lobby/links.js";
import { keep } from "../static/lobby/rule-sets.js";
import { hasNewerVersion } from "./device.js";
import { askAfterBreak, newEvening } from "./evenings.js";
import { showLinkWaiting } from "./status.js";
import { NAME } from "./storage.js";
import { holdDealUntil } from "./transport.js";

const UNANSWERED = `${NAME} link`;

// A link leaves the address at once, so that Back cannot return to it. Until it is answered it is
// in the tab's storage, where it outlasts a reload.
export function takeLink() {
  const link = location.hash || inTab((storage) => storage.getItem(UNANSWERED));
  history.replaceState(history.state, "", location.pathname + location.search);
  return link;
}

// Whether its rules came into force.
export const openLink = (link, started) => holdDealUntil(follow(link, started));

async function follow(link, started) {
  inTab((storage) => storage.setItem(UNANSWERED, link));
  showLinkWaiting("Opening the rules in your link…");
  await started;
  const { rules, mayOpenLater } = await read(link).finally(() => showLinkWaiting());
  await askAfterBreak();
  const answer = await askAbout(rules);
  if (!mayOpenLater) inTab((storage) => storage.removeItem(UNANSWERED));
  if (!answer || (answer === "new" && !(await newEvening()))) return false;
  closeDialogs();
  await keep(link);
  return true;
}

async function read(link) {
  const rules = await readLink(link);
  if (!rules.mistake || !link.includes("#rules=")) return { rules };
  showLinkWaiting("Looking for a newer Squares that opens your link…");
  try {
    if (!(await hasNewerVersion())) return { rules };
  } catch {
    const advice = "In case it needs a newer Squares, reload this page when you have a connection.";
    return { rules: { mistake: `${rules.mistake} ${advice}` }, mayOpenLater: true };
  }
  history.replaceState(history.state, "", link.slice(link.indexOf("#rules=")));
  location.reload();
  return new Promise(() => {});
}

// A browser may be set to refuse storage.
function inTab(action) {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}
