// Who must move, and a button for each move that the engine offers.

import { chip, symbol } from "../common/cards.js";
import { byId, element, fill, named } from "../common/dom.js";
import { amount, capital, listed, percent } from "../common/words.js";

export function drawChoices(state, act) {
  const { view, mayMove, myMove } = state;
  if (view.end) return drawEnd(state, act);
  const { next, questions, decisions, status } = view.table;
  const seat = view.seats.find(({ name }) => name === next);
  const whose = seat.bot ? " is thinking…" : " to move";
  fill(byId("whose"), myMove ? ["Your move, ", named(next)] : [named(next), whose]);

  const tap = seat.phone && !myMove ? "On their phone, or here." : "Tap a lit card.";
  const hint = element("p", { class: "hint" }, mayMove ? tap : "Picking a card…");
  const button = (move, label = move) => moveButton(state, move, label, act);
  fill(
    byId("choices"),
    Object.keys(questions).length > 0 && ((mayMove && guesses(state, button)) || hint),
    decisions.map(({ prompt, choices }) =>
      offer(prompt, mayMove && choices.map((choice) => button(choice))),
    ),
    status.map((line) => element("p", { class: "status" }, line)),
  );
}

function guesses({ view, picked }, button) {
  const question = view.table.questions[picked];
  if (!question) return null;
  const buttons = question.guesses.map((guess) => button(`${picked} ${guess}`, guess));
  return offer([view.beside[picked].map(chip), " ", question.prompt], buttons);
}

function moveButton({ view, odds }, move, label, act) {
  const worth = odds?.get(move);
  const cost = worth?.expected_sips?.toFixed(1);
  return element(
    "button",
    {
      class: "move",
      "data-key": move,
      // The same choice in the next turn is a new button.
      "data-turn": view.turn,
      onclick: () => act({ do: "move", move }),
    },
    element("span", {}, symbol(label), capital(label)),
    worth && element("small", {}, percent(worth.chance)),
    cost && element("small", {}, `${cost} ${view.rules.unit}`),
  );
}

function drawEnd({ view, you }, act) {
  const { reason, standings } = view.end;
  // Whoever left keeps a place in the standings, but did not play to the end.
  const stayed = standings.filter(({ player }) => view.seats.some(({ name }) => name === player));
  const first = stayed.filter(({ place }) => place === stayed[0].place);
  const winners =
    first.length > 2 ? `${first.length} players` : listed(first.map(({ player }) => named(player)));
  fill(
    byId("whose"),
    winners,
    first.length > 1 ? " win" : " wins",
    ` with ${amount(view.rules, first[0].sips)}`,
  );
  const endings = { complete: "The board is complete.", limit: "That was the last turn." };
  const again = { class: "move", "data-key": "round", onclick: () => act({ do: "round" }) };
  fill(
    byId("choices"),
    offer(
      endings[reason] ?? `The game is over: ${reason}.`,
      you.host && element("button", again, "Another round"),
    ),
  );
}

function offer(words, buttons) {
  const count = [buttons].flat().length;
  const size = count > 4 ? "many" : count === 4 ? "four" : "few";
  return element(
    "fieldset",
    {},
    element("legend", {}, words),
    element("div", { class: `moves ${size}` }, buttons),
  );
}
