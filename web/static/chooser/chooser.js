// The panel in which the host chooses the rules. No view touches it.

import { sending } from "../common/controls.js";
import { closeDialog, openDialog } from "../common/dialogs.js";
import { element, fill } from "../common/dom.js";
import { get } from "../common/server.js";
import { capital } from "../common/words.js";
import { form, kept, offer, save, startFrom } from "./draft.js";
import { goTo, hasPlace, showRemarks, title } from "./fields.js";
import { filesForm } from "./files.js";
import { ask, download, latestOnly } from "./requests.js";
import { variantsForm } from "./variants.js";

const PAUSE = 500; // In typing, after which the rules are checked.

let menu, files, variants, pause;
let reading = {}; // The server's last answer about the draft.
let outlook = null;
let trouble = null; // With the line.

const fields = element("div", { class: "fields" });
const explained = element("div", {});
const status = element("div", { id: "chooser-status", role: "status" });
const readBack = element(
  "section",
  { id: "read-back", "aria-label": "The rules read back", tabindex: 0 },
  element("button", { onclick: () => sending(finish("check", keep)) }, "Download house.yaml"),
  explained,
);
const veil = element(
  "div",
  { id: "chooser", class: "veil", hidden: true },
  element(
    "div",
    { class: "panel", role: "dialog", "aria-labelledby": "chooser-title" },
    element(
      "div",
      { class: "head" },
      element("h2", { id: "chooser-title", tabindex: -1, "data-first": true }, "Choose the rules"),
      element("button", { "data-closes": true }, "Close"),
    ),
    element("div", { class: "pages" }, fields, readBack),
    element(
      "div",
      { class: "foot" },
      status,
      element(
        "div",
        { class: "row" },
        element("button", { id: "to-read-back", onclick: toReadBack }, "Read back"),
        element(
          "button",
          { class: "main", onclick: () => sending(finish("use", used)) },
          "Use these rules",
        ),
      ),
    ),
  ),
);
document.body.append(veil);

export async function openChooser(rules) {
  const now = await get("rules/menu");
  if (now.mistake) throw new Error(now.mistake.cause);
  if (!menu) build(now);
  // Unless another screen has changed the rules since, the host goes on where they were.
  if (!kept.draft || kept.inForce !== JSON.stringify(now.in_force)) {
    const [from, first] = now.in_force
      ? [rules.name, now.in_force]
      : [menu.files[0].name, menu.files[0].form];
    startFrom(from, first);
    kept.inForce = JSON.stringify(now.in_force);
  }
  changed();
  openDialog("chooser");
}

function build(first) {
  menu = first;
  offer(menu);
  [files, variants] = [filesForm(menu, changed), variantsForm(menu.variants, changed)];
  fields.append(files.parts, ...variants.parts);
}

const asking = (route) => (form) => ask(route, { form }, menu.most_bytes);

function fail(error) {
  trouble = error.message;
  draw();
}

const check = latestOnly(asking("check"), read, fail);
const forecast = latestOnly(asking("forecast"), foresee, fail);

function changed({ typing } = {}) {
  save();
  clearTimeout(pause);
  // Answers that are on their way are about other rules.
  check(null);
  forecast(null);
  outlook = null;
  pause = setTimeout(() => check(form()), typing ? PAUSE : 0);
  files.draw();
  variants.draw();
  draw();
}

function read(answer, asked) {
  [reading, trouble] = [answer, null];
  if (!answer.mistake) forecast(asked);
  draw();
}

function foresee(answer) {
  [outlook, trouble] = [answer, null];
  draw();
}

// Asks about the draft as it is at this moment, whatever has been checked.
async function finish(route, done) {
  const asked = JSON.stringify(form());
  const answer = await asking(route)(JSON.parse(asked)).catch(fail);
  if (!answer) return;
  if (!answer.mistake) return done(answer);
  if (asked !== JSON.stringify(form())) return;
  clearTimeout(pause);
  check(null);
  read(answer);
  if (hasPlace(answer.mistake)) goTo(answer.mistake);
}

const keep = ({ file }) => download("house.yaml", file);

function used({ in_force }) {
  kept.inForce = JSON.stringify(in_force);
  save();
  if (!veil.hidden) closeDialog();
}

function toReadBack() {
  readBack.focus({ preventScroll: true });
  readBack.scrollIntoView();
}

function draw() {
  const { mistake, warnings = [] } = reading;
  showRemarks([...files.mistakes(), ...(mistake ? [mistake] : [])], warnings);
  fill(
    status,
    trouble
      ? element("p", { class: "mistake" }, trouble)
      : mistake
        ? aboutMistake(mistake)
        : aboutRound(),
  );
  if (mistake)
    return fill(
      explained,
      element("p", { class: "quiet" }, "Once the mistake is mended, the rules are read back here."),
    );
  const doubts = [...warnings.map(({ cause }) => cause), ...(outlook?.notices ?? [])];
  fill(
    explained,
    reading.name && element("h3", {}, reading.name),
    doubts.map((doubt) => element("p", { class: "warning" }, capital(doubt))),
    reading.explained && sentences(reading.explained),
  );
}

export const sentences = (texts) =>
  element(
    "ul",
    { class: "explained" },
    texts.map((text) => element("li", {}, text)),
  );

function aboutMistake(mistake) {
  if (!hasPlace(mistake)) return element("p", { class: "mistake" }, capital(mistake.cause));
  const { source, line, cause } = mistake;
  const where = title(source.replace(/^basic\./, "").split(".")[0]);
  return [
    element(
      "p",
      { class: "mistake" },
      `A mistake in ${where}`,
      line > 1 && `, line ${line}`,
      ".",
      element("span", { class: "spoken" }, cause),
    ),
    element("button", { onclick: () => goTo(reading.mistake) }, "Show"),
  ];
}

function aboutRound() {
  if (outlook?.mistake) return element("p", { class: "mistake" }, capital(outlook.mistake.cause));
  const words = outlook
    ? outlook.forecast || capital(outlook.notices[0])
    : "Trying these rules out…";
  return element("p", { id: "forecast" }, words);
}
