// The words of the builder. A word of the language that is missing here is shown by the title in
// its schema, so a new one needs no entry to be usable.
//
// In a phrase, {} is the value, {name} the counter's name and {who} the people.

import { capital } from "../common/words.js";
import { asList, fieldsOf, GAP, isBounds, isMapping, wayOf, wordIn } from "./values.js";

export const MOMENTS = {
  guess: "after a guess",
  turn: "before a guess, if the player wants",
  drink: "whenever someone has to drink",
  "any time": "at any time, with a button",
  start: "at the start of a round",
  end: "at the end of a round",
};

// Each `when` or `then` is what the button adds to the rule. These come first, and the others are
// behind "More".
export const COMMON_CONDITIONS = [
  { title: "A card", when: { rank: GAP } },
  { title: "A miss", when: { result: "wrong" } },
  { title: "A right guess", when: { result: "right" } },
  { title: "A tie", when: { tie: true } },
  { title: "A streak", when: { streak: GAP } },
  { title: "A counter", when: { count: { [GAP]: GAP } } },
  { title: "A role", when: { is: GAP } },
  { title: "A person", when: { player: GAP } },
];

export const COMMON_EFFECTS = [
  { title: "Someone drinks", then: { who: GAP, sips: GAP } },
  { title: "Share out sips", then: { who: "choice", sips: GAP, split: true } },
  { title: "Say something", then: { say: GAP } },
  { title: "It costs double", then: { multiply: 2 } },
  { title: "It costs half", then: { divide: 2 } },
  { title: "It is free", then: { cost: 0 } },
  { title: "Reverse, skip or go again", then: { turn: GAP } },
  { title: "Become mates", then: { who: GAP, mate: true } },
  { title: "Give a role", then: { role: GAP } },
  { title: "Count something", then: { add: { [GAP]: GAP } } },
];

const CONDITIONS = {
  result: "the guess is {}",
  rank: "the card is {}",
  colour: "the card is {}",
  tie: "it is {}",
  said: "the player said {}",
  player: "the player is {}",
  is: "the player is {}",
  nobody: "nobody is {}",
  count: "the counter {name} is {}",
  cell: "the card lies on {}",
  streak: "the player’s streak is {}",
  beside: "next to it lies a card, where {}",
  last_guess: "for the previous guess, {}",
  fired: "the rule {} has acted",
  not: "it is not so that {}",
  any: "either {}",
};

const OF_ANOTHER_CARD = { same: "it has the same {}", touches: "it lies {}" };

const EFFECTS = {
  sips: "{who} drinks {}",
  score: "{who} scores {}",
  role: "{who} becomes the {}",
  out: "{who} {}",
  mate: "{who} {}",
  counts_as: "the guess counts as {}",
  cost: "a miss costs {}",
  multiply: "a miss is multiplied by {}",
  divide: "a miss is divided by {}",
  set: "the counter {name} is set to {}",
  add: "the counter {name} goes {}",
  redraw: "{} is dealt again",
  turn: "{}",
  next: "{} goes next",
  end: "{}",
  ask: "the question becomes {}",
  say: "the screen says {}",
};

const ON_A_DRINK = {
  cost: "what they owe becomes {}",
  multiply: "what they owe is multiplied by {}",
  divide: "what they owe is divided by {}",
};

const DRINK_TITLES = { cost: "Set what is owed", multiply: "Multiply it", divide: "Divide it" };

const lower = (text) => text.charAt(0).toLowerCase() + text.slice(1);

export const conditionPhrase = (key, { title }, model) =>
  (model === "When" ? CONDITIONS : OF_ANOTHER_CARD)[key] ?? `${lower(title)} is {}`;

export function effectPhrase(key, { title }, then, moment, forWho) {
  if (key === "sips" && then.split) return "the player shares out {}";
  const phrase = (moment === "drink" && ON_A_DRINK[key]) || EFFECTS[key] || `${lower(title)}: {}`;
  if (!forWho || phrase.includes("{who}")) return phrase;
  return phrase.includes("{name}")
    ? phrase.replace("{name}", "{name} of {who}")
    : `for {who}, ${phrase}`;
}

