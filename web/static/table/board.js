// The board: a button for each cell. They stay from view to view, so that a card can turn.

import { faces, spoken } from "../common/cards.js";
import { byId, element, fill } from "../common/dom.js";
import { listed, percent } from "../common/words.js";

const board = byId("board");
const buttons = new Map();
const SMALL = 64; // Pixels for a cell, below which the pips of a card cannot be counted.

new ResizeObserver(fit).observe(board.parentElement);

export function drawBoard(state, pick) {
  const { cells } = state.view;
  if (`${cells}` !== `${[...buttons.keys()]}`) lay(cells, pick);
  for (const [cell, button] of buttons) drawCell(cell, button, state);
  fit();
}

// The style sheet sizes the cards by this, as older browsers have no container units.
function fit() {
  const { clientWidth, clientHeight } = board.parentElement;
  board.style.setProperty("--width", `${clientWidth}px`);
  board.style.setProperty("--height", `${clientHeight}px`);
  board.classList.toggle("small", parseFloat(getComputedStyle(board).fontSize) < SMALL);
}

function drawCell(cell, button, { view, lingering, picked, fixing, odds, mayMove }) {
  const { table, marks, beside, asking } = view;
  const card = (lingering ?? table.board)[cell];
  const question = !card && !fixing && table.questions[cell];
  const going = lingering && table.removed.includes(cell);
  const replaced = !lingering && marks.fresh.includes(cell);
  const turned = !replaced && cell === marks.cell;
  const counted = !replaced && (table.at_stake ?? marks).counted?.includes(cell);
  const asked = !fixing && cell === asking?.cell;
  const best = question && odds && bestChance(cell, question, odds);

  const looks = {
    up: card,
    open: question || asked,
    asked,
    counted,
    going,
    fresh: replaced,
    right: turned && marks.correct,
    wrong: turned && !marks.correct,
  };
  for (const [look, on] of Object.entries(looks)) button.classList.toggle(look, Boolean(on));
  button.hidden = card === undefined;
  button.disabled = !(fixing ? card : question && mayMove);
  if (button.disabled) button.removeAttribute("aria-pressed");
  else button.setAttribute("aria-pressed", cell === picked);
  const about = [
    cell,
    card ? spoken(card) : "face-down",
    asked && "to be turned",
    counted && "counted",
    going && "being removed",
    replaced && "new",
    question && beside[cell].length && nextTo(beside[cell]),
    best && `at best ${best}`,
  ];
  fill(button.querySelector(".spoken"), about.filter(Boolean).join(", "));
  // Instructions for real cards, and the list of odds, refer to cells by name.
  const labels = [(question || asking || (odds?.size && !card)) && cell, best];
  fill(button.querySelector(".back"), labels.map((label) => label && element("b", {}, label)));
  // The old face stays while a card turns back.
  if (card) fill(button.querySelector(".face"), faces(card));
}

const bestChance = (cell, { guesses }, odds) =>
  percent(Math.max(...guesses.map((guess) => odds.get(`${cell} ${guess}`).chance)));

const nextTo = (cards) => `next to ${listed(cards.map(spoken)).join("")}`;

function lay(cells, pick) {
  buttons.clear();
  const places = cells.map((cell) => [cell, cell.charCodeAt(0) - 64, Number(cell.slice(1))]);
  board.style.setProperty("--columns", Math.max(...places.map(([, column]) => column)));
  board.style.setProperty("--rows", Math.max(...places.map(([, , row]) => row)));
  for (const [cell, column, row] of places) {
    const sides = ["back", "face"].map((side) => element("span", { class: side }));
    const attributes = { class: "card", "data-cell": cell, onclick: () => pick(cell) };
    const button = element(
      "button",
      attributes,
      element("span", { class: "sides", "aria-hidden": true, translate: "no" }, sides),
      element("span", { class: "spoken" }),
    );
    button.style.gridArea = `${row} / ${column}`;
    buttons.set(cell, button);
  }
  board.replaceChildren(...buttons.values());
}
