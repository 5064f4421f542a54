// The house rules of the draft, with their counters, roles and questions.
//
// A rule is handed out "unfolded": it always has a `when`, and its `then` is always a list.

import { change, HOUSE, kept, known, optionsOf, players, variantNamed } from "./draft.js";
import {
  asList,
  flawOf,
  GAP,
  isGroup,
  isMapping,
  keyOf,
  nodesIn,
  same,
  unusedName,
  valueAt,
  withKeyRenamed,
  withValue,
  wordIn,
} from "./values.js";
import { MOMENTS, nameFor } from "./wording.js";

// The option under which names of each format are declared.
const DECLARED = { "counter-name": "counters", "role-name": "roles", "question-name": "questions" };
const FOR_PEOPLE = ["sips", "score", "role", "out", "mate"];
const ON_A_MISS = ["cost", "multiply", "divide"];
const RULE = [{ kind: "model", model: "HouseRule" }];

const house = () => optionsOf(HOUSE);

const modelsByNames = new Map();

// A file's own counter or role takes the place of a word of the language that has its name.
export function models() {
  const own = [...declared("counter-name"), ...declared("role-name")];
  const withoutOwn = (key, ways) =>
    Array.isArray(ways) && ways.some((way) => family(way.format) === "counter-name")
      ? ways.map((way) => ({
          ...way,
          words: way.words?.filter(({ value }) => !own.some((name) => same(name, value))),
        }))
      : ways;
  if (!modelsByNames.has(`${own}`)) {
    modelsByNames.set(`${own}`, JSON.parse(JSON.stringify(variantNamed(HOUSE).models), withoutOwn));
  }
  return modelsByNames.get(`${own}`);
}

export const unfolded = (rule) => ({ ...rule, when: rule.when ?? {}, then: asList(rule.then) });

function folded({ name, at, when, then, ...rest }) {
  const conditions = Object.keys(when).length > 0 && { when };
  return {
    name,
    ...(at && { at }),
    ...conditions,
    ...rest,
    then: then.length === 1 ? then[0] : then,
  };
}

export const houseRules = () => (house().rules ?? []).map(unfolded);

export const nameOf = (rule) => rule.name ?? suggestedName(rule);

function withHouse(rules, options) {
  const filled = Object.entries(options).filter(([, each]) => Object.keys(each).length > 0);
  const variant = filled.length ? Object.fromEntries(filled) : undefined;
  return withValue(rules, ["variants", HOUSE], variant);
}

export const setHouse = (options, how) => change(withHouse(kept.draft.rules, options), how);

// Names

const namesIn = (declared = []) => (isMapping(declared) ? Object.keys(declared) : declared);

export const declared = (format) => namesIn(house()[DECLARED[format]]);

// Those of other variants are included.
export function namesOf(format) {
  if (format === "player-name") return players();
  if (format === "rule-name") return houseRules().map(nameOf);
  return [...new Set([...declared(format), ...(known.names[format] ?? [])])];
}

// What the server found, less what the checked rules declared themselves.
export function learnNames(names, checked) {
  const own = Object.values(DECLARED).flatMap((key) => namesIn(checked.variants[HOUSE]?.[key]));
  const others = ([format, each]) => [format, each.filter((name) => !own.includes(name))];
  known.names = Object.fromEntries(Object.entries(names).map(others));
}

export const declarationPath = (format, name) => [
  DECLARED[format],
  declared(format).find((each) => same(each, name)),
];

export const declarationOf = (format, name) => valueAt(house(), declarationPath(format, name));

export const setDeclaration = (format, name, value, how) =>
  setHouse(withValue(house(), declarationPath(format, name), value), how);

function isForEach(name) {
  const others = [...declared("role-name"), ...(known.names["for-each"] ?? [])];
  return declarationOf("counter-name", name)?.each || others.some((each) => same(each, name));
}