export const effectTitle = (key, { title }, moment) =>
  (moment === "drink" && DRINK_TITLES[key]) || title;

// What the builder asks about a key. A gap shows the same words.
const QUESTIONS = {
  rank: "which card?",
  suit: "which suit?",
  who: "who?",
  is: "who?",
  nobody: "who?",
  player: "who?",
  next: "who?",
  sips: "how many?",
  streak: "how many in a row?",
  count: "how many?",
  add: "up or down?",
  turn: "what about the turn?",
  role: "which role?",
  fired: "which rule?",
  ask: "which question?",
  say: "what?",
};

export function questionAbout(key, ways) {
  const number = ways.some(({ kind }) => kind === "number");
  return (key !== "turn" || !number ? QUESTIONS[key] : null) ?? (number ? "how much?" : "which?");
}

const PEOPLE = {
  choice: "someone the player picks",
  anyone: "whoever the table names",
  mates: "each of the player’s mates",
  them: "the same person",
};

const WORDS = {
  who: PEOPLE,
  next: PEOPLE,
  is: { mates: "one of their own mates" },
  nobody: { mates: "a mate of the player" },
  tie: { true: "a tie", false: "no tie" },
  touches: { true: "next to this card", false: "away from this card" },
  out: { true: "is out of the round" },
  mate: { true: "becomes the player’s mate" },
  end: { true: "the round ends" },
  redraw: { true: "the card", group: "its whole group" },
};

const COMMON_PEOPLE = ["player", "others", "everyone", "next", "choice", "anyone", "mates"];

// Whether a word is behind "More". With `isAmount`, it could stand for a number.
export function isRare(word, key, isAmount) {
  if (word === null || word === "opposite") return false;
  if (key === "is") return true; // The roles come first.
  if (isAmount) return !(key === "sips" && ["cost", "owed"].includes(word));
  return ["who", "next"].includes(key) && !COMMON_PEOPLE.includes(word) && word !== "them";
}

// Of the player, these hold either always or never.
export const isPointless = (word, key) =>
  key === "is" && ["player", "others", "everyone", "next", "previous", "mates"].includes(word);

const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };

// For a button.
export function titleOf(value, key, ways) {
  const title = WORDS[key]?.[value] ?? wordIn(ways, value)?.title;
  if (typeof title === "string") return title;
  return value === true ? "yes" : value === false ? "no" : `${value}`;
}

const rankName = (rank) => RANKS[rank] ?? `${rank}`;

const withArticle = (word) => `${/^(8|a)/.test(word) ? "an" : "a"} ${word}`;

const MODELS = {
  Formula: ({ of }, { times = 1, plus = 0, divide = 1 }) =>
    [
      of,
      times !== 1 && `times ${times}`,
      plus !== 0 && (plus < 0 ? `minus ${-plus}` : `plus ${plus}`),
      divide !== 1 && `divided by ${divide}`,
    ]
      .filter(Boolean)
      .join(" "),
  Named: ({ players }) => players,
  Has: ({ has }) => `whoever has any ${has}`,
  Most: ({ most }) => `whoever has the highest ${most}`,
  Least: ({ least }) => `whoever has the lowest ${least}`,
  BySeat: ({ seat, of = "player" }, written) =>
    `whoever sits ${written.seat === "opposite" ? seat : `${seat} seats on from`} the ${of}`,
};

