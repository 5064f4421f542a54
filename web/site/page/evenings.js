// From one evening to the next: coming back, starting anew, opening a record, and past evenings.

import { closeDialog, closeDialogs, confirmed, openDialog } from "../static/common/dialogs.js";
import { byId, element, fill, patch, show } from "../static/common/dom.js";
import { capital } from "../static/common/words.js";
import { addDialog, button, closing, row } from "../static/lobby/panels.js";
import { showTable } from "../static/main.js";
import { downloadRecord } from "./records.js";
import { deletePast, pastRecord } from "./storage.js";
import { markUsed, past, post, postAndShow, record, usedAt } from "./transport.js";

const BREAK = 6 * 3600 * 1000; // After so long without play, the evening may be over.

let returning = null; // The question of whether to carry on, until its answer is carried out.

const day = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });

addDialog(
  "evening",
  "",
  element("p", { id: "evening-text", class: "quiet" }),
  element(
    "div",
    { id: "evening-choices" },
    closing("New evening, same people", "same", { class: "main" }),
    closing("New evening, clear table", "clear"),
    closing("", "stay", { id: "evening-stay" }),
  ),
);
addDialog(
  "past",
  "Past evenings",
  element("div", { id: "past-list", tabindex: 0 }),
  row(closing("Close", "", { class: "main" })),
);

// Gives "same" or "clear" once a new evening has begun, "stay", or nothing if the game has stopped.
async function offerNewEvening(title, text, stay) {
  fill(byId("evening-title"), title);
  fill(byId("evening-text"), text, record() && " A new evening starts every total and limit afresh, and this one goes to Past evenings.");
  fill(byId("evening-stay"), stay);
  const answer = await openDialog("evening", (value) => closeDialog(value ?? "stay"));
  if (answer === "same" || answer === "clear") {
    await postAndShow("site/new", { same_people: answer === "same" });
    closeDialogs();
    scrollTo(0, 0);
  }
  return answer;
}

// Whether a new evening has begun.
export const newEvening = async () =>
  ["same", "clear"].includes(await offerNewEvening("Start a new evening?", "", "Cancel"));

// Done when no such question is open.
export function askAfterBreak() {
  const halted = document.body.classList.contains("halted");
  if (!returning && !halted && record() && Date.now() - usedAt() > BREAK) {
    const when = usedAt() ? `You last played on ${day(usedAt())}.` : "You have an evening under way.";
    returning = offerNewEvening("Welcome back", when, "Carry on")
      .then((answer) => answer === "stay" && markUsed())
      .finally(() => (returning = null));
  }
  return returning ?? Promise.resolve();
}

// Whether it was opened.
export async function openRecord(file) {
  const { players } = await post("site/check", file);
  const question = `Open the evening of ${players.join(", ")}? This one goes to Past evenings.`;
  if (record() && !(await confirmed(question, "Open"))) return false;
  await postAndShow("site/open", file);
  closeDialogs();
  showTable();
  return true;
}

export function openPast() {
  drawPast();
  openDialog("past");
}

export function drawPast() {
  show({ "past-evenings": past.length });
  if (!past.length) return fill(byId("past-list"), element("p", {}, "No evening is kept."));
  patch(byId("past-list"), [...past].reverse().map(pastEvening));
}

function pastEvening(summary) {
  const { id, name, rounds, standings = {} } = summary;
  const about = name ? `${name}, ${rounds} ${rounds === 1 ? "round" : "rounds"}` : "This site could not resume it.";
  const text = () => pastRecord(id).catch(unreachable);
  const carryOn = async () => (await openRecord({ name: "the record", text: await text() })) && forget(summary);
  const remove = async () => (await confirmed("Delete this evening for good?", "Delete")) && forget(summary);
  return element(
    "article",
    { "data-key": id },
    element("h3", {}, day(summary.usedAt)),
    element("p", { class: "quiet" }, about),
    Object.entries(standings).map(standingsIn),
    row(
      button("Download", async () => downloadRecord(await text(), summary.usedAt)),
      button("Carry on", carryOn),
      button("Delete", remove),
    ),
  );
}

function standingsIn([unit, places]) {
  const line = (tag, ...cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  const scored = places.some(({ sips, score }) => sips !== score);
  const placed = ({ place, player, why_last: why, sips, score }) =>
    line(
      "td",
      `${place}.`,
      [element("bdi", { translate: "no" }, player), why && element("small", {}, ` ${why}`)],
      scored ? `${sips} (${score})` : `${sips}`,
    );
  const heading = line("th", "Place", "Player", capital(unit) + (scored ? " (score)" : ""));
  return element("table", {}, heading, places.map(placed));
}

async function forget(summary) {
  await deletePast(summary.id).catch(unreachable);
  past.splice(past.indexOf(summary), 1);
  drawPast();
}

function unreachable() {
  throw new Error("This browser's storage does not answer. Try again after a reload.");
}
