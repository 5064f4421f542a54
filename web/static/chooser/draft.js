// The rules that the host is putting together, as the data of a rule file. They last as long as
// the tab, through a reload too.

import { blank, flawOf, GAP, isMapping, nodesIn, withValue } from "./values.js";

export const BASIC = "basic";
export const HOUSE = "house-rules";
const STORED = `squares-draft ${location.pathname}`;

export const kept = {
  // Its `rules`, the name of what it came `from`, and whether it has `changed` since. `off` has
  // the options of unticked variants, so that a tick brings them back.
  draft: null,
  earlier: [], // Changed drafts that others have replaced.
  base: null, // The rules on which the chooser was last opened, or that it last used, as JSON.
  settled: null, // The draft's rules at that time, as JSON.
  text: null, // The `name` and `text` of a file that is being edited as text.
  ...guarded(() => JSON.parse(sessionStorage.getItem(STORED))),
};

// The server's `menu`, the names of the `seats`, and the `names` that the rules were found to have.
export const known = { menu: null, seats: [], names: {} };

let listener = () => {};

export const onChange = (listen) => (listener = listen);

export const save = () => guarded(() => sessionStorage.setItem(STORED, JSON.stringify(kept)));

// A browser may be set to refuse storage.
function guarded(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const variantNamed = (name) => known.menu.variants.find((each) => each.name === name);

export const players = () => (known.seats.length ? known.seats : (kept.draft.rules.players ?? []));

export const isUnsettled = () => JSON.stringify(kept.draft.rules) !== kept.settled;

export function settle(base) {
  kept.draft.changed = false;
  Object.assign(kept, { base: JSON.stringify(base), settled: JSON.stringify(kept.draft.rules) });
  save();
}

export const startFrom = (from, rules, changed = false) =>
  goOnWith({ from, rules, changed, off: {} });

export function goOnWith(draft) {
  const replaced = kept.draft?.changed ? [kept.draft] : [];
  kept.earlier = [...kept.earlier, ...replaced].filter((each) => each !== draft);
  kept.draft = draft;
  save();
  listener();
}

// With `how.typing`, more changes are likely to follow at once.
export function change(rules, how) {
  const { draft } = kept;
  const ready = known.menu.files.find(({ name }) => name === draft.rules.name);
  draft.rules = rules;
  // The table would take changed rules for the ready ones, if they kept that name and description.
  if (ready && !draft.changed) {
    if (rules.name === ready.name) draft.rules = { ...rules, name: `${ready.name}, our way` };
    if (rules.description === ready.about) draft.rules = withValue(draft.rules, ["description"]);
  }
  draft.changed = true;
  save();
  listener(how);
}

export const inOrder = () => Object.keys(kept.draft.rules.variants);

export const isOn = (name) => name === BASIC || inOrder().includes(name);

export const optionsOf = (name) =>
  name === BASIC ? kept.draft.rules : (kept.draft.rules.variants[name] ?? {});

export function setOption(name, key, value, how) {
  const path = name === BASIC ? [key] : ["variants", name, key];
  change(withValue(kept.draft.rules, path, value), how);
}

// What is wrong with an option, as far as the page can tell.
export function flawInOption(name, key) {
  const { options, models } = variantNamed(name);
  const value = optionsOf(name)[key];
  const flaws =
    value === undefined
      ? [options[key].required ? GAP : undefined]
      : [...nodesIn(value, options[key].ways, models)].map(flawOf);
  const flaw = flaws.find((each) => each !== undefined);
  return flaw === GAP ? "This is not filled in yet." : flaw;
}

function setVariants(entries) {
  change({ ...kept.draft.rules, variants: Object.fromEntries(entries) });
}

export function tick(name) {
  const variant = variantNamed(name);
  if (isOn(name) || !variant || variant.fault) return;
  const clashes = (other) =>
    (variant.board && other.board) ||
    variant.conflicts.includes(other.name) ||
    other.conflicts.includes(name);
  inOrder()
    .filter((other) => clashes(variantNamed(other)))
    .forEach(untick);
  variant.requires.forEach(tick);
  const entries = Object.entries(kept.draft.rules.variants);
  entries.splice(placeFor(variant), 0, [name, kept.draft.off[name] ?? firstOptions(variant)]);
  setVariants(entries);
}

export function untick(name) {
  if (!isOn(name)) return;
  kept.draft.off[name] = optionsOf(name);
  change(withValue(kept.draft.rules, ["variants", name]));
  inOrder()
    .filter((other) => variantNamed(other).requires.includes(name))
    .forEach(untick);
}

// A later variant overrules an earlier one, so the house rules stay last.
function placeFor({ board }) {
  if (board) return 0;
  return isOn(HOUSE) ? inOrder().indexOf(HOUSE) : inOrder().length;
}

function firstOptions({ options, models }) {
  const required = Object.entries(options).filter(([, field]) => field.required);
  const first = (field) =>
    isGroupsOfPlayers(field) && isMapping(field.example)
      ? dealtInto(Object.keys(field.example))
      : (field.example ?? blank(field.ways, models));
  return Object.fromEntries(required.map(([key, field]) => [key, first(field)]));
}

// Such as teams.
export const isGroupsOfPlayers = ({ ways: [way] }) =>
  way.kind === "entries" && way.each[0].each?.[0].format === "player-name";

function dealtInto(groups) {
  const share = (at) => players().filter((_, seat) => seat % groups.length === at);
  return Object.fromEntries(groups.map((group, at) => [group, share(at)]));
}

export function moveUp(name) {
  const entries = Object.entries(kept.draft.rules.variants);
  const at = inOrder().indexOf(name);
  entries.splice(at - 1, 0, ...entries.splice(at, 1));
  setVariants(entries);
}
