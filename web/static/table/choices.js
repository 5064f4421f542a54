// Who must move, and a button for each move that the engine offers.

import { chip, symbol } from "../common/cards.js";
import { byId, element, fill, named, patch, shrinkToFit } from "../common/dom.js";
import { agreesToDeal } from "../common/questions.js";
import { paragraph, words } from "../common/sentences.js";
import { capital, percent } from "../common/words.js";
import { arrange } from "./sharing.js";

const BEST = 3;
const SMALLEST = 0.7;

export function drawChoices(state, act) {
  const { view, fixing, picked, mayMove } = state;
  const [title, ...rest] = fixing
    ? fixOf(picked, view)
    : view.asking
      ? cardOf(state)
      : view.end
        ? endOf(state, act)
        : moveOf(state, act);
  const tappable = fixing || (mayMove && Object.keys(view.table.questions).length > 0);
  byId("table").classList.toggle("guessing", tappable);
  fill(byId("whose"), title);
  patch(byId("choices"), rest);
  // A list of chances refers to the cards, and so may not lie over them.
  const has = (selector) => byId("choices").querySelector(selector);
  const tall = view.asking || (has(".many, .stepper") && !has("#chances"));
  byId("table").classList.toggle("choosing", Boolean(mayMove && !tappable && tall));
}

export const fitChoices = () => shrinkToFit(byId("choices").parentElement, SMALLEST);

const hint = (...text) => element("div", { class: "hint" }, text);

function fixOf(picked, { table, discards }) {
  if (picked in table.board) return [`Which card lies at ${picked}?`];
  if (picked) return [["Which card was ", chip(picked), " really?"]];
  const discarded = discards.length > 0 && ", or name it here if it was discarded";
  return ["Fix a card", element("p", {}, "Tap the card that is wrong", discarded, ".")];
}

const cardOf = ({ view, mayMove }) => [view.asking.prompt, !mayMove && hint("Waiting for the card…")];

function moveOf(state, act) {
  const { view, said, odds, mayMove, myMove } = state;
  const { next, questions, decisions, status } = view.table;
  const seat = view.seats.find(({ name }) => name === next);
  const whose = seat.bot ? " is thinking…" : " to move";
  const tap = seat.phone && !myMove ? "On their phone, or here." : "Tap a lit card.";
  const open = Object.keys(questions).length > 0;
  const idle = element("p", { class: "idle" }, "Picking a card…");
  const waiting = hint(odds?.size ? best(state) : mayMove ? element("p", {}, handOver(view), tap) : idle);
  const button = (offer) => moveButton(state, offer, act);
  return [
    myMove ? ["Your move, ", named(next)] : [named(next), whose],
    said.stake.map(paragraph),
    open && ((mayMove && guesses(state, button)) || waiting),
    decisions.map((decision) => (mayMove ? choose(state, decision, act) : asked(next, decision))),
    !open && odds?.size > 0 && chances(odds),
    status.map((line) => element("p", { class: "status" }, line)),
  ];
}

function choose(state, decision, act) {
  const { stepper, shown } = arrange(decision, state.view.step, () => {
    drawChoices(state, act);
    fitChoices();
  });
  return offer(decision.prompt, shown.map((each) => moveButton(state, each, act)), stepper);
}

// The prompt speaks to whoever chooses, and may hold what a rule says to the whole table.
const asked = (player, { prompt }) =>
  element("p", { class: "prompt" }, named(player), " is asked: ", element("q", {}, prompt));

// With real cards the phone stays beside the deck.
function handOver({ one_device, real_cards, seats, table }) {
  const people = seats.filter(({ bot }) => !bot).length;
  const passed = one_device && !real_cards && people > 1 && table.player !== table.next;
  return passed && ["Pass the phone to ", named(table.next), ". "];
}

function best({ view, odds }) {
  const row = (worth) => element("li", {}, element("b", {}, worth.move), figures(worth, view));
  const attributes = { id: "best", "aria-label": "The best guesses" };
  return element("ol", attributes, [...odds.values()].slice(0, BEST).map(row));
}

// Before a stake or a bet. These guesses cannot be made yet, and have no cost so far.
function chances(odds) {
  const row = ({ move, chance }) => element("li", {}, move, " ", element("b", {}, percent(chance)));
  const attributes = { id: "chances", "data-key": "chances", "aria-label": "The chance of each guess" };
  return element("ol", attributes, [...odds.values()].map(row));
}

function figures({ chance, expected_sips: sips, expected_score: score }, { rules }) {
  const drunk = sips !== null && `${sips.toFixed(1)} ${rules.unit}`;
  const cost = score === null ? drunk : `score ${score.toFixed(1)}`;
  return [percent(chance), cost].filter(Boolean).map((figure) => element("small", {}, figure));
}

function guesses({ view, picked }, button) {
  const question = view.table.questions[picked];
  if (!question) return null;
  const buttons = question.guesses.map((guess) =>
    button({ name: `${picked} ${guess}`, key: guess, label: [symbol(guess), capital(guess)] }),
  );
  return offer([view.beside[picked].map(chip), " ", question.prompt], buttons);
}

function moveButton({ view, odds }, { name, key, label, spoken = false }, act) {
  const worth = odds?.get(name);
  return element(
    "button",
    {
      class: "move",
      "data-key": key,
      "aria-label": spoken,
      // The same choice at the next step is another move.
      "data-means": view.step,
      onclick: () => act({ do: "move", move: name }),
    },
    element("span", {}, label),
    worth && figures(worth, view),
  );
}

function endOf({ view, said, you }, act) {
  const [ending, winners, leader] = said.ending.map(([, parts]) => words(parts));
  const onclick = async () => (await agreesToDeal(view)) && act({ do: "round" });
  const again = element("button", { class: "move", "data-key": "round", onclick }, "Another round");
  const [first, second] = view.good_night && said.evening ? [words(said.evening[1])] : [winners, leader];
  return [
    first,
    second && element("p", { class: "leader" }, second),
    view.before_deal.map((notice) => element("p", { class: "before-deal" }, notice)),
    offer(ending, you.host && again),
  ];
}

function offer(prompt, buttons, stepper) {
  const count = [buttons].flat().length;
  const size = count > 4 ? "many" : count === 4 ? "four" : "few";
  return element(
    "fieldset",
    {},
    element("legend", {}, prompt),
    stepper,
    element("div", { class: `moves ${size}` }, buttons),
  );
}