// Why a counter, role, question or rule cannot be called so, or nothing.
export function objectionTo(format, name, old) {
  const { who, sips, ask } = models().Then.fields;
  const counted = ["counter-name", "role-name"];
  const taken = (counted.includes(format) ? counted : [format]).flatMap(namesOf);
  if (!name) return "Type a name first.";
  if (taken.some((each) => each !== old && same(each, name))) return `“${name}” is taken.`;
  if (format === "rule-name") return undefined;
  const ways = counted.includes(format) ? [...who.ways, ...sips.ways] : ask.ways;
  const special = wordIn(ways, name) || ["who", "card", "them", "score"].includes(keyOf(name));
  if (special) return `“${name}” already means something in a rule. Try another name.`;
  if (/^[-+\d./\s]*$|[,{}]/.test(name)) return "A name needs a letter, and no comma or braces.";
  return undefined;
}

export function declare(format, name) {
  const key = DECLARED[format];
  const first = key === "questions" ? { answers: { [GAP]: {} } } : {};
  const all = key === "roles" ? [...declared(format), name] : { ...house()[key], [name]: first };
  setHouse({ ...house(), [key]: all });
}

const placeholders = (text) => [...text.matchAll(/{([^{}]+)}/g)].map(([, name]) => name);

// A role is a counter too, so the name of one can stand where a counter's does.
const family = (format) => (format === "role-name" ? "counter-name" : format);

function optionNodes(options, key) {
  return [...nodesIn(options[key] ?? [], variantNamed(HOUSE).options[key].ways, models(), [key])];
}

// The places in these options where the name is used.
function usesOf(format, name, options) {
  const uses = ({ value, way, path }) =>
    path[path.length - 1] === "say" && family(format) === "counter-name"
      ? placeholders(`${value}`).some((each) => same(each, name))
      : way?.kind === "name" && family(way.format) === family(format) && same(value, name);
  // In a rule that was inherited, the same word may keep the meaning that the language gives it.
  const isOwn = ({ path }) => !valueAt(options, path.slice(0, 2)).built_in?.includes(keyOf(name));
  const nodes = ["rules", "questions"].flatMap((key) => optionNodes(options, key));
  return nodes.filter(uses).filter(isOwn);
}

function withUsesRenamed(options, format, from, to) {
  const inText = (text) =>
    text.replace(/{([^{}]+)}/g, (whole, name) => (same(name, from) ? `{${to}}` : whole));
  const rename = (all, { path, value, way, isKey }) => {
    if (!isKey) return withValue(all, path, way.kind === "text" ? inText(value) : to);
    const above = path.slice(0, -1);
    return withValue(all, above, withKeyRenamed(valueAt(all, above), value, to));
  };
  // Inner places go first, while the keys that lead to them are still the old ones.
  return usesOf(format, from, options).reduceRight(rename, options);
}

export function renameEverywhere(format, from, to) {
  const [key, old] = declarationPath(format, from);
  const automatic = houseRules().map(hasSuggestedName);
  const options = withUsesRenamed(house(), format, from, to);
  const all = Array.isArray(options[key])
    ? options[key].map((name) => (name === old ? to : name))
    : withKeyRenamed(options[key], old, to);
  setHouse({ ...options, [key]: all });
  automatic.forEach((follows, place) => follows && renameRule(place));
}

// Without the declarations that `before` used and `options` do not.
function withoutLeftovers(options, before) {
  for (const [format, key] of Object.entries(DECLARED).reverse()) {
    const isUsed = (name, by) => usesOf(format, name, by).length > 0;
    const isNew = (name) => !namesIn(before[key]).includes(name);
    const stays = (name) => isUsed(name, options) || !(isUsed(name, before) || isNew(name));
    const all = options[key] ?? [];
    const left = Array.isArray(all)
      ? all.filter(stays)
      : Object.fromEntries(Object.entries(all).filter(([name]) => stays(name)));
    options = { ...options, [key]: left };
  }
  return options;
}

export function dropLeftovers(before) {
  const rules = withHouse(kept.draft.rules, withoutLeftovers(house(), before));
  if (JSON.stringify(rules) !== JSON.stringify(kept.draft.rules)) change(rules);
}

// Changing the list

export const usualWho = ({ at }) => (at === "start" || at === "end" ? "everyone" : "player");

export const suggestedName = (rule) => nameFor(rule, usualWho(rule), models());

// Such a name follows the rule as it changes.
export const hasSuggestedName = (rule) =>
  [rule.name, rule.name?.replace(/ \d+$/, "")].some(
    (name) => name === undefined || name === suggestedName(rule),
  );

