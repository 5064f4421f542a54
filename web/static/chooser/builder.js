// The sheet on which a house rule is made or changed.
//
// The rule's sentence stands at the top. A tap on a part opens its choices in the tray below, and
// an answer leads on to the next gap. Each change goes into the draft at once.

import { closeLayer } from "../common/dialogs.js";
import { element } from "../common/dom.js";
import { capital } from "../common/words.js";
import { HOUSE, optionsOf } from "./draft.js";
import { FINAL, fold, resetControls, line, nameBox, picker, pill, pills } from "./pickers.js";
import {
  declarationOf,
  declare,
  declared,
  dropLeftovers,
  effectsOf,
  hasSuggestedName,
  houseRules,
  models,
  nameOf,
  namesOf,
  needsWho,
  objectionTo,
  renameEverywhere,
  renameRule,
  setDeclaration,
  setRule,
  suits,
  tidied,
  troublesIn,
  usualWho,
} from "./rules.js";
import { isAdder, isPart, linesOf, partsOf, textOf } from "./sentence.js";
import { blank, GAP, isMapping, same, valueAt, withKeyRenamed, withValue } from "./values.js";
import {
  COMMON_CONDITIONS,
  COMMON_EFFECTS,
  effectTitle,
  MOMENTS,
  questionAbout,
} from "./wording.js";

const NOUNS = { "counter-name": "counter", "role-name": "role", "question-name": "question" };
const SETTINGS = { "counter-name": "CounterOptions", "question-name": "QuestionOptions" };
const EMPTY = { when: {}, then: [] };
const FIRST_QUESTION = "condition when";

const isTroubled = ({ trouble }) => trouble !== undefined;

const misfitsIn = (rule) => troublesIn(rule).filter(({ why }) => why !== GAP).length;

