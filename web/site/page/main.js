// What the site adds to the page: real cards, records, links in the address, and new evenings.

import { sending } from "../static/common/controls.js";
import { byId, element, fill, show } from "../static/common/dom.js";
import { complain } from "../static/common/notices.js";
import { share, whenPasted } from "../static/lobby/links.js";
import { button, row } from "../static/lobby/panels.js";
// So that a page whose own modules fail does not count as started.
import "../static/main.js";
import { keepAwake, keepStorage, worksOffline } from "./device.js";
import { askAfterBreak, drawPast, newEvening, openPast, openRecord } from "./evenings.js";
import { openLink, takeLink } from "./links.js";
import { downloadRecord, readRecord } from "./records.js";
import { engineReady, post, record, start, watch } from "./transport.js";

async function openPicked() {
  const [file] = picker.files;
  // The field is emptied so that the same file can be opened again.
  if (file) await openRecord(await readRecord(file).finally(() => (picker.value = "")));
}

const picker = element("input", {
  type: "file",
  id: "record-file",
  hidden: true,
  onchange: () => openPicked().catch(complain),
});
const tick = element("input", {
  type: "checkbox",
  onchange: () => sending(post("site/real-cards", { on: tick.checked })).catch(complain),
});
const offline = element("p", { id: "offline-ready", class: "quiet" });

byId("device").append(
  element("h2", {}, "On this device"),
  element(
    "label",
    { id: "real-cards" },
    tick,
    element("span", {}, "Use real cards", element("small", {}, "You turn them, and the page keeps count.")),
  ),
  row(
    button("Download the record", async () => downloadRecord(record()), { id: "download-record" }),
    button("Open a record…", async () => picker.click()),
    element("button", { id: "past-evenings", onclick: openPast, hidden: true }, "Past evenings"),
  ),
  picker,
  offline,
  element("a", { href: "notices.html" }, "Licences"),
);
byId("add-bot").after(button("New evening", newEvening, { id: "new-evening", hidden: true }));
byId("round-tools").append(button("New evening", newEvening, { id: "next-evening" }));
byId("rules-tools").prepend(button("", share, { id: "share-rules" }));

const welcomeBack = () => askAfterBreak().catch(complain);

watch(({ view }) => {
  const dealt = record() !== "";
  // Unless a tick of the host's is still on its way.
  if (!tick.hasAttribute("aria-busy")) tick.checked = view.real_cards;
  fill(byId("share-rules"), view.next_rules ? "Share the next rules" : "Share these rules");
  show({
    "real-cards": !view.table,
    "download-record": dealt,
    "new-evening": view.table || view.seats.length,
    "next-evening": view.end,
  });
  drawPast();
  keepAwake(Boolean(view.table));
  if (dealt) keepStorage();
  welcomeBack();
});

function followLink() {
  const link = takeLink();
  if (link) openLink(link, started).catch(complain);
}

// Not before the engine is there, or it would be downloaded a second time beside the worker.
async function checkOffline() {
  await engineReady();
  fill(offline, (await worksOffline()) && "Squares now works here without a connection.");
}

document.body.toggleAttribute("data-started", true);
const started = start().then(() => void welcomeBack());
followLink();
checkOffline();
whenPasted(openLink);
addEventListener("hashchange", () => location.hash && followLink());
addEventListener("online", checkOffline);
navigator.serviceWorker?.addEventListener("controllerchange", checkOffline);
// A phone can keep a tab for days without loading it again.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  welcomeBack();
  checkOffline();
});
