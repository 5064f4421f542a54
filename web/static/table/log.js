// The log of the round. It is fetched only while it is open, as it has no limit.

import { openDialog } from "../common/dialogs.js";
import { byId, element, fill } from "../common/dom.js";
import { get } from "../common/server.js";
import { logLine } from "./news.js";

let asked = 0;

export async function openLog() {
  fill(byId("log-lines"));
  openDialog("log");
  await refreshLog();
}

export async function refreshLog() {
  if (byId("log").hidden) return;
  const request = (asked += 1);
  const { lines } = await get("log");
  if (request !== asked) return;
  const empty = lines.length === 0 && element("li", {}, "Nobody has moved yet.");
  fill(byId("log-lines"), empty || lines.reverse().map(logLine));
}
