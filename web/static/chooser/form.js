// The chooser's first page: what to start from, the house rules, and the variants with their options.

import { sending } from "../common/controls.js";
import { element } from "../common/dom.js";
import { capital } from "../common/words.js";
import {
  BASIC,
  flawInOption,
  goOnWith,
  HOUSE,
  inOrder,
  isGroupsOfPlayers,
  isOn,
  kept,
  known,
  moveUp,
  optionsOf,
  setOption,
  startFrom,
  tick,
  untick,
  variantNamed,
} from "./draft.js";
import { aboutField, fold, iconButton, line, picker, pill, pills } from "./pickers.js";
import { houseRules, isFinished, moveRule, nameOf, namesOf } from "./rules.js";
import { piecesOf } from "./sentence.js";
import { isMapping, same, withValue } from "./values.js";

const EVERYONE_ELSE = "everyone else";

export const title = (name) => capital(name.replace(/[-_]/g, " "));

const part = (legend, ...content) =>
  element(
    "fieldset",
    { "data-key": legend },
    element("legend", {}, element("h3", {}, legend)),
    content,
  );

export const remarkLines = (remarks) =>
  remarks.map(({ look, cause }) => element("p", { class: `remark ${look}` }, capital(cause)));

// `page` has the rules that it `starts` from, what the server has said (`remarksAt`, `told`), the rule
// that was last `removed`, and what the buttons do.
export function form(page) {
  const others = known.menu.variants.filter(({ name }) => name !== BASIC && name !== HOUSE);
  const item = (variant) => variantItem(variant, page);
  return [
    startingPoints(page),
    part("House rules", ruleList(page)),
    part("The board", others.filter(({ board }) => board).map(item)),
    part("Variants", others.filter(({ board }) => !board).map(item)),
    part("In every game", options(variantNamed(BASIC), page)),
    fold("order", "The order of the variants", order),
    element(
      "div",
      { class: "row files", "data-key": "files" },
      element("button", { onclick: page.download }, "Download house.yaml"),
      element(
        "button",
        { onclick: page.editAsText },
        kept.text ? "Go on with your text" : "Edit as text",
      ),
    ),
  ];
}

function startingPoints({ starts, pickFile, notes }) {
  const { draft, earlier } = kept;
  const start = ({ name, label = name, about, rules, no_limit: noLimit }) =>
    element(
      "button",
      {
        "data-key": label,
        "aria-pressed": `${JSON.stringify(rules) === JSON.stringify(draft.rules)}`,
        onclick: () => startFrom(name, rules),
      },
      element("b", {}, label),
      about && element("small", {}, about),
      noLimit && element("small", { class: "warning" }, noLimit),
    );
  const changes = (each, at) =>
    pill(`Your changes to ${each.from}`, () => goOnWith(each), undefined, { "data-key": at });
  const file = element("button", { onclick: pickFile }, element("b", {}, "Open a file…"));
  const content = () => element("div", { class: "recipes" }, file, starts.map(start));
  return element(
    "div",
    { class: "starts", "data-key": "starts" },
    element("p", { id: "started-from" }, draft.from, draft.changed && ", with your changes"),
    fold("starts", "Start from other rules", content),
    pills("Earlier changes", earlier.map(changes)),
    element("div", { role: "status" }, remarkLines(notes)),
  );
}

function ruleList(page) {
  const rows = houseRules().map((rule, place, all) => ruleRow(rule, place, all.length, page));
  const { removed } = page;
  if (removed) {
    const undo = element("button", { onclick: removed.undo }, "Put back");
    const words = element("span", {}, `Removed: ${removed.name}`);
    rows.splice(removed.place, 0, element("li", { class: "removed", "data-key": "" }, words, undo));
  }
  const sources = [
    HOUSE,
    ...Object.keys(variantNamed(HOUSE).options).map((key) => `${HOUSE}.${key}`),
  ];
  return [
    element(
      "div",
      { class: "row adding" },
      element(
        "button",
        { class: "add", onclick: () => page.edit(houseRules().length) },
        "+ Make a rule",
      ),
      element("button", { class: "add", onclick: page.offerRecipes }, "+ Pick a recipe"),
    ),
    element("ol", { id: "house-rules" }, rows),
    remarkLines(sources.flatMap(page.remarksAt)),
  ];
}

function ruleRow(rule, place, count, { edit, remove, told, advice }) {
  const [name, isDraft] = [nameOf(rule), !isFinished(rule)];
  const { sentence, remarks } = isDraft ? {} : told(rule);
  const piece = (each, at) => {
    const words = at === 0 ? capital(each.words ?? each) : (each.words ?? each);
    return each.trouble === undefined ? words : element("mark", {}, words);
  };
  // A row is known by its name, so the second tap of a double tap does not move another rule.
  return element(
    "li",
    { class: isDraft ? "rule draft" : "rule", "data-key": name },
    element(
      "div",
      { class: "top" },
      element(
        "button",
        { class: "change", "aria-label": `Change: ${name}`, onclick: () => edit(place) },
        capital(name),
      ),
      count > 1 && iconButton("↑", `Earlier: ${name}`, () => moveRule(place, -1), place === 0),
      count > 1 && iconButton("↓", `Later: ${name}`, () => moveRule(place, 1), place === count - 1),
      iconButton("×", `Remove: ${name}`, () => remove(place)),
    ),
    element(
      "p",
      { class: "words", onclick: () => edit(place) },
      sentence ?? piecesOf(rule).map(piece),
    ),
    advice.get(name) && element("p", { class: "quiet" }, advice.get(name)),
    isDraft
      ? element("p", { class: "remark warning" }, "A draft. It is not played until you finish it.")
      : remarkLines(remarks),
  );
}

