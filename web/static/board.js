// The board: a button for each cell. They stay from view to view, so that a card can turn.

import { face, spoken } from "./cards.js";
import { byId, element, fill } from "./dom.js";
import { listed, percent } from "./words.js";

const board = byId("board");
const buttons = new Map();

export function drawBoard({ view, lingering, picked, odds, mayMove }, pick) {
  if (!buttons.size) lay(view.cells, pick);
  const { table } = view;
  const cards = lingering ?? table.board;
  for (const [cell, button] of buttons) {
    const card = cards[cell];
    const question = !card && table.questions[cell];
    const open = Boolean(question) && mayMove;
    const counted = table.counted?.includes(cell) && (lingering || !table.removed.includes(cell));
    const chances = question ? question.guesses.flatMap((g) => odds?.get(`${cell} ${g}`) ?? []) : [];
    const best = chances.length > 0 && percent(Math.max(...chances.map(({ chance }) => chance)));
    const turned = card && cell === table.cell && !(table.removed.includes(cell) && !lingering);

    button.hidden = !(cell in cards);
    button.disabled = !open;
    button.className = [
      "card",
      card && "up",
      question && "open",
      counted && "counted",
      turned && (table.correct ? "right" : "wrong"),
    ].filter(Boolean).join(" ");
    if (open) button.setAttribute("aria-pressed", cell === picked);
    else button.removeAttribute("aria-pressed");
    const about = [
      cell,
      card ? spoken(card) : "face-down",
      counted && "counted",
      question && view.beside[cell].length && nextTo(view.beside[cell]),
      best && `at best ${best}`,
    ];
    button.setAttribute("aria-label", about.filter(Boolean).join(", "));
    fill(button.querySelector(".back"), question && element("b", {}, best || cell));
    // The old face stays while a card turns back.
    if (card) fill(button.querySelector(".face"), face(card));
  }
}

const nextTo = (cards) => `next to ${listed(cards.map(spoken)).join("")}`;

function lay(cells, pick) {
  const places = cells.map((cell) => [cell, cell.charCodeAt(0) - 64, Number(cell.slice(1))]);
  board.style.setProperty("--columns", Math.max(...places.map(([, column]) => column)));
  board.style.setProperty("--rows", Math.max(...places.map(([, , row]) => row)));
  for (const [cell, column, row] of places) {
    const sides = ["back", "face"].map((side) => element("span", { class: side }));
    const attributes = { "data-cell": cell, onclick: () => pick(cell) };
    const button = element("button", attributes, element("span", { class: "sides" }, sides));
    button.style.gridArea = `${row} / ${column}`;
    buttons.set(cell, button);
  }
  board.append(...buttons.values());
}
