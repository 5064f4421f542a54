// What the site keeps in IndexedDB. The store "record" has this evening's record in pieces. The
// store "state" has the keys "state" and "rule sets", and for each past evening ["past", id] with
// its summary and ["record", id] with its record.
//
// Each write checks, in its own transaction, that no other tab has written since this one read.

// Other sites of Squares may share this origin, as on GitHub Pages.
export const NAME = `squares ${new URL(".", location.href).pathname}`;
const FORMAT = 1;
const PATIENCE = 4000; // Safari may leave a request unanswered.
const TAB = crypto.getRandomValues(new Uint32Array(4)).join();

export class OtherTabError extends Error {}
export class NoAnswerError extends Error {}

let seen; // The state that this tab has read, or null. Undefined if it could not read.
let writes = 0;
let wanted; // The latest evening to save. A write that was held up must not store an older one.
const unsaved = new Map(); // Past evenings, until a write has stored them.

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// With a connection of its own each time: iOS cuts those of a page in the background.
async function transact(mode, work) {
  const opening = indexedDB.open(NAME, FORMAT);
  opening.onupgradeneeded = () => {
    for (const store of ["state", "record"]) opening.result.createObjectStore(store);
  };
  const database = await resultOf(opening);
  const transaction = database.transaction(["state", "record"], mode, { durability: "strict" });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("state"), transaction.objectStore("record"));
  const [result] = await Promise.all([working, committed]).finally(() => database.close());
  return result;
}

const inTime = (promise) =>
  Promise.race([promise, new Promise((_, reject) => setTimeout(reject, PATIENCE, new NoAnswerError()))]);

const read = (ask) => inTime(transact("readonly", (...stores) => Promise.all(ask(...stores).map(resultOf))));

export async function load() {
  const [state = null, pieces, ruleSets = null, past] = await read((state, record) => [
    state.get("state"),
    record.getAll(),
    state.get("rule sets"),
    state.getAll(IDBKeyRange.bound(["past"], ["past", []])),
  ]);
  seen = state;
  const { keys = null, lobby = null, usedAt = null } = state ?? {};
  return { pieces, keys, lobby, usedAt, ruleSets, past };
}

// The record as it is stored now, whichever tab has written it.
export const storedRecord = async () => (await read((_, record) => [record.getAll()]))[0].join("");

// `number` tells this tab's evenings apart. Whatever earlier writes have missed is made good.
export function save(evening) {
  wanted = evening;
  return inTime(transact("readwrite", write).then((ids) => ids.forEach((id) => unsaved.delete(id))));
}

async function write(state, record) {
  const stored = await resultOf(state.get("state"));
  const ours = stored?.tab === TAB;
  if (stored && !ours && !(stored.tab === seen?.tab && stored.write === seen.write)) {
    throw seen === undefined ? new Error("Another evening is stored.") : new OtherTabError();
  }
  for (const [id, { summary, text }] of unsaved) {
    state.put(summary, ["past", id]);
    state.put(text, ["record", id]);
  }
  const { number, pieces, keys, lobby, usedAt, ruleSets } = wanted;
  const from = ours && stored.number === number ? stored.pieces : 0;
  if (from === 0) record.clear();
  for (let at = from; at < pieces.length; at += 1) record.put(pieces[at], at);
  writes += 1;
  state.put({ tab: TAB, write: writes, number, pieces: pieces.length, keys, lobby, usedAt }, "state");
  state.put(ruleSets, "rule sets");
  return [...unsaved.keys()];
}

// The next `save` stores it, in the transaction that replaces its record.
export const addPast = (summary, text) => unsaved.set(summary.id, { summary, text });

export const pastRecord = async (id) =>
  unsaved.get(id)?.text ?? (await read((state) => [state.get(["record", id])]))[0];

export async function deletePast(id) {
  const remove = (state) => ["past", "record"].forEach((kind) => state.delete([kind, id]));
  if (!unsaved.delete(id)) await inTime(transact("readwrite", remove));
}
