// The controls with which a value is picked by tapping. They are drawn with `patch`.
//
// Each works on a slot, which has an `id`, a `label`, the `key` and `ways` of its `value`, and
// `set` to change that. It may have the `fallback` that holds while it is not set, be `optional`,
// and ask for a `pad` of common numbers. `fits` tells whether a value would suit the rest of the
// rule. `within` has the `models`, `names` for the names in use, and perhaps `naming`, which draws
// what it takes to make or change a name.
//
// The second argument of `set` is `{ final: true }` after a tap that answers the whole question,
// and `{ typing: true }` after a key.

import { element } from "../common/dom.js";
import { capital } from "../common/words.js";
import {
  asList,
  blank,
  fieldsOf,
  GAP,
  isBounds,
  isGroup,
  isMapping,
  ofKind,
  same,
  wayOf,
  withKeyRenamed,
  withValue,
} from "./values.js";
import { isPointless, isRare, titleOf } from "./wording.js";

export const AS_TYPED = {
  autocapitalize: "none",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
};
export const FINAL = { final: true };
const TYPING = { typing: true };

export const pill = (words, onclick, pressed, more = {}) =>
  element(
    "button",
    {
      class: "pill",
      "data-key": `pill ${words}`,
      "aria-pressed": pressed !== undefined && `${pressed}`,
      onclick,
      ...more,
    },
    words,
  );

export const pills = (label, ...content) =>
  content.flat(Infinity).some(Boolean) &&
  element(
    "div",
    { class: "pills", role: "group", "aria-label": label, "data-key": label },
    content,
  );

export const iconButton = (icon, label, onclick, disabled = false) =>
  element(
    "button",
    { class: "icon", "data-key": icon, "aria-label": label, onclick, disabled },
    icon,
  );

const unfolded = new Set();
let refusal = null; // The `label` of the box whose text was last refused, and the `objection`.
let redraw = () => {};

// `draw` is called when a control looks different although no value has changed.
export const onRedraw = (draw) => (redraw = draw);

// A new question starts with everything folded, and with no complaint about the last one.
export function resetControls() {
  unfolded.clear();
  refusal = null;
}

// Content that shows after a tap on its title. `content` is a function.
export function fold(id, title, content, forced = false) {
  const open = forced || unfolded.has(id);
  const onclick = () => {
    if (!unfolded.delete(id)) unfolded.add(id);
    redraw();
  };
  return element(
    "div",
    { class: "fold", "data-key": `fold ${id}` },
    !forced && element("button", { class: "unfold", "aria-expanded": `${open}`, onclick }, title),
    open && content(),
  );
}

// A box that is used when it is left, or on Enter. `take` gives a reason if it refuses the text.
export function nameBox(label, value, take, more = {}) {
  function onchange({ target }) {
    const objection = take(target.value.trim());
    if (objection || !value) target.value = value;
    refusal = objection && { label, objection };
    redraw();
  }
  const attributes = { "aria-label": label, autocomplete: "off", enterkeyhint: "done", value };
  return element(
    "div",
    { class: "name-box", "data-key": label },
    element("input", { ...attributes, onchange, ...more }),
    refusal?.label === label &&
      element("p", { class: "mistake", role: "alert" }, refusal.objection),
  );
}

// The slot of a value inside another. Only with `whole` can a tap in it answer the outer question.
function inner(slot, step, more, whole = false) {
  const outer = (to) => withValue(slot.value || undefined, [step], to);
  return {
    id: `${slot.id} ${step}`,
    key: step,
    value: slot.value?.[step],
    within: slot.within,
    fits: (to) => slot.fits(outer(to)),
    set: (to, how) => slot.set(outer(to), whole || how?.typing ? how : undefined),
    ...more,
  };
}

export const aboutField = (field) => ({
  label: field.title,
  ways: field.ways,
  fallback: field.default ?? undefined,
  example: field.example,
  optional: !field.required,
});

const isLeaf = ({ kind }) => ["words", "name", "number", "text"].includes(kind);

