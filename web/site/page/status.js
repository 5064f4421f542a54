// What the site says about itself: how far it has loaded, why it cannot play, and what is not saved.

import { closeDialogs } from "../static/common/dialogs.js";
import { byId, element, fill, show } from "../static/common/dom.js";
import { capital } from "../static/common/words.js";
import { downloadRecord } from "./records.js";

const TROUBLES = {
  browser: [
    "This browser cannot run Squares",
    "It needs Safari 16.4, Chrome 112, Firefox 114 or a later one, with WebAssembly turned on. " +
      "Update this browser, or open the link in another.",
  ],
  download: ["The download failed", "Check the connection. The first visit needs about 10 MB."],
  engine: ["The game has stopped", "The browser may be short of memory. Your evening is kept."],
  record: ["The saved evening cannot be resumed", "If you start a new one, it is kept under Past evenings."],
  tab: ["Squares is open in another tab", "Only one tab plays at a time."],
};

const unsaved = element("p", { id: "unsaved", role: "alert" });
const linkWaiting = element("p", { id: "link-waiting", role: "status" });
document.querySelector("main").prepend(unsaved, linkWaiting, byId("trouble"));

// With null, the engine is there.
export function showLoading(part, resuming) {
  show({ loading: part !== null, trouble: false });
  document.body.classList.remove("halted");
  if (part === null) return;
  byId("progress").value = part;
  fill(byId("loading-text"), resuming ? "Loading your evening…" : "Loading the game…");
}

// `record` fetches the record to download. It is false if there is none.
export function showTrouble(cause, { detail, record, again, giveUp }) {
  closeDialogs();
  const [title, text] = TROUBLES[cause];
  fill(byId("trouble-title"), title);
  fill(byId("trouble-text"), detail && `${capital(detail)} `, text);
  fill(byId("try-again"), cause === "tab" ? "Play here" : "Try again");
  show({ loading: false, trouble: true, rescue: record, "give-up": giveUp });
  document.body.classList.add("halted");
  byId("try-again").onclick = again;
  byId("rescue").onclick = async () => downloadRecord(await record());
  byId("give-up").onclick = giveUp;
}

export function warnOfStorage(failed) {
  const warning = "This browser cannot save the evening. Play on, and download the record before you leave.";
  fill(unsaved, failed && warning);
}

export const showLinkWaiting = (words) => fill(linkWaiting, words);
