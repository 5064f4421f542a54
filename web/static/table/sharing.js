// The choices of a decision, made to fit a phone at a full table.

import { element, named } from "../common/dom.js";
import { short } from "../common/names.js";
import { capital } from "../common/words.js";

const MOST_AT_ONCE = 8;

let chosen = {}; // The amount in the stepper, by the step of the view and the decision's prompt.

// Gives the offers to show, each with its label and key, and a stepper if there are many amounts.
export function arrange({ prompt, offers }, step, redraw) {
  const amounts = [...new Set(offers.map(({ amount }) => amount))]
    .filter((amount) => amount !== null)
    .sort((a, b) => a - b);
  if (offers.length <= MOST_AT_ONCE || amounts.length < 2) return { shown: labelled(offers) };
  const place = `${step} ${prompt}`;
  const amount = chosen[place] ?? amounts[0];
  const choose = (wanted) => {
    chosen = { [place]: wanted };
    redraw();
  };
  return {
    stepper: stepper(amounts, amount, choose),
    shown: labelled(offers.filter((offer) => [amount, null].includes(offer.amount))),
  };
}

// Under a question that asks who, a person's name is enough. An amount stands before the name,
// which may itself end in a number.
function labelled(offers) {
  const people = offers.every(({ player }) => player !== null);
  return offers.map(({ name, player, amount }) => {
    const alike = offers.filter((other) => other.player === player);
    const alone = alike.filter((other) => other.amount === amount).length === 1;
    // The key leaves the amount out where it can, so that the stepper makes no new button.
    const offer = { name, key: amount !== null && alike.length === 1 ? `for ${player}` : name };
    if (player === null || !alone) return { ...offer, label: capital(name) };
    if (amount !== null) {
      const spoken = `${amount} for ${player}`;
      return { ...offer, label: [`${amount} for `, named(player)], spoken };
    }
    if (people || short(player) !== player) {
      return { ...offer, label: named(player), spoken: capital(name) };
    }
    return { ...offer, label: capital(name) };
  });
}

function stepper(amounts, amount, choose) {
  const [least, most] = [amounts[0], amounts[amounts.length - 1]];
  const button = (label, sign, next) => {
    const onclick = ({ currentTarget }) => {
      // Safari leaves the focus in the field, and a field with the focus keeps its text.
      currentTarget.parentElement.querySelector("input").value = next;
      choose(next);
    };
    return element("button", { "aria-label": label, "data-key": label, onclick }, sign);
  };
  const field = element("input", {
    type: "number",
    inputmode: "numeric",
    "aria-label": "How many",
    min: least,
    max: most,
    value: Number.isNaN(amount) ? "" : amount,
    oninput: ({ target }) => choose(target.valueAsNumber),
  });
  const refusal = `That is not on offer. The amounts run from ${least} to ${most}.`;
  return [
    element(
      "div",
      { class: "stepper" },
      button("Fewer", "−", amounts.filter((each) => each < amount).pop() ?? least),
      field,
      button("More", "+", amounts.find((each) => each > amount) ?? most),
    ),
    !amounts.includes(amount) && element("p", { class: "status", role: "status" }, refusal),
  ];
}
