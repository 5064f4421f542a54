// What static/common/server.js is to squares serve: the page's line to its room, here in a worker.

import { EMPTY_LOBBY, READY_GAMES } from "./built.js";
import { startEngine } from "./engine.js";
import { showLoading, showTrouble, warnOfStorage } from "./status.js";
import { addPast, load, NAME, NoAnswerError, OtherTabError, save, storedRecord } from "./storage.js";

const listeners = [];
// `lobby` is the last message before the deal, which the next visit shows at once. `usedAt` is when
// people last played, and `ruleSets` has the text of each rule file by its name.
let evening = { number: 0, pieces: [], keys: null, lobby: null, usedAt: null, ruleSets: null };
let stalled = false; // Whether the storage has stopped answering.
let latest = null; // The message that is shown.
let engine = null;
let joining = null; // While the engine loads, the actions that add someone to the lobby.
const waiting = []; // For the next view.
let ready = null; // Requests wait for this, which the engine's first view fulfils.
let markReady = null;
let opening = null; // While a link is being opened, a promise of whether its rules come into force.
let tabs;

// The summaries of past evenings, the oldest first.
export const past = [];

function expectEngine() {
  if (!markReady) ready = new Promise((resolve) => (markReady = resolve));
}
expectEngine();

export function watch(onMessage) {
  listeners.push(onMessage);
  if (latest) onMessage(latest);
}

export async function post(name, body) {
  await ready;
  return engine.request(name, body);
}

export const get = async (name) => (name === "games/ready" ? READY_GAMES : post(name));

// Done when the page shows the result.
export async function postAndShow(name, body) {
  await ready;
  const shown = new Promise((resolve) => waiting.push(resolve));
  await engine.request(name, body);
  await shown;
}

export async function send(action) {
  if (joining && action.do === "join") return seatEarly(action);
  if (opening && ["deal", "round"].includes(action.do)) {
    if (!(await opening)) throw new Error("Nothing was dealt, since the link's rules are not in use.");
    // The page asked about the names in the rules that it had before.
    if (latest.view.absent?.length) throw new Error(`${latest.view.absent.join(" ")} Nothing was dealt.`);
  }
  await postAndShow("act", action);
}

export function holdDealUntil(linkIsUsed) {
  const held = (opening = linkIsUsed.finally(() => opening === held && (opening = null)));
  return held;
}

export const engineReady = () => ready;

export const record = () => evening.pieces.join("");

export const usedAt = () => evening.usedAt;

export const markUsed = () => store({ ...evening, usedAt: Date.now() });

// Done when the storage has been read.
export async function start() {
  // The tab that was opened last plays. Without this channel, storage.js still guards the evening.
  tabs = self.BroadcastChannel && new BroadcastChannel(NAME);
  tabs?.addEventListener("message", () => halt("tab"));
  tabs?.postMessage("opened");
  const stored = load().then(({ past: summaries, ...found }) => {
    past.push(...summaries);
    Object.assign(evening, found);
  }, storageFailed);
  const shown = stored.then(() => {
    if (!record()) showEarlyLobby();
  });
  if (self.WebAssembly?.Tag) launch(shown);
  else await stored.then(() => halt("browser"));
  await shown;
}

function showEarlyLobby() {
  // A message of another version may not suit this page.
  const kept = evening.lobby?.page === import.meta.url;
  if (evening.keys && !kept) return;
  joining = [];
  show(JSON.parse(kept ? evening.lobby.message : EMPTY_LOBBY));
}

// The engine checks the name when it is there, and says what it refuses.
function seatEarly(action) {
  joining.push(action);
  const seat = { name: action.name.trim(), bot: action.bot ?? null, phone: false, sober: false, limit: null };
  show({ ...latest, view: { ...latest.view, seats: [...latest.view.seats, seat], notices: [] } });
}

function launch(stored) {
  showLoading(0, record() !== "");
  engine = startEngine({
    onProgress: (part) => showLoading(part, record() !== ""),
    onLoaded: () => stored.then(() => resume({ record: record(), keys: evening.keys })),
    onUpdate: update,
    onFailure: halt,
  });
}

async function resume(from) {
  if (!engine) return;
  const early = joining ?? [];
  joining = null;
  try {
    await engine.request("site/start", { ...from, rule_sets: evening.ruleSets, joining: early });
  } catch (error) {
    if (!error.refused) return;
    // The stored evening stays as it is until the host gives it up.
    const giveUp = () => resume({});
    showTrouble("record", { detail: error.message, record: record() && record, again: reload, giveUp });
  }
}

// `first` comes with the first view of a room. It has `resumed` if the room was started from the
// storage, and otherwise the summary of the evening that has `ended`, if that one was dealt.
async function update({ message, first, added, keys, rule_sets: ruleSets }) {
  const next = JSON.parse(message);
  const givenUp = first?.resumed === false && record();
  if (first?.ended || givenUp) {
    const id = Math.max(Date.now(), (past.at(-1)?.id ?? 0) + 1);
    past.push({ id, usedAt: evening.usedAt ?? id, ...first.ended });
    addPast(past.at(-1), record());
  }
  const pieces = first ? [] : evening.pieces;
  await store({
    number: evening.number + (first ? 1 : 0),
    pieces: added ? [...pieces, added] : pieces,
    keys,
    lobby: next.view.table ? null : { page: import.meta.url, message },
    usedAt: added && !first?.resumed ? Date.now() : evening.usedAt,
    ruleSets,
  });
  if (!engine) return;
  showLoading(null);
  markReady?.();
  markReady = null;
  show(next);
}

// While the storage does not answer, nothing waits for it. It is still tried at each change.
async function store(changed) {
  evening = changed;
  const saving = save(changed).then(() => {
    stalled = false;
    warnOfStorage(false);
  }, storageFailed);
  if (!stalled) await saving;
}

function storageFailed(error) {
  if (error instanceof OtherTabError) return halt("tab");
  stalled = error instanceof NoAnswerError;
  warnOfStorage(true);
}

function show(message) {
  latest = message;
  for (const listener of listeners) listener(message);
  for (const resolve of waiting.splice(0)) resolve();
}

const reload = () => location.reload();

function halt(cause, detail) {
  if (detail) console.error(detail);
  engine?.stop();
  engine = null;
  expectEngine();
  if (cause === "tab") {
    tabs?.close();
    // The other tab plays on, so only the storage has the current record.
    return showTrouble(cause, { record: record() && currentRecord, again: reload });
  }
  // In place, so that names that were typed, and moves that could not be stored, are kept.
  const again = cause === "browser" ? reload : () => launch(Promise.resolve());
  showTrouble(cause, { record: record() && record, again });
}

const currentRecord = async () => (await storedRecord().catch(() => "")) || record();