const isWordList = (way) =>
  way.kind === "list" && way.each.every(({ kind }) => kind === "words" || kind === "name");

export function picker(slot) {
  const { value, ways, within } = slot;
  const attributes = { class: "picker", "data-key": slot.id };
  const bounds = ways.find((way) => isBounds(way, within.models));
  if (bounds) return element("div", attributes, comparison(slot, bounds));
  const isNested = (way) => way && !isLeaf(way) && !isWordList(way);
  const way = ways.length === 1 ? ways[0] : wayOf(value, ways, within.models);
  if (!isNested(way)) return element("div", attributes, single(slot, ways.filter(isNested)));
  const back = () => slot.set(slot.optional ? undefined : GAP);
  return element(
    "div",
    attributes,
    NESTED[way.kind](slot, way),
    ways.some(isLeaf) && pills("Back", pill("‹ Something simpler", back)),
  );
}

// A number, a text, or one or more words. `nested` are the other ways, which are behind "More".
function single(slot, nested) {
  const { value, within } = slot;
  const ways = [...slot.ways, ...(slot.ways.find(isWordList)?.each ?? [])];
  const [number, named] = [ofKind(ways, "number"), ofKind(ways, "name")];
  const text = ways.find(({ kind, pattern }) => kind === "text" && !pattern);
  const fixed = ways
    .flatMap(({ words = [] }) => words.map((word) => word.value))
    .filter((word) => same(word, value) || !isPointless(word, slot.key));
  if (slot.fallback !== undefined && ways.length === 1 && `${fixed}` === "true,false") {
    return tickBox(slot);
  }
  const names = named ? within.names(named.format) : [];
  const known = [...fixed, ...(within.moreWords?.(slot.key) ?? []), ...names];
  const isOther = (each) =>
    typeof each === "string" && each && !known.some((one) => same(one, each));
  const others = text ? [] : asList(value).filter(isOther);
  const words = (values, label) => pills(label, wordPills(slot, ways, values, names));
  const modelPills = nested.flatMap((way) => {
    const first = blank([way], within.models);
    const title = way.kind === "model" ? within.models[way.model].title : "Several";
    return slot.fits(first) ? [pill(`${title}…`, () => slot.set(first))] : [];
  });
  const rare = fixed.filter((word) => isRare(word, slot.key, number));
  const more = () => [words(rare, `${slot.label}: more`), pills("Other ways", modelPills)];
  const chosen = rare.some((each) => same(each, value));
  return [
    number && numberControls(slot, number),
    text && textBox(slot, text),
    words([...known.filter((each) => !rare.includes(each)), ...others], slot.label),
    named?.format === "player-name" && otherPlayer(slot),
    named && within.naming?.(named.format, slot),
    rare.length + modelPills.length > 0 && fold(slot.id, "More", more, chosen),
  ];
}

function toggled(slot, word) {
  const chosen = asList(slot.value).filter((each) => each !== GAP);
  const rest = chosen.filter((each) => !same(each, word));
  const next = rest.length < chosen.length ? rest : [...chosen, word];
  if (!next.length) return slot.optional ? undefined : slot.ways.some(isLeaf) ? GAP : [];
  return next.length === 1 && slot.ways.some(isLeaf) ? next[0] : next;
}

function wordPills(slot, ways, values, names) {
  const several = slot.ways.some(isWordList);
  const shown = slot.value === undefined ? slot.fallback : slot.value;
  const once = values.filter((each, at) => values.findIndex((one) => same(one, each)) === at);
  return once.map((word) => {
    const on = asList(shown).some((each) => same(each, word));
    const unsets = on && slot.optional && slot.fallback === undefined;
    const onclick = () =>
      several ? slot.set(toggled(slot, word)) : slot.set(unsets ? undefined : word, FINAL);
    const isName = names.includes(word) || !ofKind(ways, "words");
    const title = isName ? `${word}` : capital(titleOf(word, slot.key, ways));
    return (on || slot.fits(word)) && pill(title, onclick, on, isName ? { translate: "no" } : {});
  });
}