// `place` may be just past the last rule. A rule without a name gets the suggested one.
function withRule(options, place, rule) {
  const rules = options.rules ?? [];
  const others = rules.filter((_, at) => at !== place).map(({ name }) => name);
  const [old, name] = [rules[place]?.name, rule.name ?? unusedName(suggestedName(rule), others)];
  const next = { ...options, rules: withValue(rules, [place], folded({ ...rule, name })) };
  const isRenamed = old !== undefined && old !== name && !others.includes(old);
  return isRenamed ? withUsesRenamed(next, "rule-name", old, name) : next;
}

export function setRule(place, rule, how) {
  const before = houseRules()[place];
  const name = before && !hasSuggestedName(before) ? before.name : undefined;
  setHouse(withRule(house(), place, { ...rule, name }), how);
}

export function renameRule(place, name) {
  setHouse(withRule(house(), place, { ...houseRules()[place], name }));
}

// A rule that waited for this one gets a gap, and what only this one used goes with it.
export function removeRule(place) {
  const rest = withValue(house(), ["rules", place]);
  const name = nameOf(houseRules()[place]);
  const hasTwin = rest.rules.some((rule) => same(rule.name, name));
  const options = hasTwin ? rest : withUsesRenamed(rest, "rule-name", name, GAP);
  setHouse(withoutLeftovers(options, house()));
}

export function moveRule(place, by) {
  const rules = [...house().rules];
  rules.splice(place + by, 0, ...rules.splice(place, 1));
  setHouse({ ...house(), rules });
}

// What the draft already declares under the same name stays as it is.
export function addRules(rules, declarations) {
  const joined = (own, added) =>
    Array.isArray(added) ? [...new Set([...(own ?? []), ...added])] : { ...own, ...added, ...own };
  const options = { ...house(), rules: [...(house().rules ?? []), ...rules] };
  for (const key of Object.values(DECLARED)) {
    if (declarations[key]) options[key] = joined(options[key], declarations[key]);
  }
  setHouse(options);
}

// The draft as it can come into play: without unfinished rules and what only they use.
export function finishedRules() {
  const rules = (house().rules ?? []).filter((rule) => isFinished(unfolded(rule)));
  return withHouse(kept.draft.rules, withoutLeftovers({ ...house(), rules }, house()));
}

// What fits together

export const effectsOf = (then) =>
  Object.keys(models().Then.fields).filter(
    (key) => key !== "who" && key !== "split" && (then[key] ?? false) !== false,
  );

// Whether an effect, or for counters the one of this `name`, is about the people of the `then`.
export function usesWho(then, key, name) {
  if (key === "set" || key === "add") {
    return (name === undefined ? Object.keys(then[key]) : [name]).some(isForEach);
  }
  if (key === "say") return placeholders(then.say).includes("who");
  return key === "next" ? then.next === "them" : FOR_PEOPLE.includes(key);
}

// At the start and the end of a round, the people also decide whom the conditions are about.
export const needsWho = (rule, then) =>
  effectsOf(then).some(
    (key) => usesWho(then, key) || (usualWho(rule) === "everyone" && key !== "next"),
  );

// Takes out what a change has left without a purpose.
export function tidied(rule) {
  const tidy = (then) => {
    if (then.split && !("sips" in then)) then = { ...withValue(then, ["split"]), who: GAP };
    if (!needsWho(rule, then)) return withValue(then, ["who"]);
    return "role" in then && usualWho(rule) === "everyone" ? { who: GAP, ...then } : then;
  };
  const then = rule.then.filter((each) => effectsOf(each).length > 0).map(tidy);
  const optional = (rule.optional && (rule.at ?? "guess") === "guess") || undefined;
  return withValue({ ...rule, then }, ["optional"], optional);
}

export const isFinished = (rule) => troublesIn(rule).length === 0;

