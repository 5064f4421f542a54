// Naming a real card: a tap on its rank and one on its suit, in either order.

import { nameOf, parts, symbol } from "../common/cards.js";
import { byId, element, fill, show } from "../common/dom.js";

const ORDER = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

let chosen = {};
let purpose = null;
let latest = null; // What the buttons act on. They outlive the view that made them.

// `asking` tells one request from the next, and is false while there is none.
export function drawPicker(asking, { deck, unseen }, name) {
  show({ picker: asking });
  if (asking !== purpose) [purpose, chosen] = [asking, {}];
  if (!asking) return;
  latest = { deck: deck.map(read), unseen: unseen.map(read), name };
  draw();
}

function read(card) {
  const [rank, suit] = parts(card);
  return { card, rank, suit: suit.name };
}

const fits = (wanted) => (card) => Object.keys(wanted).every((key) => card[key] === wanted[key]);

function draw() {
  const all = (key) => [...new Set(latest.deck.map((card) => card[key]))];
  const place = (rank) => (ORDER.includes(rank) ? ORDER.indexOf(rank) : ORDER.length);
  const ranks = all("rank").sort((a, b) => place(a) - place(b));
  const suits = all("suit").filter((suit) => suit !== "joker");
  fill(
    byId("ranks"),
    ranks.map((rank) => key({ rank }, nameOf(rank), rank === "Joker" ? symbol("joker") : rank)),
  );
  fill(
    byId("suits"),
    suits.map((suit) => key({ suit }, suit, symbol(suit))),
  );
}

// A joker has no suit to wait for.
const after = (tap) => (tap.rank === "Joker" ? { ...tap, suit: "joker" } : { ...chosen, ...tap });

function key(tap, label, face) {
  const attributes = {
    "aria-label": label,
    "aria-pressed": `${fits(tap)(chosen)}`,
    "data-key": label,
    disabled: !latest.unseen.some(fits(after(tap))),
    onclick: () => choose(tap),
  };
  return element("button", attributes, face);
}

function choose(tap) {
  const wanted = after(tap);
  if (wanted.rank && wanted.suit) return latest.name(latest.unseen.find(fits(wanted)).card);
  chosen = fits(tap)(chosen) ? {} : wanted;
  draw();
}
