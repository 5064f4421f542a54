// A house rule as a sentence with parts that can be tapped.
//
// The sentence is a list of lines, and a line is a list of texts and parts. A part has an `id`,
// the `words` that it shows, the `path` of its value in the rule, and a `kind`:
//
//   moment      when the rule acts
//   optional    that the player is asked first
//   value       a value, with its `key`, `field` and `ways`
//   name        the name of a counter, which is the key of an entry
//   condition   the place to add a condition to the group at its path, a `model`
//   or          the place to add another group to the list at its path
//   effect      the place to add an effect
//
// `clause` is the path of what goes when the part is removed. `trouble` is GAP, or says why the
// part does not fit.

import { effectsOf, models, needsWho, troublesIn, usesWho, usualWho } from "./rules.js";
import { GAP, isGroup, startsWith, wayOf } from "./values.js";
import { conditionPhrase, effectPhrase, MOMENTS, questionAbout, wordsFor } from "./wording.js";

const part = (kind, path, words, more) => ({ kind, path, words, id: `${kind} ${path}`, ...more });

export const isPart = (piece) => typeof piece === "object";

export const isAdder = ({ kind }) => ["condition", "or", "effect"].includes(kind);

export function linesOf(rule) {
  const { at = "guess", when, then } = rule;
  const conditions = conditionsIn(when, "When", ["when"]);
  const effects = then.flatMap((each, place) => effectsIn(rule, each, place));
  const lines = [
    [part("moment", ["at"], MOMENTS[at] ?? at)],
    ...conditions.map((clause, place) => [place ? "and " : "if ", ...clause]),
    ...effects.map((clause, place) => [place ? "and " : "then ", ...clause]),
  ];
  const more = conditions.length ? "+ and if" : "+ only if";
  lines[conditions.length].push(" ", part("condition", ["when"], more, { model: "When" }));
  if (rule.optional) {
    const asked = part("optional", ["optional"], "the player wants", { clause: ["optional"] });
    lines.splice(conditions.length + 1, 0, [conditions.length ? "and " : "if ", asked]);
  }
  if (effects.length) lines[lines.length - 1].push(" ", part("effect", ["then"], "+ and"));
  else lines.push(["then ", part("effect", ["then"], "what happens?")]);
  markTroubles(lines.flat().filter(isPart), troublesIn(rule));
  return lines;
}

export const partsOf = (rule) => linesOf(rule).flat().filter(isPart);

// The sentence on one line, without the places to add to it.
export function piecesOf(rule) {
  const isShown = (piece) => !isPart(piece) || !isAdder(piece) || piece.trouble === GAP;
  const withoutAdders = (line) =>
    line.filter((piece, at) => isShown(piece) && (piece !== " " || isShown(line[at + 1])));
  const pause = (line, place) => (place === 0 ? "" : line[0] === "and " ? " " : ", ");
  const lines = linesOf(rule);
  // A condition about a guess says well enough when the rule acts.
  if (!rule.at && lines[1][0] === "if ") lines.shift();
  const pieces = lines.flatMap((line, place) => [pause(line, place), ...withoutAdders(line)]);
  return pieces.filter((piece) => piece && piece !== "then ");
}

export const textOf = (rule) =>
  piecesOf(rule)
    .map((piece) => piece.words ?? piece)
    .join("");

function markTroubles(parts, troubles) {
  for (const { path, isKey, why } of troubles) {
    const holds = (each) =>
      isAdder(each)
        ? why === GAP && `${each.path}` === `${path}`
        : startsWith(path, each.path) && (each.kind === "name") === Boolean(isKey);
    // What is wrong with a whole clause is shown at its first part.
    const marked = parts.find(holds) ?? parts.find((each) => startsWith(each.path, path));
    if (marked && !marked.trouble) marked.trouble = why;
  }
}

const filled = (phrase, blanks) =>
  phrase
    .split(/({\w*})/)
    .filter(Boolean)
    .flatMap((piece) => blanks[piece] ?? piece);

function valuePart(value, key, field, path, more = {}) {
  const { ways = field.ways } = more;
  const words = value === GAP ? questionAbout(key, ways) : wordsFor(value, key, ways, models());
  return part("value", path, words, { key, field, ways, clause: path, ...more });
}

// The blanks of each clause that a key gives. Counters give one clause for each name.
function blanksOf(value, key, field, path) {
  const way = wayOf(value, field.ways, models());
  if (way?.kind === "entries") {
    return Object.entries(value).map(([name, each], place, all) => {
      const own = [...path, name];
      const clause = all.length > 1 ? own : path;
      const naming = { key, field, ways: way.keys, clause, id: `name ${path} ${place}` };
      const amount = { ways: way.each, clause, id: `value ${path} ${place}` };
      return {
        name,
        "{name}": [part("name", own, name || "which counter?", naming)],
        "{}": [valuePart(each, key, field, own, amount)],
      };
    });
  }
  if (isGroup(way, models())) return [{ "{}": group(value, way.model, path, path) }];
  if (way?.kind === "list" && isGroup(way.each[0], models())) {
    const alternative = (each, place) => [
      place ? " or " : "",
      ...group(
        each,
        way.each[0].model,
        [...path, place],
        value.length > 1 ? [...path, place] : path,
      ),
    ];
    const more = part("or", path, "+ or", { clause: path });
    return [{ "{}": [...value.flatMap(alternative), " ", more] }];
  }
  return [{ "{}": [valuePart(value, key, field, path)] }];
}

function group(conditions, model, path, clause) {
  const clauses = conditionsIn(conditions, model, path);
  const adder = part("condition", path, clauses.length ? "+" : "what?", { model, clause });
  const joined = clauses.flatMap((each, place) => [place ? " and " : "", ...each]);
  return ["(", ...joined, clauses.length ? " " : "", adder, ")"];
}

function conditionsIn(conditions, model, path) {
  const { fields } = models()[model];
  return Object.entries(conditions).flatMap(([key, value]) =>
    blanksOf(value, key, fields[key], [...path, key]).map((blanks) =>
      filled(conditionPhrase(key, fields[key], model), blanks),
    ),
  );
}

function effectsIn(rule, then, place) {
  const { fields } = models().Then;
  const path = ["then", place];
  const clauses = effectsOf(then).flatMap((key) =>
    blanksOf(then[key], key, fields[key], [...path, key]).map((blanks) => ({
      key,
      blanks,
      forWho: usesWho(then, key, blanks.name),
    })),
  );
  if (needsWho(rule, then) && !clauses.some(({ forWho }) => forWho)) clauses[0].forWho = true;
  // The people are named once. A clause that follows straight on leaves out its subject.
  const rank = ({ key, forWho }) => (key === "say" ? 2 : forWho ? 0 : 1);
  clauses.sort((one, other) => rank(one) - rank(other));
  return clauses.map(({ key, blanks, forWho }, at) => {
    const isNamed = then.split || clauses.slice(0, at).some((each) => each.forWho);
    const phrase = effectPhrase(
      key,
      fields[key],
      then,
      rule.at,
      forWho && !(isNamed && key === "say"),
    );
    if (isNamed)
      return filled(phrase.replace(/^{who} /, ""), { ...blanks, "{who}": ["the same people"] });
    const { clause } = blanks["{}"][0];
    const who = valuePart(then.who ?? usualWho(rule), "who", fields.who, [...path, "who"], {
      clause,
    });
    return filled(phrase, { ...blanks, "{who}": [who] });
  });
}