// Each has the `path` of a part, and `why` it does not fit. For a gap, `why` is GAP.
export function troublesIn(rule) {
  const nodes = [...nodesIn(rule, RULE, models())];
  const ofNode = (node) => {
    const stage = node.path[0] === "when" ? stageOfConditions(rule) : (rule.at ?? "guess");
    const why = misfitOf(node, stage) ?? gapOf(node) ?? flawOf(node);
    return why === undefined ? [] : [{ path: node.path, isKey: node.isKey, why }];
  };
  const inside = nodes.filter(
    ({ path }) => path[0] === "then" || (path[0] === "when" && path.length > 1),
  );
  return [...inside.flatMap(ofNode), ...clashesIn(rule)];
}

function gapOf({ value, way }) {
  const isEmpty = typeof value === "object" && Object.keys(value ?? {}).length === 0;
  if (isEmpty && (way?.kind !== "model" || isGroup(way, models()))) return GAP;
  const question = way?.format === "question-name" && declarationOf(way.format, value);
  return question && !isSound(question) ? GAP : undefined;
}

function isSound(question) {
  const nodes = nodesIn(question, [{ kind: "model", model: "QuestionOptions" }], models());
  const isEmpty = ({ value, path }) =>
    path[0] === "answers" && isMapping(value) && !Object.keys(value).length;
  return [...nodes].every((node) => !isEmpty(node) && flawOf(node) === undefined);
}

// Whether the words in a value can all be used at this stage.
export const suits = (value, ways, stage) =>
  [...nodesIn(value, ways, models())].every((node) => !misfitOf(node, stage));

function stageOfConditions({ at = "guess", then }) {
  const early = ["ask", "counts_as"].find((key) => then.some((each) => key in each));
  return (at === "guess" && early) || at;
}

const STAGES = {
  ask: "while the question is being chosen",
  counts_as: "while it is being decided whether the guess is right",
  answer: "in the answer to a question",
  turn: "before a guess",
  "any time": "with a button",
};

function misfitOf({ value, way, field, path }, stage) {
  const word = way?.kind === "words" && wordIn([way], value);
  if ([field, word].some((each) => each?.stages?.includes(stage) === false)) {
    return `This cannot be used ${STAGES[stage] ?? MOMENTS[stage]}.`;
  }
  const compares = ["has", "most", "least"].includes(path[path.length - 1]);
  if (compares && way?.kind === "name" && value !== GAP && !isForEach(value)) {
    const isOwn = declared(way.format).some((name) => same(name, value));
    if (isOwn) return "This needs a counter of which each player has one.";
  }
  return undefined;
}

function* clashesIn(rule) {
  const { at = "guess", when, then: thens } = rule;
  const has = (key, value) => thens.some((then) => key in then && (!value || then[key] === value));
  const onAStreak = "streak" in when && !("result" in when) && when.streak !== 0;
  const isRight =
    when.result === "right" ||
    onAStreak ||
    has("counts_as", "right") ||
    JSON.stringify(when.not) === '{"result":"wrong"}';
  if (rule.optional && (has("ask") || has("counts_as"))) {
    yield { path: ["optional"], why: "This rule acts before the player could be asked." };
  }
  for (const [place, then] of thens.entries()) {
    const clash = (key, why) => ({ path: ["then", place, key], why });
    for (const key of effectsOf(then)) {
      if (key !== "ask" && has("ask")) {
        yield clash(key, "A rule that changes the question can do nothing else.");
      } else if (at === "guess" && isRight && ON_A_MISS.includes(key)) {
        yield clash(key, "This changes what a miss costs, but the rule is about right guesses.");
      } else if (then.split && !["sips", "say"].includes(key) && usesWho(then, key)) {
        yield clash(key, "Only sips can be shared out.");
      }
    }
    if (then.split && !suits({ split: true }, [{ kind: "model", model: "Then" }], at)) {
      yield clash("sips", `Sips cannot be shared out ${STAGES[at] ?? MOMENTS[at]}.`);
    }
    if (then.mate && (then.who ?? "player") === "player") {
      yield clash("who", "Nobody can be their own mate.");
    }
    if (at === "any time" && then.who === "anyone" && has("who", "choice")) {
      yield clash("who", "A button is used on one person, so choose that person in one way.");
    }
    if (at !== "guess" && placeholders(then.say ?? "").includes("card")) {
      yield clash("say", `There is no card to name ${STAGES[at] ?? MOMENTS[at]}.`);
    }
  }
}
