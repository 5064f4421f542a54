// Values in a rule file, seen through the ways in which they can be written.
// web/choosing/shapes.py lists the kinds of ways. No function here changes a value in place.

// What stands for a value, or for the key of an entry, that the host has yet to give.
export const GAP = "";

export const isMapping = (value) => value?.constructor === Object;

export const asList = (value) => (value === undefined ? [] : [value].flat());

// The same for "Question Master" and "question_master", and for 7 and "7".
export const keyOf = (name) =>
  `${name}`
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");

export const same = (one, other) => one === other || (one !== GAP && keyOf(one) === keyOf(other));

export const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

export const startsWith = (path, start) => start.every((key, at) => key === path[at]);

// With `to` undefined, the value at the path is taken out.
export function withValue(value, [key, ...rest], to) {
  if (key === undefined) return to;
  const inner = withValue(value?.[key], rest, to);
  if (Array.isArray(value)) {
    return [
      ...value.slice(0, key),
      ...(inner === undefined ? [] : [inner]),
      ...value.slice(key + 1),
    ];
  }
  const entries = Object.entries({ ...value, [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

export const withKeyRenamed = (mapping, from, to) =>
  Object.fromEntries(Object.entries(mapping).map(([key, each]) => [key === from ? to : key, each]));

export const ofKind = (ways, kind) => ways.find((way) => way.kind === kind);

export const wordIn = (ways, value) =>
  ways.flatMap(({ words = [] }) => words).find((word) => same(word.value, value));

export const fieldsOf = (way, models) => (way?.kind === "model" ? models[way.model].fields : {});

export const isBounds = (way, models) => Object.keys(fieldsOf(way, models)).join() === "min,max";

// A model of which a host writes only some keys, such as the conditions of a rule.
export function isGroup(way, models) {
  const fields = Object.values(fieldsOf(way, models));
  const free = (field) => !field.required && field.default === null;
  return fields.length > 0 && fields.every(free) && !isBounds(way, models);
}

export function wayOf(value, ways, models) {
  if (Array.isArray(value)) return ofKind(ways, "list");
  if (isMapping(value)) {
    const takes = (way) => Object.keys(value).every((key) => key in fieldsOf(way, models));
    return ways.find((way) => way.kind === "model" && takes(way)) ?? ofKind(ways, "entries");
  }
  if (typeof value === "number" && ofKind(ways, "number")) return ofKind(ways, "number");
  const fixed = ways.find((way) => wordIn([way], value));
  if (fixed || typeof value !== "string") return fixed;
  const text = ways.find(({ kind, pattern }) => kind === "text" && value.match(pattern ?? ""));
  return text ?? ofKind(ways, "name");
}

// What a value is when it has just been added: all gaps, as nothing is chosen for the host.
export function blank(ways, models) {
  const [way] = ways;
  if (way.kind === "entries") return { [GAP]: blank(way.each, models) };
  if (way.kind === "list" && isGroup(way.each[0], models)) return [{}, {}];
  if (way.kind === "list" && ways.length === 1) return [];
  if (way.kind !== "model") return GAP;
  const required = Object.entries(fieldsOf(way, models)).filter(([, field]) => field.required);
  return Object.fromEntries(required.map(([key, field]) => [key, blank(field.ways, models)]));
}

// The value and all that is inside it, each with its `path`, `ways` and `way`. The value of a
// model's key also has that `field`, and the key of an entry comes on its own with `isKey`.
export function* nodesIn(value, ways, models, path = [], field = undefined) {
  const way = wayOf(value, ways, models);
  yield { value, ways, way, path, field };
  const inside = (key, inner, own) => nodesIn(value[key], inner, models, [...path, key], own);
  if (way?.kind === "list") for (const at of value.keys()) yield* inside(at, way.each);
  for (const key of isMapping(value) && way ? Object.keys(value) : []) {
    if (way.kind === "entries") {
      const ofKey = { ways: way.keys, way: wayOf(key, way.keys, models), isKey: true };
      yield { value: key, path: [...path, key], ...ofKey };
      yield* inside(key, way.each);
    } else {
      const own = fieldsOf(way, models)[key];
      yield* inside(key, own.ways, own);
    }
  }
}

// Why a node cannot stay as it is, or nothing. A gap gives GAP.
export function flawOf({ value, way, isKey }) {
  if (value === GAP) return way?.kind === "text" && !way.shortest && !isKey ? undefined : GAP;
  if (way?.kind !== "number") return undefined;
  if (value < (way.least ?? value)) return `This must be at least ${way.least}.`;
  return value > (way.most ?? value) ? `This must be at most ${way.most}.` : undefined;
}

export function unusedName(name, taken) {
  let count = 1;
  const numbered = () => (count > 1 ? `${name} ${count}` : name);
  while (taken.some((each) => same(each, numbered()))) count++;
  return numbered();
}
