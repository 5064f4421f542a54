// The faces of cards, drawn as shapes so that they look the same on every phone.

import { element, shape } from "./dom.js";

const SUITS = {
  C: {
    name: "clubs",
    path: "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1 3.8Q1.2 8 4 10H-4Q-1.2 8-1 3.8A4.7 4.7 0 1 1-3.7-2.4A4.7 4.7 0 0 1 0-10Z",
  },
  D: { name: "diamonds", path: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z" },
  H: {
    name: "hearts",
    path: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11 0-5C1.5-11 9.5-10.5 9.5-4.5C9.5 1 3 5 0 10Z",
  },
  S: {
    name: "spades",
    path: "M0-10C3-5.5 9-2.5 9 2.5C9 7 3 8 1 4Q1.2 8 4 10H-4Q-1.2 8-1 4C-3 8-9 7-9 2.5C-9-2.5-3-5.5 0-10Z",
  },
};
const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };

// How far from the middle the pips lie: those in the two side columns, and those between them.
const PIPS = {
  2: [[], [-36, 36]],
  3: [[], [-36, 0, 36]],
  4: [[-30, 30], []],
  5: [[-30, 30], [0]],
  6: [[-30, 0, 30], []],
  7: [[-30, 0, 30], [-15]],
  8: [
    [-30, 0, 30],
    [-15, 15],
  ],
  9: [[-33, -11, 11, 33], [0]],
  10: [
    [-33, -11, 11, 33],
    [-22, 22],
  ],
};
const HATS = {
  J: "M-11-27Q-13-39 1-38Q9-44 16-41Q11-39 9-35Q13-31 10-27Z",
  Q: "M-9-28L-12-37Q-6-33-4-36L0-42L4-36Q6-33 12-37L9-28Z",
  K: "M-10-27L-13-42L-6-35L0-44L6-35L13-42L10-27Z",
};

// A joker has no suit. Its cap stands in for one.
const JOKER = {
  name: "joker",
  path: "M-6 8Q-5 0-8-1A1.7 1.7 0 1 1-8.6-3.4Q-4-5-2.4 0Q-2.6-4-.8-6.6A1.7 1.7 0 1 1 .8-6.6Q2.6-4 2.4 0Q4-5 8.6-3.4A1.7 1.7 0 1 1 8-1Q5 0 6 8Z",
};

export const parts = (card) =>
  card.startsWith("JOKER") ? ["Joker", JOKER] : [card.slice(0, -1), SUITS[card.slice(-1)]];

export const nameOf = (rank) => RANKS[rank] ?? rank.toLowerCase();

export function spoken(card) {
  const [rank, suit] = parts(card);
  return suit === JOKER ? "joker" : `${nameOf(rank)} of ${suit.name}`;
}

// A whole face, and a bolder one for where cards are small. The style sheet picks.
export function faces(card) {
  const [rank, suit] = parts(card);
  const figure = (x, y) => shape("text", { x, y, class: rank.length > 1 && "long" }, rank);
  const face = (kind, viewBox, ...shapes) =>
    shape("svg", { viewBox, class: `${kind} ${suit.name}` }, shapes);
  if (suit === JOKER) return [face("any", "-50 -70 100 140", jester())];
  const index = [figure(-35, -43), pip(suit, -36, -31, 0.66)];
  return [
    face("whole", "-50 -70 100 140", middle(rank, suit), twoHeaded(index)),
    face("bold", "-50 -62 100 124", figure(-19, -12), pip(suit, 14, 25, 2.8)),
  ];
}

export function chip(card) {
  const [rank, suit] = parts(card);
  const attributes = { class: `chip ${suit.name}`, role: "img", "aria-label": spoken(card) };
  return element("span", { ...attributes, translate: "no" }, rank, mark(suit));
}

export function symbol(word) {
  const suit = [...Object.values(SUITS), JOKER].find(({ name }) => name === word);
  return suit && mark(suit);
}

function mark(suit) {
  const attributes = { viewBox: "-10 -10 20 20", class: `symbol ${suit.name}`, "aria-hidden": true };
  return shape("svg", attributes, pip(suit, 0, 0, 1));
}

function middle(rank, suit) {
  if (rank in HATS) {
    return [shape("path", { class: "frame", d: "M-22-48H22V48H-22Z" }), twoHeaded(court(rank))];
  }
  if (!(rank in PIPS)) return pip(suit, 0, 0, 2.5);
  const [sides, between] = PIPS[rank];
  const size = rank > 6 ? 0.8 : 0.95;
  const upright = (x, y) => pip(suit, x, y, y > 0 ? -size : size);
  return [sides.map((y) => [upright(-14, y), upright(14, y)]), between.map((y) => upright(0, y))];
}

function court(rank) {
  return [
    shape("path", { class: "hair", d: `M-9-29H9L${rank === "Q" ? "14-10H-14" : "11-18H-11"}Z` }),
    shape("path", { d: "M-22 0Q-21-12-7-15H7Q21-12 22 0Z" }),
    shape("path", { class: "gold", d: "M-9-15L0 0L9-15Z" }),
    shape("ellipse", { class: "skin", cy: -22, rx: 7, ry: 8.5 }),
    rank === "K" && shape("path", { class: "hair", d: "M-7-21Q0-16 7-21Q6-11 0-8Q-6-11-7-21Z" }),
    shape("path", { class: "eyes", d: "M-3-23.5h.1M3-23.5h.1" }),
    shape("path", { class: rank !== "J" && "gold", d: HATS[rank] }),
  ];
}

const jester = () => [
  shape("path", { class: "gold", d: "M-14 14L-28 32L-11 28L0 39L11 28L28 32L14 14Z" }),
  shape("ellipse", { class: "skin", cy: 2, rx: 19, ry: 21 }),
  pip(JOKER, 0, -33, 3.4),
  shape("path", { class: "eyes", d: "M-7 2v2M7 2v2" }),
  shape("path", { d: "M-10 10Q0 14 10 10Q0 25-10 10Z" }),
  shape("text", { y: 60 }, "JOKER"),
];

function twoHeaded(shapes) {
  const half = shape("g", {}, shapes);
  return [half, shape("g", { transform: "rotate(180)" }, half.cloneNode(true))];
}

const pip = (suit, x, y, size) =>
  shape("path", { d: suit.path, transform: `translate(${x} ${y}) scale(${size})` });
