// The panel in which the host chooses the rules. It shows the form, or one sheet in its place.
//
// A sheet has a `title`, and functions that `draw` it and give its `status` and its `buttons`. It
// may have a `look`, and `leave`, which is called when it closes.

import { sending } from "../common/controls.js";
import { answerTo, closeDialog, closeLayer, openDialog, openLayer } from "../common/dialogs.js";
import { element, patch } from "../common/dom.js";
import { get } from "../common/server.js";
import { capital } from "../common/words.js";
import { ruleSheet } from "./builder.js";
import {
  BASIC,
  change,
  flawInOption,
  HOUSE,
  inOrder,
  isUnsettled,
  kept,
  known,
  onChange,
  settle,
  startFrom,
  variantNamed,
} from "./draft.js";
import { textSheet, worded } from "./editor.js";
import { form, remarkLines, title } from "./form.js";
import { onRedraw } from "./pickers.js";
import { recipeSheet } from "./recipes.js";
import { ask, download, latestOnly, textOf } from "./requests.js";
import {
  finishedRules,
  houseRules,
  isFinished,
  learnNames,
  nameOf,
  removeRule,
  unfolded,
} from "./rules.js";

const PAUSE = 500; // In typing, after which the rules are checked.

let sheet = null;
let pause;
let reading = {}; // The server's last answer about the draft, with the rules that it `checked`.
let readOut = new Map(); // The sentences of the last rules that loaded, by each rule as JSON.
let outlook = null;
let failure = null; // Why the server could not be asked.

const page = {
  starts: [],
  notes: [], // About the file that was just opened.
  removed: null,
  advice: new Map(), // What a recipe says about itself, by the name of the first rule that it added.
  remarksAt: (source) => remarks().filter((each) => each.source === source),
  told,
  redraw: draw,
  remove,
  edit: (place) => openSheet(ruleSheet(place, page), place),
  offerRecipes: () => openSheet(recipeSheet(known.menu.recipes, page), houseRules().length),
  pickFile: () => filePicker.click(),
  download: () => sending(finish("check", ({ file }) => download("house.yaml", file))),
  editAsText: () => sending(editAsText()).catch(fail),
};

const heading = element("h2", { id: "chooser-title", tabindex: -1, "data-first": true });
const fields = element("div", { class: "fields" });
const sheetBody = element("div", { class: "sheet" });
const readBack = element("section", {
  id: "read-back",
  "aria-label": "The rules read back",
  tabindex: 0,
});
const pages = element("div", { class: "pages" }, fields, readBack);
const status = element("div", { id: "chooser-status", role: "status", tabindex: 0 });
const buttons = element("div", { class: "row" });
const leave = element("button", { onclick: () => (sheet ? closeLayer() : dismiss()) });
const filePicker = element("input", {
  type: "file",
  hidden: true,
  onchange: () => upload().catch(fail),
});
const veil = element(
  "div",
  { id: "chooser", class: "veil", hidden: true },
  element(
    "div",
    { class: "panel", role: "dialog", "aria-labelledby": "chooser-title" },
    element("div", { class: "head" }, heading, leave),
    pages,
    sheetBody,
    element("div", { class: "foot" }, status, buttons),
    filePicker,
  ),
);
document.body.append(veil);
onChange(changed);
onRedraw(draw);
// Safari leaves the focus in a box when a button is tapped, and a name is taken only on leaving.
veil.addEventListener(
  "click",
  ({ target }) => {
    if (target.closest("button") && document.activeElement.matches("input, textarea")) {
      document.activeElement.blur();
    }
  },
  true,
);

// Names are picked from these, and checked against them.
export function seated(names) {
  if (JSON.stringify(names) === JSON.stringify(known.seats)) return;
  known.seats = names;
  if (!veil.hidden) recheck();
}

// Opens it on the rules of the next deal. Once it has closed, it tells whether it has put rules in
// force.
export async function openChooser() {
  known.menu = accepted(await sending(get("rules/menu")));
  const { in_force_name: name, in_force_rules: rules, files } = known.menu;
  page.starts = rules
    ? [{ name, label: "The rules in force", about: name, rules }, ...files]
    : files;
  // Unless these are other rules than last time, the host goes on where they were.
  if (!kept.draft || kept.base !== JSON.stringify(page.starts[0].rules)) startAfresh();
  changed();
  const closed = openDialog("chooser", dismiss);
  draw();
  return (await closed) === true;
}