// `place` may be just past the last rule. `told` gives what the server has said about a rule.
export function ruleSheet(place, { redraw, told, remove }) {
  const before = optionsOf(HOUSE);
  const isFresh = place === houseRules().length;
  const rule = () => houseRules()[place] ?? EMPTY;
  const firstTrouble = () => partsOf(rule()).find(isTroubled);
  let selected = isFresh ? FIRST_QUESTION : firstTrouble()?.id;
  resetControls();

  function select(id) {
    selected = id;
    resetControls();
    redraw();
    document.querySelector("#sentence [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    const tray = document.getElementById("tray");
    (tray.querySelector("[data-typed]") ?? tray.querySelector("h3")).focus({ preventScroll: true });
  }

  const advance = () => select(firstTrouble()?.id);

  function edit(to, how) {
    setRule(place, tidied(to), how);
    if (how?.final) advance();
  }

  const editing = {
    place,
    rule,
    edit,
    select,
    advance,
    // Whether the rule would have no more misfits than it has now.
    allows: (to) => misfitsIn(tidied(to)) <= misfitsIn(rule()),
    remove: () => {
      closeLayer();
      if (place < houseRules().length) remove(place);
    },
  };

  function phrase(part) {
    const { id, words, trouble } = part;
    const look = trouble === GAP ? "gap" : trouble ? "misfit" : isAdder(part) ? "adder" : "";
    const onclick = () => {
      if (part.kind !== "or") return select(id === selected ? undefined : id);
      edit(withValue(rule(), part.path, [...valueAt(rule(), part.path), {}]), FINAL);
    };
    const attributes = {
      class: `phrase ${look}`,
      "data-key": id,
      "aria-pressed": `${id === selected}`,
    };
    return element(
      "button",
      { ...attributes, onclick },
      id.startsWith("moment") ? capital(words) : words,
    );
  }

  function draw() {
    const lines = linesOf(rule());
    const part = lines.flat().find((piece) => piece.id === (selected ?? null));
    const row = (pieces) =>
      element(
        "p",
        {},
        pieces.map((each) => (isPart(each) ? phrase(each) : each)),
      );
    const [question, ...content] = (part ? TRAYS[part.kind] : summaryTray)(editing, part);
    const takeOut = () => edit(withValue(rule(), part.clause), FINAL);
    return [
      element(
        "div",
        { id: "sentence", class: !part && "whole", role: "group", "aria-label": "The rule" },
        lines.map(row),
      ),
      element(
        "section",
        { id: "tray", "data-key": `tray ${part?.id}`, "aria-labelledby": "tray-title" },
        element(
          "div",
          { class: "top" },
          element("h3", { id: "tray-title", tabindex: -1 }, capital(question)),
          part?.clause &&
            element("button", { class: "plain", onclick: takeOut }, "Remove this part"),
        ),
        part?.trouble && element("p", { class: "mistake" }, part.trouble),
        content,
      ),
    ];
  }

  function status() {
    const { trouble, words } = firstTrouble() ?? {};
    if (trouble) return element("p", { class: "mistake" }, `“${capital(words)}”: ${trouble}`);
    if (trouble === GAP) return null;
    const { sentence, remarks } = told(rule());
    if (remarks.length)
      return remarks.map(({ look, cause }) => element("p", { class: look }, capital(cause)));
    return element("p", { id: "read-out" }, sentence ?? "…");
  }

  function buttons() {
    const next = partsOf(rule()).find((part) => isTroubled(part) && part.id !== selected);
    const [words, onclick] = next
      ? ["Next", () => select(next.id)]
      : [firstTrouble() ? "Keep as a draft" : "Done", closeLayer];
    const look = words === "Keep as a draft" ? "wide" : "main wide";
    return element("button", { class: look, "data-means": words, onclick }, words);
  }

  return {
    title: isFresh ? "Make a rule" : "Change a rule",
    look: "builder",
    draw,
    status,
    buttons,
    leave: () => dropLeftovers(before),
  };
}

// A tray gives its question, and then its content.

function momentPills({ rule, edit }, how, except) {
  const current = rule().at ?? "guess";
  const [{ words }] = models().HouseRule.fields.at.ways;
  const choice = ({ value, title }) => {
    const onclick = () =>
      edit(withValue(rule(), ["at"], value === "guess" ? undefined : value), how);
    return value !== except && pill(capital(MOMENTS[value] ?? title), onclick, value === current);
  };
  return pills("Moments", words.map(choice));
}

// The common choices, and behind "More" one for each other key of the model.
function menu(id, common, rare, { edit, allows }) {
  const offered = (choices) =>
    choices
      .filter(({ to }) => to && allows(to))
      .map(({ title, to }) => pill(title, () => edit(to, FINAL)));
  return [
    element("div", { class: "menu", "data-key": "common" }, offered(common)),
    fold(id, "More", () => element("div", { class: "menu" }, offered(rare))),
  ];
}

function conditionTray(editing, { id, path, model }) {
  const rule = editing.rule();
  const { fields } = models()[model];
  const group = valueAt(rule, path);
  const choice = (title, key, value) => {
    const isEntry = isMapping(value) && GAP in value;
    const isFree = key in fields && (isEntry ? !(GAP in (group[key] ?? {})) : !(key in group));
    const added = isEntry ? { ...group[key], ...value } : value;
    return { title, key, to: isFree && withValue(rule, [...path, key], added) };
  };
  const all = Object.entries(fields).map(([key, { title, ways }]) =>
    choice(title, key, blank(ways, models())),
  );
  if (model !== "When") return ["what about that card?", menu(id, all, [], editing)[0]];
  const common = COMMON_CONDITIONS.map(({ title, when }) =>
    choice(title, ...Object.entries(when)[0]),
  );
  const rare = all.filter(({ key }) => !common.some((each) => each.key === key));
  const isFirst = textOf(rule) === textOf({ ...EMPTY, at: rule.at });
  return [
    isFirst ? "when does it happen?" : "only if…",
    menu(id, common, rare, editing),
    isFirst && element("h4", {}, "At which moment?"),
    isFirst && momentPills(editing),
  ];
}

// Each effect gets a `then` of its own, so that the rule runs in the order in which it reads. Only
// a sentence joins the effect before it, as it may name the same people or ask for them.
function withEffect(rule, then) {
  const last = rule.then.length - 1;
  if ("say" in then && last >= 0 && !("say" in rule.then[last])) {
    return withValue(rule, ["then", last, "say"], then.say);
  }
  return { ...rule, then: [...rule.then, then] };
}

function effectTray(editing, { id }) {
  const rule = editing.rule();
  const { fields } = models().Then;
  const common = COMMON_EFFECTS.filter(({ then }) =>
    Object.keys(then).every((key) => key in fields),
  );
  const isCovered = (key) =>
    common.some(({ then }) => then[key] === true || JSON.stringify(then[key])?.includes('""'));
  const rare = Object.entries(fields)
    .filter(([key]) => !isCovered(key))
    .map(([key, field]) => ({
      title: effectTitle(key, field, rule.at),
      then: { [key]: isSwitch(field) ? true : blank(field.ways, models()) },
    }));
  const choice = ({ title, then }) => ({ title, to: withEffect(rule, then) });
  return ["what happens?", menu(id, common.map(choice), rare.map(choice), editing)];
}

const isSwitch = ({ ways }) => ways.length === 1 && ways[0].words?.[0].value === true;

function slotOf({ rule, edit, allows }, part, value, changed) {
  const { id, key, field, ways, path } = part;
  const names = (format) =>
    namesOf(format).filter((name) => format !== "rule-name" || name !== nameOf(rule()));
  return {
    id,
    key,
    ways,
    value,
    label: field.title,
    pad: true,
    // An effect that is switched off would be no effect.
    fits: (to) => !(to === false && path[0] === "then") && allows(changed(to)),
    set: (to, how) => edit(changed(to), how),
    within: { models: models(), names, naming, moreWords },
  };
}

// The guesses that the rules' own questions, and the one about colours, bring.
function moreWords(key) {
  const answers = (name) => Object.keys(declarationOf("question-name", name).answers);
  return key === "said" ? ["red", "black", ...declared("question-name").flatMap(answers)] : [];
}

function valueTray(editing, part) {
  const { key, path, field, ways } = part;
  const rule = editing.rule();
  const value = valueAt(rule, path) ?? usualWho(rule);
  if (path[0] === "then" && isSwitch(field)) return [field.title];
  const slot = slotOf(editing, part, value, (to) => withValue(editing.rule(), path, to));
  if (key === "say") return ["what does the screen say?", sayControls(slot)];
  return [questionAbout(key, ways), key === "who" && samePeople(editing, path[1]), picker(slot)];
}

// Joins a `then` to the one before it, so that someone is picked once for both.
function samePeople({ rule, edit, allows }, place) {
  const [above, then] = [rule().then[place - 1], rule().then[place]];
  if (!above || !needsWho(rule(), above) || effectsOf(then).some((key) => key in above))
    return null;
  const joined = { ...withValue(then, ["who"]), ...above };
  const to = withValue(withValue(rule(), ["then", place]), ["then", place - 1], joined);
  return (
    allows(to) &&
    pills(
      "As before",
      pill("The same people", () => edit(to, FINAL)),
    )
  );
}

function sayControls({ value, label, ways: [{ longest }], set, fits }) {
  const counters = ["counter-name", "role-name"].flatMap(namesOf).map((name) => [name, name]);
  const blanks = [
    ["player", "The player’s name"],
    ["card", "The card"],
    ["who", "Who it is for"],
  ];
  const insert = ([name, title]) => {
    const to = `${value}${/\S$/.test(value) ? " " : ""}{${name}} `;
    const onclick = () => {
      set(to);
      const box = document.querySelector("#tray textarea");
      box.focus();
      box.setSelectionRange(to.length, to.length);
    };
    return to.length <= longest && fits(to) && pill(`+ ${title}`, onclick);
  };
  const oninput = ({ target }) => set(target.value.trim() && target.value, { typing: true });
  const attributes = {
    "aria-label": label,
    "data-typed": "",
    maxlength: longest,
    rows: 3,
    oninput,
  };
  return [
    element("textarea", attributes, value),
    pills("Fill in", [...blanks, ...counters].map(insert)),
  ];
}

function nameTray(editing, part) {
  const [above, name] = [part.path.slice(0, -1), part.path[part.path.length - 1]];
  const entries = () => valueAt(editing.rule(), above);
  const changed = (to) => withValue(editing.rule(), above, withKeyRenamed(entries(), name, to));
  const slot = slotOf(editing, part, name, changed);
  const fits = (to) => !Object.keys(entries()).some((each) => same(each, to));
  return ["which counter?", picker({ ...slot, label: "Counters", fits })];
}

// Making a counter, role or question where it is needed, and changing the one that is chosen.
function naming(format, slot) {
  const noun = NOUNS[format];
  if (!noun) return null;
  const chosen = declared(format).find((name) => same(name, slot.value));
  function make(name) {
    const objection = objectionTo(format, name);
    if (objection) return objection;
    declare(format, name);
    slot.set(name, SETTINGS[format] ? undefined : FINAL);
  }
  const hint = { maxlength: 40, autocapitalize: "none", placeholder: `Name a new ${noun}` };
  const box = element(
    "div",
    { class: "top", "data-key": "new" },
    nameBox(`New ${noun}`, "", make, hint),
    // Leaving the box is what makes it, so a tap arrives here only if that did not work.
    element(
      "button",
      { onclick: ({ currentTarget }) => currentTarget.parentNode.querySelector("input").focus() },
      "Make",
    ),
  );
  const isMain = slot.ways.length === 1 || slot.key === "is" || slot.key === "ask";
  if (isMain && !chosen) return box;
  return [chosen && settings(format, chosen), fold(`${slot.id} new`, `A new ${noun}`, () => box)];
}

function settings(format, name) {
  function rename(to) {
    return objectionTo(format, to, name) ?? void renameEverywhere(format, name, to);
  }
  const model = SETTINGS[format];
  const ways = [{ kind: "model", model }];
  const written = declarationOf(format, name);
  const slot = {
    id: `settings ${format}`,
    label: name,
    ways,
    value: isMapping(written) ? written : { start: written ?? 0 },
    fits: (to) => suits(to, ways, "answer"),
    set: (to, how) => setDeclaration(format, name, to, how),
    within: { models: models(), names: namesOf },
  };
  const box = nameBox(`Name of the ${NOUNS[format]}`, name, rename, { maxlength: 40 });
  return element(
    "div",
    { class: "card-part", "data-key": "settings" },
    line("Name", box),
    model && picker(slot),
  );
}

function summaryTray({ place, rule, edit, allows, remove }) {
  const exists = place < houseRules().length;
  const rename = (name) =>
    (name && objectionTo("rule-name", name, rule().name)) ||
    void renameRule(place, name || undefined);
  const hint = { maxlength: 100, placeholder: nameOf(rule()) };
  const asking = { ...rule(), optional: true };
  const mayAsk = (rule().at ?? "guess") === "guess" && !rule().optional && allows(asking);
  return [
    "tap a part to change it",
    exists &&
      line("Name", nameBox("Name", hasSuggestedName(rule()) ? "" : rule().name, rename, hint)),
    pills(
      "The whole rule",
      mayAsk && pill("Ask first", () => edit(asking)),
      pill("Remove rule", remove),
    ),
  ];
}

const TRAYS = {
  moment: (editing) => ["at which moment?", momentPills(editing, FINAL)],
  optional: () => ["the player may use the rule or decline it"],
  condition: conditionTray,
  effect: effectTray,
  value: valueTray,
  name: nameTray,
};
