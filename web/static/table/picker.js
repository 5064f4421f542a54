// Naming a real card: a tap on its rank and one on its suit, in either order.

import { nameOf, parts, symbol } from "../common/cards.js";
import { byId, element, fill, patch, show } from "../common/dom.js";

const ORDER = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

let chosen = {};
let purpose = null;
let latest = null; // What the buttons act on. They outlive the view that made them.

export function drawPicker(state, play, change) {
  const { view, you, fixing, picked } = state;
  const request = requestOf(state, play, change);
  const seen = request && !fixing && view.unseen.length < view.deck.length;
  show({ picker: request, greyed: seen });
  const who = you.host ? "Fix the" : "The host can fix a";
  fill(byId("greyed"), `Greyed out? ${who} card that was tapped in wrong.`);
  const now = `${view.step} ${fixing} ${picked}`;
  if (now !== purpose || !request) [purpose, chosen] = [now, {}];
  if (!request) return;
  latest = { deck: view.deck.map(read), offered: request.cards.map(read), name: request.name };
  draw();
}

// The cards that can be named now, and what comes of naming one.
function requestOf({ view, fixing, picked, mayMove }, play, change) {
  const { asking, deck, unseen, discards, table } = view;
  if (!fixing) {
    return asking && mayMove && { cards: unseen, name: (card) => play({ do: "card", card }) };
  }
  if (!picked) {
    return discards.length > 0 && { cards: discards, name: (card) => change({ picked: card }) };
  }
  // To name a card that has been seen swaps the two. Of two jokers, an unseen one comes first.
  const was = table.board[picked] ?? picked;
  const cards = [...unseen, ...deck].filter((card) => card !== was);
  return { cards, name: (card) => play({ do: "retype", was, card }) };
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
  patch(
    byId("ranks"),
    ranks.map((rank) => key({ rank }, nameOf(rank), rank === "Joker" ? symbol("joker") : rank)),
  );
  patch(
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
    translate: "no",
    disabled: !latest.offered.some(fits(after(tap))),
    onclick: () => choose(tap),
  };
  return element("button", attributes, face);
}

function choose(tap) {
  const wanted = after(tap);
  if (wanted.rank && wanted.suit) return latest.name(latest.offered.find(fits(wanted)).card);
  chosen = fits(tap)(chosen) ? {} : wanted;
  draw();
}