function accepted(answer) {
  if (answer.mistake) throw new Error(answer.mistake.cause);
  return answer;
}

function startAfresh() {
  const [{ name, rules }] = page.starts;
  startFrom(name, rules);
  settle(rules);
}

async function dismiss() {
  if (!isUnsettled()) return closeDialog();
  const answer = await answerTo("Use your changes?", "Use them", "Leave them");
  if (answer === "yes") await use();
  if (answer !== "no") return;
  startAfresh();
  closeDialog();
}

// `place` is the rule that the form shows once the sheet has closed.
function openSheet(next, place) {
  const [opener, { scrollTop }] = [document.activeElement, pages];
  openLayer(() => {
    sheet = null;
    next.leave?.();
    patch(sheetBody);
    recheck();
    pages.scrollTop = scrollTop;
    const row = fields.querySelectorAll(".rule")[place];
    (row?.querySelector(".change") ?? opener).focus({ preventScroll: true });
    row?.scrollIntoView({ block: "nearest" });
  });
  sheet = next;
  draw();
  heading.focus();
}

function remove(place) {
  const [before, name] = [kept.draft.rules, nameOf(houseRules()[place])];
  removeRule(place);
  page.removed = { name, place, undo: () => change(before) };
  draw();
  fields.querySelector(".removed button").focus();
}

// Files

async function upload() {
  const [file] = filePicker.files;
  if (!file) return;
  const { text, note, mistake } = await textOf(file, known.menu.most_bytes);
  // Otherwise the same file could not be opened again once it is mended.
  filePicker.value = "";
  const mistakes = mistake ? [mistake] : await takeText({ name: file.name, text }, note);
  if (mistakes?.[0].line) {
    kept.text = { name: file.name, text };
    showText(mistakes);
  } else if (mistakes) {
    page.notes = [{ look: "mistake", cause: `${file.name}: ${mistakes[0].cause}` }];
    draw();
  }
}

async function editAsText() {
  kept.text ??= {
    text: accepted(await ask("write", kept.draft.rules, known.menu.most_bytes)).file,
  };
  showText([]);
}

function showText(mistakes) {
  const take = () => takeText(kept.text).catch((error) => [{ cause: error.message }]);
  openSheet(textSheet(mistakes, take, draw));
}

// Gives the mistakes, if the text has any. `name` is that of an uploaded file.
async function takeText({ name, text }, note) {
  const { rules, warnings, mistakes } = await ask("open", { text }, known.menu.most_bytes);
  if (mistakes) return mistakes;
  if (name) startFrom(name, rules, true);
  else change(rules);
  const causes = [...(note ? [`Note: ${note}`] : []), ...warnings.map(worded)];
  page.notes = causes.map((cause) => ({ look: "warning", cause }));
  draw();
}

// Asking the server

const asking = (route) => (rules) => ask(route, { rules }, known.menu.most_bytes);

const check = latestOnly(asking("check"), read, fail);
const forecast = latestOnly(asking("forecast"), foresee, fail);

function fail(error) {
  failure = error.message;
  draw();
}

function changed(how) {
  Object.assign(page, { removed: null, notes: [] });
  recheck(how);
}

function recheck({ typing } = {}) {
  clearTimeout(pause);
  // Answers that are on their way are about other rules.
  check(null);
  forecast(null);
  outlook = null;
  if (!flawedOption()) pause = setTimeout(() => check(finishedRules()), typing ? PAUSE : 0);
  draw();
}

function read(answer, checked) {
  [reading, failure] = [{ ...answer, checked }, null];
  if (!answer.mistake) {
    learnNames(answer.names, checked);
    readOut = new Map(rulesIn(checked).map((key, place) => [key, answer.house_rules[place]]));
  }
  // On the site a forecast holds up the next check, so none is made while a rule is being built.
  if (!answer.mistake && !sheet && !veil.hidden) forecast(checked);
  draw();
}

function foresee(answer) {
  [outlook, failure] = [answer, null];
  draw();
}

function flawedOption() {
  const isFlawed = (name) => (key) => flawInOption(name, key);
  const flawedIn = (name) => Object.keys(variantNamed(name).options).find(isFlawed(name));
  return [BASIC, ...inOrder()]
    .filter((name) => name !== HOUSE)
    .map(flawedIn)
    .find(Boolean);
}

