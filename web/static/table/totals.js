// Everyone's total: in seat order during a game, and as standings after it.

import { byId, element, fill, named } from "../common/dom.js";
import { capital, ordinal } from "../common/words.js";

const CROWD = 7;

// The seats, then whoever has left. The keys of the totals give no order: "7" would come first.
export const everyone = ({ seats, table, end }) => [
  ...new Set([
    ...seats.map(({ name }) => name),
    ...Object.keys(table?.totals ?? {}),
    ...(end?.evening ?? []).map(({ player }) => player),
  ]),
];

export function drawTotals({ view, you }) {
  const { table, end, rules, seats } = view;
  const evening = new Map(end?.evening.map((standing) => [standing.player, standing]));
  const standings = new Map(end?.standings.map((standing) => [standing.player, standing]));
  const players = [...new Set([...standings.keys(), ...everyone(view)])];

  function row(player) {
    const seat = seats.find(({ name }) => name === player);
    const place = standings.get(player)?.place;
    const note = !seat ? "left" : seat.bot ? "bot" : player === you.seat && "you";
    const look = place ? place === 1 && "first" : note === "you" && "mine";
    const sips = new Map(Object.entries(table.totals)).get(player);
    return element(
      "li",
      { class: !seat ? "gone" : look, "aria-current": player === table.next },
      end && element("span", { class: "place" }, place && `${place}.`),
      named(player),
      note && element("small", {}, note),
      element("b", {}, `${sips ?? "–"}`),
      evening.has(player) && overall(evening.get(player)),
    );
  }

  byId("table").classList.toggle("over", Boolean(end));
  byId("table").classList.toggle("crowded", players.length >= CROWD);
  const columns = ["Round", "Evening"].map((title) => element("small", {}, title));
  fill(
    byId("totals"),
    element("h2", {}, element("span", {}, capital(rules.unit)), evening.size > 0 && columns),
    element("ol", {}, players.map(row)),
  );
}

const overall = ({ place, sips }) =>
  element(
    "span",
    { class: "evening" },
    element("span", { class: "spoken" }, " in the evening "),
    element("b", {}, `${sips} `),
    element("small", {}, ordinal(place)),
  );