function variantItem(variant, page) {
  const { name, board, rule, fault } = variant;
  const id = `variant-${name}`;
  // The second tap of a double tap would take the tick back.
  const onchange = ({ target }) => sending(Promise.resolve((target.checked ? tick : untick)(name)));
  const input = element("input", {
    ...(board ? { type: "radio", name: "board" } : { type: "checkbox" }),
    "aria-labelledby": `${id}-name`,
    "aria-describedby": `${id}-rule`,
    checked: isOn(name) && "",
    disabled: Boolean(fault),
    onchange,
  });
  return element(
    "div",
    { class: isOn(name) ? "variant on" : "variant", "data-key": name },
    element(
      "label",
      { class: "tick" },
      input,
      element("b", { id: `${id}-name` }, title(name)),
      element("small", { id: `${id}-rule` }, fault ?? rule),
    ),
    remarkLines(page.remarksAt(name)),
    isOn(name) && options(variant, page),
  );
}

function options({ name, options: fields, models }, { remarksAt }) {
  const option = ([key, field]) => {
    const [source, flaw] = [`${name}.${key}`, flawInOption(name, key)];
    const value = optionsOf(name)[key];
    const set = (to, how) =>
      setOption(name, key, isGroupsOfPlayers(field) ? moved(value, to) : to, how);
    const within = { models, names: namesOf };
    const slot = {
      ...aboutField(field),
      id: source,
      label: title(key),
      key,
      value,
      set,
      within,
      fits: () => true,
    };
    const [control, help = field.help] = SPECIAL[source]?.(slot) ?? [picker(slot)];
    const remarks = flaw ? [{ look: "mistake", cause: flaw }] : remarksAt(source);
    return element(
      "div",
      { class: "option", "data-key": source },
      line(title(key), control, help && element("small", {}, help)),
      remarkLines(remarks),
    );
  };
  return Object.entries(fields).map(option);
}

// A name that is put in one group, such as a team, leaves the others.
function moved(before = {}, after) {
  const groups = Object.entries(after);
  const joins = ([group, names]) => names.filter((name) => before[group]?.includes(name) === false);
  const joining = groups.flatMap(joins);
  const stays = (entry) => (name) => !joining.includes(name) || joins(entry).includes(name);
  return Object.fromEntries(groups.map((entry) => [entry[0], entry[1].filter(stays(entry))]));
}

// Each gives an option's control, and perhaps other help. What protects one person is set on their
// seat, so names in the limits stay out of the way unless a file has brought some.
const SPECIAL = {
  "limits.sober": (slot) => [
    fold("sober", "Or name them in these rules", () => picker(slot), slot.value?.length > 0),
    "To make someone sober, or to give them a limit of their own, tap their seat.",
  ],
  "limits.max_sips_per_player": eveningLimit,
  "basic.unit": (slot) => [
    picker(isMapping(slot.value) ? slot : { ...slot, ways: slot.ways.slice(0, 1) }),
  ],
};

function eveningLimit(slot) {
  const written = Object.entries(
    isMapping(slot.value) ? slot.value : { [EVERYONE_ELSE]: slot.value },
  );
  const named = written.filter(([name]) => !same(name, EVERYONE_ELSE));
  const [, forOthers] = written.find((entry) => !named.includes(entry)) ?? [];
  const limits = { ...Object.fromEntries(named), [EVERYONE_ELSE]: forOthers };
  const ways = slot.ways.filter(({ kind }) => kind === "number");
  const limitOf = (name, label) => {
    const set = (to, how) => {
      const all = withValue(limits, [name], to);
      const hasNames = Object.keys(all).some((each) => each !== EVERYONE_ELSE);
      slot.set(hasNames ? all : all[EVERYONE_ELSE], how);
    };
    const optional = name === EVERYONE_ELSE;
    const control = picker({ ...slot, id: name, label, ways, value: limits[name], optional, set });
    if (!named.length) return control;
    const remove = !optional && iconButton("×", `Remove: ${name}`, () => set());
    return line(label, element("div", { class: "top" }, control, remove));
  };
  const everyone = limitOf(EVERYONE_ELSE, named.length ? "Everyone else" : slot.label);
  return [
    named.length
      ? element(
          "div",
          { class: "picker lines" },
          named.map(([name]) => limitOf(name, name)),
          everyone,
        )
      : everyone,
    "The most in a whole evening.",
  ];
}

function order() {
  const row = (name, at) => {
    const attributes = { "aria-label": `Earlier: ${title(name)}`, onclick: () => moveUp(name) };
    const button = at > 0 && element("button", attributes, "Earlier");
    return element("li", { "data-key": name }, element("span", {}, title(name)), button);
  };
  return [
    element("small", {}, "Where two of them disagree, the later one holds."),
    element("ol", { class: "order" }, inOrder().map(row)),
  ];
}