// For someone who has no seat yet.
function otherPlayer(slot) {
  const isChosen = (name) => asList(slot.value).some((each) => same(each, name));
  const take = (name) => {
    if (name && !isChosen(name)) slot.set(slot.ways.some(isWordList) ? toggled(slot, name) : name);
  };
  const attributes = { placeholder: "Another name", autocapitalize: "words" };
  return nameBox(`${slot.label}: another name`, "", take, attributes);
}

const tickBox = ({ label, value, fallback, set }) =>
  element("input", {
    type: "checkbox",
    "aria-label": label,
    checked: (value ?? fallback) && "",
    onchange: ({ target }) => set(target.checked),
  });

function textBox({ label, value, fallback, example, optional, set }, { longest }) {
  const text = typeof value === "string" ? value : (fallback ?? "");
  const unsets = optional && fallback === undefined;
  const attributes = {
    "aria-label": label,
    autocomplete: "off",
    maxlength: longest ?? false,
    oninput: ({ target }) => set(unsets && !target.value ? undefined : target.value, TYPING),
  };
  if (!`${example}${text}`.includes("\n")) return element("input", { ...attributes, value: text });
  const rows = Math.max(3, text.split("\n").length);
  return element("textarea", { ...attributes, ...AS_TYPED, rows }, text);
}

function numberControls(slot, { whole, least, most }) {
  const { label, value, fallback, optional, set } = slot;
  const [low, high] = [least ?? -Infinity, most ?? Infinity];
  const shown = [value, value === undefined && fallback].find((each) => typeof each === "number");
  const step = (by) => () => set(Math.min(high, Math.max(low, (shown ?? 0) + by)));
  // What cannot be part of the number never gets into the box, so the box shows what is used.
  function oninput({ target }) {
    const sign = low < 0 && /^[-−]/.test(target.value) ? "-" : "";
    const digits = target.value.replace(",", ".").replace(whole ? /\D/g : /[^\d.]/g, "");
    const text = sign + digits.slice(0, 9);
    if (text !== target.value) target.value = text;
    const empty = optional && !text ? undefined : GAP;
    set(text && Number.isFinite(Number(text)) ? Number(text) : empty, TYPING);
  }
  const box = element("input", {
    ...AS_TYPED,
    "aria-label": label,
    inputmode: low < 0 ? "text" : whole ? "numeric" : "decimal",
    placeholder: optional ? `${fallback ?? "none"}` : false,
    value: `${shown ?? ""}`,
    oninput,
  });
  const common =
    low < 0 ? [-3, -2, -1, 1, 2, 3] : [...(slot.key === "sips" ? [] : [0]), 1, 2, 3, 4, 5];
  const key = (number) =>
    pill(
      `${low < 0 && number > 0 ? "+" : ""}${number}`,
      () => set(number, FINAL),
      number === value,
    );
  return [
    slot.pad && pills("Numbers", common.filter((each) => each >= low && each <= high).map(key)),
    element(
      "div",
      { class: "number", "data-key": "number" },
      iconButton("−", `Less: ${label}`, step(-1)),
      box,
      iconButton("+", `More: ${label}`, step(1)),
    ),
  ];
}

// A test of a number: an amount, a list of amounts, or bounds.
function comparison(slot, bounds) {
  const { value, label, within } = slot;
  const ways = slot.ways.filter((way) => way !== bounds && way.kind !== "list");
  const isRange = wayOf(value, slot.ways, within.models) === bounds;
  const [amount = GAP] = isRange ? Object.values(value) : asList(value);
  // For a streak, a bare number means so many or more.
  const bare = ofKind(ways, "number")?.bare;
  const forms = {
    Exactly: bare ? [amount] : amount,
    "At least": bare ? amount : { min: amount },
    "At most": { max: amount },
    Between: { min: amount, max: GAP },
    "One of": [amount, GAP],
  };
  const plain = Array.isArray(value) ? (value.length > 1 ? "One of" : "Exactly") : null;
  const range = isRange && ("min" in value ? ("max" in value ? "Between" : "At least") : "At most");
  const current = range || plain || (bare ? "At least" : "Exactly");
  const form = ([title, to]) =>
    pill(title, () => title === current || slot.set(to), title === current);
  const part = (step, name, alone) =>
    picker(inner(slot, step, { label: name, ways, pad: slot.pad && alone }, alone));
  const amounts = {
    Between: () => [line("From", part("min", "From")), line("To", part("max", "To"))],
    "One of": () => items(slot, { each: ways }),
  };
  const [step] = isRange || plain ? Object.keys(value) : [];
  const only = () => (step ? part(plain ? 0 : step, label, true) : picker({ ...slot, ways }));
  return [pills("Compare", Object.entries(forms).map(form)), (amounts[current] ?? only)()];
}

