// Everyone's total: in seat order during a game, and as standings after it.

import { byId, element, fill, named } from "./dom.js";
import { capital } from "./words.js";

export function drawTotals({ view, you }) {
  const { table, end, rules, seats } = view;

  function row({ place, player, sips }) {
    const seat = seats.find(({ name }) => name === player);
    const note = !seat ? "left" : seat.bot ? "bot" : player === you.seat && "you";
    const look = place ? place === 1 && "first" : note === "you" && "mine";
    return element(
      "li",
      { class: !seat ? "gone" : look, "aria-current": player === table.next },
      place && element("span", { class: "place" }, `${place}.`),
      named(player),
      note && element("small", {}, note),
      element("b", {}, `${sips}`),
    );
  }

  const list = (title, rows) =>
    rows.length > 0 && [element("h2", {}, title), element("ol", {}, rows.map(row))];
  const seated = Object.entries(table.totals).map(([player, sips]) => ({ player, sips }));
  fill(
    byId("totals"),
    list(capital(rules.unit), end?.standings ?? seated),
    end && list("The evening", end.evening),
  );
}