// Asks about the draft as it is at this moment, whatever has been checked.
async function finish(route, done) {
  if (flawedOption()) return showRemark();
  const rules = finishedRules();
  const answer = await asking(route)(rules).catch(fail);
  if (!answer) return;
  if (!answer.mistake) return done(answer);
  clearTimeout(pause);
  check(null);
  read(answer, rules);
  showRemark();
}

async function use() {
  const place = houseRules().findIndex((rule) => !isFinished(rule));
  if (place >= 0) {
    const question = `“${nameOf(houseRules()[place])}” is not finished.`;
    const answer = await answerTo(question, "Play without it", "Finish it");
    if (answer === "no") page.edit(place);
    if (answer !== "yes") return;
  }
  await finish("use", ({ in_force_name: name, in_force_rules: rules }) => {
    kept.draft.from = name;
    settle(rules);
    if (!veil.hidden) closeDialog(true);
  });
}

// Drawing

function remarks() {
  const { mistakes = [], warnings = [], absent = [] } = reading;
  const as = (look) => (remark) => ({ ...remark, look });
  return [...mistakes.map(as("mistake")), ...[...warnings, ...absent].map(as("warning"))];
}

// The `sentence` that is read out for a rule and the `remarks` about it, as far as they are known.
function told(rule) {
  const key = JSON.stringify(rule);
  const source = `${HOUSE}.rules.${rulesIn(reading.checked).indexOf(key)}`;
  return { sentence: readOut.get(key), remarks: page.remarksAt(source) };
}

const rulesIn = (checked) =>
  (checked?.variants[HOUSE]?.rules ?? []).map((rule) => JSON.stringify(unfolded(rule)));

function showRemark() {
  const remark = fields.querySelector(".remark.mistake") ?? fields.querySelector(".remark");
  remark?.scrollIntoView({ block: "center" });
}

function toReadBack() {
  readBack.focus({ preventScroll: true });
  readBack.scrollIntoView();
}

function draw() {
  if (veil.hidden) return;
  [pages.hidden, sheetBody.hidden] = [Boolean(sheet), !sheet];
  sheetBody.className = `sheet ${sheet?.look ?? ""}`;
  patch(heading, sheet?.title ?? "Change the rules");
  patch(leave, sheet ? "Back" : "Close");
  leave.dataset.means = leave.textContent;
  if (sheet) patch(sheetBody, sheet.draw());
  else {
    patch(fields, form(page));
    patch(readBack, explanation());
  }
  patch(
    status,
    failure ? element("p", { class: "mistake" }, failure) : (sheet?.status ?? summary)(),
  );
  patch(buttons, (sheet?.buttons ?? formButtons)());
}

const formButtons = () => [
  element("button", { id: "to-read-back", "data-key": "read", onclick: toReadBack }, "Read back"),
  element(
    "button",
    { class: "main wide", "data-key": "use", onclick: () => sending(use()) },
    "Use these rules",
  ),
];

export const sentences = (texts) =>
  element(
    "ul",
    { class: "explained" },
    texts.map((text) => element("li", {}, text)),
  );

function explanation() {
  if (reading.mistake || flawedOption()) {
    return element(
      "p",
      { class: "quiet" },
      "Once the mistake is mended, the rules are read back here.",
    );
  }
  const doubts = [reading.no_limit, ...(outlook?.notices ?? [])].filter(Boolean);
  return [
    reading.name && element("h3", {}, reading.name),
    remarkLines(doubts.map((cause) => ({ look: "warning", cause }))),
    reading.explained && sentences(reading.explained),
  ];
}

function summary() {
  const pointer = (look, words) => [
    element("p", { class: look }, capital(words)),
    fields.querySelector(".remark") && element("button", { onclick: showRemark }, "Show"),
  ];
  const flawed = flawedOption();
  if (flawed) return pointer("mistake", `“${title(flawed)}” needs another look.`);
  if (reading.mistake) return pointer("mistake", reading.mistake.cause);
  if (reading.absent?.length) return pointer("warning", reading.absent[0].cause);
  if (outlook?.mistake) return element("p", { class: "mistake" }, capital(outlook.mistake.cause));
  const words = outlook
    ? outlook.forecast || capital(outlook.notices[0])
    : "Trying these rules out…";
  const noLimit = reading.no_limit && element("span", { class: "warning" }, " ", reading.no_limit);
  return element("p", { id: "forecast" }, words, noLimit);
}