// A tap on the words beside a tick box ticks it.
export const line = (label, control, ...more) =>
  element(
    control.firstChild?.type === "checkbox" ? "label" : "div",
    { class: "line", "data-key": label },
    element("div", { class: "label" }, element("b", {}, label), more),
    control,
  );

const card = (key, heading, label, remove, content) =>
  element(
    "div",
    { class: "card-part", "data-key": `part ${key}` },
    element("div", { class: "top" }, heading, iconButton("×", `Remove: ${label}`, remove)),
    content,
  );

const addButton = (label, onclick) =>
  element(
    "button",
    { class: "add", "data-key": "add", "aria-label": `Add to: ${label}`, onclick },
    "+ Add",
  );

function model(slot, way) {
  const { models } = slot.within;
  const fields = Object.entries(fieldsOf(way, models));
  const slotOf = (key, field) => inner(slot, key, aboutField(field), fields.length === 1);
  if (!isGroup(way, models)) {
    const shown = fields.filter(([key]) => key !== "built_in");
    return shown.map(([key, field]) => line(field.title, picker(slotOf(key, field))));
  }
  const present = fields.filter(([key]) => slot.value?.[key] !== undefined);
  const part = ([key, field]) => {
    const own = { ...slotOf(key, field), optional: false };
    return card(key, element("b", {}, field.title), field.title, () => own.set(), picker(own));
  };
  const adder = ([key, field]) => {
    const [own, first] = [slotOf(key, field), blank(field.ways, models)];
    return own.value === undefined && own.fits(first) && pill(field.title, () => own.set(first));
  };
  const more = () => pills(`Add to: ${slot.label}`, fields.map(adder));
  return [present.map(part), fold(`${slot.id} ${present.length}`, "+ Only if", more)];
}

function entries(slot, { keys, each }) {
  const { label, within } = slot;
  const mapping = isMapping(slot.value) ? slot.value : {};
  const entry = (name, place) => {
    const renamed = (to) => withKeyRenamed(mapping, name, to);
    const isFree = (to) => to === name || !(to in mapping);
    const rename = (to) => (isFree(to) ? void slot.set(renamed(to)) : `“${to}” is taken.`);
    const naming = { id: `${slot.id} name ${place}`, label: `${label}: name ${place + 1}`, within };
    const heading = ofKind(keys, "text")
      ? nameBox(naming.label, name, rename, { placeholder: "Name" })
      : picker({ ...naming, value: name, ways: keys, set: rename, fits: isFree });
    const own = inner(slot, name, { id: `${slot.id} ${place}`, label: name || label, ways: each });
    return card(place, heading, name, () => own.set(), picker(own));
  };
  const add = () => slot.set({ ...mapping, [GAP]: blank(each, within.models) });
  return [Object.keys(mapping).map(entry), !(GAP in mapping) && addButton(label, add)];
}

function items(slot, { each }) {
  const list = Array.isArray(slot.value) ? slot.value : [];
  const item = (_, place) => {
    const own = inner(slot, place, { label: `${slot.label} ${place + 1}`, ways: each });
    return card(place, picker(own), own.label, () => own.set());
  };
  const add = () => slot.set([...list, blank(each, slot.within.models)]);
  return [list.map(item), addButton(slot.label, add)];
}

const NESTED = {
  model,
  entries,
  list: items,
  any: () => element("small", {}, "To change this, use “Edit as text”."),
};