// A value as it stands in the sentence.
export function wordsFor(value, key, ways, models) {
  if (value === GAP) return "…";
  const way = wayOf(value, ways, models);
  if (key === "rank") return withArticle(asList(value).map(rankName).join(" or "));
  if (key === "say") return `“${value}”`;
  if (key === "add") {
    return value < 0 ? `down by ${-value}` : `up by ${wordsFor(value, "", ways, models)}`;
  }
  if (Array.isArray(value)) {
    const items = value.map((each) => wordsFor(each, key, way?.each ?? [], models));
    return items.join(key === "players" ? " and " : " or ");
  }
  if (!isMapping(value)) {
    return typeof value === "number" && way?.bare ? `at least ${value}` : titleOf(value, key, ways);
  }
  const fields = fieldsOf(way, models);
  const inner = ([name, each]) => [name, wordsFor(each, name, fields[name]?.ways ?? [], models)];
  const words = Object.fromEntries(Object.entries(value).map(inner));
  if (isBounds(way, models)) {
    if (words.min && words.max) return `from ${words.min} to ${words.max}`;
    return words.min ? `at least ${words.min}` : `at most ${words.max}`;
  }
  return MODELS[way?.model]?.(words, value) ?? Object.values(words).join(", ");
}

// A rule's name is "TOPIC means DEED", as in "Jack means everyone drinks". The first key of each
// table that the rule has gives the words.
const TOPICS = {
  rank: (ranks) => asList(ranks).map(rankName).join(" or "),
  suit: (suits) => asList(suits).join(" or "),
  colour: (colour) => colour,
  tie: (tie) => (tie ? "a tie" : "no tie"),
  streak: () => "a streak",
  count: (counters) => Object.keys(counters)[0],
  player: (names) => asList(names).join(" or "),
  is: (who, words) => words,
  result: (result) => (result === "wrong" ? "a miss" : "a right guess"),
};

const MOMENT_TOPICS = {
  guess: "every guess",
  drink: "drinking",
  start: "a new round",
  end: "the end of a round",
};

const DEEDS = {
  split: () => "sips to share",
  mate: () => "mates",
  role: (role) => role,
  sips: (sips, who) => `${who} drinks`,
  out: () => "out",
  cost: (cost) => (cost === 0 ? "no cost" : "another cost"),
  multiply: (times) => ({ 0: "no cost", 2: "double", 3: "triple" })[times] ?? "more",
  divide: (by) => (by === 2 ? "half" : "less"),
  turn: (turn) => (turn === "again" ? "another go" : turn && `a ${turn}`),
  add: (counters) => {
    const [[name, amount]] = Object.entries(counters);
    return name && `${amount < 0 ? "less" : "more"} ${name}`;
  },
  set: (counters) => Object.keys(counters)[0] && `new ${Object.keys(counters)[0]}`,
  score: () => "points",
  redraw: () => "a new card",
  end: () => "the end",
  next: () => "a change of turn",
  ask: () => "another question",
  counts_as: (verdict) => verdict,
  say: (text) =>
    text
      .split(/[.,:!?]/)[0]
      .replace(/{\w+}/g, "")
      .trim()
      .slice(0, 30),
};

const SHORT_PEOPLE = { choice: "someone", anyone: "someone", mates: "a mate", [GAP]: "someone" };

// `rule` has a `when`, and a list as its `then`.
export function nameFor({ at = "guess", when, then: [then = {}] }, usualWho, models) {
  const [conditions, effects] = [models.When.fields, models.Then.fields];
  const key = Object.keys(TOPICS).find((each) => each in when) ?? Object.keys(when)[0];
  const words = key === "is" && when.is && wordsFor(when.is, key, conditions.is.ways, models);
  const ofCondition = key && (TOPICS[key]?.(when[key], words) ?? conditions[key]?.title);
  const { who = usualWho } = then;
  const people = SHORT_PEOPLE[who] ?? wordsFor(who, "who", effects.who.ways, models);
  const effect = Object.keys(DEEDS).find((each) => each in then);
  const deed = effect && DEEDS[effect](then[effect], people);
  const name = [ofCondition || MOMENT_TOPICS[at], deed].filter(Boolean).join(" means ");
  return capital(name.slice(0, 60).trim() || "a new rule");
}
